// Austin's text has a line for each sample of a Python thread:
//
//     P12;T34;app.py:main:7;app.py:work:21 105
//
// It ends in the microseconds since the sample before; with -m in bytes; with -f in "time,idle,bytes".

#include "core/formats/frame_names.h"
#include "core/formats/parse_errors.h"
#include "core/formats/readers.h"
#include "core/formats/stack_tree.h"
#include "core/formats/text_cache.h"
#include "core/model/dataset_builder.h"
#include "core/support/line_reader.h"
#include "core/support/parsing.h"

#include <array>

namespace pclens::austin {
namespace {

constexpr DiagnosticKind skippedLines{
    "skipped-lines", Severity::Serious,
    PCLENS_TEXT("Lines that are not Austin's samples were skipped: %1, from line %2: %3"),
    PCLENS_TEXT("Use austin -o FILE to keep its output apart from the program's.")};
constexpr DiagnosticKind assumedMode{
    "assumed-mode", Severity::Note,
    PCLENS_TEXT("The file lacks Austin's \"# mode:\" line, so its values are taken for wall-clock microseconds."),
    PCLENS_TEXT("If they are of -s or -m, put \"# mode: cpu\" or \"# mode: memory\" above them.")};

struct Line {
    std::string_view task{};   ///< "P12;T34", or before version 2 "Thread 7f3a".
    std::string_view frames{}; ///< Each after a semicolon.
    int64_t value = 0;
    std::optional<int64_t> bytes{}; ///< With -f, where `value` is the time.
    bool isIdle = false;
};

bool isThreadId(std::string_view text)
{
    return !text.empty() && text.find_first_not_of("0123456789abcdefx:") == npos;
}

/// The "P12;T34" that `text` starts with, or "".
std::string_view taskIn(std::string_view text)
{
    const size_t first = std::min(text.find(';'), text.size());
    if (text.starts_with("Thread ") && isThreadId(text.substr(7, first - 7)))
        return text.substr(0, first);
    if (!text.starts_with('P') || !isDigits(text.substr(1, first - 1)) || !text.substr(first).starts_with(";T"))
        return "";
    const std::string_view task = text.substr(0, text.find(';', first + 1));
    return isThreadId(task.substr(first + 2)) ? task : "";
}

/// Takes the number after the last of `marks` off `text`.
std::optional<int64_t> takeNumber(std::string_view& text, const char* marks)
{
    const size_t mark = text.find_last_of(marks);
    const auto number = mark == npos ? std::nullopt : numberIn<int64_t>(text.substr(mark + 1));
    if (number)
        text = text.substr(0, mark);
    return number;
}

std::optional<Line> parseLine(std::string_view text)
{
    text = trimmed(text);
    Line line;
    if (const auto bytes = takeNumber(text, ",")) {
        const auto idle = takeNumber(text, ",");
        if (!idle || (*idle != 0 && *idle != 1))
            return std::nullopt;
        line.bytes = bytes;
        line.isIdle = idle == 1;
    }
    const auto value = takeNumber(text, " \t");
    text = trimmed(text);
    // Version 2 has three numbers with -f, and they mean something else.
    if (std::string_view rest = text; !value || (takeNumber(rest, " ") && takeNumber(rest, " ")))
        return std::nullopt;
    line.value = *value;
    line.task = taskIn(text);
    line.frames = text.substr(line.task.size());
    return line.task.empty() ? std::nullopt : std::optional(line);
}

/// Reads "file:function:line", or the "file:function;Lline" of -a, or the "function (file);Lline" of version 2.
FrameText splitFrame(std::string_view frame)
{
    if (frame.size() > 2 && frame.starts_with(':') && frame.ends_with(':'))
        return {frame.substr(1, frame.size() - 2)}; // ":GC:", ":INVALID:"
    FrameText site;
    const size_t apart = frame.rfind(";L");
    const size_t mark = apart != npos ? apart : frame.rfind(':');
    if (const auto line =
            mark == npos ? std::nullopt : numberIn<uint32_t>(frame.substr(mark + (apart != npos ? 2 : 1)))) {
        site.line = *line;
        frame = frame.substr(0, mark);
    }
    // A path may start with a drive, and a native function's name may hold colons.
    if (const size_t open = frame.find(" ("); apart != npos && open != npos && frame.ends_with(')'))
        return {frame.substr(0, open), frame.substr(open + 2, frame.size() - open - 3), site.line};
    const bool hasDrive = frame.size() > 2 && frame[1] == ':' && (frame[2] == '\\' || frame[2] == '/');
    const size_t colon = frame.find(':', hasDrive ? 2 : 0);
    return colon == npos ? FrameText{frame} : FrameText{frame.substr(colon + 1), frame.substr(0, colon), site.line};
}

/// Takes the first frame off `frames`, with the line that may follow it as a frame of its own.
std::string_view takeFrame(std::string_view& frames)
{
    const auto endOf = [&](size_t start) { return std::min(frames.find(';', start + 1), frames.size()); };
    size_t end = endOf(0);
    if (frames.substr(end).starts_with(";L") && isDigits(frames.substr(end + 2, endOf(end) - end - 2)))
        end = endOf(end);
    const std::string_view frame = frames.substr(1, end - 1);
    frames.remove_prefix(end);
    return frame;
}

class Reader {
public:
    Dataset read(const InputFile& file, Progress& progress) &&
    {
        profile_.info = {file.name(), "Austin"};
        ParseErrors skipped;
        uint64_t good = 0;
        for (LineReader lines(file, progress); lines.next();) {
            const std::string_view text = trimmed(lines.line());
            if (text.empty() || text.starts_with('#')) {
                takeComment(text);
            } else if (const std::optional<Line> line = parseLine(text)) {
                add(*line);
                ++good;
                if (lines.isUnfinished())
                    profile_.diagnostics.add(unfinishedLine);
            } else {
                skipped.add(lines.number(), text);
            }
        }
        if (good == 0)
            throw Error(PCLENS_TEXT("%1: holds no samples as Austin prints them, like \"P12;T34;app.py:main:7 105\""),
                        {file.name()});
        skipped.report(skippedLines, profile_.diagnostics, shareOf(skipped.count(), skipped.count() + good));
        return std::move(builder_).finish();
    }

private:
    enum Quantity : uint8_t { Wall, Cpu, Memory };

