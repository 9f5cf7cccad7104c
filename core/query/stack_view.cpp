#include "core/query/stack_view.h"

#include "core/model/name_match.h"

namespace pclens {

StackView::StackView(const Dataset& dataset, const Scope& scope, bool hasSkid)
    : dataset_(dataset), profile_(*dataset.profile), code_(*dataset.code), inlines_(scope.inlines),
      moves_(scope.deskid && hasSkid)
{
    if (scope.ownCode) {
        own_.emplace(dataset, scope.ownership);
        roles_.emplace(code_);
    }
    if (scope.edits.empty())
        return;
    drops_.resize(code_.functions.size());
    merges_.resize(code_.functions.size());
    for (const StackEdit& edit : scope.edits) {
        const FunctionSet named = functionsNamedBy(dataset, edit.function);
        if (edit.kind == StackEdit::Kind::Focus || edit.kind == StackEdit::Kind::Collapse) {
            (edit.kind == StackEdit::Kind::Focus ? focuses_ : collapses_).push_back(named);
            continue;
        }
        hasMerges_ = hasMerges_ || edit.kind == StackEdit::Kind::Merge;
        FunctionSet& all = edit.kind == StackEdit::Kind::Drop ? drops_ : merges_;
        for (const FunctionId function : named.ids())
            all[function] = all[function] || named[function];
    }
    const IdVector<PcId, bool> decides = decidingPcs();
    progress_.resize(profile_.stacks.size());
    for (const StackId id : profile_.stacks.ids()) {
        if (const auto [parent, pc] = profile_.stacks[id]; decides[pc])
            progress_[id] = advance(parent, locationOf(pc));
        else if (parent)
            progress_[id] = progress_[parent];
    }
}

IdVector<PcId, bool> StackView::decidingPcs() const
{
    IdVector<FrameId, bool> frames;
    for (const Frame& frame : code_.frames) {
        const auto has = [&](const FunctionSet& functions) { return functions[frame.function]; };
        frames.add(has(drops_) || std::ranges::any_of(focuses_, has) ||
                   (frame.inlinedInto && frames[frame.inlinedInto]));
    }
    IdVector<PcId, bool> pcs;
    for (const PcId pc : profile_.pcs.ids()) {
        const Location& location = code_.locations[locationOf(pc)];
        pcs.add(frames[location.frame] || (location.previous && frames[code_.locations[location.previous].frame]));
    }
    return pcs;
}

IdVector<StackId, bool> StackView::leftOutStacks() const
{
    IdVector<StackId, bool> leftOut(profile_.stacks.size());
    const IdVector<PcId, bool> decides = progress_.empty() ? IdVector<PcId, bool>() : decidingPcs();
    for (const StackId id : progress_.ids()) {
        if (decides[profile_.stacks[id].pc] ? leavesOut(id) : progress_[id] != focuses_.size())
            leftOut[id] = true;
    }
    return leftOut;
}

StackView::FocusCount StackView::advance(StackId parent, LocationId location) const
{
    thread_local std::vector<FunctionId> inward;
    inward.clear();
    for (FrameId frame = frameAt(location); frame; frame = code_.frames[frame].inlinedInto)
        inward.push_back(code_.frames[frame].function);
    FocusCount count = parent ? progress_[parent] : 0;
    for (; !inward.empty() && count != dropped; inward.pop_back()) {
        // Two focuses on one function meet it at the same call.
        while (count < focuses_.size() && focuses_[count][inward.back()])
            ++count;
        if (drops_[inward.back()])
            count = dropped;
    }
    return count;
}

bool StackView::reshapesAt(FunctionId function) const
{
    const auto has = [&](const FunctionSet& functions) { return functions[function]; };
    return (hasMerges_ && has(merges_)) || std::ranges::any_of(focuses_, has) || std::ranges::any_of(collapses_, has);
}

bool StackView::leavesOut(StackId stack) const
{
    return !progress_.empty() && advance(profile_.stacks[stack].parent, sampled(stack)) != focuses_.size();
}

void StackView::edit(std::vector<Site>& sites) const
{
    const auto outermostOf = [&](const FunctionSet& functions) {
        return std::ranges::find_if(sites.rbegin(), sites.rend(),
                                    [&](Site site) { return functions[functionOf(site)]; })
            .base();
    };
    for (const FunctionSet& focus : focuses_) {
        if (const auto after = outermostOf(focus); after != sites.begin())
            sites.erase(after, sites.end());
    }
    for (const FunctionSet& collapse : collapses_) {
        const auto innermost = std::ranges::find_if(sites, [&](Site site) { return collapse[functionOf(site)]; });
        if (innermost != sites.end())
            sites.erase(innermost + 1, outermostOf(collapse));
    }
    // The outermost frame has no caller to be merged into.
    sites.erase(std::remove_if(sites.begin(), sites.end() - 1, [&](Site site) { return merges_[functionOf(site)]; }),
                sites.end() - 1);
}

LocationId StackView::sampled(StackId stack) const
{
    const LocationId recorded = locationOf(profile_.stacks[stack].pc);
    const LocationId previous = moves_ ? code_.locations[recorded].previous : LocationId();
    return previous ? previous : recorded;
}

FrameId StackView::frameAt(LocationId location) const
{
    const FrameId innermost = code_.locations[location].frame;
    return inlines_ ? innermost : code_.outermost(innermost);
}

Site StackView::leaf(StackId stack) const
{
    const LocationId location = sampled(stack);
    const Site site{location, frameAt(location)};
    if ((progress_.empty() || !merges_[functionOf(site)]) && (!own_ || own_->has(site.frame)))
        return site;
    thread_local std::vector<Site> edited;
    sites(stack, edited);
    return edited.front();
}

void StackView::wholeStack(StackId stack, std::vector<Site>& sites) const
{
    sites.clear();
    for (StackId node = stack; node; node = profile_.stacks[node].parent) {
        const LocationId location = node == stack ? sampled(stack) : locationOf(profile_.stacks[node].pc);
        for (FrameId frame = frameAt(location); frame; frame = code_.frames[frame].inlinedInto)
            sites.push_back({location, frame});
    }
    if (!progress_.empty())
        edit(sites);
}

void StackView::sites(StackId stack, std::vector<Site>& sites) const
{
    wholeStack(stack, sites);
    const auto isOwn = [&](Site site) { return own_->has(site.frame); };
    if (const auto first = own_ ? std::ranges::find_if(sites, isOwn) : sites.end(); first != sites.end())
        sites.erase(sites.begin(), first);
}

FunctionId StackView::libraryFunction(StackId stack) const
{
    if (!own_ || own_->has(frameAt(sampled(stack))))
        return {};
    thread_local std::vector<Site> all;
    wholeStack(stack, all);
    const auto own = std::ranges::find_if(all, [&](Site site) { return own_->has(site.frame); });
    if (own == all.begin() || own == all.end())
        return {};
    const auto inside = std::ranges::subrange(all.begin(), own) | std::views::reverse;
    const auto known =
        std::ranges::find_if(inside, [&](Site site) { return (*roles_)[functionOf(site)] != Role::None; });
    return functionOf(known == inside.end() ? inside.front() : *known);
}

} // namespace pclens
