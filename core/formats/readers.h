#pragma once

// What each format's folder offers to the table in formats.cpp. `head` is the start of a file. perf.data has more to
// offer, in perf/perf_reader.h.

#include "core/formats/read_options.h"
#include "core/model/code_map.h"
#include "core/support/input_file.h"

namespace pclens {

/// What a reader makes of the start of a file.
enum class Claim : uint8_t {
    None,
    Possible, ///< It has the format's shape, which other formats may have too.
    Certain,  ///< It has something that only this format has.
};

/// The claim of a reader that is always sure.
template <bool (*Recognises)(std::string_view)>
[[nodiscard]] Claim certainIf(std::string_view head)
{
    return Recognises(head) ? Claim::Certain : Claim::None;
}

namespace austin {
[[nodiscard]] bool recognises(std::string_view head);
[[nodiscard]] Dataset read(const InputFile& file, const ReadOptions& options, Progress& progress);
} // namespace austin

namespace bcc {
[[nodiscard]] bool recognises(std::string_view head);
[[nodiscard]] Dataset read(const InputFile& file, const ReadOptions& options, Progress& progress);
} // namespace bcc

namespace benchmark_json {
[[nodiscard]] bool recognises(std::string_view head);
[[nodiscard]] Dataset read(const InputFile& file, const ReadOptions& options, Progress& progress);
} // namespace benchmark_json

namespace bpftrace {
[[nodiscard]] bool recognises(std::string_view head);
[[nodiscard]] Dataset read(const InputFile& file, const ReadOptions& options, Progress& progress);
} // namespace bpftrace

namespace callgrind {
[[nodiscard]] bool recognises(std::string_view head);
[[nodiscard]] Dataset read(const InputFile& file, const ReadOptions& options, Progress& progress);
} // namespace callgrind

namespace dtrace {
[[nodiscard]] bool recognises(std::string_view head);
[[nodiscard]] Dataset read(const InputFile& file, const ReadOptions& options, Progress& progress);
} // namespace dtrace

namespace firefox {
[[nodiscard]] bool recognises(std::string_view head);
[[nodiscard]] Dataset read(const InputFile& file, const ReadOptions& options, Progress& progress);
} // namespace firefox

namespace folded {
[[nodiscard]] bool recognises(std::string_view head);
[[nodiscard]] Dataset read(const InputFile& file, const ReadOptions& options, Progress& progress);
} // namespace folded

namespace gmon {
[[nodiscard]] bool recognises(std::string_view head);
/// It needs ReadOptions::binary.
[[nodiscard]] Dataset read(const InputFile& file, const ReadOptions& options, Progress& progress);
} // namespace gmon

namespace gperftools {
[[nodiscard]] bool recognises(std::string_view head);
[[nodiscard]] Dataset read(const InputFile& file, const ReadOptions& options, Progress& progress);
} // namespace gperftools

namespace hpctoolkit {
[[nodiscard]] bool recognises(std::string_view head);
/// `file` is a meta.db. The profile.db beside it is opened too.
[[nodiscard]] Dataset read(const InputFile& file, const ReadOptions& options, Progress& progress);
} // namespace hpctoolkit

namespace onednn {
[[nodiscard]] bool recognises(std::string_view head);
[[nodiscard]] Dataset read(const InputFile& file, const ReadOptions& options, Progress& progress);
} // namespace onednn

namespace perf_script {
[[nodiscard]] bool recognises(std::string_view head);
[[nodiscard]] Dataset read(const InputFile& file, const ReadOptions& options, Progress& progress);
} // namespace perf_script

namespace perf_stat {
[[nodiscard]] Claim claim(std::string_view head);
/// As text, with -x or with -j. Throws Error if it holds no reading.
[[nodiscard]] Dataset read(const InputFile& file, Progress& progress);
} // namespace perf_stat

namespace pprof {
[[nodiscard]] bool recognises(std::string_view head);
[[nodiscard]] Dataset read(const InputFile& file, const ReadOptions& options, Progress& progress);
} // namespace pprof

namespace speedscope {
[[nodiscard]] bool recognises(std::string_view head);
[[nodiscard]] Dataset read(const InputFile& file, const ReadOptions& options, Progress& progress);
} // namespace speedscope

namespace timing_table {
/// A table with a header is certain, since no other format has one.
[[nodiscard]] Claim claim(std::string_view head);
/// Whether the text is one line of column names, as a run leaves it that ended before its first measurement.
[[nodiscard]] bool isOnlyHeader(std::string_view head);
[[nodiscard]] Dataset read(const InputFile& file, const ReadOptions& options, Progress& progress);
} // namespace timing_table

namespace v8 {
[[nodiscard]] bool recognises(std::string_view head);
[[nodiscard]] Dataset read(const InputFile& file, const ReadOptions& options, Progress& progress);
} // namespace v8

} // namespace pclens
