#include "core/analysis/balance.h"

#include "core/analysis/members.h"
#include "core/analysis/unevenness.h"
#include "core/model/capabilities.h"
#include "core/query/thread_costs.h"

#include <cmath>

namespace pclens {
namespace {

constexpr DiagnosticKind tooFewMembers{
    "balance-of-one", Severity::Warning, PCLENS_TEXT("A balance takes two or more of %t2, and here the number is %1."),
    PCLENS_TEXT("Open several files together, take another of source, process and thread, or remove a filter.")};

using Values = std::vector<std::pair<uint32_t, double>>;

Spread spreadOf(const Values& values, size_t members, const Metric& metric)
{
    const bool fillsIn = metric.additive && metric.hasValue() && metric.absentIsZero;
    Spread spread{fillsIn ? members : values.size()};
    if (spread.count == 0 || values.empty())
        return spread;
    const auto byValue = &Values::value_type::second;
    std::tie(spread.maxMember, spread.max) = *std::ranges::max_element(values, {}, byValue);
    spread.min = std::ranges::min_element(values, {}, byValue)->second;
    for (const auto& [member, value] : values)
        spread.mean += value;
    spread.mean /= static_cast<double>(spread.count);
    if (values.size() < spread.count) {
        spread.min = std::min(spread.min, 0.0);
        if (spread.max < 0) {
            spread.max = spread.maxMember = 0;
            while (spread.maxMember < values.size() && values[spread.maxMember].first == spread.maxMember)
                ++spread.maxMember;
        }
    }
    // The sum's rounding must not make equal values look uneven.
    spread.mean = std::clamp(spread.mean, spread.min, spread.max);
    return spread;
}

/// What one unit of each of the metric's parts adds to it, if it is a sum of samples that all count upwards.
std::vector<double> factorsOf(const Table& table, size_t metric)
{
    const std::vector<double> factors = table.measures[metric].factors(table.metrics()[metric]);
    const bool isSum =
        table.metrics()[metric].additive && std::ranges::all_of(factors, [](double f) { return f >= 0; });
    return isSum ? factors : std::vector<double>();
}

/// Divides rows among the members, from the thread costs of their query.
class Divider {
public:
    Divider(Balance& balance, const ThreadCosts& costs)
        : balance_(balance), table_(balance.table), costs_(costs), width_(table_.offsets.back()),
          members_(costs.threads.size()), sums_(balance.members.size() * width_), touched_(balance.members.size())
    {
        for (const auto& [member, number] : costs.threads)
            members_[number] = member;
        for (size_t metric = 0; metric < table_.metrics().size(); ++metric)
            factors_.push_back(factorsOf(table_, metric));
        coarsest_.resize(factors_.size());
        chances_.assign(factors_.size(), std::vector<double>(table_.rows.size(), 1));
    }

    /// The total row comes first.
    void divide(RowId row, const auto& entries)
    {
        for (const uint32_t index : entries) {
            const ThreadCosts::Entry& entry = costs_.entries[index];
            const uint32_t member = members_[entry.thread];
            if (!touched_[member])
                present_.push_back(member);
            touched_[member] = true;
            for (const auto& [metric, part] : costs_.slotLists[entry.slotList])
                sums_[member * width_ + table_.offsets[metric] + part] += entry.sums;
        }
        std::ranges::sort(present_);
        for (size_t metric = 0; metric < factors_.size(); ++metric)
            summarise(row, metric);
        for (; !present_.empty(); present_.pop_back()) {
            std::ranges::fill(std::span(sums_).subspan(present_.back() * width_, width_), Sums());
            touched_[present_.back()] = false;
        }
    }

