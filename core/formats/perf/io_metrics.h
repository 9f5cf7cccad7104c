#pragma once

#include "core/formats/perf/sample_tail.h"
#include "core/formats/perf/survey.h"
#include "core/formats/perf/tracepoint.h"

namespace pclens::perf {

/// Works out io-calls and io-bytes from the exit tracepoints of the calls that read, write, send and receive.
class IoMetrics {
public:
    explicit IoMetrics(const Survey& survey);

    [[nodiscard]] bool wants(size_t attr) const { return sources_[attr].has_value(); }
    /// `narrow` code numbers its calls differently. Returns false if the sample is damaged.
    bool add(size_t attr, const Sample& sample, Cursor raw, bool narrow);

    /// Adds the two events, if the recording can feed them.
    void finish(Profile& profile) &&;

private:
    struct Source {
        TraceField result{};
        std::optional<TraceField> number{}; ///< Of the call, in raw_syscalls:sys_exit.
        size_t call = 0;                    ///< Otherwise, its index in the table of calls.
    };

    std::vector<std::optional<Source>> sources_; ///< By attr.
    /// Those without a tracepoint of their own, by number and narrowness.
    FlatMap<std::tuple<int64_t, bool>, size_t> callsByNumber_;
    Event calls_{.name = "io-calls", .sampled = false, .computed = true};
    Event bytes_{.name = "io-bytes", .unit = "bytes", .sampled = false, .computed = true};
    uint64_t unmeasured_ = 0;
    uint64_t socketCalls_ = 0;
    bool hasSocketCall_ = false;
};

} // namespace pclens::perf
