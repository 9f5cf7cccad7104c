// A .cpuprofile is the Profiler.Profile of Chrome's DevTools protocol: a tree of nodes, the node of each sample, and
// the microseconds from one sample to the next. Each node also says how many of its samples fell on which line.

#include "core/formats/frame_names.h"
#include "core/formats/json/json_stream.h"
#include "core/formats/readers.h"

#include <fmt/core.h>

#include <cmath>
#include <numeric>

namespace pclens::v8 {
namespace {

constexpr size_t mostIds = size_t{1} << 53U;

struct LineTicks {
    double line = 0;
    double ticks = 0;
};

/// A node as the file has it.
struct RawNode {
    double id = NAN;
    std::optional<double> parent{};
    std::string name{};
    std::string url{};
    double line = -1;
    double column = -1;
    std::vector<double> children{};
    std::vector<LineTicks> lines{};
};

using NodeId = Id<struct NodeTag>;

struct Node {
    double id = 0;
    PcId pc{}; ///< None for the root, which is no frame.
    std::vector<LineTicks> lines{};
    NodeId parent{};
    StackId stack{};
    bool isVisited = false;
    std::vector<uint32_t> samples{};
};

struct Link {
    double parent = 0;
    double child = 0;
    NodeId writtenIn{};
};

/// V8 takes some samples on the program's own thread, and they may be written late.
void sortByTime(std::vector<uint64_t>& times, std::vector<StackId>& stacks)
{
    if (std::ranges::is_sorted(times))
        return;
    std::vector<std::pair<uint64_t, StackId>> timed(times.size());
    for (size_t index = 0; index < timed.size(); ++index)
        timed[index] = {times[index], stacks[index]};
    std::ranges::sort(timed);
    for (size_t index = 0; index < timed.size(); ++index)
        std::tie(times[index], stacks[index]) = timed[index];
}

class Reader {
public:
    explicit Reader(const InputFile& file) : file_(file) {}

    Dataset read(Progress& progress) &&
    {
        JsonPath root;
        // What the inspector's Profiler.stop returns is often saved whole.
        for (JsonPath* path : {&root, &root["profile"], &root["result"]["profile"]})
            describe(*path);
        readJson(file_, root, progress);
        if (samples_.empty())
            throw Error(PCLENS_TEXT("%1: holds no samples"), {file_.name()});
        if (deltas_.size() != samples_.size())
            throw unequalLengths(file_, "samples", "timeDeltas");
        builder_.profile().info = {file_.name(), PCLENS_TEXT("V8 CPU profile")};
        link();
        for (const NodeId node : nodes_.ids())
            addStacks(node);
        addSamples(stacksOfSamples());
        return std::move(builder_).finish();
    }

private:
    void describe(JsonPath& profile)
    {
        JsonPath& node = profile["nodes"].items();
        node.onStart = [this] { raw_ = {}; };
        node.onEnd = [this] { addNode(); };
        node["id"].into(raw_.id);
        node["callFrame"]["functionName"].into(raw_.name);
        node["callFrame"]["url"].into(raw_.url);
        node["callFrame"]["lineNumber"].into(raw_.line);
        node["callFrame"]["columnNumber"].into(raw_.column);
        node["children"].into(raw_.children);
        node["parent"].into(raw_.parent);
        JsonPath& ticks = node["positionTicks"].items();
        ticks.onStart = [this] { raw_.lines.emplace_back(); };
        ticks["line"].onNumber = [this](double line) { raw_.lines.back().line = line; };
        ticks["ticks"].onNumber = [this](double count) { raw_.lines.back().ticks = std::max(count, 0.0); };
        profile["samples"].into(samples_);
        profile["timeDeltas"].into(deltas_);
        profile["startTime"].into(start_);
        profile["endTime"].into(end_);
    }

    void addNode()
    {
        const NodeId id(nodes_.size());
        const std::optional<size_t> number = asIndex(raw_.id, mostIds);
        if (!number || !byId_.try_emplace(*number, id).second)
            throw Error(PCLENS_TEXT("the node has no id of its own"));
        Node node{raw_.id};
        if (raw_.name != "(root)") {
            const symbols::ScriptFunction function =
                symbols::javaScriptFunction(raw_.name, raw_.url, asLine(raw_.line + 1), asLine(raw_.column + 1));
            node.pc = names_.pc(textOf(function), module_);
        }
        // The lines of a built-in function are its caller's.
        if (node.pc && !raw_.url.empty())
            node.lines = std::move(raw_.lines);
        nodes_.add(std::move(node));
        for (const double child : raw_.children)
            links_.push_back({raw_.id, child, id});
        if (raw_.parent)
            links_.push_back({*raw_.parent, raw_.id, id});
    }

    [[nodiscard]] NodeId nodeCalled(double id) const
    {
        const auto found = byId_.find(asIndex(id, mostIds).value_or(mostIds));
        return found == byId_.end() ? NodeId() : found->second;
    }

    [[nodiscard]] Error notATree(NodeId node) const
    {
        return Error(PCLENS_TEXT("%1: the nodes are no tree: node %2 is in a cycle or has two parents"),
                     {file_.name(), fmt::format("{}", nodes_[node].id)});
    }

    void link()
    {
        for (const Link& link : links_) {
            const NodeId parent = nodeCalled(link.parent);
            const NodeId child = nodeCalled(link.child);
            if (!parent || !child)
                throw danglingReference(
                    file_, fmt::format("nodes[{}].{}", link.writtenIn.index(), parent ? "children[]" : "parent"),
                    parent ? link.child : link.parent);
            if (const NodeId other = std::exchange(nodes_[child].parent, parent); other && other != parent)
                throw notATree(child);
        }
    }

