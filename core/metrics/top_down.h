#pragma once

// Top-down analysis: what became of the slots in which a core could have issued an operation.

#include "core/metrics/catalog.h"
#include "core/metrics/ratio_sets.h"
#include "core/metrics/top_down_models.h"

namespace pclens {

namespace pmu {
struct Cpu;
}

/// A built-in metric for each part, available or not. On a hybrid CPU they cover all kinds of core, and those of each
/// kind follow, like retiring_atom.
[[nodiscard]] std::vector<Builtin> fitTopDown(const Profile& profile);

/// The ratios that count or sample the parts on `cpu`, each kind of core apart. None if it has no formulas.
[[nodiscard]] std::vector<Ratio> topDownRatios(const pmu::Cpu& cpu);

/// The parts that have a value, built in or the user's, in the order of topDownParts(). None unless level 1 is whole.
[[nodiscard]] std::vector<Metric> topDownMetrics(const Catalog& catalog);

/// Asks for the CPU, if that would let more of the profile's events be used.
[[nodiscard]] std::optional<Diagnostic> askForCpu(const Profile& profile);
/// Why `what`, a part or the whole, has no value.
[[nodiscard]] Diagnostic whyNoTopDown(const Profile& profile, const std::string& what);

/// Says which levels do not add up, given the value of each part by its name.
[[nodiscard]] Diagnostics checkLevels(const std::map<std::string, double>& values);
/// The same over the whole run, with askForCpu().
[[nodiscard]] Diagnostics topDownCaveats(const Profile& profile);

} // namespace pclens
