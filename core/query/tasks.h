#pragma once

// The keys that follow from a sample's thread: thread, process, source and label.

#include "core/model/profile.h"
#include "core/query/query.h"

namespace pclens {

/// The name of a merged file. For none, that of the profile's only file.
[[nodiscard]] std::string sourceName(const Profile& profile, OriginId origin);

[[nodiscard]] inline OriginId originOf(const Profile& profile, const Thread& thread)
{
    return profile.processes[thread.process].origin;
}

/// For each thread, the Row::index of its row under `key`, which follows from the thread. Threads and processes that
/// no filter can tell apart share a row, as do threads that differ only in their labels.
[[nodiscard]] IdVector<ThreadId, uint32_t> rowIndices(const Profile& profile, Key key);

/// For each thread, a number that stays the same when it is renamed or goes on after an exec.
[[nodiscard]] IdVector<ThreadId, uint32_t> wholeThreads(const Profile& profile);

/// The filter that passes the threads whose entry in rowIndices() is `index`.
[[nodiscard]] PcFilter taskFilter(const Profile& profile, Key key, uint32_t index);
/// The same, and with them what their thread or process did under its other names.
[[nodiscard]] PcFilter wholeTaskFilter(const Profile& profile, Key key, uint32_t index);

} // namespace pclens
