#pragma once

// The keys that follow from a sample's thread: thread, process, source and label.

#include "core/model/filter.h"

namespace pclens {

/// The name of a merged file. For none, that of the profile's only file.
[[nodiscard]] std::string sourceName(const Profile& profile, OriginId origin);

[[nodiscard]] inline OriginId originOf(const Profile& profile, const Thread& thread)
{
    return profile.processes[thread.process].origin;
}

/// For each thread, the index of the first thread, or process, that no filter can tell from its own. Labels do not
/// count.
[[nodiscard]] IdVector<ThreadId, uint32_t> distinctThreads(const Profile& profile);
[[nodiscard]] IdVector<ThreadId, uint32_t> distinctProcesses(const Profile& profile);
/// For each thread, the index of its OriginId.
[[nodiscard]] IdVector<ThreadId, uint32_t> distinctSources(const Profile& profile);
/// For each thread, the index of the first that has the same labels.
[[nodiscard]] IdVector<ThreadId, uint32_t> distinctLabelSets(const Profile& profile);

/// For each thread, a number that stays the same when it is renamed or goes on after an exec.
[[nodiscard]] IdVector<ThreadId, uint32_t> wholeThreads(const Profile& profile);

/// Which of the names that one id has had a filter passes.
enum class TaskNames : uint8_t { Own, All };

[[nodiscard]] PcFilter threadFilter(const Profile& profile, const Thread& thread, TaskNames names);
[[nodiscard]] PcFilter processFilter(const Profile& profile, const Process& process, TaskNames names);
[[nodiscard]] PcFilter labelFilter(const Profile& profile, const std::vector<std::string>& labels);
/// Passes a source, or a process or thread under all its names. `index` is as in rowIndices().
[[nodiscard]] PcFilter wholeTaskFilter(const Profile& profile, Key key, uint32_t index);

} // namespace pclens
