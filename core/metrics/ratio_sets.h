#pragma once

// Ratios that are worth counting, in sets: the built-in ones from resources/, and the user's own.

#include "core/model/diagnostics.h"

#include <optional>

namespace pclens {

struct Ratio {
    std::string name;
    std::string formula{}; ///< Its events are perf's generic ones, native names or raw codes.
    std::string unit{};    ///< With "%" the formula gives a fraction.
    std::string meaning{};
    bool higherIsBetter = false;
    std::optional<double> warningLevel{}; ///< A value on the worse side of it deserves a look.
    std::vector<std::string> cpus{};      ///< The families that it holds for; empty for any.
    std::string sampledFormula{};         ///< Takes its place where events are sampled, unless it is "".
    bool divisible = false;               ///< If its events cannot all be counted together, several groups will do.

    [[nodiscard]] bool holdsFor(std::string_view family) const;
    bool operator==(const Ratio&) const = default;
};

struct RatioSet {
    std::string name;
    std::string title{};
    std::vector<Ratio> ratios{};
    std::string path{}; ///< Of the user's file; "" for a built-in set.
};

/// The name of the set of perf's generic events, which comes from resources/metrics.json.
inline constexpr std::string_view genericSet = "generic";
/// The name of the set that has no ratios until it is fitted to a CPU.
inline constexpr std::string_view topDownSet = "topdown";

/// The user's sets, then the built-in ones that they do not replace by name. Where several ratios of one name hold for
/// a CPU, the first counts. A file that cannot be read is left out and goes into `problems`.
[[nodiscard]] std::vector<RatioSet> ratioSets(Diagnostics& problems);

/// Where the user's sets are kept, or "" without a home folder.
[[nodiscard]] std::string ratioSetFolder();

/// Checks a file and copies it there, in place of any set of its name. Throws Error.
RatioSet importRatioSet(const std::string& path);

/// Writes `ratios` as a set that is named after the file. Throws Error.
void exportRatioSet(const std::vector<Ratio>& ratios, const std::string& path);

} // namespace pclens
