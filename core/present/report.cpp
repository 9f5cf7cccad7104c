// The reports that people read.

#include "core/present/report.h"

#include "core/analysis/balance.h"
#include "core/present/report_parts.h"
#include "core/query/contents.h"
#include "core/query/figure.h"
#include "core/support/text.h"

#include <fmt/core.h>

namespace pclens {
namespace {

using Grid = std::vector<std::vector<std::string>>;

/// Lines up columns; the first `numeric` are right-aligned.
std::string aligned(const Grid& grid, size_t numeric)
{
    std::vector<size_t> widths(grid.front().size());
    for (const auto& line : grid) {
        for (size_t i = 0; i < line.size(); ++i)
            widths[i] = std::max(widths[i], i < numeric || i + 1 < line.size() ? characterCount(line[i]) : 0);
    }
    std::string text;
    for (const auto& line : grid) {
        for (size_t i = 0; i < line.size(); ++i) {
            const std::string padding(widths[i] - std::min(widths[i], characterCount(line[i])), ' ');
            text += (i < numeric ? padding + line[i] : line[i] + padding) + "  ";
        }
        text.erase(text.find_last_not_of(' ') + 1);
        text += '\n';
    }
    return text;
}

bool isSampled(const Metric& metric)
{
    return metric.period.result != PeriodCheck::Result::None;
}

std::string metricSummary(const Table& table)
{
    const Contents::Kind kind = kindOf(*table.dataset.profile);
    Grid grid{{"metric", "total", "95% interval", "samples", "period", "native name"}};
    if (kind != Contents::Kind::Samples)
        grid[0][3] = kind == Contents::Kind::Timings ? "values" : "readings";
    for (size_t i = 0; i < table.metrics().size(); ++i) {
        const Metric& metric = table.metrics()[i];
        const Figure total = figureOf(table, totalRow, i);
        grid.push_back({printable(metric.name), printable(total.valueText()), printable(total.intervalText()),
                        std::to_string(total.samples), std::string(metric.period.word()),
                        printable(metric.nativeName)});
    }
    for (size_t i = 0; i < grid.size() && kind != Contents::Kind::Samples; ++i) {
        grid[i].erase(grid[i].begin() + (kind == Contents::Kind::Counts ? 3 : 4), grid[i].begin() + 5);
        grid[i].erase(grid[i].begin() + 2);
    }

    std::string text = aligned(grid, 0);
    if (!table.query.scope.where.passesAll())
        text += "where " + printable(table.query.scope.where.text()) + "\n";
    if (table.mainCost() == Cost::Inclusive)
        text += "Costs are inclusive.\n";
    return text;
}

/// Ends a line of text with the row's label, or for none with the headings. The widest column goes last, where it
/// needs no padding.
void addLabel(std::vector<std::string>& line, const Table& table, const std::vector<LabelField>& fields, RowId row)
{
    const Key key = table.query.keys.empty() ? Key::Function : table.query.keys.back();
    const auto start = static_cast<ptrdiff_t>(line.size());
    const RowLabel label = row ? labelOf(table, row) : RowLabel();
    for (const LabelField& field : fields)
        line.push_back(row ? printable(label.*field.second) : field.first);
    const bool isMeasured = key == Key::Function && (table.dataset.profile->holdsTimings || table.query.keys.empty());
    line.insert(key == Key::Pc ? line.begin() + start : line.end(),
                row ? printable(label.title()) : std::string(isMeasured ? "name" : wordOf(key)));
}

std::string leftOutText(const Table& table, size_t shown)
{
    const size_t leftOut = table.topRows().size() - shown;
    return leftOut > 0
               ? fmt::format("{} more {} left out; --top 0 shows all.\n", leftOut, leftOut == 1 ? "row" : "rows")
               : "";
}

} // namespace

std::string textReport(const Table& table, std::span<const RowId> rows)
{
    const std::vector<LabelField> fields = extraFields(table);
    const bool countsValues = table.dataset.profile->holdsTimings && !table.metrics().empty();
    Grid grid(1);
    for (const Metric& metric : table.metrics()) {
        grid[0].push_back(printable(metric.name));
        if (metric.additive || isSampled(metric))
            grid[0].emplace_back(metric.additive ? "share" : "95% interval");
    }
    if (countsValues)
        grid[0].emplace_back("values");
    const size_t numeric = grid[0].size();
    addLabel(grid[0], table, fields, {});

    bool anyThin = false;
    for (const RowId row : rows) {
        std::vector<std::string>& line = grid.emplace_back();
        for (size_t i = 0; i < table.metrics().size(); ++i) {
            const Metric& metric = table.metrics()[i];
            const Figure figure = figureOf(table, row, i, table.mainCost());
            const bool thin = figure.isThin() && figure.value != 0;
            anyThin = anyThin || thin;
            line.push_back((thin ? "~" : "") + printable(figure.valueText()));
            if (metric.additive || isSampled(metric))
                line.push_back(metric.additive ? figure.shareText() : printable(figure.intervalText()));
        }
        if (countsValues)
            line.push_back(std::to_string(table.samples(row, table.leadingMetric())));
        addLabel(line, table, fields, row);
    }

    std::string text = metricSummary(table) + "\n" + aligned(grid, numeric) + leftOutText(table, rows.size());
    if (table.pruned)
        text += fmt::format("{} of {} rows shown; no thread lost more than {}.\n", table.pruned->shown,
                            table.pruned->rows, formatShare(table.query.pruning.budget, 2));
    if (anyThin)
        text += "~ rests on few samples and may be off by half or more.\n";
    return text;
}

std::string textReport(const Balance& balance, std::span<const RowId> rows)
{
    const Table& table = balance.table;
    const std::vector<LabelField> fields = extraFields(table);
    std::string text = metricSummary(table);
    bool anyNoise = false;
    for (size_t i = 0; i < table.metrics().size(); ++i) {
        const Metric& metric = table.metrics()[i];
        Grid grid{{"min", "mean", "max", "imbalance", "max at"}};
        addLabel(grid[0], table, fields, {});
        for (const RowId row : withTotal(rows)) {
            const Spread& spread = balance.columns[i].spreads[row];
            const auto figure = [&](double value) {
                return spread.count > 0 ? printable(formatValue(value, displayUnit(metric))) : "–";
            };
            const bool noise = spread.evidence == SpreadEvidence::Noise && spread.imbalance() > 0;
            anyNoise = anyNoise || noise;
            grid.push_back({figure(spread.min), figure(spread.mean), figure(spread.max),
                            (noise ? "~" : "") + imbalanceText(spread),
                            spread.max > spread.min ? printable(balance.members[spread.maxMember].name) : "–"});
            addLabel(grid.back(), table, fields, row);
        }
        const std::string_view word = pclens::wordOf(balance.over);
        const std::string_view plural = balance.over == Key::Process ? "es" : "s";
        text += fmt::format("\n{} over {} {}{}\n{}", printable(metric.name), balance.members.size(), word,
                            balance.members.size() == 1 ? "" : plural, aligned(grid, 4));
    }
    text += leftOutText(table, rows.size()) + "The imbalance is how far the max lies above the mean.\n";
    return anyNoise ? text + "~ may be no more than sampling noise.\n" : text;
}

} // namespace pclens
