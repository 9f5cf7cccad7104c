#include "core/code/loop_facts.h"

#include <algorithm>
#include <cmath>

namespace pclens::isa {
namespace {

using enum InstructionClass;
using Pattern = MemoryAccess::Pattern;
using ValueId = DataFlow::ValueId;
using ValueKind = DataFlow::Value::Kind;

/// The work grows with a loop's instructions times its variables.
constexpr size_t mostInstructions = 3000;
/// A store further back than so many steps does not keep a loop from being vectorised.
constexpr int64_t stepsOfOverlap = 8;

// What a value follows from, as bits.
constexpr uint8_t ofStream = 1;    ///< A load at a regular address.
constexpr uint8_t ofScattered = 2; ///< Any other load that varies.
constexpr uint8_t ofScrambled = 4; ///< The result of a call, or of arithmetic that is carried round the loop.
constexpr uint8_t ofChase = 8;     ///< It is a chased pointer, perhaps moved.

bool canFollow(const FunctionFlow& function, uint32_t loop)
{
    size_t count = 0;
    for (uint32_t block = 0; block < function.flow().blocks().size() && count <= mostInstructions; ++block) {
        const ControlFlow::Block& range = function.flow().blocks()[block];
        count += function.loops().contains(loop, block) ? range.end - range.first : 0;
    }
    return count <= mostInstructions;
}

/// The longest way from an entry to each value.
struct Path {
    int latency = -1; ///< Negative if there is none.
    ValueId from = DataFlow::none;
    bool accumulates = false; ///< Some way only adds to the entry.
    bool passesOn = false;    ///< Some way only scales and moves it.
    bool loads = false;       ///< Some way does that and loads from there.
};

std::vector<Path> pathsFrom(const DataFlow& flow, ValueId entry)
{
    std::vector<Path> paths(flow.values().size());
    paths[entry] = {0, DataFlow::none, true, true};
    for (ValueId id = entry + 1; id < paths.size(); ++id) {
        const DataFlow::Value& value = flow.values()[id];
        Path& path = paths[id];
        bool onlyAccumulates = true;
        for (const DataFlow::Input& input : value.inputs) {
            const Path& before = paths[input.value];
            if (before.latency < 0)
                continue;
            if (const int latency = before.latency + static_cast<int>(value.latency); latency > path.latency) {
                path.latency = latency;
                path.from = input.value;
            }
            onlyAccumulates = onlyAccumulates && before.accumulates && input.accumulated;
            const bool isLoad = value.kind == ValueKind::Load;
            path.passesOn = path.passesOn || (input.passesOn && before.passesOn && !isLoad);
            path.loads = path.loads || (input.passesOn && (before.loads || (before.passesOn && isLoad)));
        }
        path.accumulates = path.latency >= 0 && onlyAccumulates;
    }
    return paths;
}

class FactFinder {
public:
    FactFinder(const FunctionFlow& function, uint32_t loop, LoopFacts& facts)
        : function_(function), loop_(loop), flow_(function, loop), values_(flow_.values()), facts_(facts),
          origins_(values_.size()), passesOrigin_(flow_.carried().size())
    {
    }

