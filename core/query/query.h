#pragma once

#include "core/metrics/metric.h"
#include "core/model/own_code.h"

#include <map>
#include <optional>

namespace pclens {

/// A change to every stack that a function is on.
struct StackEdit {
    enum class Kind : uint8_t {
        Focus,    ///< Only these stacks count, and they start at the function's outermost call.
        Drop,     ///< These stacks do not count.
        Merge,    ///< The function vanishes: its caller gets its self cost and its callees.
        Collapse, ///< All from its outermost call to its innermost becomes one call.
    };

    Kind kind = Kind::Focus;
    PcFilter function{}; ///< See functionsNamedBy().

    bool operator==(const StackEdit&) const = default;
};

/// Which samples count, and where their cost goes.
struct Scope {
    PcFilter where{};
    bool inlines = true; ///< An inlined function is a function of its own.
    bool deskid = true;  ///< Samples with skid move to the previous instruction.
    std::vector<StackEdit> edits{};
    bool ownCode = false; ///< Stacks end at their innermost frame of the user's own code, if they have one.
    OwnCodeRules ownership{};

    /// The same way of reading samples, for all of them.
    [[nodiscard]] Scope unfiltered() const { return {{}, inlines, deskid, {}, ownCode, ownership}; }
    bool operator==(const Scope&) const = default;
};

/// All but Self take one key, and the trees and Callers and Callees take Key::Function.
enum class Shape : uint8_t {
    Self,      ///< A sample counts where its PC is. Each key is a level of the tree.
    Inclusive, ///< It also counts, as inclusive cost, once in every row that is on its stack. A pivot keeps one row.
    TopDown,   ///< The call tree, with self and inclusive cost.
    BottomUp,  ///< Self cost, and under each function the same cost by its callers.
    Callers,   ///< The pivot's cost by who called it.
    Callees,   ///< The cost of the functions that the pivot called, in those calls.
    Within,    ///< The pivot's lines or instructions. Code inlined there is self cost, and calls are inclusive cost.
};

/// How much of each thread's cost may be folded away, as fractions. Nothing is while all are 0.
struct Pruning {
    double budget = 0; ///< For time, and for every other additive metric but these two.
    std::optional<double> ioCalls{};
    std::optional<double> ioBytes{};
    /// The optional rules, whose rows are tried before the others. See PruneRule.
    bool threadSetUp = false;
    bool idleCalls = false;
    double callFloor = 0; ///< In nanoseconds.

    [[nodiscard]] bool isOn() const { return budget > 0 || ioCalls > 0 || ioBytes > 0; }
};

/// Which rows of a large call tree are wanted, since making millions takes seconds and a view shows a few thousand. The
/// others are summed in rows of RowKind::Unlisted, and those that are listed are as in the whole tree. Weights are by
/// the leading metric. A tree that is pruned, has a baseline or has negative weights is always whole.
struct TreeDetail {
    /// By pathTo(), the rows whose children are all listed. Below each, so is every row that has this share of its
    /// weight. With none the tree is whole; otherwise the total is among them.
    std::map<uint64_t, double> open{};
    bool listsSiblings = false; ///< A row has all of its children or none.
    /// The heaviest rows of this function are listed. See functionsNamedBy().
    std::optional<PcFilter> sought{};
    size_t wholeUpTo = 10'000; ///< A tree of so few rows is whole anyway.

    [[nodiscard]] bool isWhole() const { return open.empty(); }
};

struct Query {
    std::vector<Metric> metrics;
    Scope scope{};
    /// From the top level down; none gives just the total. Class stands alone, and so does a context key, except that
    /// Slice may follow one.
    std::vector<Key> keys{};
    Shape shape = Shape::Self;
    TimeGrid grid{};  ///< For Key::Slice.
    PcFilter pivot{}; ///< Names a function, as in StackEdit.
    Pruning pruning{};
    /// A bottom-up tree has up to a row for each frame of each stack, far more than anyone opens. Past this many, the
    /// lightest rows end in one of RowKind::Deeper.
    size_t mostBottomUpRows = 200'000;
    TreeDetail detail{}; ///< In a table's own query it is whole unless rows were left unlisted.

    /// Each distinct term of the scope and the metrics.
    [[nodiscard]] std::vector<Term> terms() const
    {
        std::vector<Term> all;
        scope.where.collectTerms(all);
        for (const Metric& metric : metrics)
            metric.collectTerms(all);
        return all;
    }
};

/// Slices the part of the run that `where` can pass. With `count` 0, there are as many slices as leave the scarcest
/// event of `metrics` about 30 samples in each, from 10 to 200. A profile without times gets none, and a
/// counter file one for each interval.
[[nodiscard]] TimeGrid sliceTime(const Profile& profile, const PcFilter& where, const std::vector<Metric>& metrics,
                                 uint32_t count = 0);

/// The intervals of a counter file that start in the part of it that `where` can pass.
[[nodiscard]] TimeGrid intervalGrid(const Profile& profile, const PcFilter& where);

} // namespace pclens
