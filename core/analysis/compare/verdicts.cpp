#include "core/analysis/compare/verdicts.h"

#include "core/align/names.h"
#include "core/stats/repeats.h"
#include "core/support/text.h"
#include "core/symbols/lambda_names.h"

#include <cmath>
#include <numeric>

namespace pclens {
namespace {

std::string changesOf(const ComparedRow& row)
{
    const std::optional<LabelTally>& before = row.tallies.front();
    const std::optional<LabelTally>& after = row.tallies.back();
    if (!before || !after)
        return "";
    const auto words = [](const std::string& common, const std::string& first, const std::string& second) {
        return changedWords(first.empty() ? common : first, second.empty() ? common : second);
    };
    // A lambda's name changes with every edit above it.
    const std::string name = symbols::parseLambda(row.name) ? "" : words(row.name, before->name, after->name);
    return name.empty() ? words(row.module, before->module, after->module) : name;
}

bool anyPairDiffers(const ComparedRow& row, double threshold)
{
    Interval levels{unbounded.high, unbounded.low};
    for (const std::optional<LabelTally>& tally : row.tallies) {
        if (tally)
            levels = {std::min(levels.low, tally->level), std::max(levels.high, tally->level)};
    }
    return levels.low < levels.high && isPastThreshold(levels.low, levels.high, threshold);
}

Verdict verdictOf(const Candidate& candidate, double threshold)
{
    const ComparedRow& row = candidate.row;
    const std::optional<LabelTally>& before = row.tallies.front();
    const std::optional<LabelTally>& after = row.tallies.back();
    if (!before && !after)
        return Verdict::Same;
    if (candidate.ofOtherWork || ((!before || !after) && candidate.ranInBoth))
        return Verdict::Unsure;
    if (!before || !after)
        return after ? Verdict::Added : Verdict::Removed;
    if (!isPastThreshold(before->level, after->level, threshold))
        return Verdict::Same;
    if (!row.beyondNoise)
        return Verdict::Unsure;
    return (after->level > before->level) != row.higherIsBetter ? Verdict::Slower : Verdict::Faster;
}

void conclude(Candidate& candidate, double q, double threshold)
{
    ComparedRow& row = candidate.row;
    const std::optional<LabelTally>& before = row.tallies.front();
    const std::optional<LabelTally>& after = row.tallies.back();
    if (candidate.ofOtherWork)
        row.evidence.reset();
    if (row.evidence) {
        row.q = std::max(q, candidate.shared ? candidate.shared->p : 0);
        if (candidate.shared)
            row.evidence = weakerOf(*row.evidence, *candidate.shared);
    }
    row.beyondNoise = row.q && *row.q < significance && !candidate.doubtful;
    if (before.has_value() != after.has_value() && candidate.isExact && !candidate.ranInBoth && !candidate.ofOtherWork)
        row.beyondNoise = true;
    if ((before && after) || ((before || after) && candidate.absentIsZero))
        row.change = (after ? after->level : 0) - (before ? before->level : 0);
    if (before && after && before->level > 0 && after->level >= 0)
        row.ratio = after->level / before->level;
    row.before = before ? std::optional(before->level) : std::nullopt;
    row.after = after ? std::optional(after->level) : std::nullopt;
    row.impact = std::abs(row.change.value_or(0)) * candidate.weight;
    row.changed = changesOf(row);
    row.highlight = !candidate.ofOtherWork && anyPairDiffers(row, threshold);
    row.verdict = verdictOf(candidate, threshold);
    row.threshold = threshold;
}

} // namespace

LabelTally tallyOf(std::vector<double> values)
{
    const RepeatScatter scatter = scatterOf(values, 0);
    const auto [min, max] = std::ranges::minmax(values);
    LabelTally tally{{}, std::accumulate(values.begin(), values.end(), 0.0), scatter.mean, min, max};
    if (scatter.mean != 0)
        tally.cv = std::sqrt(scatter.observed * scatter.freedom / (scatter.freedom + 1)) / std::abs(scatter.mean);
    tally.level = tally.mean;
    tally.values = std::move(values);
    return tally;
}

bool isPastThreshold(double before, double after, double threshold)
{
    // Rounding must not take 12 against 10 past 1.2.
    const double limit = threshold * (1 + 1e-12);
    return before * after < 0 || std::abs(after) > limit * std::abs(before) ||
           std::abs(before) > limit * std::abs(after);
}

std::vector<ComparedRow> judge(std::vector<Candidate> candidates, double threshold)
{
    const auto pOf = [](const Candidate& one) { return one.row.evidence ? one.row.evidence->p : 1; };
    std::vector<double> p;
    for (const Candidate& candidate : candidates) {
        if (!candidate.isThin)
            p.push_back(pOf(candidate));
    }
    const std::vector<double> rates = falseDiscoveryRates(p);
    std::vector<ComparedRow> rows;
    for (size_t i = 0, next = 0; i < candidates.size(); ++i) {
        const double alone = std::min(1.0, pOf(candidates[i]) * static_cast<double>(candidates.size()));
        conclude(candidates[i], candidates[i].isThin ? alone : rates[next++], threshold);
        rows.push_back(std::move(candidates[i].row));
    }
    return rows;
}

bool isHigherBetter(const std::string& name, const ComparisonRequest& request)
{
    return std::ranges::any_of(request.higherIsBetter,
                               [&](const std::string& given) { return lowerCase(given) == lowerCase(name); });
}

} // namespace pclens
