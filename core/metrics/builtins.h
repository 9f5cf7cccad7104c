#pragma once

#include "core/model/profile.h"

namespace pclens {

/// A metric from resources/metrics.json, fitted to one profile.
struct Builtin {
    std::string name;
    std::string group;
    std::string description;
    /// The first of its formulas whose events are all there; if there is none, the first.
    std::string expression;
    bool available = false;
    bool fraction = false;
    bool higherIsBetter = false;
};

[[nodiscard]] std::vector<Builtin> builtinsFor(const Profile& profile);

} // namespace pclens
