#include "core/model/waits.h"

#include "core/model/filter.h"
#include "core/model/namesakes.h"
#include "core/model/own_code.h"
#include "core/support/glob.h"

#include <algorithm>

namespace pclens {
namespace {

constexpr std::string_view interruptName = PCLENS_TEXT("[interrupt]");

std::string_view waitWordOf(WaitKind kind)
{
    return waitWords[static_cast<size_t>(kind)];
}

std::optional<WaitKind> kindOf(Role role)
{
    switch (role) {
    case Role::Lock: return WaitKind::Lock;
    case Role::ReadWrite:
    case Role::Poll: return WaitKind::Io;
    case Role::Sleep: return WaitKind::Sleep;
    case Role::Join:
    case Role::Barrier: return WaitKind::Join;
    default: return std::nullopt;
    }
}

/// Distributions strip these runtimes. What then has no name there is all but always their code for waiting.
bool isInStrippedOpenMp(const Dataset& dataset, FunctionId id)
{
    static const Glob runtimes("libgomp*|libomp*|libiomp*");
    const Function& function = dataset.code->functions[id];
    return function.name == unknownName && runtimes.matches(dataset.profile->modules[function.module].name);
}

/// The innermost frame that tells, below the user's own code. A condition variable does not, since barriers and some
/// locks are made of one.
std::optional<WaitKind> kindOf(StackId stack, const Dataset& dataset, const OwnCode& own, const FunctionRoles& roles)
{
    if (isCausedByRecording(dataset, stack, roles))
        return WaitKind::Other;
    const CodeMap& code = *dataset.code;
    std::optional<WaitKind> otherwise;
    for (; stack; stack = dataset.profile->stacks[stack].parent) {
        for (FrameId frame = code.locations[locationOf(dataset.profile->stacks[stack].pc)].frame; frame;
             frame = code.frames[frame].inlinedInto) {
            const FunctionId function = code.frames[frame].function;
            if (own.has(frame) && code.functions[function].name != unknownName)
                return otherwise;
            if (const std::optional<WaitKind> kind = kindOf(roles[function]))
                return kind;
            if (isInStrippedOpenMp(dataset, function))
                otherwise = WaitKind::Join;
        }
    }
    return otherwise;
}

/// What the two keys' values are called. That takes a look at all of the code map, and is asked value by value, so each
/// thread keeps the answers for the last dataset.
struct Names {
    std::weak_ptr<const Profile> profile{};
    std::weak_ptr<const CodeMap> code{};
    std::vector<WaitKind> kinds{};
    std::vector<Site> wakers{};
};

const Names& namesOf(const Dataset& dataset)
{
    thread_local Names last;
    if (last.profile.lock() != dataset.profile || last.code.lock() != dataset.code)
        last = {dataset.profile, dataset.code, waitKindsOf(dataset), wakerSitesOf(dataset)};
    return last;
}

std::string nameOfWait(const KeyValue& value)
{
    if (value.index > 0)
        return std::string(waitWordOf(namesOf(value.dataset).kinds[value.index]));
    return std::string(columnValues(value.profile(), Key::Wait).size() > 1 ? PCLENS_TEXT("[running]") : unknownName);
}

const Function* wakingFunction(const KeyValue& value)
{
    const FrameId frame = value.index > 0 ? namesOf(value.dataset).wakers[value.index].frame : FrameId();
    return frame ? &value.code().functions[value.code().frames[frame].function] : nullptr;
}

std::string nameOfWaker(const KeyValue& value)
{
    const Function* function = wakingFunction(value);
    return function != nullptr ? function->name : columnValues(value.profile(), Key::Waker)[value.index].name;
}

std::string wakingThread(const KeyValue& value)
{
    const ThreadId thread = columnValues(value.profile(), Key::Waker)[value.index].thread;
    return thread ? value.profile().threads[thread].name : "";
}

/// Like "unlock@worker".
std::string wakerWithThread(const KeyValue& value)
{
    return nameOfWaker(value) + '@' + wakingThread(value);
}

Dimension::Test wakerTest(const Dataset& /*dataset*/, const Term& term)
{
    return [glob = Glob(term.glob), ofFunctions = FunctionGlob(term.glob)](const KeyValue& value) {
        const Function* function = wakingFunction(value);
        return (function != nullptr ? ofFunctions.matches(*function) : glob.matches(nameOfWaker(value))) ||
               (glob.mentions('@') && glob.matches(wakerWithThread(value)));
    };
}

} // namespace

void WaitColumns::Values::add(std::string_view name, Waker where, uint32_t detail)
{
    const auto [entry, isNew] = known.try_emplace({where.stack, detail}, static_cast<uint32_t>(values.size() + 1));
    if (isNew)
        values.push_back({std::string(name), where.stack, where.thread});
    ids.add(entry->second);
}

void WaitColumns::addBlocked(StackId stack, bool isUninterruptible, std::optional<Waker> waker)
{
    const WaitKind otherwise = isUninterruptible ? WaitKind::Io : WaitKind::Other;
    waits_.add(waitWordOf(otherwise), {stack}, static_cast<uint32_t>(otherwise));
    if (waker)
        wakers_.add(waker->thread ? unknownName : interruptName, *waker, waker->thread.index());
    else
        wakers_.ids.add(0);
}

void WaitColumns::addPreempted()
{
    waits_.add(waitWordOf(WaitKind::Preempted), {}, static_cast<uint32_t>(WaitKind::Preempted));
    wakers_.ids.add(0);
}

void WaitColumns::finish(Event& event, Profile& profile) &&
{
    for (const auto& [key, own] : {std::pair(Key::Wait, &waits_), {Key::Waker, &wakers_}}) {
        if (own->values.empty())
            continue;
        const std::string word(wordOf(key));
        std::vector<ColumnValue>& values = profile.columnValues.try_emplace(word, 1).first->second;
        Column<uint32_t>& ids = event.samples.columns[word];
        // Another event's values may be there already.
        for (size_t index = 0; index < own->ids.size(); ++index)
            ids.add(own->ids[index] == 0 ? 0 : own->ids[index] + static_cast<uint32_t>(values.size()) - 1);
        values.insert(values.end(), own->values.begin(), own->values.end());
    }
}

void takeAsEndedWaits(Event& event, Profile& profile)
{
    Samples& samples = event.samples;
    WaitColumns columns;
    Column<uint64_t> starts;
    for (size_t index = 0; index < samples.size(); ++index) {
        const uint64_t end = samples.time[index];
        const bool hasStart = end != noTime && samples.weight[index] <= static_cast<double>(end);
        starts.add(hasStart ? end - std::min(end, static_cast<uint64_t>(samples.weight[index])) : noTime);
        columns.addBlocked(samples.stack[index], false, std::nullopt);
    }
    samples.time = std::move(starts);
    event.lasts = true;
    std::move(columns).finish(event, profile);
}

EventId waitEventOf(const Profile& profile)
{
    // One that pclens worked out comes last, and has every wait.
    EventId found;
    for (const EventId id : profile.events.ids())
        found = profile.events[id].lasts ? id : found;
    return found;
}

bool isCausedByRecording(const Dataset& dataset, StackId stack, const FunctionRoles& roles)
{
    const Profile& profile = *dataset.profile;
    const CodeMap& code = *dataset.code;
    for (; stack && profile.pcs[profile.stacks[stack].pc].kernel; stack = profile.stacks[stack].parent) {
        const FrameId frame = code.outermost(code.locations[locationOf(profile.stacks[stack].pc)].frame);
        if (roles[code.frames[frame].function] == Role::Recording)
            return true;
    }
    return false;
}

std::vector<WaitKind> waitKindsOf(const Dataset& dataset)
{
    const OwnCode own(dataset);
    const FunctionRoles roles(*dataset.code);
    std::vector<WaitKind> kinds;
    for (const ColumnValue& value : columnValues(*dataset.profile, Key::Wait)) {
        const auto* const named = std::min(std::ranges::find(waitWords, value.name), std::prev(waitWords.end()));
        kinds.push_back(
            kindOf(value.stack, dataset, own, roles).value_or(static_cast<WaitKind>(named - waitWords.begin())));
    }
    return kinds;
}

Site userSiteOf(const Dataset& dataset, StackId stack)
{
    const Profile& profile = *dataset.profile;
    for (; stack; stack = profile.stacks[stack].parent) {
        const PcId pc = profile.stacks[stack].pc;
        if (!profile.pcs[pc].kernel && profile.pcs[pc].address != 0)
            return {locationOf(pc), dataset.code->outermost(dataset.code->locations[locationOf(pc)].frame)};
    }
    return {};
}

std::vector<Site> wakerSitesOf(const Dataset& dataset)
{
    const OwnCode own(dataset);
    std::vector<Site> sites;
    for (const ColumnValue& value : columnValues(*dataset.profile, Key::Waker)) {
        const Site site = own.innermost(value.stack);
        sites.push_back(site.frame ? site : userSiteOf(dataset, value.stack));
    }
    return sites;
}

IdVector<StackId, bool> spinningStacks(const Dataset& dataset)
{
    const Profile& profile = *dataset.profile;
    const CodeMap& code = *dataset.code;
    const OwnCode own(dataset);
    const FunctionRoles roles(code);
    enum class Says : uint8_t { Nothing, Works, Spins, Stripped };
    IdVector<PcId, Says> ofPcs(profile.pcs.size());
    for (const PcId pc : profile.pcs.ids()) {
        for (FrameId frame = code.locations[locationOf(pc)].frame; frame && ofPcs[pc] == Says::Nothing;
             frame = code.frames[frame].inlinedInto) {
            const FunctionId function = code.frames[frame].function;
            if (own.has(frame))
                ofPcs[pc] = Says::Works;
            else if (roles[function] == Role::Spin || roles[function] == Role::Barrier)
                ofPcs[pc] = Says::Spins;
            else if (isInStrippedOpenMp(dataset, function))
                ofPcs[pc] = Says::Stripped;
        }
    }
    IdVector<StackId, bool> asCallers;
    IdVector<StackId, bool> spins;
    for (const Stack& stack : profile.stacks) {
        const Says says = ofPcs[stack.pc];
        const bool inherits = says != Says::Works && stack.parent && asCallers[stack.parent];
        asCallers.add(says == Says::Spins || inherits);
        spins.add(says == Says::Spins || says == Says::Stripped || inherits);
    }
    return spins;
}

Dimension asWaitKey(Dimension column)
{
    column.name = nameOfWait;
    column.completions = [](const Profile&, const CodeMap&) {
        return std::vector<std::string>(waitWords.begin(), waitWords.end());
    };
    column.needs = {.functions = true, .lines = true};
    return column;
}

Dimension asWakerKey(Dimension column)
{
    column.name = nameOfWaker;
    column.describe = [](const KeyValue& value, KeyLabel& label) { label.others["thread"] = wakingThread(value); };
    column.fields = {{"thread", PCLENS_TEXT("Thread")}};
    column.test = wakerTest;
    column.filter = [](const KeyValue& value) { return named(Key::Waker, wakerWithThread(value)); };
    column.completions = [](const Profile& profile, const CodeMap& code) {
        return dimensionOf(Key::Function).completions(profile, code);
    };
    column.needs = {.functions = true, .lines = true};
    return column;
}

} // namespace pclens
