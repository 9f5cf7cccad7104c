#include "core/model/dataset_builder.h"

namespace pclens {

PcId DatasetBuilder::pc(const Pc& pc, FrameId frame, uint64_t shown)
{
    const uint64_t flags = (pc.kernel ? 1U : 0U) | (pc.returnAddress ? 2U : 0U);
    const auto [entry, isNew] =
        pcs_.try_emplace({pc.address, shown, uint64_t{pc.module.index()} << 2U | flags, frame}, profile().pcs.size());
    if (isNew)
        names_.code().locations.add({profile().pcs.add(pc), shown, frame});
    return entry->second;
}

PcId DatasetBuilder::namedPc(std::string_view function, ModuleId module)
{
    return pc({noAddress, module}, names_.frame({names_.function({std::string(function), module})}));
}

ThreadId DatasetBuilder::unknownThread()
{
    if (!unknownThread_) {
        const ProcessId process = profile().processes.add({-1, std::string(unknownName)});
        unknownThread_ = profile().threads.add({-1, std::string(unknownName), process});
    }
    return unknownThread_;
}

Dataset DatasetBuilder::finish() &&
{
    auto code = std::make_shared<CodeMap>(std::move(names_).finish());
    for (const Pc& pc : profile().pcs) {
        if (pc.address != noAddress && profile().modules[pc.module].kind == ModuleKind::File)
            code->binaries[pc.module].pending = true;
    }
    return {std::make_shared<Profile>(std::move(profile_).finish()), std::move(code)};
}

} // namespace pclens
