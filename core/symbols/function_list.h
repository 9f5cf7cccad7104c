#pragma once

#include "core/symbols/debug_info.h"
#include "core/symbols/module_code.h"
#include "core/symbols/symbol_table.h"

#include <functional>
#include <unordered_map>
#include <unordered_set>

namespace pclens::symbols {

/// Decides which of a module's symbols and inlined calls are one function, and adds the functions to a ModuleCode.
/// Those that are alike in the end become one when the modules are merged.
///
/// A function's namesakes are added with it even if they never ran, so that it is described in the same way in every
/// run of the build.
class FunctionList {
public:
    /// Gives the module's DWARF, or null. It is only called when that is needed.
    using Dwarf = std::function<DebugInfo*()>;

    /// Unless `allFiles` is set, DWARF is asked only about lambdas and about symbols that have namesakes.
    FunctionList(ModuleId module, const SymbolTable& symbols, Dwarf dwarf, bool allFiles, ModuleCode& code);

    /// `symbol` may be null.
    FunctionId of(const Symbol* symbol);
    FunctionId ofInlined(const Definition& definition);

    /// Settles what depends on all units together. Nothing else may have added functions to the ModuleCode.
    void finish();

private:
    struct Origin {
        const Definition* definition = nullptr;
        bool isSymbol = false;
        uint32_t firstLine = 0; ///< 0 if lines are not to tell it from others.
        uint32_t lastLine = 0;
    };

    FunctionId add(const Symbol* symbol);
    FunctionId add(const Definition& definition);
    void addNamesakes(FunctionId function);
    void nameLikeSymbols();
    void settle(std::vector<FunctionId>& ofOneName);

    ModuleId module_;
    const SymbolTable& symbols_;
    Dwarf dwarf_;
    bool allFiles_;
    IdVector<FunctionId, Function>& functions_;
    IdVector<FunctionId, Origin> origins_;
    std::unordered_map<const void*, FunctionId> ids_; ///< By Symbol or Definition.
    std::unordered_set<const void*> withNamesakes_;   ///< The symbols and lists whose namesakes have been added.
};

} // namespace pclens::symbols
