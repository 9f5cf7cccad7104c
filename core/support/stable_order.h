#pragma once

// libstdc++ 12's std::stable_sort and std::stable_partition call a function that it marks as deprecated, and Clang
// warns of that at every use.

#include <algorithm>
#include <functional>
#include <numeric>
#include <ranges>
#include <vector>

namespace pclens {

template <std::ranges::random_access_range Range, class Less = std::ranges::less, class KeyOf = std::identity>
void stableSort(Range& range, Less less = {}, KeyOf keyOf = {})
{
    std::vector<std::ranges::range_value_t<Range>> old(std::make_move_iterator(range.begin()),
                                                       std::make_move_iterator(range.end()));
    std::vector<size_t> order(old.size());
    std::iota(order.begin(), order.end(), size_t{0});
    const auto before = [&](size_t a, size_t b) {
        return less(std::invoke(keyOf, old[a]), std::invoke(keyOf, old[b]));
    };
    std::ranges::sort(order, [&](size_t a, size_t b) { return a < b ? !before(b, a) : before(a, b); });
    std::ranges::transform(order, range.begin(), [&](size_t index) { return std::move(old[index]); });
}

/// Moves what `isFirst` to the front, and returns how many that is.
template <std::ranges::random_access_range Range, class Predicate>
size_t stablePartition(Range& range, Predicate isFirst)
{
    stableSort(range, std::ranges::greater(), [&](const auto& value) -> bool { return std::invoke(isFirst, value); });
    return static_cast<size_t>(std::ranges::count_if(range, isFirst));
}

} // namespace pclens
