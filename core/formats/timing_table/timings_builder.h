#pragma once

#include "core/formats/read_options.h"
#include "core/model/dataset_builder.h"
#include "core/support/input_file.h"

namespace pclens {

/// Like "FILE:LINE: cause".
[[nodiscard]] Error errorAt(const InputFile& file, uint64_t line, const char* cause,
                            std::vector<std::string> arguments);

/// How readers make a Dataset of measurements. It leaves out the warm-up that the options ask for.
class TimingsBuilder {
public:
    static constexpr size_t mostEvents = 4096;
    /// Squares of values up to this size can be summed.
    static constexpr double largestValue = 1e100;

    TimingsBuilder(const InputFile& file, std::string format, const ReadOptions& options);

    [[nodiscard]] RunInfo& info() { return profile_.info; }
    [[nodiscard]] Diagnostics& diagnostics() { return profile_.diagnostics; }

    /// The event of this name, which is added if it is new.
    EventId event(const std::string& name, std::string_view unit);
    /// The stack of the thing measured that has this name.
    StackId subject(const std::string& name, std::string_view module = unknownName, std::string_view identity = "");
    /// None if there is none yet.
    [[nodiscard]] StackId findSubject(const std::string& name) const;
    void reserve(EventId event, size_t values);

    /// Whether a line is the marker that ends the warm-up, or comes before it. Lines are to be asked about in order.
    bool isWarmUp(std::string_view line, uint64_t number)
    {
        if (options_.skipUntil.empty() || markerLine_ != 0)
            return false;
        if (line.find(options_.skipUntil) != std::string_view::npos)
            markerLine_ = number;
        return true;
    }

    void add(EventId event, StackId subject, double value)
    {
        if (options_.skip != 0 && isSkipped(event, subject))
            return;
        // The other columns are constant, and are filled at the end.
        Samples& samples = profile_.events[event].samples;
        samples.weight.add(value);
        samples.stack.add(subject);
    }

    /// Adds the greatest value of all the subject's runs, of which the warm-up cannot be left out.
    void addPeak(EventId event, StackId subject, double value);

    /// Throws Error if the marker has not come or no value is left. `whyEmpty` is the message for a file without any,
    /// with its name as %1.
    [[nodiscard]] Dataset finish(const char* whyEmpty) &&;

private:
    bool isSkipped(EventId event, StackId subject);

    const ReadOptions& options_;
    DatasetBuilder builder_;
    Profile& profile_;
    ThreadId thread_;
    std::unordered_map<std::string, EventId> events_;
    std::unordered_map<std::string, StackId> subjects_;
    FlatMap<std::tuple<EventId, StackId>, size_t> seen_;
    uint64_t markerLine_ = 0;
};

} // namespace pclens
