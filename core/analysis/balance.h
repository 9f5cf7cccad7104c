#pragma once

// How evenly each row's cost is spread over sources, processes or threads: the members. docs/merging.md defines the
// figures.

#include "core/analysis/baseline.h"

namespace pclens {

struct Member {
    std::string name; ///< Like "rank3.data" or "worker 4711".
    uint32_t index;   ///< As Row::index, for Balance::over.
};

/// What an imbalance can be put down to.
enum class SpreadEvidence : uint8_t {
    Untested, ///< The values are exact, or sums of an unknown number of samples.
    Real,     ///< The members differ by more than sampling explains.
    Noise,    ///< Equal members could have given these samples.
};

struct Spread {
    size_t count = 0; ///< Of the members that have a value. Without any, the rest means nothing.
    double min = 0;
    double mean = 0;
    double max = 0;
    uint32_t maxMember = 0; ///< The first with that value.
    SpreadEvidence evidence = SpreadEvidence::Untested;

    /// max / mean - 1. It needs two members, a positive mean and no negative value.
    [[nodiscard]] std::optional<double> imbalance() const;
};

struct Balance {
    /// One metric's figures for each row of the table.
    struct Column {
        IdVector<RowId, Spread> spreads{};
        /// The members that have samples in the row, in order, and their values.
        IdVector<RowId, std::vector<std::pair<uint32_t, double>>> values{};
    };

    Table table;
    Key over = Key::Source;
    std::vector<Member> members{};
    std::vector<Column> columns{}; ///< One for each metric.
    /// With a baseline: its label, and its spreads of the first metric. Members do not line up across runs, but the
    /// least, the mean and the most do. Each is a mean over the repeats that have the row.
    std::string baseline{};
    IdVector<RowId, Spread> before{};

    /// One for each member. Where it has no samples that is 0, or for a ratio no value.
    [[nodiscard]] std::vector<std::optional<double>> valuesOf(RowId row, size_t metric) const;
};

/// `over` is Key::Source, Key::Process or Key::Thread. `query` has one key, and Shape::Self or Shape::Inclusive; it is
/// not pruned. A counter file gets only the total row.
[[nodiscard]] Balance balanceOf(const Dataset& dataset, Query query, Key over, Progress& progress,
                                ScanCache* cache = nullptr);

/// The same for one metric, with Balance::before unless `baseline` is null. If that cannot be, a diagnostic says why.
[[nodiscard]] Balance balanceOf(const Dataset& dataset, const Query& query, Key over, const Baseline* baseline,
                                Progress& progress, ScanCache* cache);

/// The first of source, process and thread of which the profile has several, if any.
[[nodiscard]] std::optional<Key> usualMembers(const Profile& profile);

} // namespace pclens
