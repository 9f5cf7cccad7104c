#pragma once

#include "core/metrics/builtins.h"
#include "core/metrics/metric.h"

namespace pclens {

/// A derived metric as the user wrote it.
struct MetricDefinition {
    std::string name;
    std::string expression;

    bool operator==(const MetricDefinition&) const = default;
};

/// The names that a formula can use on one profile: its events, then the user's metrics, then the built-in ones.
class Catalog {
public:
    /// `profile` must outlive the catalog.
    explicit Catalog(const Profile& profile);

    /// Adds a metric, or replaces the one of that name. Nothing is checked until it is used.
    void define(const MetricDefinition& definition);

    /// Binds `definition`, which stands in for any metric of its name. Throws SyntaxError with a column of its own
    /// expression, also for a circular reference or a mistake in a metric that it refers to.
    [[nodiscard]] Metric metric(const MetricDefinition& definition) const;

    /// The user's or the built-in metric of this name, or null.
    [[nodiscard]] const MetricDefinition* find(std::string_view name) const;

    [[nodiscard]] const Profile& profile() const { return *profile_; }
    [[nodiscard]] const std::vector<MetricDefinition>& definitions() const { return definitions_; }
    [[nodiscard]] const std::vector<Builtin>& builtins() const { return builtins_; }

private:
    const Profile* profile_;
    std::vector<MetricDefinition> definitions_;
    std::vector<Builtin> builtins_;
    std::vector<MetricDefinition> builtinDefinitions_;
};

/// `expression` with its references to the metric `from` pointing to `to`. Text that does not parse stays as it is.
[[nodiscard]] std::string withNameReplaced(const Profile& profile, const std::string& expression,
                                           const std::string& from, const std::string& to);

} // namespace pclens
