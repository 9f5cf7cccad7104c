#include "core/model/name_match.h"

#include "core/model/namesakes.h"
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

bool matches(const Glob& glob, Key key, const Profile& profile, const Thread& thread)
{
    return isTaskKey(key) && dimensionOf(key).matchesThread(glob, profile, thread);
}

IdVector<FunctionId, bool> functionsNamedBy(const Dataset& dataset, const PcFilter& filter)
{
    std::map<const Term*, Glob> modules;
    std::map<const Term*, FunctionGlob> functions;
    IdVector<FunctionId, bool> named;
    for (const Function& function : dataset.code->functions) {
        named.add(filter.passes([&](const Term& term) {
            if (term.kind == Key::Module)
                return matches(modules.try_emplace(&term, term.glob).first->second,
                               dataset.profile->modules[function.module]);
            if (term.kind == Key::Pc)
                return function.end > function.start && term.covers(function.start);
            return term.kind == Key::Function &&
                   functions.try_emplace(&term, term.glob).first->second.matches(function);
        }));
    }
    return named;
}

} // namespace pclens
