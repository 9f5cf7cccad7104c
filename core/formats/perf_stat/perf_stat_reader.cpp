#include "core/formats/parse_errors.h"
#include "core/formats/perf_stat/core_kinds.h"
#include "core/formats/perf_stat/corrections.h"
#include "core/formats/perf_stat/dialect.h"
#include "core/formats/perf_stat/events.h"
#include "core/formats/perf_stat/listing.h"
#include "core/formats/readers.h"
#include "core/model/code_map_builder.h"
#include "core/model/profile_builder.h"
#include "core/support/parsing.h"
#include "core/support/text.h"

#include <fmt/core.h>

#include <cmath>
#include <utility>

namespace pclens::perf_stat {
namespace {

constexpr DiagnosticKind unsupported{
    "not-supported", Severity::Warning,
    PCLENS_TEXT("The machine could not count these events, so they have no value: %2."),
    PCLENS_TEXT("A virtual machine needs a virtual PMU for hardware events.")};
constexpr DiagnosticKind uncounted{
    "not-counted", Severity::Warning, PCLENS_TEXT("Some readings of %2 were not counted, and are gaps: %1 in all."),
    PCLENS_TEXT("The event got no counter: count fewer events, use longer intervals, or turn off the NMI watchdog.")};
constexpr DiagnosticKind multiplexed{
    "badly-multiplexed", Severity::Warning,
    PCLENS_TEXT("Badly multiplexed: %2 had a counter for as little as %3 of the time, and perf scaled the counts up."),
    PCLENS_TEXT("Count fewer events in one run; pclens plan packs them into the fewest groups.")};
constexpr DiagnosticKind strayCopies{
    "stray-copies", Severity::Warning,
    PCLENS_TEXT("Readings of an event that is in several groups were left out where one of them is missing: %1."),
    PCLENS_TEXT("The file is cut short or damaged.")};
constexpr DiagnosticKind severalRuns{
    "several-runs", Severity::Note,
    PCLENS_TEXT("The file holds %1 runs. Totals are over all of them, laid end to end."), ""};

constexpr uint64_t lengthIfUnknown = 1'000'000'000;
constexpr uint64_t latestTime = uint64_t{1} << 62U;
constexpr size_t mostEvents = 4096;
/// How many readings a file may lack, so that the work on them stays in proportion to its size.
constexpr size_t mostMissing = 10'000'000;
constexpr size_t mostZerosPerRow = 8;

/// Nothing marks the start of a run in what perf stat -x appends to a stream, but its rows come round again.
std::vector<Block> withRunsApart(std::vector<Block> blocks)
{
    const auto same = [](const Row& a, const Row& b) { return a.name == b.name && a.place == b.place; };
    std::vector<Block> result;
    for (Block& block : blocks) {
        std::vector<Row> rows = std::exchange(block.rows, {});
        size_t period = block.time || block.elapsed ? rows.size() : 1;
        while (rows.size() % period != 0 ||
               !std::equal(rows.begin() + static_cast<ptrdiff_t>(period), rows.end(), rows.begin(), same))
            ++period;
        if (period == rows.size()) {
            result.emplace_back(std::move(block)).rows = std::move(rows);
            continue;
        }
        for (auto row = rows.begin(); row != rows.end(); row += static_cast<ptrdiff_t>(period))
            result.emplace_back(block).rows.assign(row, row + static_cast<ptrdiff_t>(period));
    }
    return result;
}

double badlyMultiplexedShare(const Event& event)
{
    double all = 0;
    double rough = 0;
    for (size_t i = 0; i < event.samples.size(); ++i) {
        all += event.samples.weight[i];
        rough += event.running[i] < badlyMultiplexedBelow ? event.samples.weight[i] : 0;
    }
    return all > 0 ? rough / all : 1;
}

class Builder {
public:
    Builder(Listing listing, const std::string& source) : listing_(std::move(listing)), profile_(builder_.profile())
    {
        listing_.blocks = withRunsApart(std::move(listing_.blocks));
        zeroSleepers(listing_);
        apportionCoreKinds(listing_);
        for (const Block& block : listing_.blocks)
            rowCount_ += block.rows.size();
        addOmittedZeros(listing_, mostMissing + mostZerosPerRow * rowCount_);
        separateCgroups(listing_);
        profile_.info = {source, "perf stat", listing_.commandLine};
        profile_.info.recorderVersion = listing_.version;
        profile_.info.cpuId = listing_.cpu;
        profile_.diagnostics = listing_.diagnostics;
        stack_ = builder_.stack({}, builder_.pc({0, builder_.module({std::string(unknownName)})}));
    }

