#pragma once

#include "app/cli/output.h"
#include "app/cli/progress_line.h"
#include "core/session/analysis.h"
#include "core/session/open.h"

namespace pclens::cli {

/// What every subcommand starts from: its input, with the metrics and the scope that the options ask for.
/// The constructor throws Error for an unreadable file or a bad formula.
class Job {
    // First, so that a mistake in them shows before a long read.
    std::vector<FilterStep> filters_;
    std::vector<MetricDefinition> asked_;

public:
    explicit Job(const Options& options);

    [[nodiscard]] const Scope& scope() const { return analysis_.scope(); }
    [[nodiscard]] const Pruning& pruning() const { return pruning_; }
    /// The input's, with the metrics, filters and settings that the options add.
    [[nodiscard]] Workspace workspace() const;
    [[nodiscard]] const Input& input() const { return input_; }
    [[nodiscard]] const Catalog& catalog() const { return analysis_.catalog(); }
    /// Those given with --metric.
    [[nodiscard]] const std::vector<Metric>& metrics() const { return metrics_; }
    /// The input's events, then a session's own metrics.
    [[nodiscard]] std::vector<Metric> defaultMetrics() const;
    [[nodiscard]] Progress& progress() { return progress_; }
    /// The input with its symbols. What follows shows as the analysis.
    [[nodiscard]] Dataset resolve(SymbolDetail detail);

    /// Says so if a session's filters or settings apply, or a warm-up is not left out.
    [[nodiscard]] Diagnostics caveats() const;
    /// For a caller that makes series of values: how many it must skip of each.
    [[nodiscard]] size_t takeOverSkipping();

private:
    [[nodiscard]] Workspace workspaceFor(const Options& options);
    [[nodiscard]] Metric metricFor(const MetricDefinition& asked) const;

    Progress& progress_ = commandProgress();
    ReadOptions reading_;
    Input input_;
    Analysis analysis_;
    std::vector<Metric> metrics_;
    Pruning pruning_;
    std::vector<std::string> saved_; ///< The session's filters and settings that apply, in words.
};

/// Warns if `options` ask for a warm-up that `input` has kept.
[[nodiscard]] Diagnostics warmUpCaveats(const Input& input, const ReadOptions& options);

} // namespace pclens::cli
