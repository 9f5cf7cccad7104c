#include "core/query/table.h"

#include "core/metrics/usual_event.h"
#include "core/query/contents.h"

#include <cmath>

namespace pclens {

void addParts(std::span<Sums> to, std::span<const Sums> from)
{
    for (size_t i = 0; i < to.size(); ++i)
        to[i] += from[i];
}

RowId Table::addRow(const Row& row)
{
    const RowId id = rows.add(row);
    rows[id].children.clear();
    if (row.parent)
        rows[row.parent].children.push_back(id);
    self.resize(rows.size() * offsets.back());
    if (mainCost() == Cost::Inclusive)
        inclusive.resize(self.size());
    return id;
}

std::span<Sums> Table::parts(RowId row, Cost cost)
{
    const bool isSelf = cost == Cost::Self || inclusive.empty();
    return std::span(isSelf ? self : inclusive).subspan(row.index() * offsets.back(), offsets.back());
}

std::span<const Sums> Table::parts(RowId row, Cost cost) const
{
    const bool isSelf = cost == Cost::Self || inclusive.empty() || row == totalRow;
    return std::span(isSelf ? self : inclusive).subspan(row.index() * offsets.back(), offsets.back());
}

Table Table::withoutRows() const
{
    Table table{dataset, query, {}, measures, offsets};
    table.libraryCosts = libraryCosts;
    table.addRow({});
    addParts(table.parts(totalRow, Cost::Self), parts(totalRow, Cost::Self));
    return table;
}

void Table::orderRows()
{
    if (metrics().empty())
        return;
    const size_t metric = leadingMetric();
    // In a difference, a large loss matters as much as a large gain.
    const bool bySize = hasNegativeSamples(*dataset.profile, metrics()[metric]);
    const auto rankOf = [&](RowId row) {
        const double size = weight(row, metric, mainCost());
        return bySize ? -std::abs(size) : -size;
    };
    std::vector<std::tuple<bool, double, RowId>> ranked;
    for (Row& parent : rows) {
        if (parent.children.size() < 2)
            continue;
        ranked.clear();
        for (const RowId id : parent.children) {
            const Row& row = rows[id];
            ranked.emplace_back(row.kind == RowKind::Folded || row.kind == RowKind::Unlisted,
                                dimensionOf(row.key).ordered ? row.index : rankOf(id), id);
        }
        std::ranges::sort(ranked);
        std::ranges::transform(ranked, parent.children.begin(),
                               [](const auto& entry) { return std::get<RowId>(entry); });
    }
}

std::span<const Sums> Table::sums(RowId row, size_t metric, Cost cost) const
{
    return parts(row, cost).subspan(offsets[metric], measures[metric].partCount());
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
    return measures[metric].samples(sums(row, metric, cost));
}

std::optional<double> Table::share(RowId row, size_t metric, Cost cost) const
{
    const std::optional<double> total = metrics()[metric].additive ? value(totalRow, metric) : std::nullopt;
    if (!total || *total == 0)
        return std::nullopt;
    // In a difference of profiles, a gain stays positive though the whole shrank.
    const bool shrank = *total < 0 && hasNegativeSamples(*dataset.profile, metrics()[metric]);
    return value(row, metric, cost).value_or(0) / (shrank ? -*total : *total);
}

double Table::weight(RowId row, size_t metric, Cost cost) const
{
    if (!metrics()[metric].additive)
        return static_cast<double>(samples(row, metric, cost));
    return measures[metric]
        .filteredValue(metrics()[metric], sums(row, metric, cost), sums(totalRow, metric, cost))
        .value_or(0);
}

size_t Table::leadingMetric() const
{
    // A list that has each event in its place says nothing of which is wanted. A tree is laid out by its first metric.
    if (const Profile& profile = *dataset.profile; query.shape == Shape::Self || query.shape == Shape::Inclusive) {
        const std::optional<size_t> place = placeOfDefault(profile, metrics());
        if (place == usualEvent(profile).index() && metrics().front().expression.empty() &&
            samples(totalRow, *place) > 0)
            return *place;
    }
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
