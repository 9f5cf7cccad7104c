#include "core/formats/parse_errors.h"
#include "core/formats/perf_stat/core_kinds.h"
#include "core/formats/perf_stat/corrections.h"
#include "core/formats/perf_stat/dialect.h"
#include "core/formats/perf_stat/events.h"
#include "core/formats/perf_stat/listing.h"
#include "core/formats/readers.h"
#include "core/model/code_map_builder.h"
#include "core/model/profile_builder.h"
#include "core/pmu/cpus.h"
#include "core/support/text.h"

#include <fmt/core.h>

#include <cmath>
#include <set>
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
constexpr size_t mostCells = 10'000'000;

/// Without the colours and no-break spaces that text from a terminal or a web page has.
std::string plain(std::string text)
{
    size_t kept = 0;
    for (size_t i = 0; i < text.size(); ++i) {
        const std::string_view rest = std::string_view(text).substr(i, 20);
        const size_t end = rest.starts_with("\x1B[") ? rest.find_first_not_of("0123456789;", 2) : rest.size();
        if (end < rest.size() && rest[end] == 'm') {
            i += end;
        } else if (rest.starts_with("\u00A0")) {
            text[kept++] = ' ';
            ++i;
        } else {
            text[kept++] = text[i];
        }
    }
    text.resize(kept);
    return text;
}

