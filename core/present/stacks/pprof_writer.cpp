#include "core/formats/pprof/schema.h"
#include "core/metrics/usual_event.h"
#include "core/present/stacks/export.h"
#include "core/present/stacks/gzip_file.h"
#include "core/present/stacks/pprof_tables.h"
#include "core/present/stacks/tally.h"
#include "core/support/time_units.h"

#include <protozero/pbf_writer.hpp>

#include <cmath>

namespace pclens {
namespace {

using namespace pprof;
using protozero::pbf_writer;

struct SampleType {
    std::string name;
    std::string unit;
    std::vector<int64_t> values{}; ///< One for each entry of the tally.
    int64_t period = 0;            ///< If every sample has this one.
};

double scaled(double value, int exponent)
{
    return exponent > 0 ? value / std::pow(10.0, exponent) : value * std::pow(10.0, -exponent);
}

bool isWhole(double value)
{
    return std::abs(value - std::round(value)) <= 1e-13 * std::abs(value);
}

/// The largest power of 1000, up to 1, of which the values are multiples; or else the smallest with which their sum
/// fits in 64 bits.
int exponentFor(const std::vector<double>& values)
{
    constexpr double largestSum = 4e18;
    double sum = 0;
    for (const double value : values)
        sum += std::abs(value);
    int exponent = 0;
    while (scaled(sum, exponent) > largestSum)
        exponent += 3;
    while (exponent > -117 && scaled(sum, exponent - 3) <= largestSum &&
           !std::ranges::all_of(values, [&](double value) { return isWhole(scaled(value, exponent)); }))
        exponent -= 3;
    return exponent;
}

/// pprof's name for 10^exponent times `unit`.
std::string unitName(const std::string& unit, int exponent)
{
    const auto* known = std::ranges::find(units, unit, &Unit::ours);
    for (; !unit.empty() && known != units.end() && known != units.begin() && exponent < 0; --known)
        exponent += 3;
    const std::string name(known != units.end() ? known->theirs : unit);
    return exponent == 0 ? name : std::string(scalePrefix) + std::to_string(exponent) + " " + name;
}

/// The value of every sample, or 0 if they differ.
int64_t commonPeriod(const std::vector<int64_t>& values, const std::vector<uint64_t>& counts)
{
    int64_t period = 0;
    for (size_t i = 0; i < values.size(); ++i) {
        const auto count = static_cast<int64_t>(counts[i]);
        if (count == 0)
            continue;
        if (values[i] <= 0 || values[i] % count != 0 || (period != 0 && values[i] / count != period))
            return 0;
        period = values[i] / count;
    }
    return period;
}

SampleType typeOf(const Metric& metric, const Tally::Column& column)
{
    // pprof has no name for some units of time, such as Xdebug's 10 ns.
    const bool converts = nanosecondsIn(metric.unit) > 0 && std::ranges::count(units, metric.unit, &Unit::ours) == 0;
    std::vector<double> values = column.values;
    for (double& value : values)
        value *= converts ? nanosecondsIn(metric.unit) : 1;
    const int exponent = exponentFor(values);
    SampleType type{metric.name, unitName(converts ? "ns" : metric.unit, exponent)};
    for (const double value : values)
        type.values.push_back(std::llround(scaled(value, exponent)));
    if (column.sampled && metric.period.result == PeriodCheck::Result::Uniform)
        type.period = commonPeriod(type.values, column.counts);
    return type;
}

/// The metrics, and after them the numbers of their samples: once if they all have the same, or else for each.
std::vector<SampleType> sampleTypes(const std::vector<Metric>& metrics, const std::vector<Tally::Column>& columns)
{
    const auto countsOf = [](std::string name, const Tally::Column& column) {
        SampleType type{std::move(name), "count", {column.counts.begin(), column.counts.end()}};
        if (!column.sampled)
            std::ranges::fill(type.values, 0);
        return type;
    };
    std::vector<SampleType> types;
    types.reserve(metrics.size());
    for (size_t metric = 0; metric < metrics.size(); ++metric)
        types.push_back(typeOf(metrics[metric], columns[metric]));

    SampleType shared = countsOf(std::string(countsName), columns.front());
    const auto namesake = std::ranges::find(types, countsName, &SampleType::name);
    const bool isTaken = namesake != types.end();
    const auto isAlike = [&](const Tally::Column& each) { return each.sampled && each.counts == columns[0].counts; };
    if (std::ranges::all_of(columns, isAlike) && (!isTaken || namesake->values == shared.values)) {
        if (!isTaken)
            types.push_back(std::move(shared));
        return types;
    }
    for (size_t metric = 0; metric < metrics.size(); ++metric) {
        // Zeros keep an exact metric that is called "samples" from being taken for a number of them.
        if (columns[metric].sampled || metrics[metric].name == countsName)
            types.push_back(countsOf(metrics[metric].name + std::string(countsSuffix), columns[metric]));
    }
    return types;
}

std::string encodeHead(const Profile& profile, const std::vector<SampleType>& types, size_t usual, Tables& tables)
{
    std::string encoded;
    pbf_writer out(encoded);
    const auto addType = [&](uint32_t tag, const SampleType& type) {
        pbf_writer message(out, tag);
        message.add_uint64(field::valueType::type, tables.string(type.name));
        message.add_uint64(field::valueType::unit, tables.string(type.unit));
    };
    for (const SampleType& type : types)
        addType(field::profile::sampleType, type);
    out.add_uint64(field::profile::defaultSampleType, tables.string(types[usual].name));

    const auto periodic = std::ranges::max_element(
        types, {}, [](const SampleType& type) { return std::pair(type.period > 0, type.name != countsName); });
    if (periodic->period > 0) {
        addType(field::profile::periodType, *periodic);
        out.add_int64(field::profile::period, periodic->period);
    }
    if (profile.hasTime())
        out.add_uint64(field::profile::duration, profile.lastTime - profile.firstTime);
    if (!profile.info.command.empty())
        out.add_uint64(field::profile::comment, tables.string(profile.info.command));
    return encoded;
}

/// A thread's labels, as fields of the message Sample.
std::string encodeLabels(const Profile& profile, const Thread& thread, Tables& tables)
{
    std::string encoded;
    pbf_writer out(encoded);
    const auto addText = [&](const std::string& key, const std::string& text) {
        if (text.empty() || text == unknownName)
            return;
        pbf_writer label(out, field::sample::label);
        label.add_uint64(field::label::key, tables.string(key));
        label.add_uint64(field::label::text, tables.string(text));
    };
    // As text, because pprof drops a number that is 0 and rounds the others for display.
    const auto addId = [&](const std::string& key, int32_t id) { addText(key, id < 0 ? "" : std::to_string(id)); };
    const Process& process = profile.processes[thread.process];
    addId("pid", process.pid);
    addId("tid", thread.tid);
    addText("process_name", process.name);
    addText("thread_name", thread.name);
    if (process.origin)
        addText("source", profile.origins[process.origin]);
    for (const std::string& label : thread.labels) {
        const size_t equals = std::min(label.find('='), label.size());
        addText(label.substr(0, equals), label.substr(std::min(equals + 1, label.size())));
    }
    return encoded;
}

} // namespace

Diagnostics writePprof(const Dataset& dataset, const std::vector<Metric>& metrics, const Scope& scope,
                       const std::string& path, Progress& progress)
{
    constexpr size_t bufferSize = size_t{1} << 20U;
    const Profile& profile = *dataset.profile;
    const Tally tally(dataset, metrics, scope, Tally::Detail::Samples, progress);
    progress.begin(PCLENS_TEXT("Writing stacks"));
    const std::vector<SampleType> types = sampleTypes(metrics, tally.columns());

    GzipFile file(path);
    Tables tables(dataset);
    std::string encoded = encodeHead(profile, types, placeOfDefault(profile, metrics).value_or(0), tables);
    if (scope.deskid || std::ranges::none_of(profile.events, &Event::hasSkid))
        pbf_writer(encoded).add_uint64(field::profile::comment, tables.string(std::string(withoutSkid)));
    IdVector<ThreadId, std::optional<std::string>> labels(profile.threads.size());
    std::vector<Site> sites;
    std::vector<uint64_t> locations;
    std::vector<int64_t> values(types.size());
    std::string sample;
    for (size_t i = 0; i < tally.entries().size(); ++i) {
        progress.advance(static_cast<double>(i) / static_cast<double>(tally.entries().size()));
        const Tally::Entry& entry = tally.entries()[i];
        tally.sites(entry, sites);
        tables.locations(sites, locations);
        std::ranges::transform(types, values.begin(), [&](const SampleType& type) { return type.values[i]; });
        std::optional<std::string>& ofThread = labels[entry.thread];
        if (!ofThread)
            ofThread = encodeLabels(profile, profile.threads[entry.thread], tables);

        sample.clear();
        pbf_writer(sample).add_packed_uint64(field::sample::location, locations.begin(), locations.end());
        pbf_writer(sample).add_packed_int64(field::sample::value, values.begin(), values.end());
        sample += *ofThread;
        pbf_writer(encoded).add_message(field::profile::sample, sample);
        if (encoded.size() > bufferSize) {
            file.write(encoded);
            encoded.clear();
        }
    }
    file.write(encoded);
    file.write(std::move(tables).encode());
    file.commit();
    return tally.diagnostics();
}

} // namespace pclens