    /// Among thousands of rows some look uneven by chance, so each is judged with all the others.
    void judge()
    {
        for (size_t metric = 0; metric < factors_.size(); ++metric) {
            const double threshold = findingThreshold(chances_[metric]);
            for (const RowId row : table_.rows.ids()) {
                SpreadEvidence& evidence = balance_.columns[metric].spreads[row].evidence;
                if (evidence == SpreadEvidence::Noise && chances_[metric][row.index()] <= threshold)
                    evidence = SpreadEvidence::Real;
            }
        }
    }

private:
    [[nodiscard]] std::span<const Sums> partsOf(uint32_t member, size_t metric) const
    {
        return std::span(sums_).subspan(member * width_ + table_.offsets[metric], table_.measures[metric].partCount());
    }

    void summarise(RowId row, size_t metric)
    {
        const Metric& definition = table_.metrics()[metric];
        const Measure& measure = table_.measures[metric];
        const std::span<const Sums> total = table_.sums(totalRow, metric, Cost::Self);
        const std::vector<double>& factors = factors_[metric];
        Values& values = balance_.columns[metric].values[row];
        std::vector<Sums> scaled;
        for (const uint32_t member : present_) {
            const std::span<const Sums> parts = partsOf(member, metric);
            if (measure.samples(parts) == 0)
                continue;
            if (const std::optional<double> value = measure.value(definition, parts, total))
                values.emplace_back(member, *value);
            Sums& sums = scaled.emplace_back();
            for (size_t i = 0; i < factors.size(); ++i)
                sums += {factors[i] * parts[i].value, factors[i] * factors[i] * parts[i].squares,
                         factors[i] != 0 ? parts[i].count : 0};
            if (row == totalRow && sums.value > 0)
                coarsest_[metric] = std::max(coarsest_[metric], sums.squares / sums.value);
        }

        Spread& spread = balance_.columns[metric].spreads[row] = spreadOf(values, balance_.members.size(), definition);
        if (definition.period.result == PeriodCheck::Result::None)
            return;
        spread.evidence = SpreadEvidence::Noise;
        if (values.empty() || definition.period.min < 0)
            return;
        double& chance = chances_[metric][row.index()];
        if (!factors.empty())
            chance = chanceOfUnevenSums(scaled, spread.count, coarsest_[metric]);
        else if (const auto interval = measure.interval(definition, partsOf(spread.maxMember, metric), total))
            chance = chanceOfOutlier({spread.max, *interval}, spread.mean, spread.count);
    }

