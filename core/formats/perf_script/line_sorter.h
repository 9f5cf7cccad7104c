#pragma once

#include "core/formats/perf_script/sample_line.h"

namespace pclens::perf_script {

enum class LineKind : uint8_t {
    Blank,
    Comment,
    Sample,
    MaybeSample, ///< It starts a sample if a frame follows.
    Record,      ///< Of another kind than a sample.
    Frame,
    FirstFrame, ///< It starts a sample too, in a text that has only frames.
    SourceLine, ///< Of the frame before it.
    Detail,     ///< Something else that perf prints about a sample.
    Other,
};

/// Tells what each line of a text is, which can depend on the lines before it.
class LineSorter {
public:
    LineKind sort(std::string_view text);

    /// Of the last line, if it was a Sample, MaybeSample or Record. It points into that line.
    [[nodiscard]] const SampleLine& sample() const { return sample_; }

private:
    LineKind kindOf(std::string_view text);
    LineKind kindOfIndented(std::string_view text);
    [[nodiscard]] LineKind kindOfUntimed(std::string_view text) const;

    SampleLine sample_;
    bool open_ = false;       ///< A sample has started, and no blank line has ended it.
    bool flat_ = false;       ///< That sample's first line has a frame.
    bool afterFrame_ = false; ///< The last line had one.
    bool inPayload_ = false;  ///< simpleperf is listing a tracepoint's fields.
    bool timed_ = false;      ///< Some sample had a time, so a line without one is no sample.
    bool anySample_ = false;
};

} // namespace pclens::perf_script
