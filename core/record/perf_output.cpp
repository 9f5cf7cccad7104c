#include "core/record/perf_output.h"

#include "core/formats/perf/abi.h"
#include "core/formats/perf/file_header.h"
#include "core/support/message.h"
#include "core/support/text.h"

#include <fcntl.h>
#include <linux/perf_event.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <fstream>

namespace pclens {
namespace {

/// A file that a full disk, a quota or a size limit has cut short takes no further byte, while a whole one does.
int errorOnGrowing(const std::string& path)
{
    const FileDescriptor file(::open(path.c_str(), O_WRONLY | O_CLOEXEC));
    const off_t size = ::lseek(file.get(), 0, SEEK_END);
    return file && ::write(file.get(), "\n", 1) == 1 && ::ftruncate(file.get(), size) == 0 ? 0 : errno;
}

bool hasSample(const InputFile& file, const perf::FileHeader& header)
{
    for (uint64_t at = 0; at < header.data.size;) {
        const std::string bytes = file.read(header.data.offset + at, sizeof(perf_event_header));
        perf::Cursor in(bytes, header.order);
        const uint32_t type = in.u32();
        in.skip(2);
        const uint16_t size = in.u16();
        if (!in.ok() || size < bytes.size())
            break;
        if (type == PERF_RECORD_SAMPLE)
            return true;
        at += size;
    }
    return false;
}

/// Their table follows the records. They name the events and hold the build ids. perf leaves out without a word each
/// that it cannot write, and the file then goes on past the last to the end of a block.
bool hasItsFeatures(const InputFile& file, const perf::FileHeader& header)
{
    constexpr uint64_t smallestBlock = 512;
    const std::string table =
        file.read(header.data.offset + header.data.size, header.features.count() * sizeof(perf::Section));
    perf::Cursor in(table, header.order);
    uint64_t end = 0;
    for (size_t feature = 0; feature < header.features.count(); ++feature) {
        const perf::Section section = perf::Section::read(in);
        if (!section.liesIn(file))
            return false;
        end = std::max(end, section.offset + section.size);
    }
    return in.ok() && header.features[static_cast<size_t>(perf::Feature::EventDescriptions)] &&
           (end == file.size() || file.size() % smallestBlock != 0);
}

PerfOutput inspectSamples(const std::string& path)
{
    try {
        Progress progress;
        const InputFile file(path, progress);
        const perf::FileHeader header = perf::readFileHeader(file);
        return {.hasValues = hasSample(file, header),
                .whole = !header.unfinished && header.data.liesIn(file) && hasItsFeatures(file, header)};
    } catch (const Error&) {
        return {};
    }
}

/// Seconds, with nine decimals.
bool endsInTime(std::string_view field)
{
    constexpr size_t decimals = 9;
    const size_t point = field.find_last_not_of("0123456789");
    return point != std::string_view::npos && field[point] == '.' && field.size() - point - 1 == decimals;
}

PerfOutput inspectCounts(const std::string& path, const PerfExit& exit)
{
    // perf stat prints its last interval at SIGINT and then dies of it. No other signal gives it the time.
    PerfOutput output{.whole = exit.signal == 0 || exit.signal == SIGINT};
    bool hasLines = false;
    std::ifstream file(path);
    for (std::string line; std::getline(file, line);) {
        if (line.empty() || line.starts_with('#'))
            continue;
        hasLines = true;
        // Where the disk was full for a while, a line breaks off and a later one goes on from there.
        output.whole = output.whole && !file.eof() && std::ranges::count_if(split(line, ';'), endsInTime) == 1;
        output.hasValues = output.hasValues || line.find(";<not ") == std::string::npos;
    }
    // A program that could not be started leaves an interval in which nothing was counted.
    output.whole = output.whole && hasLines && (output.hasValues || exit.code == 0);
    return output;
}

} // namespace

PerfOutput inspectOutput(const std::string& path, RecordMode mode, const PerfExit& exit)
{
    PerfOutput output = mode == RecordMode::Sample ? inspectSamples(path) : inspectCounts(path, exit);
    output.writeError = errorOnGrowing(path);
    output.whole = output.whole && output.writeError == 0;
    return output;
}

} // namespace pclens