/// Nothing marks the start of a run in what perf stat -x appends to a stream, but its rows come round again.
std::vector<Block> withRunsApart(std::vector<Block> blocks)
{
    const auto same = [](const Row& a, const Row& b) { return a.name == b.name && a.place == b.place; };
    std::vector<Block> result;
    for (Block& block : blocks) {
        const std::vector<Row> rows = std::exchange(block.rows, {});
        size_t period = block.time || block.elapsed ? rows.size() : 1;
        while (rows.size() % period != 0 ||
               !std::equal(rows.begin() + static_cast<ptrdiff_t>(period), rows.end(), rows.begin(), same))
            ++period;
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
        addOmittedZeros(listing_, mostCells);
        separateCgroups(listing_);
        profile_.info = {source, "perf stat", listing_.commandLine};
        profile_.info.recorderVersion = listing_.version;
        profile_.diagnostics = listing_.diagnostics;
        stack_ = builder_.stack({}, builder_.pc({0, builder_.module({std::string(unknownName)})}));
    }

    Profile build(Progress& progress) &&
    {
        const std::vector<Block>& blocks = listing_.blocks;
        if (blocks.size() * listing_.places.values().size() > mostCells)
            throw Error(PCLENS_TEXT("%1: has more than %2 pairs of an interval and a CPU or thread"),
                        {profile_.info.source, std::to_string(mostCells)});
        addPlaces();
        size_t runs = 0;
        for (auto first = blocks.begin(); first != blocks.end(); ++runs) {
            progress.throwIfCancelled();
            const auto last = std::find_if(first + 1, blocks.end(),
                                           [&](const Block& block) { return !block.time || block.run != first->run; });
            addRun({first, last});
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
        std::set<Place> places{};
        size_t uncounted = 0;
        bool supported = false;
    };

    /// Whatever is not a CPU becomes a thread, which filters and tables can tell apart.
    void addPlaces()
    {
        std::map<std::string, ThreadId> threads;
        for (const auto& [place, cgroup] : listing_.places.values()) {
            const std::optional<int32_t> cpu = cpuIn(place);
            std::string name(trimmed((cpu ? "" : place) + " " + cgroup));
            const auto [entry, isNew] = threads.try_emplace(name);
            if (isNew) {
                const std::optional<int32_t> id = cgroup.empty() ? threadIdIn(name) : std::nullopt;
                name.resize(id ? name.rfind('-') : name.size());
                entry->second = profile_.threads.add({id.value_or(-1), name, profile_.processes.add({-1, name})});
            }
            places_.push_back({entry->second, cpu.value_or(noCpu)});
        }
    }

    [[nodiscard]] bool isDuration(const Row& row) const
    {
        return split(listing_.names.values()[row.name].first, ':').front() == Event::durationName;
    }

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

    void addRun(std::span<const Block> run)
    {
        std::map<Key, size_t> usual;
        for (const Block& block : run) {
            for (const auto& [key, count] : copiesIn(block))
                usual[key] = std::max(usual[key], count);
        }
        const std::optional<uint64_t> late = lateStart(run);
        uint64_t before = late.value_or(0);
        for (const Block& block : run) {
            std::optional<double> length = block.time ? static_cast<double>(*block.time - before) : lengthOf(block);
            const uint64_t start = profile_.intervals.empty() ? 0 : profile_.intervals.back().end;
            if (length.value_or(0) + static_cast<double>(start) > static_cast<double>(latestTime))
                throw Error(PCLENS_TEXT("%1: its times add up to more than a century"), {profile_.info.source});
            const uint64_t span = length ? static_cast<uint64_t>(std::round(*length)) : lengthIfUnknown;
            profile_.intervals.push_back({start, start + std::max<uint64_t>(span, 1), !block.time, block.command});
            if (length && (!late || &block != run.data()))
                addDuration(*length, start);
            addReadings(block, usual, start);
            before = block.time.value_or(0);
        }
    }

    void addDuration(double length, uint64_t start)
    {
        duration_.samples.add({std::round(length), stack_, start, places_.front().thread, places_.front().cpu});
        duration_.running.add(1);
    }

    /// A name and a place.
    using Key = std::pair<uint32_t, uint32_t>;

    static std::map<Key, size_t> copiesIn(const Block& block)
    {
        std::map<Key, size_t> counts;
        for (const Row& row : block.rows)
            ++counts[{row.name, row.place}];
        return counts;
    }

    EventId eventFor(uint32_t name, size_t copy)
    {
        const auto [entry, isNew] = events_.try_emplace({name, copy}, profile_.events.size());
        if (isNew && profile_.events.size() == mostEvents)
            throw Error(PCLENS_TEXT("%1: has more than %2 events"), {profile_.info.source, std::to_string(mostEvents)});
        if (isNew) {
            profile_.events.add(eventNamed(listing_.names.values()[name].first, listing_.names.values()[name].second));
            records_.add({});
            runTimes_.add(0);
        }
        return entry->second;
    }

    void addReadings(const Block& block, const std::map<Key, size_t>& usual, uint64_t start)
    {
        const std::map<Key, size_t> copies = copiesIn(block);
        std::map<Key, size_t> seen;
        std::vector<std::tuple<Place, EventId, const Row*>> readings;
        for (const Row& row : block.rows) {
            const Key key{row.name, row.place};
            ++rowsByName_[row.name];
            if (isDuration(row))
                duration_.computed = false;
            else if (copies.at(key) != usual.at(key)) // only their order tells which group each is of
                ++strays_[row.name];
            else
                readings.emplace_back(places_[row.place], eventFor(row.name, seen[key]++), &row);
        }
        std::ranges::sort(readings);
        for (const auto& [place, id, row] : readings) {
            Record& record = records_[id];
            record.places.insert(place);
            record.supported = record.supported || row->supported;
            record.uncounted += row->value ? 0 : 1;
            runTimes_[id] += row->runTime.value_or(row->value ? row->running : 0);
            Event& event = profile_.events[id];
            if (row->value && !event.readingAt(start, place)) {
                event.samples.add({*row->value, stack_, start, place.thread, place.cpu});
                event.running.add(row->running);
            }
        }
    }

    void reportStrays()
    {
        size_t all = 0;
        double share = 0;
        for (const auto& [name, count] : strays_) {
            all += count;
            share = std::max(share, shareOf(count, rowsByName_[name]));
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
            event.places.assign(record.places.begin(), record.places.end());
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
    std::map<std::pair<uint32_t, size_t>, EventId> events_;
    std::map<uint32_t, size_t> rowsByName_;
    std::map<uint32_t, size_t> strays_; ///< How many of those were left out.
    IdVector<EventId, Record> records_;
    IdVector<EventId, double> runTimes_;
    Event duration_{.name = std::string(Event::durationName), .unit = "ns", .sampled = false, .computed = true};
};

} // namespace

Claim claim(std::string_view head)
{
    return claimOn(plain(std::string(head)));
}

Dataset read(const InputFile& file, Progress& progress)
{
    progress.begin(PCLENS_TEXT("Reading the counters"));
    const std::string text = plain(file.read(0, file.size()));
    Listing listing = listingOf(text, progress);
    if (listing.blocks.empty() && holdsOnlyMetrics(text))
        throw Error(PCLENS_TEXT("%1: holds no counts, only the ratios that perf stat prints with --metric-only or "
                                "--topdown. Run it without them, or with -M in place of --topdown."),
                    {file.name()});
    if (listing.blocks.empty())
        throw Error(
            PCLENS_TEXT("%1: holds no counts. Run perf stat without --metric-only and --topdown, and let it finish."),
            {file.name()});
    const auto profile = std::make_shared<Profile>(Builder(std::move(listing), file.name()).build(progress));
    if (const size_t at = text.rfind(pmu::cpuComment); at != std::string::npos)
        profile->info.cpuId =
            trimmed(split(std::string_view(text).substr(at + pmu::cpuComment.size(), 40), '\n').front());
    return {profile, std::make_shared<CodeMap>(CodeMapBuilder(*profile).finish())};
}

} // namespace pclens::perf_stat
