#pragma once

#include "core/model/filter.h"
#include "core/support/glob.h"

namespace pclens {

/// A function also matches without its parameters, a file by its base name, and a module, if the glob has a
/// slash, by its path.
[[nodiscard]] bool matches(const Glob& glob, const Function& function);
[[nodiscard]] bool matches(const Glob& glob, const Module& module);
[[nodiscard]] bool matches(const Glob& glob, const Thread& thread);
[[nodiscard]] bool matches(const Glob& glob, const Process& process);
[[nodiscard]] bool matches(const Glob& glob, const std::string& file);

/// Whether `thread` passes a term of a key that follows from the thread; false for any other.
[[nodiscard]] bool matches(const Glob& glob, Key key, const Profile& profile, const Thread& thread);

/// The functions that pass `filter`, which may use function=, module=, and address= to pick one of several namesakes.
[[nodiscard]] IdVector<FunctionId, bool> functionsNamedBy(const Dataset& dataset, const PcFilter& filter);

} // namespace pclens