    /// Of `node`, and of those of its callers that have none yet.
    void addStacks(NodeId node)
    {
        std::vector<NodeId> path;
        for (; node && !nodes_[node].isVisited; node = nodes_[node].parent) {
            nodes_[node].isVisited = true;
            path.push_back(node);
        }
        if (std::ranges::count(path, node) > 0)
            throw notATree(node);
        StackId stack = node ? nodes_[node].stack : StackId();
        for (const NodeId each : std::views::reverse(path))
            stack = nodes_[each].stack = nodes_[each].pc ? builder_.stack(stack, nodes_[each].pc) : stack;
    }

    StackId stackAt(const Node& node, double line)
    {
        Frame frame = builder_.names().code().frames[builder_.names().code().locations[locationOf(node.pc)].frame];
        frame.line = asLine(line) > 0 ? asLine(line) : frame.line;
        return builder_.stack(builder_.profile().stacks[node.stack].parent,
                              builder_.pc({noAddress, module_}, builder_.names().frame(frame)));
    }

    /// The file does not say which of a node's samples fell on which line. Steps of the golden ratio spread each line
    /// evenly over them, so that no line seems to belong to a stretch of time.
    void spreadLines(const Node& node, std::vector<StackId>& stacks)
    {
        const size_t count = node.samples.size();
        auto step = static_cast<size_t>(0.618 * static_cast<double>(count));
        while (std::gcd(step, count) != 1)
            ++step;
        double total = 0;
        for (const LineTicks& line : node.lines)
            total += line.ticks;
        const double scale = std::min(1.0, static_cast<double>(count) / total);
        double reached = 0;
        size_t given = 0;
        for (const LineTicks& line : node.lines) {
            const StackId stack = stackAt(node, line.line);
            for (reached += line.ticks * scale; given < count && static_cast<double>(given) + 0.5 < reached; ++given)
                stacks[node.samples[given * step % count]] = stack;
        }
    }

    std::vector<StackId> stacksOfSamples()
    {
        // Nodes are numbered from 1, and a small table of their stacks stays in the processor's cache.
        std::vector<StackId> plain(nodes_.size() + 1);
        for (const Node& node : nodes_) {
            if (const auto number = asIndex(node.id, plain.size()); number && node.lines.empty())
                plain[*number] = node.stack;
        }
        std::vector<StackId> stacks(samples_.size());
        for (uint32_t index = 0; index < samples_.size(); ++index) {
            if (const auto number = asIndex(samples_[index], plain.size()); number && plain[*number]) {
                stacks[index] = plain[*number];
                continue;
            }
            const NodeId id = nodeCalled(samples_[index]);
            if (!id)
                throw danglingReference(file_, fmt::format("samples[{}]", index), samples_[index]);
            Node& node = nodes_[id];
            stacks[index] = node.stack ? node.stack : builder_.stack({}, builder_.namedPc(unknownName, module_));
            if (!node.lines.empty())
                node.samples.push_back(index);
        }
        for (const Node& node : nodes_) {
            if (!node.samples.empty())
                spreadLines(node, stacks);
        }
        return stacks;
    }

    /// As in DevTools, a sample lasts until the next, and the last as long as the others do on average.
    void addSamples(std::vector<StackId> stacks)
    {
        const size_t count = stacks.size();
        samples_ = std::vector<double>();
        std::vector<uint64_t> times(count);
        double time = start_;
        for (size_t index = 0; index < count; ++index) {
            time += std::isnan(deltas_[index]) ? 0 : deltas_[index];
            times[index] = asTime(1000 * time);
        }
        sortByTime(times, stacks);
        std::vector<double> lengths = std::move(deltas_);
        for (size_t index = 0; index + 1 < count; ++index)
            lengths[index] = static_cast<double>(times[index + 1] - times[index]);
        lengths.back() =
            count > 1 ? std::round(static_cast<double>(times.back() - times.front()) / static_cast<double>(count - 1))
                      : std::max(1000 * (end_ - start_), 0.0);
        Profile& profile = builder_.profile();
        const ThreadId thread =
            profile.threads.add({-1, "JavaScript", profile.processes.add({-1, std::string(unknownName)})});
        profile.events.add({.name = "wall",
                            .unit = "ns",
                            .samples = {Column(std::move(lengths)),
                                        Column(std::move(stacks)),
                                        Column(std::move(times)),
                                        {count, thread},
                                        {count, noCpu},
                                        {count, 1}}});
    }

    const InputFile& file_;
    DatasetBuilder builder_;
    FrameNames names_{builder_};
    ModuleId module_ = builder_.unknownModule();
    RawNode raw_;
    IdVector<NodeId, Node> nodes_;
    FlatMap<size_t, NodeId> byId_;
    std::vector<Link> links_;
    std::vector<double> samples_;
    std::vector<double> deltas_;
    double start_ = 0;
    double end_ = 0;
};

} // namespace

bool recognises(std::string_view head)
{
    return hasJsonKeys(head, {"nodes", "callFrame"});
}

Dataset read(const InputFile& file, const ReadOptions& /*options*/, Progress& progress)
{
    progress.begin(PCLENS_TEXT("Reading samples"));
    return Reader(file).read(progress);
}

} // namespace pclens::v8
