// DTrace prints an aggregation by stack() or ustack() as the frames, the innermost first, and then the value:
//
//                   libc.so.1`read+0xa
//                   app`main+0x5c
//                    12
//
// A blank line may part the kernel's frames from the program's. Other keys, such as execname, are indented less.

#include "core/formats/folded/weights.h"
#include "core/formats/frame_names.h"
#include "core/formats/parse_errors.h"
#include "core/formats/readers.h"
#include "core/formats/stack_tree.h"
#include "core/formats/text_cache.h"
#include "core/model/dataset_builder.h"
#include "core/support/line_reader.h"
#include "core/support/parsing.h"

#include <ranges>

namespace pclens::dtrace {
namespace {

constexpr DiagnosticKind skippedLines{
    "skipped-lines", Severity::Serious,
    PCLENS_TEXT("Lines that are no part of a stack with a count were skipped: %1, from line %2: %3"),
    PCLENS_TEXT("Aggregate with count() or sum(), and use dtrace -o FILE to keep other output apart.")};
constexpr DiagnosticKind cutStack{"cut-stack", Severity::Serious,
                                  PCLENS_TEXT("The last stack has no count, so the file was cut short. DTrace prints "
                                              "the largest counts last."),
                                  PCLENS_TEXT("Let dtrace finish, and copy all of its output.")};

constexpr size_t frameIndent = 14;

enum class Kind : uint8_t { Filler, Frame, Value, Key, Other };

bool isAddress(std::string_view word)
{
    return word.starts_with("0x") && numberIn<uint64_t>(word.substr(2), 16);
}

/// Like "libc.so.1`read+0xa".
bool namesModule(std::string_view frame)
{
    const size_t tick = frame.find('`');
    return tick != npos && tick > 0 && tick + 1 < frame.size() && frame[tick + 1] != ' ' &&
           frame.find('`', tick + 1) == npos && frame.find(';') > tick;
}

Kind kindOf(std::string_view line)
{
    const std::string_view text = trimmed(line);
    const size_t indent = line.find_first_not_of(' ');
    // The header, and the line of the probe that ended the run.
    const bool isProbe = indent < 3 && text.find(':') != npos && isDigit(text.front()) && text.find("  ") != npos;
    if (text.empty() || text.starts_with("dtrace: ") || text.ends_with("FUNCTION:NAME") || text == "^C" || isProbe)
        return Kind::Filler;
    if (isDigits(text))
        return Kind::Value;
    if (namesModule(text) || isAddress(text) || (indent == frameIndent && text.find('|') == npos))
        return Kind::Frame;
    return indent == 2 ? Kind::Key : Kind::Other;
}

class Reader {
public:
    Dataset read(const InputFile& file, const ReadOptions& options, Progress& progress) &&
    {
        profile_.info = {file.name(), "DTrace"};
        Event& event = profile_.events[profile_.events.add({"samples"})];
        folded::Weights weights;
        ParseErrors skipped;
        for (LineReader lines(file, progress); lines.next();) {
            const std::string_view text = trimmed(lines.line());
            const Kind kind = kindOf(lines.line());
            const auto value = kind == Kind::Value ? numberIn<uint64_t>(text) : std::nullopt;
            if (kind == Kind::Frame) {
                frames_.push_back(pcs_.get(text, [&] { return pcOf(text); }));
            } else if (kind == Kind::Key) {
                key_ = text;
            } else if (value > 0U) {
                weights.add(static_cast<double>(*value), value);
                event.samples.add({.weight = static_cast<double>(*value), .stack = stack(), .thread = thread()});
            } else if (kind != Kind::Filler && !value) {
                skipped.add(lines.number(), text);
            }
            if (lines.isUnfinished() && (value || text.empty()))
                profile_.diagnostics.add(unfinishedLine);
            if (kind == Kind::Value || (kind == Kind::Other && text.find('|') != npos)) {
                frames_.clear();
                key_.clear();
            }
        }
        if (event.samples.size() == 0)
            throw Error(PCLENS_TEXT("%1: holds no DTrace stack with a count. Aggregate with count() or sum()."),
                        {file.name()});
        if (!frames_.empty())
            profile_.diagnostics.add(cutStack);
        skipped.report(skippedLines, profile_.diagnostics);
        weights.countSamples(event, options.period, profile_.diagnostics);
        return std::move(builder_).finish();
    }

private:
    PcId pcOf(std::string_view frame)
    {
        const size_t tick = namesModule(frame) ? frame.find('`') : npos;
        const ModuleId module =
            tick == npos ? builder_.unknownModule() : builder_.module({std::string(frame.substr(0, tick))});
        std::string_view name = frame.substr(tick + 1);
        if (const size_t plus = name.rfind('+'); plus != npos && isAddress(name.substr(plus + 1)))
            name = name.substr(0, plus);
        return names_.pc({isAddress(name) ? unknownName : name}, module);
    }

    StackId stack()
    {
        if (frames_.empty())
            frames_.push_back(pcOf(""));
        StackId stack;
        for (const PcId pc : std::views::reverse(frames_))
            stack = tree_.stack(stack, pc);
        return stack;
    }

    ThreadId thread()
    {
        if (key_.empty())
            return builder_.unknownThread();
        return threads_.get(key_, [&] { return profile_.threads.add({-1, key_, profile_.processes.add({-1, key_})}); });
    }

    DatasetBuilder builder_;
    Profile& profile_ = builder_.profile();
    FrameNames names_{builder_};
    StackTree tree_{profile_};
    TextCache<PcId> pcs_;
    TextCache<ThreadId> threads_;
    std::vector<PcId> frames_;
    std::string key_;
};

} // namespace

bool recognises(std::string_view head)
{
    size_t frames = 0;
    size_t others = 0;
    bool hasNamedFrame = false;
    bool hasStack = false;
    for (const std::string_view line : split(head, '\n')) {
        const Kind kind = kindOf(line);
        const std::string_view text = trimmed(line);
        // Folded stacks keep DTrace's frames, but end in their weight.
        const bool isFolded = isDigits(text.substr(text.rfind(' ') + 1));
        frames += kind == Kind::Frame && !isFolded ? 1 : 0;
        others += kind == Kind::Other || (kind == Kind::Frame && isFolded) ? 1 : 0;
        hasNamedFrame = hasNamedFrame || (kind == Kind::Frame && (namesModule(text) || isAddress(text)));
        hasStack = hasStack || (kind == Kind::Value && hasNamedFrame);
        // The reader refuses what quantize() prints, which would otherwise pass for a table.
        if (hasNamedFrame && text.find("--- Distribution ---") != npos)
            return true;
    }
    return hasStack && frames > others;
}

Dataset read(const InputFile& file, const ReadOptions& options, Progress& progress)
{
    progress.begin(PCLENS_TEXT("Reading samples"));
    return Reader().read(file, options, progress);
}

} // namespace pclens::dtrace
