#include "core/align/modules.h"

#include "core/align/line_up.h"
#include "core/align/names.h"
#include "core/support/glob.h"

#include <set>

namespace pclens {
namespace {

/// One module over all the runs that have it.
struct Kin {
    std::map<size_t, std::string> names{}; ///< By run.
    std::set<std::string_view> functions{};
    bool isProgram = false;
};

/// The part of the functions of the smaller module that the other has too.
double likeness(const Kin& first, const Kin& second)
{
    if (std::ranges::any_of(second.names, [&](const auto& entry) { return first.names.contains(entry.first); }))
        return 0;
    if (first.functions.empty() || second.functions.empty())
        return first.isProgram && second.isProgram ? 0.5 : 0;
    const auto shared =
        std::ranges::count_if(first.functions, [&](std::string_view name) { return second.functions.contains(name); });
    return static_cast<double>(shared) / static_cast<double>(std::min(first.functions.size(), second.functions.size()));
}

/// The one of `candidates` that is clearly the most like `module`, or null.
Kin* mostAlike(const Kin& module, const std::vector<Kin*>& candidates)
{
    Kin* best = nullptr;
    double most = 0;
    for (Kin* candidate : candidates) {
        const double alike = likeness(module, *candidate);
        if (alike >= 0.5 && alike >= most) {
            best = alike > most ? candidate : nullptr;
            most = alike;
        }
    }
    return best;
}

void joinRenamed(std::vector<Kin>& all, size_t run)
{
    std::vector<Kin*> missing;
    std::vector<Kin*> newcomers;
    for (Kin& kin : all) {
        // The kernel and what has no module are not renamed files.
        if (kin.names.empty() || kin.names.begin()->second.starts_with('['))
            continue;
        if (kin.names.begin()->first == run)
            newcomers.push_back(&kin);
        else if (kin.names.begin()->first < run && !kin.names.contains(run))
            missing.push_back(&kin);
    }
    for (Kin* newcomer : newcomers) {
        if (Kin* old = mostAlike(*newcomer, missing); old != nullptr && mostAlike(*old, newcomers) == newcomer) {
            old->names.merge(newcomer->names);
            old->functions.merge(newcomer->functions);
            *newcomer = {};
        }
    }
}

} // namespace

bool isNamedAfter(std::string_view task, std::string_view module)
{
    constexpr size_t longestTaskName = 15;
    return task == module || task == module.substr(0, longestTaskName);
}

std::vector<ModuleNames> commonModuleNames(const std::vector<Dataset>& runs)
{
    std::vector<Entry> entries;
    for (size_t run = 0; run < runs.size(); ++run) {
        for (const Module& module : runs[run].profile->modules)
            entries.push_back({run, module.name, "", plainModuleName(module.name)});
    }
    const std::vector<size_t> rows = lineUp(entries);
    std::vector<Kin> all(entries.size());
    for (size_t run = 0, first = 0; run < runs.size(); first += runs[run++].profile->modules.size()) {
        const Profile& profile = *runs[run].profile;
        for (const ModuleId id : profile.modules.ids()) {
            const std::string& name = profile.modules[id].name;
            Kin& kin = all[rows[first + id.index()]];
            kin.names[run] = name;
            kin.isProgram = kin.isProgram || std::ranges::any_of(profile.processes, [&](const Process& process) {
                                return isNamedAfter(process.name, name);
                            });
        }
        for (const Function& function : runs[run].code->functions) {
            if (function.name != unknownName)
                all[rows[first + function.module.index()]].functions.insert(function.name);
        }
    }
    for (size_t run = 1; run < runs.size(); ++run)
        joinRenamed(all, run);

    std::vector<ModuleNames> names(runs.size());
    for (const Kin& kin : all) {
        for (const auto& [run, name] : kin.names)
            names[run][name] = kin.names.begin()->second;
    }
    return names;
}

PcFilter filterForRun(PcFilter filter, const std::vector<ModuleNames>& names, size_t run)
{
    for (PcFilter& operand : filter.operands)
        operand = filterForRun(std::move(operand), names, run);
    if (filter.op != PcFilter::Op::Term || filter.term.kind != Key::Module)
        return filter;

    const Glob glob(filter.term.glob);
    std::set<std::string_view> wanted;
    for (const ModuleNames& ofRun : names) {
        for (const auto& [own, common] : ofRun) {
            if (glob.matches(own))
                wanted.insert(common);
        }
    }
    for (const auto& [own, common] : names[run]) {
        if (wanted.contains(common) && !glob.matches(own))
            filter.term.glob += "|" + Glob::escaped(own);
    }
    return filter;
}

} // namespace pclens
