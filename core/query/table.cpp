#include "core/query/table.h"

namespace pclens {

std::span<const Sums> Table::sums(RowId row, size_t metric, Cost cost) const
{
    const bool isSelf = cost == Cost::Self || inclusive.empty() || row == totalRow;
    return std::span(isSelf ? self : inclusive)
        .subspan(row.index() * offsets.back() + offsets[metric], measures[metric].partCount());
}

std::optional<double> Table::value(RowId row, size_t metric, Cost cost) const
{
    return measures[metric].value(metrics()[metric], sums(row, metric, cost), sums(totalRow, metric, cost));
}

std::optional<Interval> Table::interval(RowId row, size_t metric, Cost cost) const
{
    return measures[metric].interval(metrics()[metric], sums(row, metric, cost), sums(totalRow, metric, cost));
}

uint64_t Table::samples(RowId row, size_t metric, Cost cost) const
{
    uint64_t count = 0;
    for (const Sums& part : sums(row, metric, cost))
        count += part.count;
    return count;
}

std::optional<double> Table::share(RowId row, size_t metric, Cost cost) const
{
    const std::optional<double> total = metrics()[metric].additive ? value(totalRow, metric) : std::nullopt;
    if (!total || *total == 0)
        return std::nullopt;
    return value(row, metric, cost).value_or(0) / *total;
}

double Table::weight(RowId row, size_t metric, Cost cost) const
{
    return metrics()[metric].additive ? value(row, metric, cost).value_or(0)
                                      : static_cast<double>(samples(row, metric, cost));
}

size_t Table::leadingMetric() const
{
    for (const bool mustBeAdditive : {true, false}) {
        for (size_t metric = 0; metric < metrics().size(); ++metric) {
            if ((metrics()[metric].additive || !mustBeAdditive) && metrics()[metric].hasValue() &&
                samples(totalRow, metric) > 0)
                return metric;
        }
    }
    return 0;
}

} // namespace pclens