    void find()
    {
        for (ValueId entry = 0; entry < flow_.carried().size(); ++entry) {
            if (values_[entry].progression.kind == Progression::Kind::Irregular && entry != reg::flags)
                addChain(entry);
        }
        std::ranges::stable_sort(facts_.chains, std::greater(), &CarriedChain::latency);
        // The later rounds carry origins round the loop.
        for (int round = 0; round < 3; ++round) {
            for (ValueId id = 0; id < values_.size(); ++id)
                origins_[id] |= originOf(id);
        }
        std::optional<DataFlow> outer;
        if (const uint32_t parent = loop_ == LoopForest::none ? loop_ : function_.loops().loops()[loop_].parent;
            parent != LoopForest::none && canFollow(function_, parent))
            outer.emplace(function_, parent);
        for (const DataFlow::Use& use : flow_.uses()) {
            facts_.prefetches = facts_.prefetches || use.operation.kind == Operation::Kind::Prefetch;
            if (use.address != DataFlow::none)
                addAccess(use, outer);
            if (use.condition != DataFlow::none)
                addDecision(use);
            if (function_.instructions()[use.instruction].classes.has(Divide))
                facts_.divisions.push_back(
                    {use.instruction, use.divisor != DataFlow::none && values_[use.divisor].progression.isInvariant()});
        }
    }

private:
    void addChain(ValueId entry)
    {
        const std::vector<Path> paths = pathsFrom(flow_, entry);
        const Path& whole = paths[flow_.carried()[entry]];
        // A counter that grows by what was loaded still walks through memory in order.
        passesOrigin_[entry] = !whole.passesOn || whole.loads;
        if (whole.latency <= 0)
            return;
        CarriedChain chain{
            .latency = static_cast<unsigned>(whole.latency), .isReduction = whole.accumulates, .isChase = whole.loads};
        for (ValueId id = flow_.carried()[entry]; id != entry; id = paths[id].from) {
            chain.throughMemory = chain.throughMemory || values_[id].isReloaded;
            if (values_[id].latency > 0 && values_[id].instruction &&
                std::ranges::count(chain.instructions, *values_[id].instruction) == 0)
                chain.instructions.insert(chain.instructions.begin(), *values_[id].instruction);
        }
        if (whole.loads)
            origins_[entry] |= ofChase;
        else if (!whole.passesOn && !whole.accumulates)
            origins_[entry] |= ofScrambled;
        facts_.chains.push_back(std::move(chain));
    }

    [[nodiscard]] uint8_t originOf(ValueId id) const
    {
        const DataFlow::Value& value = values_[id];
        if (value.progression.kind != Progression::Kind::Irregular)
            return 0;
        if (value.kind == ValueKind::Entry)
            return id < passesOrigin_.size() && passesOrigin_[id] ? origins_[flow_.carried()[id]] : 0;
        unsigned origin = value.kind == ValueKind::Unknown && value.instruction ? ofScrambled : 0;
        for (const DataFlow::Input& input : value.inputs)
            origin |= origins_[input.value] & (input.passesOn ? ~0U : ~unsigned{ofChase});
        if (value.kind == ValueKind::Load) {
            const DataFlow::Value& address = values_[value.inputs.front().value];
            origin |= origin != 0 || address.progression.kind == Progression::Kind::AtRunTime ? ofScattered : ofStream;
        }
        return static_cast<uint8_t>(origin);
    }

    [[nodiscard]] Pattern patternOf(const DataFlow::Use& use) const
    {
        const Progression progression = values_[use.address].progression;
        const Linear& address = *use.operation.address;
        if (progression.isInvariant() ||
            (address.second == reg::none && (address.first == reg::stackPointer || address.first == reg::none)))
            return Pattern::Fixed;
        if (progression.kind != Progression::Kind::Irregular)
            return progression.kind == Progression::Kind::Constant ? Pattern::Strided : Pattern::Stepped;
        const uint8_t origin = origins_[use.address];
        if ((origin & ofChase) != 0)
            return Pattern::Chased;
        if ((origin & (ofStream | ofScattered)) != 0)
            return Pattern::Indirect;
        // Compilers gather the items of a stride that is not one, with a vector of indices.
        if (address.second >= reg::firstVector && address.second < reg::firstMask)
            return Pattern::Stepped;
        return origin != 0 ? Pattern::Computed : Pattern::Unknown;
    }

    /// Looks at the accesses that move together with this one, as those of an unrolled loop or of a record's fields.
    void describeStride(const DataFlow::Use& use, MemoryAccess& access) const
    {
        const DataFlow::Value& address = values_[use.address];
        const int64_t step = address.progression.amount;
        const int64_t length = std::abs(step);
        std::map<int64_t, int64_t> bytesAt;
        for (const DataFlow::Use& other : flow_.uses()) {
            if (other.address == DataFlow::none || values_[other.address].form.terms != address.form.terms)
                continue;
            const int64_t distance = static_cast<int32_t>(values_[other.address].form.constant - address.form.constant);
            int64_t& bytes = bytesAt[(distance % length + length) % length];
            bytes = std::max<int64_t>(bytes, other.operation.bytes);
            const int64_t ahead = step > 0 ? distance : -distance;
            access.followsStore = access.followsStore ||
                                  (use.operation.reads[reg::memory] && other.operation.writes[reg::memory] &&
                                   ahead > 0 && ahead <= stepsOfOverlap * access.bytes &&
                                   (ahead >= length || other.instruction < use.instruction) && ahead % length == 0);
        }
        const auto copies = static_cast<int64_t>(bytesAt.size());
        const bool isEven =
            std::ranges::all_of(std::views::keys(bytesAt), [&](int64_t at) { return at * copies % length == 0; });
        access.stride = isEven ? step / copies : step;
        int64_t used = 0;
        for (const auto& [at, bytes] : bytesAt)
            used += bytes;
        access.isDense = used >= length;
    }

