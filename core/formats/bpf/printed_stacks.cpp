#include "core/formats/bpf/printed_stacks.h"

#include "core/formats/module_path.h"
#include "core/support/parsing.h"

#include <ranges>

namespace pclens::bpf {
namespace {

constexpr DiagnosticKind skippedLines{
    "skipped-lines", Severity::Serious,
    PCLENS_TEXT("Lines that are no part of a stack with a count were skipped: %1, from line %2: %3"),
    PCLENS_TEXT("Check that the file is whole and holds nothing but stacks.")};
constexpr DiagnosticKind cutStack{
    "cut-stack", Severity::Serious,
    PCLENS_TEXT("The last stack has no count, so the file was cut short. The largest counts are printed last."),
    PCLENS_TEXT("Copy the file again, or record again.")};

/// Where the kernel's stacks start on x86-64 and AArch64.
bool entersKernel(std::string_view name)
{
    constexpr std::array starts{"entry_SYSCALL_",     "asm_exc_",
                                "asm_sysvec_",        "asm_common_interrupt",
                                "ret_from_fork",      "secondary_start",
                                "common_startup_",    "el0t_",
                                "el0_sync",           "__secondary_switched",
                                "__primary_switched", "[Missed Kernel Stack]"};
    return std::ranges::any_of(starts, [&](const char* start) { return name.starts_with(start); });
}

/// Takes the address off the front of `text`, if there is one.
std::optional<uint64_t> takeAddress(std::string_view& text)
{
    const std::string_view word = text.substr(0, text.find(' '));
    const bool isMarked = word.starts_with("0x");
    // A name may be all hexadecimal letters.
    const auto address = isMarked || (word.size() >= 4 && std::ranges::any_of(word, isDigit))
                             ? numberIn<uint64_t>(word.substr(isMarked ? 2 : 0), 16)
                             : std::nullopt;
    text = address ? trimmed(text.substr(word.size())) : text;
    return address;
}

std::string_view withoutOffset(std::string_view name)
{
    const size_t plus = name.rfind('+');
    const std::string_view offset = plus == npos ? "" : name.substr(plus + 1);
    return isDigits(offset) || offset.starts_with("0x") ? name.substr(0, plus) : name;
}

} // namespace

void Sums::add(int64_t value, StackId stack, ThreadId thread)
{
    if (value == 0)
        return;
    weights.add(static_cast<double>(value), value > 0 ? std::optional(static_cast<uint64_t>(value)) : std::nullopt);
    event.samples.add({.weight = static_cast<double>(value), .stack = stack, .thread = thread});
}

Event offCpuEvent()
{
    return {.name = "off-cpu", .unit = "ns", .sampled = false};
}

void PrintedStacks::addFrame(std::string_view text)
{
    part_.push_back(indices_.get(text, [&] {
        Line line;
        const std::optional<uint64_t> address = takeAddress(text);
        if (const size_t open = text.rfind(" ("); address && open != npos && text.ends_with(')')) {
            line.module = text.substr(open + 2, text.size() - open - 3);
            text = text.substr(0, open);
        }
        // Some versions of bcc print Python's literal for bytes.
        if (text.size() > 2 && text.starts_with("b'") && text.ends_with('\''))
            text = text.substr(2, text.size() - 3);
        const bool isMarked = text.ends_with("_[k]");
        text = withoutOffset(text.substr(0, text.size() - (isMarked ? 4 : 0)));
        line.name = text.starts_with("0x") ? "" : text;
        line.isKernel = isMarked || entersKernel(text) || isKernelCode({}, address.value_or(0));
        lines_.push_back(std::move(line));
        return lines_.size() - 1;
    }));
}

void PrintedStacks::endPart()
{
    const auto isKernel = [&](size_t line) { return lines_[line].isKernel; };
    const auto user = std::ranges::find_if(part_.rbegin(), part_.rend(), isKernel).base();
    kernel_.insert(kernel_.end(), part_.begin(), user);
    user_.insert(user_.end(), user, part_.end());
    part_.clear();
}

bool PrintedStacks::endsInScheduler()
{
    endPart();
    const std::vector<size_t>& frames = kernel_.empty() ? user_ : kernel_;
    return !frames.empty() && lines_[frames.front()].name.starts_with("finish_task_switch");
}

PcId PrintedStacks::pcOf(Line& line, bool isKernel)
{
    PcId& pc = isKernel ? line.kernelPc : line.userPc;
    if (!pc) {
        const ModuleId module = builder_.module(moduleAt(isKernel ? "[kernel.kallsyms]" : line.module));
        pc = builder_.pc({noAddress, module, isKernel}, names_.frame({line.name}, module));
    }
    return pc;
}

StackId PrintedStacks::take()
{
    if (!hasFrames())
        addFrame("");
    endPart();
    StackId stack;
    for (const size_t line : std::views::reverse(user_))
        stack = tree_.stack(stack, pcOf(lines_[line], false));
    for (const size_t line : std::views::reverse(kernel_))
        stack = tree_.stack(stack, pcOf(lines_[line], true));
    user_.clear();
    kernel_.clear();
    return stack;
}

ThreadId PrintedStacks::thread(std::string_view name, int32_t id)
{
    const std::string shown(name.empty() ? unknownName : name);
    ThreadId& known = threads_[{shown, id}];
    if (!known)
        known = builder_.profile().threads.add({id, shown, builder_.profile().processes.add({id, shown})});
    return known;
}

Dataset PrintedStacks::finish(std::vector<Sums> all, const ReadOptions& options, bool lastLineIsCut) &&
{
    Profile& profile = builder_.profile();
    for (Sums& sums : all) {
        if (sums.event.sampled)
            sums.weights.countSamples(sums.event, options.period, profile.diagnostics);
        if (sums.event.samples.size() > 0)
            profile.events.add(std::move(sums.event));
    }
    if (profile.events.empty())
        throw Error(PCLENS_TEXT("%1: holds no stack with a count or a sum"), {profile.info.source});
    if (hasFrames())
        profile.diagnostics.add(cutStack);
    else if (lastLineIsCut)
        profile.diagnostics.add(unfinishedLine);
    skipped.report(skippedLines, profile.diagnostics);
    return std::move(builder_).finish();
}

} // namespace pclens::bpf
