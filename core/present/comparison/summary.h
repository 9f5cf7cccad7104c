#pragma once

// A comparison in sentences.

#include "core/analysis/compare/comparison.h"

namespace pclens {

/// What is compared with what.
[[nodiscard]] Message titleOf(const Comparison& comparison);

/// How `row` changed, with its two values, like "new is 1.37× slower than old in this run: 2.36 s → 3.24 s". It is
/// empty if one of the labels has no value.
[[nodiscard]] Message headlineOf(const Comparison& comparison, const ComparedRow& row);
/// The same of the total or of the only row, and empty if there is neither. Unless the total is a finding, the largest
/// one follows.
[[nodiscard]] Message headlineOf(const Comparison& comparison);

/// A line each for the findings that went, came and stayed, if there are any.
[[nodiscard]] std::vector<Message> findingLinesOf(const Comparison& comparison);

/// How many rows have each verdict, and which modules have another name.
[[nodiscard]] std::vector<Message> summaryOf(const Comparison& comparison);

} // namespace pclens
