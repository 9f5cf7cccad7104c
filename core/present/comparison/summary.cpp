#include "core/present/comparison/summary.h"

#include "core/model/namesakes.h"
#include "core/present/comparison/columns.h"
#include "core/present/subtitles.h"
#include "core/query/figure.h"
#include "core/query/short_name.h"
#include "core/support/text.h"
#include "core/support/wording.h"

#include <fmt/core.h>

namespace pclens {
namespace {

constexpr const char* perUnit = PCLENS_TEXT("%1 per unit of work");

/// Whether `row` is the total of timings that did not make the same calls. Its ratio then says little about speed.
bool sumsOtherCalls(const Comparison& comparison, const ComparedRow& row)
{
    if (!comparison.ofCalls || !comparison.total || &row != &*comparison.total)
        return false;
    return row.tallies.front()->values.size() * comparison.sources.back().size() !=
               row.tallies.back()->values.size() * comparison.sources.front().size() ||
           std::ranges::any_of(comparison.caveats,
                               [](const Caveat& one) { return one.diagnostic.id == "runs-differ-in-calls"; });
}

/// %1 is the last label, %2 the baseline and %3 the factor.
const char* outcomeOf(const Comparison& comparison, const ComparedRow& row)
{
    if (sumsOtherCalls(comparison, row))
        return PCLENS_TEXT("The totals of %2 and %1 are over different calls");
    if (comparison.work == WorkDone::Unknown)
        return PCLENS_TEXT("%2 and %1 may have done different amounts of work");
    const bool worse = row.isWorse();
    const bool isSame = row.verdict == Verdict::Same && !row.isSlight();
    if (isSame && row.evidence)
        return PCLENS_TEXT("No clear change from %2 to %1");
    if (isSame || !factorOf(row))
        return PCLENS_TEXT("From %2 to %1");
    if (row.verdict == Verdict::Unsure)
        return worse ? PCLENS_TEXT("%1 may be %L3× slower than %2") : PCLENS_TEXT("%1 may be %L3× faster than %2");
    if (comparison.isOfSingleRuns())
        return worse ? PCLENS_TEXT("%1 is %L3× slower than %2 in this run")
                     : PCLENS_TEXT("%1 is %L3× faster than %2 in this run");
    return worse ? PCLENS_TEXT("%1 is %L3× slower than %2") : PCLENS_TEXT("%1 is %L3× faster than %2");
}

std::string briefName(const Comparison& comparison, const ComparedRow& row)
{
    size_t end = 60;
    const std::string name = comparison.ofCode ? row.shortTitle(comparison.request.by, end) : row.name;
    while (end < name.size() && isContinuationByte(name[end]))
        ++end;
    return end < name.size() ? name.substr(0, end) + "…" : name;
}

} // namespace

Message titleOf(const Comparison& comparison)
{
    std::vector<std::string> words{comparison.labels.back(), comparison.labels.front(),
                                   nested({comparison.isPerUnit() ? perUnit : "%1", {comparison.metric}})};
    const bool inclusive = comparison.request.inclusive && !comparison.ofCalls;
    if (comparison.request.within) {
        words.push_back(withPlace(comparison.request.within->name, comparison.request.within->place));
        return {inclusive ? PCLENS_TEXT("%t3, inclusive, in the lines of %4: %1 against %2")
                          : PCLENS_TEXT("%t3 in the lines of %4: %1 against %2"),
                words};
    }
    if (comparison.metric.empty())
        return {PCLENS_TEXT("%1 against %2"), words};
    return {inclusive ? PCLENS_TEXT("%t3, inclusive: %1 against %2") : PCLENS_TEXT("%t3: %1 against %2"), words};
}

Message headlineOf(const Comparison& comparison, const ComparedRow& row)
{
    if (!row.tallies.front() || !row.tallies.back())
        return {};
    const Message outcome{
        outcomeOf(comparison, row),
        {comparison.labels.back(), comparison.labels.front(), formatRatio(factorOf(row).value_or(1))}};
    const bool isWithin = row.isSlight() || (row.verdict == Verdict::Same && !row.evidence);
    const Message values{
        comparison.isPerUnit() ? PCLENS_TEXT("%L1 → %L2 per unit of work") : "%L1 → %L2",
        {formatValue(row.tallies.front()->level, row.unit), formatValue(row.tallies.back()->level, row.unit)}};
    return {isWithin ? PCLENS_TEXT("%t1: %t2, which is within the threshold") : PCLENS_TEXT("%t1: %t2"),
            {nested(outcome), nested(values)}};
}

Message headlineOf(const Comparison& comparison)
{
    if (!comparison.total)
        return comparison.rows.size() == 1 ? headlineOf(comparison, comparison.rows.front()) : Message();
    Message headline = headlineOf(comparison, *comparison.total);
    if (comparison.request.within)
        headline.place = shortName(Key::Function, comparison.request.within->name);
    if (headline.pattern.empty() || (comparison.total->isFinding() && !sumsOtherCalls(comparison, *comparison.total)))
        return headline;
    // A quiet total must not read as if nothing had happened.
    std::vector<const ComparedRow*> rows;
    for (const size_t index : largestChanges(comparison.rows, comparison.rows.size()))
        rows.push_back(&comparison.rows[index]);
    for (const ComparedRow& row : comparison.usage)
        rows.push_back(&row);
    if (const auto found = std::ranges::find_if(rows, &ComparedRow::isFinding); found != rows.end())
        return {comparison.isOfSingleRuns() ? PCLENS_TEXT("%t1. Largest finding in this run: %2, %t3")
                                            : PCLENS_TEXT("%t1. Largest finding: %2, %t3"),
                {nested(headline), briefName(comparison, **found), nested(verdictText(**found))}};
    return headline;
}

std::vector<Message> findingLinesOf(const Comparison& comparison)
{
    constexpr size_t mostInLine = 3;
    std::vector<Message> lines;
    for (const auto& [kind, pattern] :
         {std::pair(FindingChange::Kind::Went, PCLENS_TEXT("Findings that went: %t1")),
          std::pair(FindingChange::Kind::Came, PCLENS_TEXT("Findings that came: %t1")),
          std::pair(FindingChange::Kind::Stayed, PCLENS_TEXT("Findings that stayed: %t1"))}) {
        std::vector<Message> items;
        for (const FindingChange& finding : comparison.findings) {
            if (finding.kind != kind || items.size() > mostInLine)
                continue;
            const std::string place =
                withPlace(shortName(Key::Function, finding.function, 40),
                          finding.line > 0 ? fmt::format("{}:{}", baseName(finding.file), finding.line) : "");
            items.push_back({finding.function.empty() ? "%1" : PCLENS_TEXT("%1 in %2"), {finding.finding, place}});
        }
        if (items.size() > mostInLine)
            items.back() = {"…"};
        if (!items.empty())
            lines.push_back({pattern, {nested(dotted(std::move(items)))}});
    }
    return lines;
}

std::vector<Message> summaryOf(const Comparison& comparison)
{
    const auto count = [&](Verdict verdict) {
        return std::to_string(std::ranges::count_if(comparison.rows, [&](const ComparedRow& row) {
            return row.verdict == verdict && (row.isFinding() || verdict == Verdict::Unsure);
        }));
    };
    const auto slight = [&](bool worse) {
        return std::to_string(std::ranges::count_if(
            comparison.rows, [&](const ComparedRow& row) { return row.isSlight() && row.isWorse() == worse; }));
    };
    const std::string threshold = fmt::format("{}", comparison.request.threshold);
    std::vector<Message> summary{{PCLENS_TEXT("Rows past %L1×: %2 slower, %3 faster, %4 unsure."),
                                  {threshold, count(Verdict::Slower), count(Verdict::Faster), count(Verdict::Unsure)}}};
    if (std::ranges::any_of(comparison.rows, &ComparedRow::isSlight))
        summary.push_back({PCLENS_TEXT("Under %L1× but beyond noise: %2 slower, %3 faster."),
                           {threshold, slight(true), slight(false)}});
    if (count(Verdict::Added) != "0" || count(Verdict::Removed) != "0")
        summary.push_back(
            {PCLENS_TEXT("Beyond noise: %1 added, %2 removed."), {count(Verdict::Added), count(Verdict::Removed)}});
    if (const auto moved = std::ranges::count(comparison.rows, Verdict::Moved, &Change::verdict); moved > 0)
        summary.push_back({PCLENS_TEXT("Rows whose cost only moved: %1."), {std::to_string(moved)}});
    std::vector<std::string> renames;
    renames.reserve(comparison.renamedModules.size());
    for (const auto& [before, after] : comparison.renamedModules)
        renames.push_back(fmt::format("{} → {}", before, after));
    if (!renames.empty())
        summary.push_back({PCLENS_TEXT("Taken for the same module: %1."), {join(renames, ", ")}});
    return summary;
}

} // namespace pclens
