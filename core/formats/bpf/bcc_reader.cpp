// bcc's profile and offcputime print the kernel's frames, the program's, the task, and the samples or microseconds:
//
//     vfs_read
//     --
//     read
//     -                app (12)
//         30

#include "core/formats/bpf/printed_stacks.h"
#include "core/formats/readers.h"
#include "core/support/line_reader.h"
#include "core/support/parsing.h"

namespace pclens::bcc {
namespace {

constexpr DiagnosticKind assumedUnit{
    "assumed-unit", Severity::Note,
    PCLENS_TEXT("The file lacks the tool's first line. Its stacks end in the scheduler, so they are taken for "
                "offcputime's, in microseconds."),
    ""};

struct Task {
    std::string_view name{};
    int32_t id = -1;
};

/// Reads "-    app (12)".
std::optional<Task> taskIn(std::string_view text)
{
    const size_t open = text.starts_with('-') && text.ends_with(')') ? text.rfind('(') : npos;
    if (open == npos || !isBlank(text[1]))
        return std::nullopt;
    const auto id = numberIn<int32_t>(text.substr(open + 1, text.size() - open - 2));
    return id ? std::optional(Task{trimmed(text.substr(1, open - 1)), *id}) : std::nullopt;
}

bool isFiller(std::string_view text)
{
    return text.empty() || text == "^C" || text == "[...]" || text.starts_with("Detaching") || text.starts_with("# ") ||
           text.starts_with("$ ");
}

} // namespace

bool recognises(std::string_view head)
{
    bool afterTask = false;
    for (const std::string_view line : split(head, '\n')) {
        if (afterTask && isDigits(trimmed(line)))
            return true;
        afterTask = taskIn(trimmed(line)).has_value();
    }
    return false;
}

Dataset read(const InputFile& file, const ReadOptions& options, Progress& progress)
{
    progress.begin(PCLENS_TEXT("Reading samples"));
    bpf::PrintedStacks stacks(file, "bcc");
    std::vector<bpf::Sums> sums{{}, {bpf::offCpuEvent()}};
    sums.back().event.unit = "us";
    std::optional<bool> isOffCpu;
    size_t inScheduler = 0;
    size_t elsewhere = 0;
    ThreadId thread;
    LineReader lines(file, progress);
    while (lines.next()) {
        const std::string_view text = trimmed(lines.line());
        if (const auto value = thread ? numberIn<int64_t>(text) : std::nullopt) {
            ++(stacks.endsInScheduler() ? inScheduler : elsewhere);
            sums[isOffCpu == true ? 1 : 0].add(*value, stacks.take(), std::exchange(thread, {}));
        } else if (text.starts_with("Sampling at ") || text.starts_with("Sampling every ")) {
            isOffCpu = false;
        } else if (text.starts_with("Tracing off-CPU time (us)")) {
            isOffCpu = true;
        } else if (const std::optional<Task> task = taskIn(text)) {
            thread = stacks.thread(task->name, task->id);
        } else if (text == "--") {
            stacks.endPart();
        } else if (!text.empty() && isBlank(lines.line().front()) && !thread) {
            stacks.addFrame(text);
        } else if (!isFiller(text)) {
            stacks.skipped.add(lines.number(), text);
        }
    }
    if (thread)
        stacks.addFrame("");
    if (!isOffCpu.has_value() && inScheduler > elsewhere) {
        std::swap(sums.front().event.samples, sums.back().event.samples);
        stacks.diagnostics().add(assumedUnit);
    }
    return std::move(stacks).finish(std::move(sums), options, lines.isUnfinished());
}

} // namespace pclens::bcc
