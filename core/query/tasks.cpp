#include "core/query/tasks.h"

#include "core/query/name_match.h"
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
PcFilter byHandle(Term::Kind kind, const std::string& handle, const Entries& entries, HandleOf handleOf)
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
    return named(Term::Kind::Source, sourceName(profile, origin));
}

/// Which of the names that one id has had a filter passes.
enum class Names : uint8_t { Own, All };

/// Adds to `filter` what tells `process` from `rivals`: an id names several programs after an exec, once it has been
/// used again, or on another host.
PcFilter apartFrom(const Profile& profile, PcFilter filter, const Process& process,
                   const std::vector<const Process*>& rivals, Names names)
{
    const auto differIn = [&](auto member) {
        return std::ranges::any_of(rivals, [&](const Process* rival) {
            return rival->origin == process.origin && rival->*member != process.*member;
        });
    };
    if (differIn(&Process::pid))
        filter = both(filter, named(Term::Kind::Process, std::to_string(process.pid)));
    if (names == Names::Own && differIn(&Process::name))
        filter = both(filter, named(Term::Kind::Process, process.name));
    return process.origin ? both(filter, sourceFilter(profile, process.origin)) : filter;
}

PcFilter threadFilter(const Profile& profile, const Thread& thread, Names names)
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
    PcFilter filter = byHandle(Term::Kind::Thread, handle(thread), profile.threads, handle);
    if (renamed && names == Names::Own)
        filter = both(filter, named(Term::Kind::Thread, thread.name));
    return apartFrom(profile, filter, process, rivals, thread.tid < 0 ? Names::Own : Names::All);
}

PcFilter processFilter(const Profile& profile, const Process& process, Names names)
{
    const auto handle = [](const Process& each) { return handleOf(each.pid, each.name); };
    std::vector<const Process*> rivals;
    for (const Process& other : profile.processes) {
        if (other.pid == process.pid && (process.pid >= 0 || other.name == process.name))
            rivals.push_back(&other);
    }
    return apartFrom(profile, byHandle(Term::Kind::Process, handle(process), profile.processes, handle), process,
                     rivals, names);
}

PcFilter labelFilter(const Profile& profile, const std::vector<std::string>& labels)
{
    if (labels.empty())
        return negated({PcFilter::Op::Term, {Term::Kind::Label, {}, "*"}});
    PcFilter filter;
    for (const std::string& label : labels)
        filter = both(filter, named(Term::Kind::Label, label));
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
        globs.insert(hasKey ? named(Term::Kind::Label, label).term.glob
                            : named(Term::Kind::Label, key).term.glob + '*');
    }
    for (const std::string& glob : globs)
        filter = both(filter, negated({PcFilter::Op::Term, {Term::Kind::Label, {}, glob}}));
    return filter;
}

PcFilter filterOfTask(const Profile& profile, Key key, uint32_t index, Names names)
{
    if (key == Key::Source)
        return sourceFilter(profile, OriginId(index));
    if (key == Key::Process)
        return processFilter(profile, profile.processes[ProcessId(index)], names);
    const Thread& thread = profile.threads[ThreadId(index)];
    return key == Key::Label ? labelFilter(profile, thread.labels) : threadFilter(profile, thread, names);
}

} // namespace

std::string sourceName(const Profile& profile, OriginId origin)
{
    if (origin)
        return profile.origins[origin];
    return std::string(profile.info.source.empty() ? unknownName : baseName(profile.info.source));
}

IdVector<ThreadId, uint32_t> rowIndices(const Profile& profile, Key key)
{
    using Identity = std::tuple<OriginId, int32_t, std::string_view, int32_t, std::string_view>;
    std::map<Identity, uint32_t> tasks;
    std::map<std::vector<std::string>, uint32_t> labelSets;
    IdVector<ThreadId, uint32_t> indices;
    for (const ThreadId id : profile.threads.ids()) {
        const Thread& thread = profile.threads[id];
        const Process& process = profile.processes[thread.process];
        if (key == Key::Source) {
            indices.add(process.origin.index());
        } else if (key == Key::Label) {
            indices.add(labelSets.try_emplace(thread.labels, id.index()).first->second);
        } else if (key == Key::Process) {
            const Identity identity{process.origin, process.pid, process.name, 0, ""};
            indices.add(tasks.try_emplace(identity, thread.process.index()).first->second);
        } else {
            const Identity identity{process.origin, process.pid, thread.tid < 0 ? std::string_view(process.name) : "",
                                    thread.tid, thread.name};
            indices.add(tasks.try_emplace(identity, id.index()).first->second);
        }
    }
    return indices;
}

IdVector<ThreadId, uint32_t> wholeThreads(const Profile& profile)
{
    std::map<std::tuple<OriginId, int32_t, int32_t>, uint32_t> seen;
    IdVector<ThreadId, uint32_t> numbers = rowIndices(profile, Key::Thread);
    for (const ThreadId id : profile.threads.ids()) {
        const Thread& thread = profile.threads[id];
        const Process& process = profile.processes[thread.process];
        if (thread.tid >= 0)
            numbers[id] = seen.try_emplace({process.origin, process.pid, thread.tid}, id.index()).first->second;
    }
    return numbers;
}

PcFilter taskFilter(const Profile& profile, Key key, uint32_t index)
{
    return filterOfTask(profile, key, index, Names::Own);
}

PcFilter wholeTaskFilter(const Profile& profile, Key key, uint32_t index)
{
    return filterOfTask(profile, key, index, Names::All);
}

} // namespace pclens
