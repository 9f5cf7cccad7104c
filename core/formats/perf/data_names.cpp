#include "core/formats/perf/data_names.h"

#include <algorithm>

namespace pclens::perf {

std::string DataNames::inImage(const Mapping& code, uint64_t address, bool isAccess)
{
    // A recording of the whole system names more binaries than a process may have open.
    constexpr size_t mostOpen = 200;
    if (variables_.size() >= mostOpen && !variables_.contains(code.module))
        variables_.erase(variables_.begin());
    const Module& module = history_.modules()[code.module];
    symbols::Variables& variables = variables_.try_emplace(code.module, module, info_, options_).first->second;
    const std::optional<uint64_t> linked = variables.addressOfCode({code.start - code.bias, code.end - code.bias});
    if (!linked || !variables.holds(address - code.start + *linked))
        return "";
    const std::string name = variables.nameAt(address - code.start + *linked, isAccess);
    return name.empty() ? module.name : name;
}

DataNames::Name DataNames::at(SpaceId space, uint64_t address, Moment moment, bool isAccess)
{
    const auto [entry, isNew] = code_.try_emplace(space);
    std::vector<const Mapping*>& code = entry->second;
    if (isNew) {
        code = history_.mappingsOf(space);
        std::erase_if(code, [&](const Mapping* each) {
            return !each->mayHoldCode || !each->module || history_.modules()[each->module].kind != ModuleKind::File;
        });
        std::ranges::stable_sort(code, {}, &Mapping::start);
    }

    // Variables that start as zero lie in memory without a file, so it is the code beside them that tells whose they
    // are. Only constants may come before it.
    const auto [mapping, validity] = history_.mappingAt(space, address, moment);
    const Module* module = mapping != nullptr && mapping->module ? &history_.modules()[mapping->module] : nullptr;
    const auto isLive = [&](const Mapping* each) {
        return history_.mappingAt(space, each->start, moment).mapping == each;
    };
    const bool isOfFile = module != nullptr && module->kind == ModuleKind::File;
    const auto split = std::ranges::upper_bound(code, address, {}, &Mapping::start);
    std::string name;
    if (const auto below = std::find_if(std::reverse_iterator(split), code.rend(), isLive);
        below != code.rend() && (!isOfFile || (*below)->module == mapping->module))
        name = inImage(**below, address, isAccess);
    if (const auto above = std::find_if(isOfFile ? split : code.end(), code.end(), isLive);
        name.empty() && above != code.end() && (*above)->module == mapping->module)
        name = inImage(**above, address, isAccess);

    if (name.empty() && module == nullptr)
        name = unknownName;
    else if (name.empty())
        name = isOfFile || module->name.starts_with('[') ? module->name : "[anonymous]";
    return {name, validity};
}

} // namespace pclens::perf
