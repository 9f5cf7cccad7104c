#pragma once

#include "app/cli/options.h"
#include "core/query/query.h"
#include "core/session/open.h"

namespace pclens::cli {

/// What every subcommand starts from: its input, with the metrics and the scope that the options ask for.
/// The constructor throws Error for an unreadable file or a bad formula.
class Job {
    // First, so that a mistake in them shows before a long read.
    Scope scope_;
    std::vector<MetricDefinition> asked_;

public:
    explicit Job(const Options& options);

    [[nodiscard]] const Scope& scope() const { return scope_; }
    [[nodiscard]] const Input& input() const { return input_; }
    [[nodiscard]] const Catalog& catalog() const { return catalog_; }
    /// Those given with --metric.
    [[nodiscard]] const std::vector<Metric>& metrics() const { return metrics_; }
    /// The input's events, then a session's own metrics.
    [[nodiscard]] std::vector<Metric> defaultMetrics() const;
    [[nodiscard]] Progress& progress() { return progress_; }

    /// Says so if a session's filters are not applied, or a warm-up is not left out.
    [[nodiscard]] Diagnostics caveats() const;
    /// For a caller that makes series of values: how many it must skip of each.
    [[nodiscard]] size_t takeOverSkipping();

private:
    [[nodiscard]] MetricDefinition lookUp(const std::string& name) const;
    [[nodiscard]] Metric bind(const MetricDefinition& definition) const;

    Progress progress_;
    ReadOptions reading_;
    Input input_;
    Catalog catalog_;
    std::vector<Metric> metrics_;
};

/// Warns if `options` ask for a warm-up that `input` has kept.
[[nodiscard]] Diagnostics warmUpCaveats(const Input& input, const ReadOptions& options);

/// Prints each to standard error.
void warn(const Diagnostics& diagnostics);

/// Writes to standard output, or throws Error.
void print(std::string_view text);

/// Gives `session` the hot source files of its dataset, unless its settings say not to. `kept` are the copies that the
/// dataset came with.
void keepSources(Session& session, const SourceTexts& kept, const Options& options, Progress& progress);

/// The input's workspace, with the metrics, filters and settings that the options add.
[[nodiscard]] Workspace workspaceOf(const Options& options, const Job& job);

} // namespace pclens::cli
