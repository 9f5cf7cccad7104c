#pragma once

#include "core/model/code_map.h"

namespace pclens {

/// Makes each function of `code` part of the one that `into` gives for it, which must give itself. Those that are left
/// keep their order.
void joinFunctions(CodeMap& code, const IdVector<FunctionId, FunctionId>& into);

/// Inputs that were put together, or copies of one binary, may tell a function's file or not. This joins a function
/// that has neither a file nor addresses to its namesake, if it has just one.
void joinFunctionsWithoutFiles(CodeMap& code, const Profile& profile);

} // namespace pclens
