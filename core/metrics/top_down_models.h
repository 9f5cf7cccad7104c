#pragma once

// The formulas of resources/topdown.json. Each gives a number of slots, so that those of several kinds of core add up.

#include "core/metrics/expression.h"
#include "core/support/message.h"

#include <functional>
#include <map>
#include <optional>

namespace pclens {

/// Of the built-in metrics' group, and of the ratio set.
inline constexpr const char* topDownTitle = PCLENS_TEXT("Top-down");

/// One of the uses of a pipeline's slots.
struct TopDownPart {
    std::string name;
    std::string parent{}; ///< "" on level 1.
    std::string meaning{};
    bool higherIsBetter = false;
    bool optional = false; ///< Level 1 is whole without it.
};

/// Level 1, then level 2.
[[nodiscard]] const std::vector<TopDownPart>& topDownParts();
/// Null if there is none of this name.
[[nodiscard]] const TopDownPart* topDownPart(std::string_view name);

/// A formula's text, with the operator that binds it to its neighbours.
using Spelled = std::pair<Operator, std::string>;

/// How some CPUs count the uses of their slots.
struct TopDownModel {
    /// The term for all slots.
    static constexpr const char* allSlots = "all";
    /// How a formula is to name an event, or "" if it cannot.
    using Naming = std::function<std::string(const std::string& event)>;

    std::string name;
    std::vector<std::string> families{};
    bool onlyCounted = false; ///< Its events are in slots only as perf stat prints them.
    /// The formulas of each part and of the terms that they share, the best first.
    std::map<std::string, std::vector<Expression>> terms{};

    /// The first formula of `term` whose events all have names.
    [[nodiscard]] std::optional<Spelled> spell(const std::string& term, const Naming& naming) const;
};

/// Those for a family of CPUs, the best first. The family "generic" has those that hold wherever their events exist.
[[nodiscard]] std::vector<const TopDownModel*> topDownModels(std::string_view family);

} // namespace pclens
