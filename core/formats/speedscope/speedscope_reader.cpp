// speedscope's JSON has one list of frames and several profiles. A sampled profile lists stacks of frames' indices and
// their weights. An evented one says when each frame was opened and closed. The frames may come last.

#include "core/formats/folded/weights.h"
#include "core/formats/frame_names.h"
#include "core/formats/json/json_stream.h"
#include "core/formats/readers.h"
#include "core/formats/stack_table.h"
#include "core/formats/stack_tree.h"
#include "core/support/parsing.h"
#include "core/support/text.h"

#include <fmt/core.h>

#include <cmath>

namespace pclens::speedscope {
namespace {

constexpr DiagnosticKind summedTimes{
    "summed-times", Severity::Note,
    PCLENS_TEXT("The samples have an order but no times, so each is placed where the one before it ends. Time in which "
                "a thread was not sampled is missing from the timeline."),
    PCLENS_TEXT("py-spy samples idle threads too with --idle.")};

constexpr int piecesOfATrack = 2000;
constexpr size_t mostCutTracks = 256;

struct RawFrame {
    std::string name{};
    std::string file{};
    double line = 0;
    std::optional<double> column{};
};

struct RawEvent {
    std::string type{};
    double at = NAN;
    double frame = NAN;
};

/// One of the file's profiles, which is a thread.
struct Track {
    std::string name{};
    std::string unit{};
    double start = 0;
    double end = 0;
    std::vector<StackId> stacks{};
    std::vector<double> weights{};
    std::vector<double> times{}; ///< Of an evented profile: where each stack starts.
    StackId open{};              ///< Of an evented profile: the stack so far.
    std::optional<double> now{}; ///< The time of the last event.
};

/// 0 if `unit` is no unit of time.
double nanosecondsPer(std::string_view unit)
{
    double length = 1;
    for (const std::string_view name : {"nanoseconds", "microseconds", "milliseconds", "seconds"}) {
        if (unit == name)
            return length;
        length *= 1000;
    }
    return 0;
}

/// A sample counts at one moment, so a long stretch is cut up to show where it lies in time.
void addInPieces(Event& event, Sample sample, double longest)
{
    double left = sample.weight;
    for (int piece = 1; piece < piecesOfATrack && left > longest; ++piece) {
        sample.weight = longest;
        event.samples.add(sample);
        sample.time = asTime(static_cast<double>(sample.time) + longest);
        left -= longest;
    }
    sample.weight = left;
    event.samples.add(sample);
}

/// Takes "Thread 12 " off the front of `text`.
int32_t takeId(std::string_view& text, std::string_view word)
{
    if (!text.starts_with(word))
        return -1;
    const size_t end = std::min(text.find(' ', word.size()), text.size());
    const auto id = numberIn<int32_t>(text.substr(word.size(), end - word.size()));
    text = id ? trimmed(text.substr(end)) : text;
    return id.value_or(-1);
}

class Reader {
public:
    explicit Reader(const InputFile& file) : file_(file) {}

    Dataset read(const ReadOptions& options, Progress& progress) &&
    {
        JsonPath root;
        root["exporter"].into(profile_.info.recorderVersion);
        describeFrame(root["shared"]["frames"].items());
        describeProfile(root["profiles"].items());
        readJson(file_, root, progress);
        profile_.info.source = file_.name();
        profile_.info.format = "speedscope";
        placeFrames();
        if (profile_.sampleCount() == 0)
            throw Error(PCLENS_TEXT("%1: holds no samples"), {file_.name()});
        for (Event& event : profile_.events) {
            if (event.sampled && event.unit.empty() && (hasSums_ || options.period > 0))
                weights_.countSamples(event, options.period, profile_.diagnostics);
        }
        return std::move(builder_).finish();
    }

private:
    void describeFrame(JsonPath& frame)
    {
        frame["name"].into(frame_.name);
        frame["file"].into(frame_.file);
        frame["line"].into(frame_.line);
        frame["col"].into(frame_.column);
        frame.onNull = frame.onEnd = [this] {
            const uint32_t line = asLine(frame_.line);
            // py-spy and rbspy give the line that ran. A place with a column is where the function starts.
            const FrameText text = frame_.file.empty()
                                       ? splitFrameText(frame_.name)
                                       : FrameText{frame_.name, frame_.file, line, frame_.column ? line : 0};
            pcs_.push_back(names_.pc(text, module_));
            frame_ = {};
        };
    }

