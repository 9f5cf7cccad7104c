#pragma once

// Some inputs name their own functions, and few of them record build ids. A binary then lends its instructions only
// if it agrees with what the input says, and never changes a name.

#include "core/symbols/module_code.h"
#include "core/symbols/symbol_table.h"

namespace pclens::symbols {

/// The input's name for the function that `pc` lies in, leaving inlining aside; null if it has none.
[[nodiscard]] const Function* givenFunction(const CodeMap* given, PcId pc);

/// For Addressing::InFunction: the locations of those of `pcs` whose function `symbols` has.
[[nodiscard]] std::vector<Location> placeInFunctions(const Job& job, std::span<const PcId> pcs,
                                                     const SymbolTable& symbols);

/// Whether most named PCs lie in symbols of their name, and nearly all sampled ones at the start of an instruction.
/// `code` has its routines.
[[nodiscard]] bool agreesWithInput(const Job& job, const ModuleCode& code, const SymbolTable& symbols);

/// Puts the input's names back on `code`'s locations and routines. `code` then has frames only for the PCs to which it
/// adds something, and only the shortfalls that matter with those names.
void keepGivenNames(const Job& job, std::span<const PcId> pcs, ModuleCode& code);

} // namespace pclens::symbols
