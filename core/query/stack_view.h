#pragma once

#include "core/model/code_map.h"
#include "core/model/function_roles.h"
#include "core/query/query.h"

namespace pclens {

/// A profile's stacks as a scope shows one event's: with or without inlined functions and skid, and edited. Several
/// threads may use it.
class StackView {
public:
    StackView(const Dataset& dataset, const Scope& scope, bool hasSkid);

    /// Where a sample's self cost goes.
    [[nodiscard]] Site leaf(StackId stack) const;
    /// Replaces `sites` by those of the whole stack, from the leaf outwards.
    void sites(StackId stack, std::vector<Site>& sites) const;
    /// The location of the sampled instruction.
    [[nodiscard]] LocationId sampled(StackId stack) const;
    /// The innermost frame at `location` that the scope shows.
    [[nodiscard]] FrameId frameAt(LocationId location) const;

    [[nodiscard]] bool isEdited() const { return !progress_.empty() || own_; }
    [[nodiscard]] bool endsAtOwnCode() const { return own_.has_value(); }
    /// Whether a sample's self cost can go elsewhere than to the function of its instruction.
    [[nodiscard]] bool movesLeaves() const { return hasMerges_ || own_; }
    /// Whether a focus, a collapse or a merge names it.
    [[nodiscard]] bool reshapesAt(FunctionId function) const;
    /// Whether a focus or a drop rules the stack out.
    [[nodiscard]] bool leavesOut(StackId stack) const;
    /// The same for every stack, more quickly.
    [[nodiscard]] IdVector<StackId, bool> leftOutStacks() const;
    /// With Scope::ownCode, what the leaf's cost went to: the outermost function inside it whose purpose is known, or
    /// else the one that it called. None if the sample is in the leaf itself.
    [[nodiscard]] FunctionId libraryFunction(StackId stack) const;

    [[nodiscard]] FunctionId functionOf(Site site) const { return code_.frames[site.frame].function; }

    [[nodiscard]] const Dataset& dataset() const { return dataset_; }
    [[nodiscard]] const Profile& profile() const { return profile_; }
    [[nodiscard]] const CodeMap& code() const { return code_; }

private:
    using FunctionSet = IdVector<FunctionId, bool>;

    /// How many of the focuses a stack has met in turn, or `dropped`.
    using FocusCount = uint32_t;
    static constexpr FocusCount dropped = std::numeric_limits<FocusCount>::max();

    /// Those where a focus or a drop can take effect, with or without skid.
    [[nodiscard]] IdVector<PcId, bool> decidingPcs() const;
    [[nodiscard]] FocusCount advance(StackId parent, LocationId location) const;
    void edit(std::vector<Site>& sites) const;
    void wholeStack(StackId stack, std::vector<Site>& sites) const;

    Dataset dataset_;
    const Profile& profile_;
    const CodeMap& code_;
    bool inlines_;
    bool moves_;
    bool hasMerges_ = false;
    std::vector<FunctionSet> focuses_;
    std::vector<FunctionSet> collapses_;
    FunctionSet drops_;
    FunctionSet merges_;
    IdVector<StackId, FocusCount> progress_; ///< Empty without edits.
    std::optional<OwnCode> own_;
    std::optional<FunctionRoles> roles_;
};

} // namespace pclens