    [[nodiscard]] std::optional<double> reachOf(const DataFlow::Form& address) const
    {
        constexpr unsigned mostBits = 24;
        double reach = 0;
        for (const auto& [id, factor] : address.terms) {
            const unsigned bits = values_[id < flow_.carried().size() ? flow_.carried()[id] : id].bits;
            const bool isBase = values_[id].progression.isInvariant() || (loop_ == LoopForest::none && factor == 1 &&
                                                                          bits > mostBits && address.terms.size() > 1);
            if (!isBase && bits > mostBits)
                return std::nullopt;
            reach += isBase ? 0
                            : std::ldexp(std::abs(static_cast<double>(static_cast<int64_t>(factor))),
                                         static_cast<int>(bits));
        }
        return reach;
    }

    void addAccess(const DataFlow::Use& use, const std::optional<DataFlow>& outer)
    {
        MemoryAccess access{use.instruction, patternOf(use), use.operation.bytes};
        constexpr int64_t longestStride = int64_t{1} << 40U;
        const int64_t step = values_[use.address].progression.amount;
        if (access.pattern == Pattern::Strided && (step > longestStride || step < -longestStride))
            access.pattern = Pattern::Unknown;
        if (access.pattern == Pattern::Strided)
            describeStride(use, access);
        else if (access.pattern > Pattern::Stepped)
            access.reach = reachOf(values_[use.address].form);
        if (outer) {
            const Progression around =
                outer->progressionAt(function_.loops().loops()[loop_].header, values_[use.address].form);
            if (around.kind == Progression::Kind::Constant && around.amount > -longestStride)
                access.outerStride = around.amount;
        }
        facts_.accesses.push_back(access);
    }

    void addDecision(const DataFlow::Use& use)
    {
        const LoopForest& loops = function_.loops();
        const auto block = static_cast<uint32_t>(function_.flow().blockOf(use.instruction));
        facts_.decisions.push_back(
            {.instruction = use.instruction,
             .leaves = std::ranges::any_of(loops.successors(block),
                                           [&](uint32_t next) { return !loops.contains(loop_, next); }),
             .onData = origins_[use.condition] != 0,
             .onScattered = (origins_[use.condition] & ofScattered) != 0});
    }

    const FunctionFlow& function_;
    uint32_t loop_;
    DataFlow flow_;
    const std::vector<DataFlow::Value>& values_;
    LoopFacts& facts_;
    std::vector<uint8_t> origins_;
    std::vector<bool> passesOrigin_; ///< For each entry.
};

void findWidth(const FunctionFlow& function, LoopFacts& facts)
{
    unsigned moved = 0;
    for (const size_t index : facts.instructions) {
        const ClassSet classes = function.instructions()[index].classes;
        if (!classes.has(Vector))
            continue;
        // Scalar code also clears registers, and takes signs off, with packed instructions.
        const Operation operation = function.operationOf(index);
        if (classes.intersects({Float, Integer}) && !operation.sum && !operation.onlyBits) {
            facts.computesWithVectors = true;
            facts.vectorBits = std::max<unsigned>(facts.vectorBits, operation.vectorBits);
        } else if (classes.has(Store) || (classes.has(Load) && !operation.onlyBits)) {
            moved = std::max<unsigned>(moved, operation.vectorBits);
        }
    }
    facts.vectorBits = facts.computesWithVectors ? facts.vectorBits : moved;
}

} // namespace

LoopFacts factsOf(const FunctionFlow& function, uint32_t loop)
{
    LoopFacts facts{.instructions = function.ownInstructions(loop),
                    .isInnermost = std::ranges::count(function.loops().loops(), loop, &LoopForest::Loop::parent) == 0};
    findWidth(function, facts);
    facts.isFollowed = canFollow(function, loop);
    if (facts.isFollowed)
        FactFinder(function, loop, facts).find();
    return facts;
}

} // namespace pclens::isa
