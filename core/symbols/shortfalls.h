#pragma once

#include "core/symbols/module_code.h"

namespace pclens::symbols {

/// Adds to `code` one diagnostic for each kind of shortfall, which names the most sampled modules that have it.
void reportShortfalls(const Job& job, const IdVector<ModuleId, std::vector<Shortfall>>& shortfalls, CodeMap& code);

} // namespace pclens::symbols
