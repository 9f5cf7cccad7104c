#pragma once

// Functions of one name are told apart by a place after it: "helper (a.c)", "__init__ (io/util.py)",
// "update (shapes.h:12)", or for want of anything else "probe (0x1130)". Filters take the same form.

#include "core/model/code_map.h"
#include "core/model/filter.h"
#include "core/support/glob.h"

#include <optional>

namespace pclens {

/// For each of some functions of one name, the shortest place that tells it from the others. It is "" if it is alone,
/// or if nothing is known of it.
[[nodiscard]] std::vector<std::string> placesAmong(std::span<const Function* const> namesakes);

/// The place of `function` among its namesakes in modules of one name. All are worked out once for a dataset.
[[nodiscard]] std::string placeOf(const Dataset& dataset, FunctionId function);

/// "ns::f" for "ns::f(int) const".
[[nodiscard]] std::string_view withoutParameters(std::string_view name);

/// Like "helper (a.c)".
[[nodiscard]] std::string withPlace(std::string_view name, std::string_view place);

/// The glob of a function= or under= term.
class FunctionGlob {
public:
    explicit FunctionGlob(std::string_view pattern);

    /// A place may give any number of the file's last folders, and may leave the line and the address out.
    [[nodiscard]] bool matches(const Function& function) const;
    [[nodiscard]] bool hasPlace() const { return !placed_.empty(); }

    /// The glob that matches this name in this place, which may be "".
    [[nodiscard]] static std::string escaped(std::string_view name, std::string_view place);

private:
    Glob whole_;
    std::vector<std::pair<Glob, Glob>> placed_; ///< A name and a place for each alternative that has both.
};

/// The filter that passes `function` and no other.
[[nodiscard]] PcFilter onlyFunction(const Dataset& dataset, FunctionId function);

/// The place in such a filter; "" if it has none.
[[nodiscard]] std::string placeIn(const PcFilter& filter);

} // namespace pclens