    void describeProfile(JsonPath& profile)
    {
        profile["name"].into(track_.name);
        profile["unit"].into(track_.unit);
        profile["startValue"].into(track_.start);
        profile["endValue"].into(track_.end);
        profile["weights"].into(track_.weights);
        JsonPath& sample = profile["samples"].items();
        sample.items().onNumber = [this](double frame) {
            const PcId index = frameIndex(frame);
            table_.prefetch(
                sample_.emplace_back(index, StackTable::hash(sample_.empty() ? 0 : sample_.back().second, index))
                    .second);
        };
        sample.onNull = sample.onEnd = [this] { addSample(); };
        JsonPath& event = profile["events"].items();
        event["type"].into(event_.type);
        event["at"].into(event_.at);
        event["frame"].into(event_.frame);
        event.onEnd = [this] { addEvent(std::exchange(event_, {})); };
        profile.onEnd = [this] {
            addTrack();
            track_ = {};
        };
    }

    /// Until placeFrames(), a stack holds the index of its frame in place of a PC.
    PcId frameIndex(double frame)
    {
        const size_t index = asIndex(frame, size_t{1} << 31U).value_or(size_t{1} << 31U);
        if (!highest_ || index > *highest_) {
            highest_ = index;
            highestAsWritten_ = frame;
            highestIn_ = profile_.threads.size();
        }
        return PcId(index);
    }

    void addSample()
    {
        StackId stack;
        for (const auto& [frame, hash] : sample_)
            stack = table_.intern(stack, frame, hash);
        track_.stacks.push_back(stack);
        sample_.clear();
    }

    void open(PcId frame)
    {
        openHashes_.push_back(StackTable::hash(track_.open ? openHashes_.back() : 0, frame));
        track_.open = table_.intern(track_.open, frame, openHashes_.back());
    }

    void close()
    {
        track_.open = indexed_[track_.open].parent;
        openHashes_.pop_back();
    }

    void runUntil(double time)
    {
        if (track_.open && track_.now && time > *track_.now) {
            track_.stacks.push_back(track_.open);
            track_.weights.push_back(time - *track_.now);
            track_.times.push_back(*track_.now);
        }
        track_.now = time;
    }

    void addEvent(const RawEvent& event)
    {
        if (!(event.at >= track_.now.value_or(event.at)))
            throw Error(PCLENS_TEXT("the event has no time, or is earlier than the one before it"));
        runUntil(event.at);
        if (event.type == "O")
            open(frameIndex(event.frame));
        else if (event.type == "C" && track_.open && indexed_[track_.open].pc.index() == event.frame)
            close();
        else
            throw Error(PCLENS_TEXT("the event neither opens a frame nor closes the innermost one"));
    }

    /// py-spy calls a thread `Process 12 Thread 34 "name"`.
    ThreadId addThread()
    {
        std::string_view name = track_.name;
        const int32_t pid = takeId(name, "Process ");
        const int32_t tid = takeId(name, "Thread ");
        if (tid >= 0 && name.size() >= 2 && name.starts_with('"') && name.ends_with('"'))
            name = name.substr(1, name.size() - 2);
        ProcessId& process = processes_[pid];
        if (!process)
            process = profile_.processes.add({pid, std::string(unknownName)});
        std::string shown(name.empty() && tid >= 0 ? "Thread" : name);
        // Nothing else tells threads apart.
        if (const size_t count = ++namesakes_[track_.name]; shown.empty() || (count > 1 && tid < 0))
            shown += fmt::format("{}#{}", shown.empty() ? "" : " ", count);
        return profile_.threads.add({tid, shown, process});
    }

    Event& eventOf(bool isTime, bool sampled)
    {
        Event wanted{.name = sampled ? "samples" : "cost", .sampled = sampled};
        if (isTime || track_.unit == "bytes")
            wanted = {.name = isTime ? "time" : "memory", .unit = isTime ? "ns" : "bytes", .sampled = sampled};
        const auto known = std::ranges::find(profile_.events, wanted.name, &Event::name);
        Event& event = known != profile_.events.end() ? *known : profile_.events[profile_.events.add(wanted)];
        event.sampled = event.sampled || sampled;
        return event;
    }

