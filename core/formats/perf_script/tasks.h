#pragma once

#include "core/formats/perf_script/sample_line.h"
#include "core/formats/text_cache.h"
#include "core/support/hash.h"

#include <map>

namespace pclens::perf_script {

/// Enters threads and processes in a profile, under the names that they have at each line.
class TaskCollector {
public:
    explicit TaskCollector(Profile& profile) : profile_(profile) {}

    /// Lines must come in the order of the text.
    ThreadId threadOf(const SampleLine& line);

private:
    using TaskIndex = Id<struct TaskTag>;

    struct Current {
        ProcessId process{};
        TaskIndex namedBy{}; ///< Its main thread. Until that is seen, the first other one lends its name.
    };

    void noteMainThread(Current& current, const std::string& name, int32_t pid);

    Profile& profile_;
    TextCache<TaskIndex> tasks_;
    IdVector<TaskIndex, std::string> names_;
    FlatMap<int32_t, Current> byPid_;
    std::map<std::pair<int32_t, std::string>, ProcessId> processes_;
    FlatMap<std::tuple<TaskIndex, ProcessId>, ThreadId> threads_;
};

} // namespace pclens::perf_script
