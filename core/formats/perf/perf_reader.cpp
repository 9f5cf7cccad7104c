// A recording is read twice, and never held in memory. The first pass (survey.h) gathers the events and the history of
// tasks and mappings; the second (sample_reader.h) looks each sample up in that history, so samples need no sorting.
// Both work on blocks of records on all cores, and merge what they find in file order.

#include "core/formats/perf/perf_reader.h"

#include "core/formats/perf/events.h"
#include "core/formats/perf/folder.h"
#include "core/formats/perf/losses.h"
#include "core/formats/perf/problems.h"
#include "core/formats/perf/sample_reader.h"
#include "core/model/waits.h"

#include <algorithm>
#include <numeric>

namespace pclens::perf {
namespace {

bool onlyTracks(const Attr& attr, const Event& event)
{
    return event.samples.size() == 0 && (attr.isDummy() || (attr.tracksTasks && attr.period == 0 && event.group < 0));
}

void addEvents(std::vector<Event> events, const AttrTable& attrs, Profile& profile)
{
    Diagnostics& diagnostics = profile.diagnostics;
    for (size_t index = 0; index < events.size(); ++index) {
        const Attr& attr = attrs[index];
        Event& event = events[index];
        if (event.samples.size() > 0 && attr.frequency && !attr.has(field::period | field::read))
            diagnostics.add(problem::noPeriod, {event.name});
        const bool isLastChance = profile.events.empty() && index + 1 == events.size();
        if (!onlyTracks(attr, event) || isLastChance)
            profile.events.add(std::move(event));
    }
}

void reportSkipped(const Survey& found, const SampleFaults& faults, Diagnostics& diagnostics)
{
    Damage damage = found.damage;
    damage.add(faults.damage);
    const auto [part, offset] = damage.first;
    if (damage.count > 0 && part == 0)
        diagnostics.add(problem::damagedRecords, {std::to_string(offset)}, damage.count);
    else if (damage.count > 0)
        diagnostics.add(problem::damagedPart, {std::to_string(offset), found.parts[part].file->name()}, damage.count);
    if (faults.unknownIds > 0)
        diagnostics.add(problem::unknownIds, {}, faults.unknownIds,
                        missingShare(static_cast<double>(faults.unknownIds),
                                     std::accumulate(found.sampleCounts.begin(), found.sampleCounts.end(), 0.0)));
}

void addVerdict(const Survey& found, Profile& profile)
{
    Diagnostics& diagnostics = profile.diagnostics;
    const auto has = [&](const DiagnosticKind* kind) { return diagnostics.find(kind->id) != nullptr; };
    const bool lacksSamples =
        std::ranges::any_of(std::array{&problem::lostSamples, &problem::cut, &problem::damagedRecords, &problem::killed,
                                       &problem::unknownIds, &problem::directory},
                            has);
    for (Event& event : profile.events)
        event.complete = event.complete && !lacksSamples;
    if (profile.sampleCount() == 0 && !has(&problem::directory))
        diagnostics.add(found.features.stat ? problem::statRecording : problem::noSamples);
}

} // namespace

bool isPerfData(std::string_view head)
{
    return hasMagic(head);
}

Profile read(const InputFile& file, const SymbolOptions& options, Progress& progress, size_t blockSize)
{
    progress.begin(PCLENS_TEXT("Reading processes and mappings"));
    const FileHeader header = readFileHeader(file);
    Survey found = survey(file, header, blockSize, progress);
    found.features.info.source = found.features.directory ? folderOfHeader(file.name()) : file.name();

    progress.begin(PCLENS_TEXT("Reading samples"));
    const History history(found, options, progress);
    symbols::UnwindRules rules(architectureOf(found), found.features.info, options, progress);
    ProfileBuilder builder;
    ProfileIds ids(history, builder);
    SampleStore store(found, describeEvents(found.attrs, found.features));
    BlockSource blocks(found, blockSize, progress);
    readSamples(blocks, found, history, rules, ids, store);

    Profile& profile = builder.profile();
    profile.info = found.features.info;
    profile.info.format = "perf.data";
    profile.diagnostics = std::move(found.diagnostics);
    reportSkipped(found, store.faults, profile.diagnostics);
    reportThrottling(found, store.events, profile.diagnostics);
    store.readings.joinGroups(store.events);
    Multiplexing multiplexing(found, store.events);
    std::move(store.readings).finish(store.events, multiplexing, profile.diagnostics);
    multiplexing.scaleByThread(store.events, profile);
    Event latency = std::move(store.memory).finish(history, options, store.events, profile, progress);
    addEvents(std::move(store.events), found.attrs, profile);
    multiplexing.report(profile);
    addLosses(found, ids, profile);
    profile.diagnostics.add(rules.diagnostics());
    std::move(store.offCpu).finish(ids, profile);
    for (Event& event : profile.events) {
        if (isOffCpuTime(event.name))
            takeAsEndedWaits(event, profile);
    }
    std::move(store.io).finish(profile);
    store.cutStacks.report(store.cuts, profile);
    std::move(store.branches).finish(ids, profile);
    if (latency.samples.size() > 0)
        profile.events.add(std::move(latency));
    addVerdict(found, profile);
    progress.advance(1);
    return std::move(builder).finish();
}

} // namespace pclens::perf
