#include "core/align/merger.h"

#include "core/align/warning_merger.h"
#include "core/support/text.h"

#include <array>
#include <utility>

namespace pclens {
namespace {

constexpr DiagnosticKind startTogether{"merge-time", Severity::Note,
                                       PCLENS_TEXT("Each file's times count from its own first sample."),
                                       PCLENS_TEXT("Equal times in two files need not be the same moment.")};
constexpr DiagnosticKind endToEnd{
    "merge-end-to-end", Severity::Note, PCLENS_TEXT("The counter files are laid end to end, as runs are."),
    PCLENS_TEXT("Counts add up, and so do durations: a rate is the files' mean, not their sum.")};
constexpr DiagnosticKind severalHosts{
    "merge-hosts", Severity::Note, PCLENS_TEXT("The files come from %1 hosts, whose CPUs of equal number share a row."),
    PCLENS_TEXT("Kernel code is named only by build id. Merge a session of each host to keep all their names.")};
constexpr DiagnosticKind otherArchitecture{
    "merge-architectures", Severity::Warning,
    PCLENS_TEXT("Recorded on another architecture than %3, and so named only by build id: %2."),
    PCLENS_TEXT("Convert each file to a session first, and merge those.")};
constexpr DiagnosticKind someWithoutStacks{"merge-partial-stacks", Severity::Warning,
                                           PCLENS_TEXT("No call stacks in %2, so callers get no cost from there."),
                                           PCLENS_TEXT("Self cost is right; filter by source for inclusive cost.")};
constexpr DiagnosticKind someWithoutTimes{
    "merge-partial-times", Severity::Warning,
    PCLENS_TEXT("No times in %2, so the timeline and filters on time leave those samples out."), ""};
constexpr DiagnosticKind damaged{"merge-damaged", Severity::Serious, PCLENS_TEXT("The serious warnings are about %2."),
                                 PCLENS_TEXT("Open one of those alone to see its own.")};

constexpr std::array<std::pair<std::string_view, std::string RunInfo::*>, 8> infoMembers{{
    {"format", &RunInfo::format},
    {"command", &RunInfo::command},
    {"host", &RunInfo::hostname},
    {"kernel", &RunInfo::kernelRelease},
    {"architecture", &RunInfo::architecture},
    {"cpu", &RunInfo::cpuDescription},
    {"cpu id", &RunInfo::cpuId},
    {"recorder", &RunInfo::recorderVersion},
}};

std::string listOf(std::vector<std::string> names)
{
    constexpr size_t most = 4;
    const size_t count = names.size();
    names.resize(std::min(count, most));
    return join(names, ", ") + (count > most ? " (+" + std::to_string(count - most) + ")" : "");
}

const char* kindOf(const Profile& profile)
{
    if (profile.hasReadings())
        return PCLENS_TEXT("counter readings");
    return profile.holdsTimings ? PCLENS_TEXT("timings") : PCLENS_TEXT("samples");
}

bool needsLookUp(const Dataset& dataset)
{
    return !dataset.code || std::ranges::any_of(dataset.code->binaries, &Binary::pending);
}

} // namespace

void Merger::checkKind(const Profile& profile, const std::string& name)
{
    names_.push_back(name);
    if (names_.size() == 1) {
        merged_.info.source = profile.info.source;
        merged_.holdsTimings = profile.holdsTimings;
    } else if (std::string_view(kindOf(profile)) != kindOf(merged_)) {
        throw Error(PCLENS_TEXT("%1 holds %t2 and %3 holds %t4, which do not add up. Open them one at a time."),
                    {names_.front(), kindOf(merged_), name, kindOf(profile)});
    }
}

void Merger::addInfo(const Dataset& dataset)
{
    for (const auto& [key, member] : infoMembers) {
        // A recording that does not name its host must not pass for one of this machine's, and get its kernel's names.
        const std::string& value = dataset.profile->info.*member;
        if (!value.empty() || (!dataset.code && member == &RunInfo::hostname))
            facts_[key].insert(value);
    }
}

void Merger::finishInfo()
{
    for (const auto& [key, member] : infoMembers) {
        const std::set<std::string>& values = facts_[key];
        std::vector<std::string> list(values.begin(), values.end());
        if (list.size() > 1 && list.front().empty())
            list.front() = unknownName;
        const bool listsWell = member == &RunInfo::format || member == &RunInfo::hostname;
        if (list.size() == 1 || listsWell)
            merged_.info.*member = listOf(std::move(list));
    }
    if (!architecture_.empty())
        merged_.info.architecture = architecture_;
    if (const size_t hosts = facts_["host"].size(); hosts > 1)
        merged_.diagnostics.add(severalHosts, {}, hosts);
}

void Merger::addTasks(const Profile& profile, const std::string& name)
{
    const size_t firstOrigin = merged_.origins.size();
    const std::string folder = name + '/';
    for (const std::string& origin : profile.origins)
        merged_.origins.add(folder + origin);
    if (profile.origins.empty())
        merged_.origins.add(name);

    const size_t firstProcess = merged_.processes.size();
    for (Process process : profile.processes) {
        process.origin = OriginId(firstOrigin + (process.origin ? process.origin.index() : 0));
        merged_.processes.add(std::move(process));
    }
    for (Thread thread : profile.threads) {
        thread.process = ProcessId(firstProcess + thread.process.index());
        merged_.threads.add(std::move(thread));
    }
}

/// Returns what to add to the profile's times.
uint64_t Merger::addTimes(const Profile& profile, const std::string& name)
{
    if (!profile.hasTime()) {
        if (profile.sampleCount() > 0)
            timeless_.push_back(names_.size() - 1);
        return 0;
    }
    ++timed_;
    const uint64_t shift = end_ - profile.firstTime;
    // Readings and timings are in the order of the run, and must stay so.
    if (profile.hasReadings() || profile.holdsTimings) {
        if (profile.lastTime - profile.firstTime > noTime / 2 - end_)
            throw Error(PCLENS_TEXT("%1: with this file the times add up to centuries"), {name});
        end_ = profile.lastTime + shift;
    }
    for (CounterInterval interval : profile.intervals) {
        interval.start += shift;
        interval.end += shift;
        merged_.intervals.push_back(std::move(interval));
    }
    return shift;
}

void Merger::addDiagnostics(const Dataset& dataset)
{
    const Diagnostics& own = dataset.profile->diagnostics;
    if (std::ranges::count(own.all(), Severity::Serious, &Diagnostic::severity) > 0)
        damaged_.push_back(names_.size() - 1);
    ofProfiles_.push_back(own);
    ofCode_.push_back(dataset.code ? dataset.code->diagnostics : Diagnostics());
}

void Merger::report(const DiagnosticKind& kind, const std::vector<size_t>& files, std::optional<double> share,
                    std::vector<std::string> further)
{
    std::vector<std::string> names(files.size());
    std::ranges::transform(files, names.begin(), [&](size_t file) { return names_[file]; });
    further.insert(further.begin(), listOf(std::move(names)));
    merged_.diagnostics.add(kind, std::move(further), 1, share);
}

void Merger::add(const Dataset& dataset, const std::string& name)
{
    const Profile& profile = *dataset.profile;
    checkKind(profile, name);
    addInfo(dataset);
    addDiagnostics(dataset);
    merged_.stacksAreEstimated = merged_.stacksAreEstimated || profile.stacksAreEstimated;
    if (!profile.hasCallers() && profile.sampleCount() > 0)
        stackless_.push_back(names_.size() - 1);

    const std::string architecture = needsLookUp(dataset) ? profile.info.architecture : "";
    if (architecture_.empty())
        architecture_ = architecture;
    const bool foreign = !architecture.empty() && architecture != architecture_;
    if (foreign)
        foreign_.push_back(names_.size() - 1);

    const Placement placement{code_.add(dataset, foreign), merged_.threads.size(), addTimes(profile, name)};
    addTasks(profile, name);
    events_.add(profile, placement);
    for (const Loss& loss : profile.losses) {
        const uint64_t time =
            loss.time == noTime || !profile.hasTime() ? noTime : std::max(loss.time, profile.firstTime);
        merged_.losses.push_back({placement.ofTime(time), loss.count, placement.of(loss.thread), loss.cpu});
    }
    const auto placed = [&](uint64_t time) { return placement.ofTime(std::max(time, profile.firstTime)); };
    for (const WatchedTime& time : profile.hasTime() ? profile.watched : std::vector<WatchedTime>())
        merged_.watched.push_back({placement.of(time.thread), placed(time.start), placed(time.end)});
}

Dataset Merger::finish() &&
{
    events_.finish();
    finishInfo();
    const std::vector<double> shares = events_.sharesOfFiles();
    const auto shareOf = [&](const std::vector<size_t>& files) {
        double share = 0;
        for (const size_t file : files)
            share += shares[file];
        return std::min(share, 1.0);
    };
    Diagnostics& diagnostics = merged_.diagnostics;
    const Diagnostics ofMerging = std::exchange(diagnostics, mergeWarnings(std::move(ofProfiles_), shares));
    // Which files they are about matters as much as the serious warnings do.
    const auto serious = std::ranges::find(diagnostics.all(), Severity::Serious, &Diagnostic::severity);
    if (serious != diagnostics.all().end() && damaged_.size() < names_.size())
        report(damaged, damaged_, serious->share);
    diagnostics.add(ofMerging);
    if (!foreign_.empty())
        report(otherArchitecture, foreign_, shareOf(foreign_), {architecture_});
    if (!stackless_.empty() && merged_.hasCallers())
        report(someWithoutStacks, stackless_, shareOf(stackless_));
    if (!timeless_.empty() && timed_ > 0)
        report(someWithoutTimes, timeless_, shareOf(timeless_));
    if (timed_ > 1 && !merged_.holdsTimings)
        diagnostics.add(merged_.hasReadings() ? endToEnd : startTogether);

    std::shared_ptr<const CodeMap> code = std::move(code_).finish(mergeWarnings(std::move(ofCode_), shares));
    summarise(merged_);
    return {std::make_shared<Profile>(std::move(merged_)), std::move(code)};
}

} // namespace pclens
