#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace pclens {

/// Something that a run has, and that other runs may have too.
struct Entry {
    size_t group = 0; ///< Its label, or its run. Different entries of one group never share a row.
    std::string name{};
    std::string module{};
    std::string identity{}; ///< What to go by where the name finds no partner; "" for nothing.
    /// Its module is in every group, so its absence from one says nothing. Two such entries do not pair by identity.
    bool anchored = false;
    size_t calls = 0; ///< In its run, if it has calls.
};

/// Gives each entry a row, numbered from 0 in first-seen order.
///
/// Entries with equal names and modules share one. What is then missing from a group takes a newcomer of that group
/// with its identity: if each is the only one, or if there are equally many with the same numbers of calls in the same
/// order.
[[nodiscard]] std::vector<size_t> lineUp(const std::vector<Entry>& entries);

/// For each of `after`, its partner among `before`. Both are the sorted positions of things in one file, which keep
/// their order. Where one side has more, those are left out that make the fewest and smallest edits explain the rest.
[[nodiscard]] std::vector<std::optional<size_t>> pairByPosition(std::span<const uint64_t> before,
                                                                std::span<const uint64_t> after);

} // namespace pclens
