#include "tests/fuzz/invariants.h"

#include "core/align/merger.h"
#include "core/query/run_query.h"

#include <cmath>

namespace pclens::fuzz {
namespace {

constexpr size_t mostMetrics = 3;

/// `size` is the sum of the terms' magnitudes, which bounds the rounding error.
bool agree(double first, double second, double size)
{
    return std::abs(first - second) <= 1e-9 * size + 1e-300;
}

void checkModel(const Dataset& dataset)
{
    const std::string fault = findFault(*dataset.profile) + findFault(*dataset.code, *dataset.profile);
    require(fault.empty(), fault);
}

double magnitudeOf(const Samples& samples)
{
    double size = 0;
    for (size_t i = 0; i < samples.size(); ++i)
        size += std::abs(samples.weight[i]);
    return size;
}

void checkEvents(const Profile& profile)
{
    uint64_t count = 0;
    for (const Event& event : profile.events) {
        const double size = magnitudeOf(event.samples);
        require(std::isfinite(size * size), "an event's total and its variance are finite");
        require(std::isfinite(event.minPeriod) && std::isfinite(event.maxPeriod), "periods are finite");
        for (size_t i = 0; i < event.samples.size(); ++i)
            require(!__builtin_add_overflow(count, event.samples.count[i], &count), "the samples can be counted");
    }
}

void checkTotals(const Table& table)
{
    const Profile& profile = *table.dataset.profile;
    for (size_t metric = 0; metric < table.metrics().size() && !profile.hasReadings(); ++metric) {
        const Samples& samples = profile.events[EventId(metric)].samples;
        double sum = 0;
        double count = 0;
        for (size_t i = 0; i < samples.size(); ++i) {
            sum += samples.weight[i];
            count += static_cast<double>(samples.count[i]);
        }
        if (profile.events[EventId(metric)].averaged)
            sum = count > 0 ? sum / count : 0;
        require(agree(table.value(totalRow, metric, table.mainCost()).value_or(0), sum, magnitudeOf(samples)),
                "the total is the sum of the samples, or the mean of levels");
    }
}

void checkMerging(const Dataset& dataset)
{
    Merger merger;
    try {
        merger.add(dataset, "first");
        merger.add(dataset, "second");
    } catch (const Error&) {
        return;
    }
    checkModel(std::move(merger).finish());
}

} // namespace

void require(bool holds, std::string_view rule)
{
    if (!holds)
        throw std::logic_error("broken: " + std::string(rule));
}

void checkTable(const Table& table)
{
    const Profile& profile = *table.dataset.profile;
    const Cost cost = table.mainCost();
    for (size_t metric = 0; metric < table.metrics().size(); ++metric) {
        double sum = 0;
        double size = 0;
        for (const RowId row : table.topRows()) {
            const double value = table.value(row, metric, cost).value_or(0);
            require(std::isfinite(value), "a row's value is finite");
            sum += value;
            size += std::abs(value);
        }
        const std::optional<double> total = table.value(totalRow, metric, cost);
        require(std::isfinite(total.value_or(0)), "the total is finite");
        // Only a raw metric is sure to have no large terms that cancel out within a row.
        if (const Metric& own = table.metrics()[metric];
            total && own.expression.empty() && own.additive && !profile.hasReadings()) {
            size += magnitudeOf(profile.events[own.events().front()].samples);
            require(agree(sum, *total, size), "the rows add up to the total");
        }
    }
}

void checkDataset(const Dataset& dataset, size_t variant)
{
    checkModel(dataset);
    const Profile& profile = *dataset.profile;
    checkEvents(profile);
    if (profile.events.empty())
        return;

    constexpr std::array keys{Key::Function, Key::Thread, Key::Line, Key::Module, Key::Cpu, Key::Pc, Key::Process};
    Query query;
    for (size_t event = 0; event < std::min(profile.events.size(), mostMetrics); ++event)
        query.metrics.push_back(rawMetric(profile, EventId(event)));
    query.keys = {keys[variant % keys.size()]};
    if (query.keys.front() == Key::Function && variant % 2 == 0)
        query.shape = Shape::TopDown;
    Progress progress;
    const Table table = runQuery(dataset, std::move(query), progress);
    checkTable(table);
    checkTotals(table);
    if (variant % 5 == 0)
        checkMerging(dataset);
}

} // namespace pclens::fuzz
