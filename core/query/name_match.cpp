#include "core/query/name_match.h"

#include "core/query/namesakes.h"
#include "core/query/tasks.h"
#include "core/support/text.h"

#include <map>

namespace pclens {

bool matches(const Glob& glob, const Function& function)
{
    const std::string_view shorter = withoutParameters(function.name);
    return glob.matches(function.name) || (shorter.size() < function.name.size() && glob.matches(shorter));
}

bool matches(const Glob& glob, const Module& module)
{
    return glob.matches(module.name) || (glob.mentions('/') && glob.matches(module.path));
}

bool matches(const Glob& glob, const Thread& thread)
{
    return glob.matches(thread.name) || glob.matches(std::to_string(thread.tid));
}

bool matches(const Glob& glob, const Process& process)
{
    return glob.matches(process.name) || glob.matches(std::to_string(process.pid));
}

bool matches(const Glob& glob, const std::string& file)
{
    return glob.matches(file) || glob.matches(baseName(file));
}

bool matches(const Glob& glob, Term::Kind kind, const Profile& profile, const Thread& thread)
{
    switch (kind) {
    case Term::Kind::Thread: return matches(glob, thread);
    case Term::Kind::Process: return matches(glob, profile.processes[thread.process]);
    case Term::Kind::Source: return glob.matches(sourceName(profile, originOf(profile, thread)));
    case Term::Kind::Label:
        return std::ranges::any_of(thread.labels, [&](const std::string& label) { return glob.matches(label); });
    default: return false;
    }
}

IdVector<FunctionId, bool> functionsNamedBy(const Dataset& dataset, const PcFilter& filter)
{
    std::map<const Term*, Glob> modules;
    std::map<const Term*, FunctionGlob> functions;
    IdVector<FunctionId, bool> named;
    for (const Function& function : dataset.code->functions) {
        named.add(filter.passes([&](const Term& term) {
            if (term.kind == Term::Kind::Module)
                return matches(modules.try_emplace(&term, term.glob).first->second,
                               dataset.profile->modules[function.module]);
            if (term.kind == Term::Kind::Address)
                return function.end > function.start && term.covers(function.start);
            return term.kind == Term::Kind::Function &&
                   functions.try_emplace(&term, term.glob).first->second.matches(function);
        }));
    }
    return named;
}

} // namespace pclens
