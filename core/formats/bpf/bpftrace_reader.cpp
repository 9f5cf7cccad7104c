// bpftrace prints each entry of a map as its keys and its value. A key that is a stack has a line for each frame:
//
//     @name[app,
//         read+24
//         main+40
//     ]: 30

#include "core/formats/bpf/printed_stacks.h"
#include "core/formats/readers.h"
#include "core/support/line_reader.h"
#include "core/support/parsing.h"

namespace pclens::bpftrace {
namespace {

constexpr size_t mostMaps = 4096;

/// The name of the map if `text` starts an entry, as in "@name[".
std::optional<std::string_view> mapIn(std::string_view text)
{
    const size_t open = text.starts_with('@') ? text.find_first_of("[ :") : npos;
    return open != npos && text[open] == '[' ? std::optional(text.substr(1, open - 1)) : std::nullopt;
}

/// What the terminal shows of Ctrl-C may come before the first entry.
std::string_view textOf(std::string_view line)
{
    line = trimmed(line);
    return line.starts_with("^C") ? line.substr(2) : line;
}

/// A map does not say what it sums, but it is usually named after that.
Event eventFor(std::string_view map)
{
    const std::string_view word = map.substr(map.rfind('_') + 1);
    Event event{map.empty() ? "samples" : std::string(map)};
    for (const std::string unit : {"ns", "us", "ms"}) {
        if (word == unit || word == unit + "ec" || word == unit + "ecs")
            event.unit = unit;
    }
    if (word == "bytes")
        event.unit = word;
    event.sampled = event.unit.empty();
    return event;
}

class Reader {
public:
    explicit Reader(const InputFile& file) : stacks_(file, "bpftrace") {}

    Dataset read(LineReader& lines, const ReadOptions& options) &&
    {
        while (lines.next()) {
            const std::string_view text = textOf(lines.line());
            if (const std::optional<std::string_view> name = mapIn(text)) {
                if (entry_)
                    drop(lines);
                entry_ = mapCalled(*name, lines);
                addKeys(text.substr(name->size() + 2), lines);
            } else if (entry_ && (text.starts_with(',') || text.starts_with("]:"))) {
                addKeys(text, lines);
            } else if (entry_ && !text.empty()) {
                stacks_.addFrame(text);
                maps_[*entry_].hasStacks = true;
            } else if (text.starts_with("Tracing nanosecond time in off-CPU")) {
                isOffCpu_ = true;
            }
        }
        if (entry_)
            stacks_.addFrame("");
        std::vector<bpf::Sums> all;
        for (Map& map : maps_) {
            if (map.hasStacks)
                all.push_back(std::move(map.sums));
        }
        return std::move(stacks_).finish(std::move(all), options, lines.isUnfinished());
    }

private:
    struct Map {
        bpf::Sums sums{};
        bool hasStacks = false; ///< Otherwise it is a script's own state, such as the start times of threads.
    };

    size_t mapCalled(std::string_view name, const LineReader& lines)
    {
        return indices_.get(name, [&] {
            if (maps_.size() == mostMaps)
                throw lines.error(PCLENS_TEXT("the file has more than %1 maps"), {std::to_string(mostMaps)});
            maps_.push_back({{isOffCpu_ && name.empty() ? bpf::offCpuEvent() : eventFor(name)}});
            return maps_.size() - 1;
        });
    }

    void drop(const LineReader& lines)
    {
        if (stacks_.hasFrames())
            stacks_.skipped.add(lines.number(), lines.line());
        static_cast<void>(stacks_.take());
        keys_.clear();
        entry_.reset();
    }

    /// `text` has what lies between stacks, and at last the value.
    void addKeys(std::string_view text, const LineReader& lines)
    {
        stacks_.endPart();
        const size_t end = text.rfind("]:");
        for (const std::string_view key : split(text.substr(0, end), ',')) {
            if (!trimmed(key).empty())
                keys_.emplace_back(trimmed(key));
        }
        if (end == npos || !entry_)
            return;
        if (const auto value = numberIn<int64_t>(trimmed(text.substr(end + 2)))) {
            const StackId stack = stacks_.take();
            maps_[*entry_].sums.add(*value, stack, stacks_.thread(join(keys_, ", ")));
            keys_.clear();
            entry_.reset();
        } else {
            drop(lines);
        }
    }

    bpf::PrintedStacks stacks_;
    TextCache<size_t> indices_;
    std::vector<Map> maps_;
    std::optional<size_t> entry_; ///< The map whose entry is being read.
    std::vector<std::string> keys_;
    bool isOffCpu_ = false;
};

} // namespace

bool recognises(std::string_view head)
{
    bool isOpen = false;
    for (const std::string_view line : split(head, '\n')) {
        const std::string_view text = textOf(line);
        if (mapIn(text))
            isOpen = text.ends_with('[') || text.ends_with(',');
        else if (isOpen && (text.starts_with(',') || text.starts_with(']')) && text.find("]:") != npos)
            return true;
    }
    return false;
}

Dataset read(const InputFile& file, const ReadOptions& options, Progress& progress)
{
    progress.begin(PCLENS_TEXT("Reading samples"));
    LineReader lines(file, progress);
    return Reader(file).read(lines, options);
}

} // namespace pclens::bpftrace