    void takeComment(std::string_view text)
    {
        if (text.starts_with("# austin: "))
            profile_.info.recorderVersion = text.substr(10, 40);
        else if (text == "# mode: memory")
            mode_ = Memory;
        else if (text.starts_with("# mode: "))
            mode_ = text.ends_with("cpu") ? Cpu : Wall;
    }

    void add(const Line& line)
    {
        if (!mode_ && !line.bytes) {
            mode_ = Wall;
            profile_.diagnostics.add(assumedMode);
        }
        const Sample sample{.stack = stackOf(line.frames), .thread = threadOf(line.task)};
        add(line.bytes ? Wall : *mode_, line.value, sample);
        if (line.bytes) {
            add(Cpu, line.isIdle ? 0 : line.value, sample);
            add(Memory, *line.bytes, sample);
        }
    }

    void add(Quantity quantity, int64_t value, Sample sample)
    {
        constexpr std::array names{"wall", "cpu", "memory"};
        EventId& event = events_.at(quantity);
        if (!event)
            event = profile_.events.add({names.at(quantity), quantity == Memory ? "bytes" : "us"});
        sample.weight = static_cast<double>(value);
        if (value != 0)
            profile_.events[event].samples.add(sample);
    }

    ThreadId threadOf(std::string_view task)
    {
        return threads_.get(task, [&] {
            const size_t end = task.find(';');
            const int32_t pid = end == npos ? -1 : numberIn<int32_t>(task.substr(1, end - 1)).value_or(-1);
            ProcessId& process = processes_[pid];
            if (!process)
                process = profile_.processes.add({pid, std::string(unknownName)});
            // Since version 3.6 the interpreter's number comes before the thread's.
            const std::string_view name = task.substr(end + 1);
            const auto tid = numberIn<int32_t>(name.substr(name.find_last_of("T:") + 1));
            return profile_.threads.add({tid.value_or(-1), std::string(name), process});
        });
    }

    StackId stackOf(std::string_view frames)
    {
        StackId stack;
        while (!frames.empty()) {
            if (const std::string_view frame = takeFrame(frames); !frame.empty())
                stack = tree_.stack(stack, pcs_.get(frame, [&] { return names_.pc(splitFrame(frame), module_); }));
        }
        return stack ? stack : tree_.stack({}, pcs_.get("", [&] { return names_.pc({}, module_); }));
    }

    DatasetBuilder builder_;
    Profile& profile_ = builder_.profile();
    ModuleId module_ = builder_.unknownModule();
    FrameNames names_{builder_};
    StackTree tree_{profile_};
    TextCache<PcId> pcs_;
    TextCache<ThreadId> threads_;
    FlatMap<int32_t, ProcessId> processes_;
    std::array<EventId, 3> events_{};
    std::optional<Quantity> mode_;
};

} // namespace

bool recognises(std::string_view head)
{
    size_t samples = 0;
    size_t placed = 0;
    size_t others = 0;
    for (const std::string_view text : split(head, '\n')) {
        if (text.starts_with("# austin: "))
            return true;
        std::optional<Line> line = parseLine(text);
        samples += line ? 1 : 0;
        others += !line && text.find(';') != npos && text.end() != head.end() ? 1 : 0;
        placed += line && !line->frames.empty() && splitFrame(takeFrame(line->frames)).line > 0 ? 1 : 0;
    }
    return placed > 0 && samples > others;
}

Dataset read(const InputFile& file, const ReadOptions& /*options*/, Progress& progress)
{
    progress.begin(PCLENS_TEXT("Reading samples"));
    return Reader().read(file, progress);
}

} // namespace pclens::austin
