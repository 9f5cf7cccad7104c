#include "core/model/profile_builder.h"

namespace pclens {

ModuleId ProfileBuilder::module(const Module& module)
{
    const auto [entry, isNew] =
        modules_.try_emplace({module.kind, module.name, module.path, module.buildId, module.loadAddress, module.pid,
                              module.addressing, module.replaced},
                             profile_.modules.size());
    return isNew ? profile_.modules.add(module) : entry->second;
}

Profile ProfileBuilder::finish() &&
{
    summarise(profile_);
    return std::move(profile_);
}

} // namespace pclens
