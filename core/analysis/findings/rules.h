#pragma once

// Each rule is a file of its own. explain.cpp lists them.

#include "core/analysis/findings/hot_loop.h"
#include "core/analysis/findings/thresholds.h"

namespace pclens::rules {

// The rules for a loop. The first that finds something has explained it.

std::optional<Finding> atomics(const HotLoop& loop);
std::optional<Finding> division(const HotLoop& loop);
std::optional<Finding> stridedAccess(const HotLoop& loop);
std::optional<Finding> pointerChasing(const HotLoop& loop);
std::optional<Finding> callOverhead(const HotLoop& loop);
std::optional<Finding> cacheMisses(const HotLoop& loop);
std::optional<Finding> unpredictableBranch(const HotLoop& loop);
std::optional<Finding> dependencyChain(const HotLoop& loop);
std::optional<Finding> scalarLoop(const HotLoop& loop);
std::optional<Finding> narrowVectors(const HotLoop& loop);

// The rules for the samples of a whole run. They are asked only if there are enough.

void unoptimised(const RunFacts& run, std::vector<Finding>& findings);
void libraryCalls(const RunFacts& run, std::vector<Finding>& findings);

// The rules that need no such samples. They may also change or drop the findings before them.

void hiddenKernel(const RunFacts& run, std::vector<Finding>& findings);
/// Those of thread_facts.h.
void threads(const RunFacts& run, std::vector<Finding>& findings);
void judgeByEvents(const RunFacts& run, std::vector<Finding>& findings);
void topDown(const RunFacts& run, std::vector<Finding>& findings);
void falseSharing(const RunFacts& run, std::vector<Finding>& findings);

} // namespace pclens::rules