    Profile build(Progress& progress) &&
    {
        const std::vector<Block>& blocks = listing_.blocks;
        addPlaces();
        // Threads come and go. Any other place is looked at in every interval.
        const auto isNoThread = [&](const Place& place) { return profile_.threads[place.thread].tid < 0; };
        if (blocks.size() * static_cast<size_t>(std::ranges::count_if(places_, isNoThread)) > mostMissing + rowCount_)
            throw Error(PCLENS_TEXT("%1: more than %2 pairs of an interval and a CPU have no line"),
                        {profile_.info.source, std::to_string(mostMissing)});
        for (const auto& [name, unit] : listing_.names.values())
            names_.push_back({.isDuration = name.substr(0, name.find(':')) == Event::durationName});
        size_t runs = 0;
        for (auto first = blocks.begin(); first != blocks.end(); ++runs) {
            const auto last = std::find_if(first + 1, blocks.end(),
                                           [&](const Block& block) { return !block.time || block.run != first->run; });
            addRun({first, last}, progress);
            first = last;
        }
        if (runs > 1)
            profile_.diagnostics.add(severalRuns, {}, runs);
        else if (profile_.info.command.empty())
            profile_.info.command = blocks.front().command;
        finishEvents();
        return std::move(builder_).finish();
    }

private:
    /// What is known about an event beyond its readings.
    struct Record {
        size_t uncounted = 0;
        bool supported = false;
        std::vector<std::pair<Place, const Row*>> inBlock{}; ///< Its rows in the block that is being added.
    };

    /// What is known about one of the listing's names.
    struct Name {
        bool isDuration = false;
        size_t rows = 0;
        size_t strays = 0; ///< How many of those were left out.
        std::vector<EventId> copies{};
    };

    /// How often a name has a row at a place.
    struct Copies {
        const Block* run = nullptr; ///< Its first block.
        uint32_t usual = 0;         ///< The most in any block of that run.
        uint32_t inBlock = 0;
        uint32_t listed = 0; ///< How many of the name's events have the place by now.
    };

    /// Whatever is not a CPU becomes a thread, which filters and tables can tell apart.
    void addPlaces()
    {
        TextCache<ThreadId> threads;
        for (const auto& [place, cgroup] : listing_.places.values()) {
            const std::optional<int32_t> cpu = cpuIn(place);
            const std::string name(trimmed((cpu ? "" : place) + " " + cgroup));
            const std::optional<int32_t> id = cgroup.empty() ? threadIdIn(name) : std::nullopt;
            const ThreadId thread = threads.get(name, [&] {
                const std::string shown = name.substr(0, id ? name.rfind('-') : npos);
                return profile_.threads.add({id.value_or(-1), shown, profile_.processes.add({-1, shown})});
            });
            places_.push_back({thread, cpu.value_or(noCpu)});
        }
    }

    [[nodiscard]] bool isDuration(const Row& row) const { return names_[row.name].isDuration; }

    /// How long a whole run took. A counter on a CPU is enabled all the time, so its run time tells too.
    [[nodiscard]] std::optional<double> lengthOf(const Block& block) const
    {
        std::optional<double> length = block.elapsed;
        for (const Row& row : block.rows) {
            const uint32_t cpus = places_[row.place].cpu == noCpu ? row.cpus : 1;
            if (isDuration(row) && row.value > 0)
                return row.value;
            if (!length && row.value && row.runTime > 0 && !isDuration(row) && row.running == 1 && cpus > 0 &&
                listing_.places.values()[row.place].second.empty())
                length = *row.runTime / cpus;
        }
        return length;
    }

    /// The start of the first interval, if the file lacks those before it.
    static std::optional<uint64_t> lateStart(std::span<const Block> run)
    {
        uint64_t longest = 0;
        for (size_t i = 1; i < run.size(); ++i)
            longest = std::max(longest, *run[i].time - *run[i - 1].time);
        return run.size() > 2 && *run[0].time / 3 > longest / 2 ? std::optional(*run[0].time - longest) : std::nullopt;
    }