    Balance& balance_;
    const Table& table_;
    const ThreadCosts& costs_;
    size_t width_;
    std::vector<uint32_t> members_; ///< By the costs's number.
    std::vector<std::vector<double>> factors_;
    std::vector<std::vector<double>> chances_;
    std::vector<double> coarsest_;
    // Of the current row.
    std::vector<Sums> sums_;
    std::vector<bool> touched_;
    std::vector<uint32_t> present_;
};

/// Readings must be paired before they are added, which a table of the members does.
void divideReadings(Balance& balance, Progress& progress)
{
    Query query = balance.table.query;
    query.keys = {balance.over};
    const Table table = runQuery(balance.table.dataset, std::move(query), progress);
    std::map<uint32_t, RowId> rows;
    for (const RowId row : table.topRows())
        rows[table.rows[row].index] = row;
    for (size_t metric = 0; metric < table.metrics().size(); ++metric) {
        Values& values = balance.columns[metric].values[totalRow];
        for (uint32_t member = 0; member < balance.members.size(); ++member) {
            const auto row = rows.find(balance.members[member].index);
            if (const auto value = row == rows.end() ? std::nullopt : table.value(row->second, metric))
                values.emplace_back(member, *value);
        }
        balance.columns[metric].spreads[totalRow] = spreadOf(values, balance.members.size(), table.metrics()[metric]);
    }
}

Balance balanceAgainst(const Dataset& shown, const Baseline& baseline, const Query& query, Key over, Progress& progress,
                       ScanCache* cache)
{
    std::vector<std::pair<Balance, double>> all;
    const auto tableOf = [&](const Dataset& dataset, Query own, double scale) {
        Balance balance =
            balanceOf(dataset, std::move(own), over, progress, dataset.profile == shown.profile ? cache : nullptr);
        return all.emplace_back(std::move(balance), scale).first.table;
    };
    const std::vector<IdVector<RowId, RowId>> counterparts = counterpartsOf(baseline, query, tableOf, progress);
    Balance balance = std::move(all.front().first);
    balance.baseline = runsOf(baseline).front().label;
    for (const RowId row : balance.table.rows.ids()) {
        Spread mean;
        double repeats = 0;
        for (size_t run = 0; run < counterparts.size(); ++run) {
            const auto& [other, scale] = all[run + 1];
            const Spread spread = counterparts[run][row] ? other.columns[0].spreads[counterparts[run][row]] : Spread();
            if (spread.count == 0)
                continue;
            ++repeats;
            mean.count = std::max(mean.count, spread.count);
            for (const auto figure : {&Spread::min, &Spread::mean, &Spread::max})
                mean.*figure += (spread.*figure * scale / all.front().second - mean.*figure) / repeats;
        }
        balance.before.add(mean);
    }
    return balance;
}

} // namespace

std::optional<double> Spread::imbalance() const
{
    return count > 1 && mean > 0 && min >= 0 ? std::optional(max / mean - 1) : std::nullopt;
}

std::vector<std::optional<double>> Balance::valuesOf(RowId row, size_t metric) const
{
    const bool allHaveOne = columns[metric].spreads[row].count == members.size();
    std::vector<std::optional<double>> values(members.size(), allHaveOne ? std::optional(0.0) : std::nullopt);
    for (const auto& [member, value] : columns[metric].values[row])
        values[member] = value;
    return values;
}

Balance balanceOf(const Dataset& dataset, Query query, Key over, Progress& progress, ScanCache* cache)
{
    Membership membership = membersOf(*dataset.profile, over, query.scope.where);
    const bool onlyTotal = !capabilitiesOf(*dataset.profile).names;
    query.pruning = {};
    if (onlyTotal)
        query.keys.clear();
    ThreadCosts costs;
    Balance balance{onlyTotal ? runQuery(dataset, std::move(query), progress)
                              : runQuery(dataset, std::move(query), membership.ofThread, costs, progress, cache),
                    over, std::move(membership.members)};
    const size_t rows = balance.table.rows.size();
    balance.columns.assign(balance.table.metrics().size(),
                           {IdVector<RowId, Spread>(rows), IdVector<RowId, Values>(rows)});
    if (balance.members.size() < 2)
        balance.table.diagnostics.add(tooFewMembers, {dimensionOf(over).noun}, balance.members.size());
    if (onlyTotal) {
        divideReadings(balance, progress);
        return balance;
    }

    Divider divider(balance, costs);
    divider.divide(totalRow, std::views::iota(uint32_t{0}, static_cast<uint32_t>(costs.entries.size())));
    const EntriesByRow entriesByRow(costs, rows);
    for (const RowId row : balance.table.topRows()) {
        progress.throwIfCancelled();
        divider.divide(row, entriesByRow.of(row));
    }
    divider.judge();
    return balance;
}

Balance balanceOf(const Dataset& dataset, const Query& query, Key over, const Baseline* baseline, Progress& progress,
                  ScanCache* cache)
{
    if (baseline == nullptr)
        return balanceOf(dataset, query, over, progress, cache);
    try {
        return balanceAgainst(dataset, *baseline, query, over, progress, cache);
    } catch (const Error& error) {
        Balance balance = balanceOf(dataset, query, over, progress, cache);
        addNoChanges(balance.table.diagnostics, *baseline, error);
        return balance;
    }
}

std::optional<Key> usualMembers(const Profile& profile)
{
    for (const Key key : {Key::Source, Key::Process, Key::Thread}) {
        if (membersOf(profile, key, {}).members.size() > 1)
            return key;
    }
    return std::nullopt;
}

} // namespace pclens
