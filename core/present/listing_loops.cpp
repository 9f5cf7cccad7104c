#include "core/present/listing_loops.h"

#include "core/query/figure.h"
#include "core/support/text.h"

namespace pclens {
namespace {

using Pattern = isa::MemoryAccess::Pattern;

/// The heaviest of a routine. Following the data through each takes a millisecond.
constexpr size_t mostLoops = 50;

Message remarkOn(const isa::MemoryAccess& access)
{
    switch (access.pattern) {
    case Pattern::Strided: return {PCLENS_TEXT("stride %1"), {std::to_string(access.stride)}};
    case Pattern::Stepped: return {PCLENS_TEXT("variable stride")};
    case Pattern::Chased: return {PCLENS_TEXT("chased pointer")};
    case Pattern::Indirect: return {PCLENS_TEXT("address from data")};
    case Pattern::Computed: return {PCLENS_TEXT("computed address")};
    default: return {};
    }
}

std::vector<Message> remarksOn(const isa::FunctionFlow& function, const isa::LoopFacts& facts)
{
    using enum InstructionClass;
    std::vector<std::string> counts;
    for (const InstructionClass kind : {Load, Store, Float, Divide, Atomic, Branch, Call}) {
        const auto count = std::ranges::count_if(
            facts.instructions, [&](size_t index) { return function.instructions()[index].classes.has(kind); });
        if (count > 0)
            counts.push_back(std::to_string(count) + ' ' + ClassSet{kind}.text());
    }
    return {widthOf(facts),
            {PCLENS_TEXT("%1 instructions: %2"), {std::to_string(facts.instructions.size()), join(counts, ", ")}}};
}

} // namespace

Message widthOf(const isa::LoopFacts& facts)
{
    if (facts.vectorBits > 0)
        return {PCLENS_TEXT("%1-bit vectors"), {std::to_string(facts.vectorBits)}};
    return {facts.computesWithVectors ? PCLENS_TEXT("scalable vectors") : PCLENS_TEXT("scalar")};
}

ListedLoops::ListedLoops(Table rows, size_t metric, std::function<uint32_t(FrameId)> lineOf)
    : rows_(std::move(rows)), metric_(metric), lineOf_(std::move(lineOf))
{
}

void ListedLoops::add(const Routine& routine, ListingPane& assembly, size_t first)
{
    if (!routine.whole)
        return;
    const isa::FunctionFlow function(*rows_.dataset.code, routine);
    const std::vector<isa::LoopForest::Loop>& loops = function.loops().loops();
    std::vector<Bracket> brackets(loops.size(), {.first = assembly.lines.size()});
    std::vector<double> own(loops.size());
    std::map<size_t, size_t> lines;
    for (size_t line = first; line < assembly.lines.size(); ++line) {
        const size_t index = function.indexHolding(*assembly.lines[line].address);
        lines[index] = line;
        if (const uint32_t loop = function.loopOf(index); loop != isa::LoopForest::none) {
            const RowId row = assembly.lines[line].row;
            brackets[loop].first = std::min(brackets[loop].first, line);
            brackets[loop].last = line;
            brackets[loop].weight += row ? assembly.table.weight(row, metric_, Cost::Inclusive) : 0;
            own[loop] += row ? assembly.table.share(row, metric_).value_or(0) : 0;
        }
    }
    std::vector<uint32_t> sampled;
    for (auto loop = static_cast<uint32_t>(loops.size()); loop-- > 0;) {
        if (brackets[loop].weight != 0)
            sampled.push_back(loop);
        if (const uint32_t parent = loops[loop].parent; parent != isa::LoopForest::none)
            brackets[parent] = {std::min(brackets[parent].first, brackets[loop].first),
                                std::max(brackets[parent].last, brackets[loop].last), 0,
                                brackets[parent].weight + brackets[loop].weight};
    }
    std::ranges::stable_sort(sampled, std::greater(), [&](uint32_t loop) { return brackets[loop].weight; });
    for (const uint32_t loop : sampled | std::views::take(mostLoops)) {
        const isa::LoopFacts facts = isa::factsOf(function, loop);
        Bracket& bracket = brackets[loop];
        bracket.depth = loops[loop].depth;
        bracket.remarks = remarksOn(function, facts);
        Bracket ofSource = bracket;
        for (const isa::MemoryAccess& access : facts.accesses) {
            const Message remark = remarkOn(access);
            if (remark.pattern.empty() || !lines.contains(access.instruction))
                continue;
            assembly.lines[lines[access.instruction]].remarks.push_back(remark);
            if (std::ranges::count(ofSource.remarks, remark) == 0)
                ofSource.remarks.insert(ofSource.remarks.end() - 1, remark);
        }
        addToSource(function, loop, std::move(ofSource));
        bracket.remarks.insert(bracket.remarks.begin(), rows_.metrics()[metric_].additive
                                                            ? Message{PCLENS_TEXT("Loop, %L1 in its own instructions"),
                                                                      {formatShare(own[loop], 2)}}
                                                            : Message{PCLENS_TEXT("Loop")});
        inAssembly_.push_back(bracket);
    }
}

void ListedLoops::addToSource(const isa::FunctionFlow& function, uint32_t loop, Bracket bracket)
{
    const CodeMap& code = *rows_.dataset.code;
    const FrameId statement = function.statementOf(loop);
    const auto placeOf = [&](FrameId frame, uint32_t depth) {
        return std::tuple(code.frames[frame].file, code.frames[frame].line, code.frames[code.outermost(frame)].function,
                          depth);
    };
    const auto row = std::ranges::find_if(rows_.topRows(), [&](RowId id) {
        const Loop* other = loopOf({rows_.dataset, rows_.rows[id].index, rows_.rows[id].site});
        return other != nullptr && placeOf(other->frame, other->depth) == placeOf(statement, bracket.depth);
    });
    bracket.last = bracket.first = lineOf_(statement);
    if (row == rows_.topRows().end() || bracket.first == 0)
        return;
    for (const uint32_t block : function.loops().order()) {
        const isa::ControlFlow::Block& range = function.flow().blocks()[block];
        for (size_t index = range.first; index < range.end && function.loops().contains(loop, block); ++index)
            bracket.last = std::max<size_t>(bracket.last, lineOf_(function.frameOf(index)));
    }
    const Figure figure = figureOf(rows_, *row, metric_, Cost::Inclusive);
    bracket.remarks.insert(bracket.remarks.begin(),
                           {PCLENS_TEXT("Loop, %L1 in all"), {figure.share ? figure.shareText() : figure.valueText()}});
    if (Bracket& known = inSource_[*row]; std::abs(bracket.weight) > std::abs(known.weight))
        known = std::move(bracket);
}

void ListedLoops::insert(std::vector<Bracket> brackets, ListingPane& pane)
{
    std::ranges::stable_sort(brackets, {},
                             [](const Bracket& bracket) { return std::pair(bracket.first, bracket.depth); });
    const auto moved = [&](size_t line) {
        return line +
               static_cast<size_t>(std::ranges::upper_bound(brackets, line, {}, &Bracket::first) - brackets.begin());
    };
    for (Jump& jump : pane.jumps)
        jump = {moved(jump.from), moved(jump.to)};
    if (pane.hottest)
        pane.hottest = moved(*pane.hottest);
    for (size_t before = 0; const Bracket& bracket : brackets) {
        const size_t heading = bracket.first + before++;
        pane.lines.insert(pane.lines.begin() + static_cast<std::ptrdiff_t>(heading), {.remarks = bracket.remarks});
        pane.jumps.push_back({.from = heading, .to = moved(bracket.last), .isLoop = true});
    }
}

void ListedLoops::insertInto(Listing& listing) const
{
    insert(inAssembly_, listing.assembly);
    // Without its text the source has only some lines, and with a baseline it has more.
    const std::vector<ListingLine>& lines = listing.source.lines;
    std::vector<Bracket> brackets;
    for (Bracket bracket : std::views::values(inSource_)) {
        const auto isInside = [&](const ListingLine& line) {
            return line.line >= bracket.first && line.line <= bracket.last;
        };
        const auto first = std::ranges::find_if(lines, isInside);
        const auto end = std::ranges::find_if(lines | std::views::reverse, isInside).base();
        bracket.first = static_cast<size_t>(first - lines.begin());
        bracket.last = static_cast<size_t>(end - lines.begin()) - 1;
        if (first != lines.end())
            brackets.push_back(std::move(bracket));
    }
    insert(std::move(brackets), listing.source);
}

} // namespace pclens