    void addRun(std::span<const Block> run, Progress& progress)
    {
        for (const Block& block : run) {
            progress.throwIfCancelled();
            countCopies(block);
            for (const auto& [index, copy] : copyOfRow_) {
                Copies& copies = copies_[index];
                copies.usual =
                    std::max(std::exchange(copies.run, run.data()) == run.data() ? copies.usual : 0, copy + 1);
            }
        }
        const std::optional<uint64_t> late = lateStart(run);
        uint64_t before = late.value_or(0);
        for (const Block& block : run) {
            progress.throwIfCancelled();
            std::optional<double> length = block.time ? static_cast<double>(*block.time - before) : lengthOf(block);
            const uint64_t start = profile_.intervals.empty() ? 0 : profile_.intervals.back().end;
            if (length.value_or(0) + static_cast<double>(start) > static_cast<double>(latestTime))
                throw Error(PCLENS_TEXT("%1: its times add up to more than a century"), {profile_.info.source});
            const uint64_t span = length ? static_cast<uint64_t>(std::round(*length)) : lengthIfUnknown;
            profile_.intervals.push_back({start, start + std::max<uint64_t>(span, 1), !block.time, block.command});
            if (length && (!late || &block != run.data()))
                addDuration(*length, start);
            addReadings(block, start);
            before = block.time.value_or(0);
        }
    }

    void addDuration(double length, uint64_t start)
    {
        duration_.samples.add({std::round(length), stack_, start, places_.front().thread, places_.front().cpu});
        duration_.running.add(1);
    }

    /// Fills in `copyOfRow_` and Copies::inBlock.
    void countCopies(const Block& block)
    {
        for (const auto& [index, copy] : copyOfRow_)
            copies_[index].inBlock = 0;
        copyOfRow_.clear();
        for (const Row& row : block.rows) {
            const auto [entry, isNew] = copyIndices_.try_emplace(uint64_t{row.name} << 32U | row.place, copies_.size());
            if (isNew)
                copies_.emplace_back();
            copyOfRow_.emplace_back(entry->second, copies_[entry->second].inBlock++);
        }
    }

    /// A name's copies are asked for in order.
    EventId eventFor(uint32_t name, size_t copy)
    {
        std::vector<EventId>& events = names_[name].copies;
        if (copy < events.size())
            return events[copy];
        if (profile_.events.size() == mostEvents)
            throw Error(PCLENS_TEXT("%1: has more than %2 events"), {profile_.info.source, std::to_string(mostEvents)});
        records_.add({});
        runTimes_.add(0);
        const auto& [text, unit] = listing_.names.values()[name];
        return events.emplace_back(profile_.events.add(eventNamed(text, unit)));
    }

    void addReadings(const Block& block, uint64_t start)
    {
        countCopies(block);
        std::vector<EventId> events;
        for (size_t i = 0; i < block.rows.size(); ++i) {
            const Row& row = block.rows[i];
            Copies& copies = copies_[copyOfRow_[i].first];
            const uint32_t copy = copyOfRow_[i].second;
            ++names_[row.name].rows;
            if (isDuration(row)) {
                duration_.computed = false;
            } else if (copies.inBlock != copies.usual) { // only their order tells which group each is of
                ++names_[row.name].strays;
            } else {
                const EventId id = eventFor(row.name, copy);
                if (copy == copies.listed) {
                    ++copies.listed;
                    profile_.events[id].places.push_back(places_[row.place]);
                }
                if (records_[id].inBlock.empty())
                    events.push_back(id);
                records_[id].inBlock.emplace_back(places_[row.place], &row);
            }
        }
        for (const EventId id : events)
            addRowsOf(id, start);
    }

    void addRowsOf(EventId id, uint64_t start)
    {
        Record& record = records_[id];
        Event& event = profile_.events[id];
        if (!std::ranges::is_sorted(record.inBlock))
            std::ranges::sort(record.inBlock);
        Place latest;
        for (const auto& [place, row] : record.inBlock) {
            record.supported = record.supported || row->supported;
            record.uncounted += row->value ? 0 : 1;
            runTimes_[id] += row->runTime.value_or(row->value ? row->running : 0);
            if (row->value && std::exchange(latest, place) != place) {
                event.samples.add({*row->value, stack_, start, place.thread, place.cpu});
                event.running.add(row->running);
            }
        }
        record.inBlock.clear();
    }

