#include "core/analysis/members.h"

#include "core/model/name_match.h"
#include "core/model/tasks.h"
#include "core/support/text.h"

#include <map>
#include <set>

namespace pclens {
namespace {

/// In this order "and" is the minimum, and "or" the maximum.
enum class Passing : uint8_t { No, Maybe, Yes };

template <class OfTerm>
Passing passingOf(const PcFilter& filter, const OfTerm& ofTerm)
{
    if (filter.op == PcFilter::Op::Term)
        return ofTerm(filter.term);
    if (filter.op == PcFilter::Op::Not)
        return static_cast<Passing>(2 - static_cast<int>(passingOf(filter.operands.front(), ofTerm)));
    const bool needsAll = filter.op == PcFilter::Op::And;
    Passing passing = needsAll ? Passing::Yes : Passing::No;
    for (const PcFilter& operand : filter.operands) {
        const Passing own = passingOf(operand, ofTerm);
        passing = needsAll ? std::min(passing, own) : std::max(passing, own);
    }
    return passing;
}

Passing passingOf(bool passes)
{
    return passes ? Passing::Yes : Passing::No;
}

/// Whether some sample of the thread, or of the source if there is no thread, could pass.
bool mayPass(const PcFilter& where, const Profile& profile, OriginId origin, const Thread* thread)
{
    return passingOf(where, [&](const Term& term) {
               if (term.kind == Key::Source)
                   return passingOf(Glob(term.glob).matches(sourceName(profile, origin)));
               return isTaskKey(term.kind) && thread ? passingOf(matches(Glob(term.glob), term.kind, profile, *thread))
                                                     : Passing::Maybe;
           }) != Passing::No;
}

Membership sourcesOf(const Profile& profile, const PcFilter& where)
{
    Membership result;
    std::vector<uint32_t> numbers(std::max<size_t>(profile.origins.size(), 1), noMember);
    for (size_t i = 0; i < numbers.size(); ++i) {
        const OriginId origin = profile.origins.empty() ? OriginId() : OriginId(i);
        if (!mayPass(where, profile, origin, nullptr))
            continue;
        numbers[i] = static_cast<uint32_t>(result.members.size());
        result.members.push_back({sourceName(profile, origin), origin.index()});
    }
    for (const Thread& thread : profile.threads)
        result.ofThread.add(numbers[profile.origins.empty() ? 0 : originOf(profile, thread).index()]);
    return result;
}

std::string nameOfTask(const Profile& profile, Key over, const Thread& thread, bool withProcess)
{
    const Process& process = profile.processes[thread.process];
    std::vector<std::string> parts;
    if (process.origin)
        parts.push_back(profile.origins[process.origin] + ":");
    const auto add = [&](int32_t id, const std::string& name) {
        const std::string number = std::to_string(id);
        if (!name.empty() && name != unknownName)
            parts.push_back(name);
        if (id >= 0 && name != number && !name.ends_with(' ' + number))
            parts.push_back(number);
    };
    if (over == Key::Process || withProcess)
        add(process.pid, process.name);
    if (over == Key::Thread)
        add(thread.tid, thread.name);
    if (parts.size() == (process.origin ? 1U : 0U))
        return process.origin ? profile.origins[process.origin] : std::string(unknownName);
    return join(parts, " ");
}

} // namespace

Membership membersOf(const Profile& profile, Key over, const PcFilter& where)
{
    if (over == Key::Source)
        return sourcesOf(profile, where);

    IdVector<ThreadId, uint64_t> samples(profile.threads.size());
    for (const Event& event : profile.events) {
        for (size_t index = 0; index < event.samples.size(); ++index)
            samples[event.samples.thread[index]] += event.samples.count[index];
    }
    const IdVector<ThreadId, uint32_t> rows = rowIndices(profile, over);
    Membership result{{}, IdVector<ThreadId, uint32_t>(profile.threads.size(), noMember)};
    std::map<std::tuple<OriginId, int32_t, int32_t, uint32_t>, uint32_t> numbers;
    std::map<uint32_t, uint64_t> ofRow;
    std::vector<ThreadId> namers; // Of each member.
    for (const ThreadId id : profile.threads.ids()) {
        const Thread& thread = profile.threads[id];
        const Process& process = profile.processes[thread.process];
        if (samples[id] == 0 || !mayPass(where, profile, process.origin, &thread))
            continue;
        const int32_t ownId = over == Key::Thread ? thread.tid : process.pid;
        const auto [entry, isNew] = numbers.try_emplace({process.origin, process.pid, ownId, ownId < 0 ? rows[id] : 0},
                                                        static_cast<uint32_t>(namers.size()));
        ThreadId& busiest = isNew ? namers.emplace_back(id) : namers[entry->second];
        ofRow[rows[id]] += samples[id];
        if (ofRow[rows[id]] >= ofRow[rows[busiest]])
            busiest = id;
        result.ofThread[id] = entry->second;
    }
    // Each rank may number its threads from 0.
    std::set<std::string> names;
    for (const ThreadId id : namers)
        names.insert(
            result.members.emplace_back(Member{nameOfTask(profile, over, profile.threads[id], false), rows[id]}).name);
    const bool clash = names.size() < namers.size();
    for (size_t i = 0; clash && i < namers.size(); ++i)
        result.members[i].name = nameOfTask(profile, over, profile.threads[namers[i]], true);
    return result;
}

} // namespace pclens
