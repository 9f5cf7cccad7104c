#pragma once

#include "core/query/stack_view.h"
#include "core/support/progress.h"

namespace pclens {

/// The value of some metrics on each stack of a scope.
class Tally {
public:
    enum class Detail : uint8_t {
        Stacks,
        /// Also keeps apart threads, and samples of very different periods, so that a value and its number of samples
        /// tell its sampling error.
        Samples,
    };

    struct Entry {
        StackId stack{};
        ThreadId thread{}; ///< None for Detail::Stacks.
        bool moved = false;
    };

    struct Column {
        std::vector<double> values{}; ///< One for each entry.
        std::vector<uint64_t> counts{};
        bool sampled = true; ///< All its events are.
    };

    /// Throws Error unless each metric is a sum over stacks.
    Tally(const Dataset& dataset, const std::vector<Metric>& metrics, const Scope& scope, Detail detail,
          Progress& progress);

    [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
    /// One for each metric.
    [[nodiscard]] const std::vector<Column>& columns() const { return columns_; }
    [[nodiscard]] const Diagnostics& diagnostics() const { return diagnostics_; }

    /// As StackView::sites().
    void sites(const Entry& entry, std::vector<Site>& sites) const
    {
        views_[entry.moved ? 1 : 0].sites(entry.stack, sites);
    }

private:
    class Scan;

    std::array<StackView, 2> views_;
    std::vector<Entry> entries_;
    std::vector<Column> columns_;
    Diagnostics diagnostics_;
};

} // namespace pclens