    void reportStrays()
    {
        size_t all = 0;
        double share = 0;
        for (const Name& name : names_) {
            all += name.strays;
            share = std::max(share, name.strays > 0 ? shareOf(name.strays, name.rows) : 0);
        }
        if (all > 0)
            profile_.diagnostics.add(strayCopies, {}, all, share);
    }

    void finishEvents()
    {
        assignGroups(profile_.events, runTimes_, listing_.commandLine);
        std::vector<std::string> missing;
        std::vector<std::string> gappy;
        std::vector<std::string> rough;
        const auto note = [](std::vector<std::string>& names, const Event& event) {
            if (std::ranges::count(names, event.name) == 0)
                names.push_back(event.name);
        };
        size_t gaps = 0;
        double least = 1;
        double gappyShare = 0;
        double roughShare = 0;
        for (const EventId id : profile_.events.ids()) {
            Event& event = profile_.events[id];
            const Record& record = records_[id];
            std::ranges::stable_sort(event.places);
            event.places.erase(std::ranges::unique(event.places).begin(), event.places.end());
            if (!record.supported || record.uncounted > 0)
                note(record.supported ? gappy : missing, event);
            if (record.supported) {
                gaps += record.uncounted;
                gappyShare = std::max(gappyShare, shareOf(record.uncounted, record.uncounted + event.samples.size()));
            }
            double own = 1;
            event.running.forEachDistinct([&](double running) { own = std::min(own, running); });
            if (own < badlyMultiplexedBelow) {
                note(rough, event);
                roughShare = std::max(roughShare, badlyMultiplexedShare(event));
            }
            least = std::min(least, own);
        }
        if (!missing.empty())
            profile_.diagnostics.add(unsupported, {firstFew(missing, mostNamed)});
        if (!gappy.empty())
            profile_.diagnostics.add(uncounted, {firstFew(gappy, mostNamed)}, gaps, gappyShare);
        if (!rough.empty())
            profile_.diagnostics.add(multiplexed, {firstFew(rough, mostNamed), fmt::format("{:.3g}%", 100 * least)}, 1,
                                     roughShare);
        reportStrays();
        if (duration_.samples.size() > 0 || !duration_.computed) {
            duration_.places = {places_.front()};
            profile_.events.add(std::move(duration_));
        }
    }

    Listing listing_;
    ProfileBuilder builder_;
    Profile& profile_;
    StackId stack_;
    std::vector<Place> places_;
    size_t rowCount_ = 0; ///< As the file has them.
    std::vector<Name> names_;
    std::vector<Copies> copies_;
    FlatMap<uint64_t, uint32_t> copyIndices_;              ///< By name and place.
    std::vector<std::pair<uint32_t, uint32_t>> copyOfRow_; ///< Of one block: an index into `copies_`, and which it is.
    IdVector<EventId, Record> records_;
    IdVector<EventId, double> runTimes_;
    Event duration_{.name = std::string(Event::durationName), .unit = "ns", .sampled = false, .computed = true};
};

} // namespace

Claim claim(std::string_view head)
{
    std::string text(head);
    makePlain(text);
    return claimOn(text);
}

Dataset read(const InputFile& file, Progress& progress)
{
    progress.begin(PCLENS_TEXT("Reading the counters"));
    Listing listing = listingOf(file, progress);
    if (listing.holdsOnlyMetrics)
        throw Error(PCLENS_TEXT("%1: holds no counts, only the ratios that perf stat prints with --metric-only or "
                                "--topdown. Run it without them, or with -M in place of --topdown."),
                    {file.name()});
    if (listing.blocks.empty())
        throw Error(
            PCLENS_TEXT("%1: holds no counts. Run perf stat without --metric-only and --topdown, and let it finish."),
            {file.name()});
    const auto profile = std::make_shared<Profile>(Builder(std::move(listing), file.name()).build(progress));
    return {profile, std::make_shared<CodeMap>(CodeMapBuilder(*profile).finish())};
}

} // namespace pclens::perf_stat