    void addTrack()
    {
        const bool isEvented = track_.now.has_value();
        runUntil(std::max(track_.end, track_.now.value_or(0)));
        if (track_.weights.empty())
            track_.weights.resize(track_.stacks.size(), 1);
        if (track_.weights.size() != track_.stacks.size() || (isEvented && track_.times.size() != track_.stacks.size()))
            throw Error(PCLENS_TEXT("the samples and their weights differ in number"));
        const ThreadId thread = addThread();
        if (track_.stacks.empty())
            return;
        const double scale = nanosecondsPer(track_.unit);
        Event& event = eventOf(scale > 0, !isEvented);
        if (scale > 0 && !isEvented && profile_.diagnostics.find(summedTimes.id) == nullptr)
            profile_.diagnostics.add(summedTimes);
        const bool isCut = isEvented && scale > 0 && thread.index() < mostCutTracks;
        const double longest = isCut ? std::ceil((track_.times.back() + track_.weights.back() - track_.times.front()) *
                                                 scale / piecesOfATrack)
                                     : INFINITY;
        double time = track_.start;
        for (size_t index = 0; index < track_.stacks.size(); ++index) {
            const double weight = track_.weights[index];
            time = isEvented ? track_.times[index] : time;
            if (weight == 0 || std::isnan(weight))
                continue;
            if (event.name == "samples") {
                weights_.add(weight, asIndex(weight, size_t{1} << 53U));
                hasSums_ = hasSums_ || weight != 1;
            }
            const Sample sample{scale > 0 ? weight * scale : weight, track_.stacks[index],
                                scale > 0 ? asTime(time * scale) : noTime, thread};
            addInPieces(event, sample, longest);
            time += weight;
        }
    }

    void placeFrames()
    {
        if (highest_ && *highest_ >= pcs_.size())
            throw danglingReference(file_, fmt::format("profiles[{}]: frame", highestIn_), highestAsWritten_);
        StackTree tree(profile_);
        IdVector<StackId, StackId> placed;
        for (const Stack& stack : indexed_)
            placed.add(tree.stack(stack.parent ? placed[stack.parent] : StackId(), pcs_[stack.pc.index()]));
        for (Event& event : profile_.events) {
            Column<StackId> stacks;
            stacks.reserve(event.samples.size());
            for (size_t index = 0; index < event.samples.size(); ++index) {
                const StackId stack = event.samples.stack[index];
                stacks.add(stack ? placed[stack] : tree.stack({}, names_.pc({}, module_)));
            }
            event.samples.stack = std::move(stacks);
        }
    }

    const InputFile& file_;
    DatasetBuilder builder_;
    Profile& profile_ = builder_.profile();
    FrameNames names_{builder_};
    ModuleId module_ = builder_.unknownModule();
    IdVector<StackId, Stack> indexed_;
    StackTable table_{indexed_};
    std::vector<uint32_t> openHashes_; ///< Of the open stack and its callers.
    RawFrame frame_;
    RawEvent event_;
    Track track_;
    std::vector<std::pair<PcId, uint32_t>> sample_; ///< Its frames so far, each with the hash of its stack.
    std::vector<PcId> pcs_;
    std::optional<size_t> highest_; ///< Of the frames that stacks refer to.
    double highestAsWritten_ = 0;
    size_t highestIn_ = 0;
    FlatMap<int32_t, ProcessId> processes_;
    std::unordered_map<std::string, size_t> namesakes_;
    folded::Weights weights_;
    bool hasSums_ = false;
};

} // namespace

bool recognises(std::string_view head)
{
    return (hasJsonKeys(head, {"$schema"}) && head.find("speedscope.app") != npos) ||
           hasJsonKeys(head, {"shared", "frames"}) || hasJsonKeys(head, {"profiles", "startValue"}) ||
           hasJsonKeys(head, {"profiles", "endValue"});
}

Dataset read(const InputFile& file, const ReadOptions& options, Progress& progress)
{
    progress.begin(PCLENS_TEXT("Reading samples"));
    return Reader(file).read(options, progress);
}

} // namespace pclens::speedscope
