#include "core/model/tasks.h"

#include "core/model/name_match.h"
#include "core/support/text.h"

#include <map>
#include <set>

namespace pclens {
namespace {

/// What has an id may change its name, so only what has none is known by that alone.
std::string handleOf(int32_t id, const std::string& name)
{
    return id >= 0 ? std::to_string(id) : name;
}

/// Passes the entry that is known by `handle`, though a thread may be called "7" while another has that id.
template <class Entries, class HandleOf>
PcFilter byHandle(Key kind, const std::string& handle, const Entries& entries, HandleOf handleOf)
{
    PcFilter filter = named(kind, handle);
    const Glob glob(filter.term.glob);
    std::set<std::string> others;
    for (const auto& entry : entries) {
        if (matches(glob, entry) && handleOf(entry) != handle)
            others.insert(handleOf(entry));
    }
    for (const std::string& other : others)
        filter = both(filter, negated(named(kind, other)));
    return filter;
}

PcFilter sourceFilter(const Profile& profile, OriginId origin)
{
    return named(Key::Source, sourceName(profile, origin));
}

/// Adds to `filter` what tells `process` from `rivals`: an id names several programs after an exec, once it has been
/// used again, or on another host.
PcFilter apartFrom(const Profile& profile, PcFilter filter, const Process& process,
                   const std::vector<const Process*>& rivals, TaskNames names)
{
    const auto differIn = [&](auto member) {
        return std::ranges::any_of(rivals, [&](const Process* rival) {
            return rival->origin == process.origin && rival->*member != process.*member;
        });
    };
    if (differIn(&Process::pid))
        filter = both(filter, named(Key::Process, std::to_string(process.pid)));
    if (names == TaskNames::Own && differIn(&Process::name))
        filter = both(filter, named(Key::Process, process.name));
    return process.origin ? both(filter, sourceFilter(profile, process.origin)) : filter;
}

/// For each thread, the `index` of the first one of its `identity`.
template <class Identity, class Index>
IdVector<ThreadId, uint32_t> firstOfEach(const Profile& profile, Identity identity, Index index)
{
    std::map<std::invoke_result_t<Identity, const Thread&, const Process&>, uint32_t> firsts;
    IdVector<ThreadId, uint32_t> indices;
    for (const ThreadId id : profile.threads.ids()) {
        const Thread& thread = profile.threads[id];
        indices.add(firsts.try_emplace(identity(thread, profile.processes[thread.process]), index(id)).first->second);
    }
    return indices;
}

} // namespace

PcFilter threadFilter(const Profile& profile, const Thread& thread, TaskNames names)
{
    const auto handle = [](const Thread& each) { return handleOf(each.tid, each.name); };
    const Process& process = profile.processes[thread.process];
    std::vector<const Process*> rivals;
    bool renamed = false;
    for (const Thread& other : profile.threads) {
        if (other.tid != thread.tid || (thread.tid < 0 && other.name != thread.name))
            continue;
        const Process* rival = rivals.emplace_back(&profile.processes[other.process]);
        renamed =
            renamed || (other.name != thread.name && rival->origin == process.origin && rival->pid == process.pid);
    }
    PcFilter filter = byHandle(Key::Thread, handle(thread), profile.threads, handle);
    if (renamed && names == TaskNames::Own)
        filter = both(filter, named(Key::Thread, thread.name));
    return apartFrom(profile, filter, process, rivals, thread.tid < 0 ? TaskNames::Own : TaskNames::All);
}

PcFilter processFilter(const Profile& profile, const Process& process, TaskNames names)
{
    const auto handle = [](const Process& each) { return handleOf(each.pid, each.name); };
    std::vector<const Process*> rivals;
    for (const Process& other : profile.processes) {
        if (other.pid == process.pid && (process.pid >= 0 || other.name == process.name))
            rivals.push_back(&other);
    }
    return apartFrom(profile, byHandle(Key::Process, handle(process), profile.processes, handle), process, rivals,
                     names);
}

PcFilter labelFilter(const Profile& profile, const std::vector<std::string>& labels)
{
    if (labels.empty())
        return negated({PcFilter::Op::Term, {Key::Label, {}, "*"}});
    PcFilter filter;
    for (const std::string& label : labels)
        filter = both(filter, named(Key::Label, label));
    std::set<std::string> further;
    for (const Thread& other : profile.threads) {
        if (std::ranges::includes(other.labels, labels))
            std::ranges::set_difference(other.labels, labels, std::inserter(further, further.end()));
    }
    // A key that this set lacks is ruled out whole, as it may have thousands of values.
    std::set<std::string> globs;
    for (const std::string& label : further) {
        const std::string key = label.substr(0, label.find('=')) + '=';
        const bool hasKey = std::ranges::any_of(labels, [&](const std::string& own) { return own.starts_with(key); });
        globs.insert(hasKey ? named(Key::Label, label).term.glob : named(Key::Label, key).term.glob + '*');
    }
    for (const std::string& glob : globs)
        filter = both(filter, negated({PcFilter::Op::Term, {Key::Label, {}, glob}}));
    return filter;
}

std::string sourceName(const Profile& profile, OriginId origin)
{
    if (origin)
        return profile.origins[origin];
    return std::string(profile.info.source.empty() ? unknownName : baseName(profile.info.source));
}

IdVector<ThreadId, uint32_t> distinctThreads(const Profile& profile)
{
    const auto identity = [](const Thread& thread, const Process& process) {
        return std::tuple(process.origin, process.pid, thread.tid < 0 ? std::string_view(process.name) : "", thread.tid,
                          std::string_view(thread.name));
    };
    return firstOfEach(profile, identity, [](ThreadId id) { return id.index(); });
}

IdVector<ThreadId, uint32_t> distinctProcesses(const Profile& profile)
{
    return firstOfEach(
        profile, [](const Thread&, const Process& own) { return std::tie(own.origin, own.pid, own.name); },
        [&](ThreadId id) { return profile.threads[id].process.index(); });
}

IdVector<ThreadId, uint32_t> distinctSources(const Profile& profile)
{
    IdVector<ThreadId, uint32_t> indices;
    for (const Thread& thread : profile.threads)
        indices.add(originOf(profile, thread).index());
    return indices;
}

IdVector<ThreadId, uint32_t> distinctLabelSets(const Profile& profile)
{
    return firstOfEach(
        profile, [](const Thread& thread, const Process&) { return std::tie(thread.labels); },
        [](ThreadId id) { return id.index(); });
}

IdVector<ThreadId, uint32_t> wholeThreads(const Profile& profile)
{
    std::map<std::tuple<OriginId, int32_t, int32_t>, uint32_t> seen;
    IdVector<ThreadId, uint32_t> numbers = distinctThreads(profile);
    for (const ThreadId id : profile.threads.ids()) {
        const Thread& thread = profile.threads[id];
        const Process& process = profile.processes[thread.process];
        if (thread.tid >= 0)
            numbers[id] = seen.try_emplace({process.origin, process.pid, thread.tid}, id.index()).first->second;
    }
    return numbers;
}

PcFilter wholeTaskFilter(const Profile& profile, Key key, uint32_t index)
{
    if (key == Key::Source)
        return sourceFilter(profile, OriginId(index));
    return key == Key::Process ? processFilter(profile, profile.processes[ProcessId(index)], TaskNames::All)
                               : threadFilter(profile, profile.threads[ThreadId(index)], TaskNames::All);
}

} // namespace pclens
