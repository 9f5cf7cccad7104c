#include "core/query/inclusive_sums.h"

#include "core/support/huge_pages.h"

#include <utility>

namespace pclens {

InclusiveSums::InclusiveSums(Table& table, RowFinder& finder, std::span<const Cell> cells, const StackView& view)
    : table_(table), finder_(finder), cells_(cells), view_(view), stacks_(view.profile().stacks),
      tallies_(largeVector<uint32_t>(stacks_.size() + 1)), isCaller_(stacks_.size()),
      placeOf_(table.offsets.back(), SIZE_MAX)
{
}

void InclusiveSums::count(const Cell& cell)
{
    StackId stack = stacks_[cell.stack].parent;
    ++tallyOf(stack);
    for (; stack && !isCaller_[stack.index()]; stack = stacks_[stack].parent) {
        isCaller_[stack.index()] = true;
        finder_.listAt(locationOf(stacks_[stack].pc), view_);
    }
}

void InclusiveSums::layOut()
{
    std::vector<StackId> callers;
    for (const StackId stack : stacks_.ids()) {
        if (isCaller_[stack.index()])
            callers.push_back(stack);
    }
    for (const StackId stack : callers | std::views::reverse)
        tallyOf(stacks_[stack].parent) += 1 + tallyOf(stack);
    nodes_ = largeVector<Node>(std::exchange(tallyOf({}), 0));
    for (const StackId stack : callers) {
        const uint32_t own = tallyOf(stacks_[stack].parent);
        const uint32_t end = tallyOf(stacks_[stack].parent) = own + 1 + std::exchange(tallyOf(stack), own + 1);
        nodes_[own] = {nullptr, finder_.listAt(locationOf(stacks_[stack].pc), view_), end};
    }
}

void InclusiveSums::place(const Cell& cell, const std::vector<Slot>& slots)
{
    if (std::exchange(latestSlots_, &slots) != &slots) {
        for (const auto& [metric, part] : slots) {
            if (const size_t column = table_.offsets[metric] + part; placeOf_[column] == SIZE_MAX) {
                placeOf_[column] = columns_.size();
                columns_.push_back(column);
            }
        }
    }
    nodes_[tallyOf(stacks_[cell.stack].parent)++] = {&slots, finder_.listAt(view_.sampled(cell.stack), view_),
                                                     static_cast<uint32_t>(&cell - cells_.data())};
}

void InclusiveSums::enter(const Node& caller)
{
    for (const RowId row : finder_.rowsOf(caller.rows))
        ++open_[row];
    below_.resize(below_.size() + columns_.size());
}

void InclusiveSums::chargeCell(const Node& leaf)
{
    const Sums& sums = cells_[leaf.index].sums;
    const std::span<Sums> ofCaller = std::span(below_).last(columns_.size());
    for (const auto& [metric, part] : *leaf.slots) {
        const size_t column = table_.offsets[metric] + part;
        ofCaller[placeOf_[column]] += sums;
        for (const RowId row : finder_.rowsOf(leaf.rows)) {
            if (open_[row] == 0)
                table_.inclusive[row.index() * placeOf_.size() + column] += sums;
        }
    }
}

void InclusiveSums::leave(const Node& caller)
{
    const size_t width = columns_.size();
    const std::span<Sums> both = std::span(below_).last(2 * width);
    for (const RowId row : finder_.rowsOf(caller.rows)) {
        if (--open_[row] > 0)
            continue;
        for (size_t place = 0; place < width; ++place)
            table_.inclusive[row.index() * placeOf_.size() + columns_[place]] += both[width + place];
    }
    for (size_t place = 0; place < width; ++place)
        both[place] += both[width + place];
    below_.resize(below_.size() - width);
}

void InclusiveSums::finish(const Progress& progress)
{
    constexpr size_t lookAhead = 24;
    open_.resize(table_.rows.size());
    below_.resize(columns_.size());
    std::vector<const Node*> path;
    for (size_t index = 0; index < nodes_.size();) {
        progress.throwIfCancelled();
        const Node& ahead = nodes_[std::min(index + lookAhead, nodes_.size() - 1)];
        __builtin_prefetch(&cells_[ahead.slots != nullptr ? ahead.index : 0].sums.squares);
        if (const Node& node = nodes_[index++]; node.slots != nullptr)
            chargeCell(node);
        else
            enter(*path.emplace_back(&node));
        for (; !path.empty() && path.back()->index == index; path.pop_back())
            leave(*path.back());
    }
}

} // namespace pclens
