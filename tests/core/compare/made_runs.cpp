#include "tests/core/compare/made_runs.h"

#include "core/model/dataset_builder.h"
#include "tests/support/text_profile.h"

namespace pclens::test {

Dataset timings(const std::vector<Timed>& operations, const std::string& unit)
{
    DatasetBuilder builder;
    builder.profile().holdsTimings = true;
    const EventId event = builder.profile().events.add({.name = "time", .unit = unit, .sampled = false});
    for (const Timed& operation : operations) {
        const StackId stack = builder.stack({}, builder.namedPc(operation.name, builder.module({operation.module})));
        for (const double value : operation.values)
            builder.profile().events[event].samples.add({value, stack, noTime, builder.unknownThread()});
    }
    const Dataset dataset = std::move(builder).finish();
    auto code = std::make_shared<CodeMap>(*dataset.code);
    for (Function& function : code->functions) {
        if (const auto found = std::ranges::find(operations, function.name, &Timed::name); found != operations.end())
            function.identity = found->identity;
    }
    return {dataset.profile, code};
}

Dataset sampled(const std::vector<double>& costs, const Recording& recording, std::mt19937& random)
{
    DatasetBuilder builder;
    std::normal_distribution normal;
    const double ofRun = recording.runNoise * normal(random);
    const ModuleId module = builder.module({"a.out"});
    const ThreadId thread = builder.unknownThread();
    builder.profile().events.add({"a"});
    if (recording.secondEvent > 0)
        builder.profile().events.add({"b"});
    for (size_t i = 0; i < costs.size(); ++i) {
        const StackId stack = builder.stack({}, builder.namedPc("f" + std::to_string(i), module));
        for (Event& event : builder.profile().events) {
            const double cost = costs[i] * (event.name == "b" ? recording.secondEvent : 1) *
                                std::exp(ofRun + recording.rowNoise * normal(random));
            const uint64_t count = cost > 0 ? std::poisson_distribution<uint64_t>(cost / recording.period)(random) : 0;
            if (!recording.varying && count > 0)
                event.samples.add({static_cast<double>(count) * recording.period, stack, noTime, thread, noCpu, count});
            for (uint64_t sample = 0; recording.varying && sample < count; ++sample)
                event.samples.add({std::exponential_distribution(1 / recording.period)(random), stack, noTime, thread});
        }
    }
    return std::move(builder).finish();
}

Comparison compare(const std::vector<LabelledRun>& runs, const ComparisonRequest& request)
{
    Progress progress;
    return compareRuns(runs, request, progress);
}

Comparison compareTexts(const std::string& before, const std::string& after, const ComparisonRequest& request)
{
    return compare({{"before", datasetFrom(before)}, {"after", datasetFrom(after)}}, request);
}

Comparison compareRepeats(const std::string& before, const std::string& after, const ComparisonRequest& request)
{
    return compare({{"before", datasetFrom(before)},
                    {"before", datasetFrom(before)},
                    {"after", datasetFrom(after)},
                    {"after", datasetFrom(after)}},
                   request);
}

bool warns(const Comparison& comparison, std::string_view id)
{
    return std::ranges::any_of(comparison.caveats, [&](const Caveat& caveat) { return caveat.diagnostic.id == id; });
}

std::vector<double> calls(double mean, size_t count)
{
    std::vector<double> values(count);
    for (size_t i = 0; i < count; ++i)
        values[i] = mean * (i % 2 == 0 ? 1.02 : 0.98);
    return values;
}

const ComparedRow& rowNamed(const Comparison& comparison, std::string_view name, std::string_view module)
{
    for (const ComparedRow& row : comparison.rows) {
        if (row.name == name && (module.empty() || row.module == module))
            return row;
    }
    throw std::out_of_range("no row is called " + std::string(name));
}

bool claimsChange(const Comparison& comparison)
{
    const auto claims = [](const ComparedRow& row) {
        return row.verdict == Verdict::Slower || row.verdict == Verdict::Faster;
    };
    return std::ranges::any_of(comparison.rows, claims) || (comparison.total && claims(*comparison.total));
}

} // namespace pclens::test
