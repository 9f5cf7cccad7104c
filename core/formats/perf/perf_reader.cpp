// A recording is read twice, and never held in memory. The first pass (survey.h) gathers the events and the history of
// tasks and mappings; the second (sample_reader.h) looks each sample up in that history, so samples need no sorting.
// Both work on blocks of records on all cores, and merge what they find in file order (in_order.h).

#include "core/formats/perf/perf_reader.h"

#include "core/formats/perf/events.h"
#include "core/formats/perf/problems.h"
#include "core/formats/perf/sample_reader.h"

#include <algorithm>

namespace pclens::perf {
namespace {

void addLosses(const std::vector<SideRecord>& sideBand, ProfileIds& ids, Profile& profile)
{
    std::map<Lost::Cause, uint64_t> totals;
    for (const SideRecord& record : sideBand) {
        const auto* lost = std::get_if<Lost>(&record.what);
        if (lost == nullptr || lost->count == 0)
            continue;
        totals[lost->cause] += lost->count;
        if (lost->cause == Lost::Cause::Summary)
            continue;
        const Origin& origin = record.origin;
        const ThreadId thread = origin.task.tid == -1 ? ThreadId() : ids.thread(origin.task, record.moment);
        profile.losses.push_back({origin.time, lost->count, thread, origin.cpu});
    }

    // The kernel reports a full buffer only when it can next write to it, so the summary may know of more.
    const uint64_t reported = totals[Lost::Cause::FullBuffer];
    const uint64_t summary = totals[Lost::Cause::Summary];
    if (summary > reported)
        profile.losses.push_back({.count = summary - reported});
    if (const uint64_t total = std::max(reported, summary) + totals[Lost::Cause::Hardware]; total > 0)
        profile.diagnostics.add(problem::lostSamples, {}, total);
}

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

void addVerdict(const Survey& found, Profile& profile)
{
    Diagnostics& diagnostics = profile.diagnostics;
    if (found.damage.count > 0)
        diagnostics.add(problem::damagedRecords, {std::to_string(found.damage.firstOffset)}, found.damage.count);
    if (found.features.directory)
        diagnostics.add(problem::directory);
    else if (profile.sampleCount() == 0)
        diagnostics.add(found.features.stat ? problem::statRecording : problem::noSamples);
}

/// Among many stacks, a few that lack their outer callers change no figure enough to warn of.
void playDownRareCuts(Profile& profile)
{
    constexpr uint64_t rare = 1000;
    uint64_t fewest = profile.sampleCount(); // since they may all be of one event
    for (const Event& event : profile.events)
        fewest = event.samples.size() > 0 ? std::min<uint64_t>(fewest, event.samples.size()) : fewest;
    for (const Diagnostics before = std::exchange(profile.diagnostics, {}); Diagnostic diagnostic : before.all()) {
        const bool isCut = diagnostic.id == problem::chainLimit.id || diagnostic.id == problem::dumpTooSmall.id ||
                           diagnostic.id == problem::stackWithoutRules.id;
        if (isCut && diagnostic.count * rare < fewest)
            diagnostic.severity = Severity::Note;
        profile.diagnostics.add(std::move(diagnostic));
    }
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
    found.features.info.source = file.name();

    progress.begin(PCLENS_TEXT("Reading samples"));
    const History history(found, options, progress);
    symbols::RuleBook rules(architectureOf(found), found.features.info, options, progress);
    ProfileBuilder builder;
    ProfileIds ids(history, builder);
    SampleStore store(found, describeEvents(found.attrs, found.features));
    BlockSource blocks(file, header, found, blockSize, progress);
    readSamples(blocks, found, history, rules, ids, store);
    store.reportSkipped(found);

    Profile& profile = builder.profile();
    profile.info = found.features.info;
    profile.info.format = "perf.data";
    profile.diagnostics = std::move(found.diagnostics);
    addEvents(std::move(store.events), found.attrs, profile);
    addLosses(found.sideBand, ids, profile);
    store.cutStacks.report(profile.diagnostics);
    playDownRareCuts(profile);
    profile.diagnostics.add(rules.diagnostics());
    std::move(store.offCpu).finish(ids, profile);
    std::move(store.io).finish(profile);
    addVerdict(found, profile);
    progress.advance(1);
    return std::move(builder).finish();
}

} // namespace pclens::perf
