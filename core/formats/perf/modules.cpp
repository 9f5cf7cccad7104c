#include "core/formats/perf/modules.h"

#include "core/formats/module_path.h"
#include "core/formats/perf/simpleperf.h"
#include "core/support/text.h"

#include <algorithm>

namespace pclens::perf {
namespace {

constexpr std::string_view kernelName = "[kernel.kallsyms]";
constexpr std::string_view trampolineName = "__entry_SYSCALL_64_trampoline";
constexpr uint64_t lastAddress = std::numeric_limits<uint64_t>::max();

Mapping spanning(uint64_t start, uint64_t length, Moment moment)
{
    return {moment, start, start + std::min(length, lastAddress - start)};
}

std::string buildIdOf(const Mmap& mmap, const std::map<std::string, std::string>& known, const std::string& key)
{
    const auto found = known.find(key);
    return mmap.buildId.empty() && found != known.end() ? found->second : mmap.buildId;
}

std::string jitName(int32_t pid)
{
    return "[JIT] tid " + std::to_string(pid);
}

/// "[snd_hda]" for ".../snd-hda.ko.xz" and for itself; "" for what is not a module.
std::string kernelModuleName(std::string_view path)
{
    if (path.starts_with('['))
        return path.starts_with(kernelName) ? "" : std::string(path);
    return kernelModuleNamed(baseName(path));
}

} // namespace

bool isAnonymous(const Mmap& mmap)
{
    const std::string& path = mmap.path;
    return mmap.hugePages || path.empty() || path == "//anon" || path == "[heap]" || path.starts_with("[stack") ||
           path.starts_with("/dev/zero") || path.starts_with("/anon_hugepage") || path.starts_with("/SYSV");
}

bool isKernelImage(const Mmap& mmap)
{
    return mmap.mode == CpuMode::Kernel &&
           (mmap.path.starts_with(kernelName) || baseName(mmap.path).starts_with("vmlinux"));
}

Mmap wholeKernel()
{
    return {.mode = CpuMode::Kernel, .path = std::string(kernelName)};
}

ModuleCatalog::ModuleCatalog(const Features& features)
    : features_(features), kernel_{std::string(kernelName), ModuleKind::Kernel},
      unknown_(catalog_.module({std::string(unknownName)}))
{
    for (const auto& [path, buildId] : features.kernelBuildIds) {
        if (const std::string name = kernelModuleName(path); !name.empty()) {
            moduleBuildIds_[name] = buildId;
        } else if (path.starts_with(kernelName)) {
            kernel_.buildId = buildId;
        } else if (kernel_.buildId.empty() && !path.starts_with("bpf_")) {
            // perf lists the kernel under the path of its vmlinux where it found one.
            kernel_.path = path;
            kernel_.buildId = buildId;
        }
    }
}

Mapping ModuleCatalog::userMapping(const Mmap& mmap, Moment moment, bool replaced)
{
    Mapping mapping = spanning(mmap.start, mmap.length, moment);
    Module module{std::string(baseName(mmap.path))};
    if (mmap.path.starts_with("[vdso")) {
        module.kind = ModuleKind::Vdso;
        module.buildId = buildIdOf(mmap, features_.userBuildIds, mmap.path);
        mapping.bias = mmap.start; // Old kernels give its address as its offset.
    } else if (const std::string cache = jitCacheAt(mmap.path); !cache.empty()) {
        module = {.name = cache, .kind = ModuleKind::File, .path = mmap.path, .addressing = Addressing::Linked};
    } else if (isAnonymous(mmap) || mmap.path.starts_with('[')) {
        module.kind = ModuleKind::Anonymous;
        module.pid = mmap.task.pid;
        if (mmap.path.starts_with('['))
            module.name = mmap.path;
        if (mmap.executable && isAnonymous(mmap))
            module.name = jitName(mmap.task.pid);
    } else {
        module.kind = ModuleKind::File;
        module.path = mmap.path;
        module.replaced = replaced;
        module.buildId = replaced ? "" : buildIdOf(mmap, features_.userBuildIds, mmap.path);
        mapping.bias = mmap.start - mmap.fileOffset;
    }
    // A JIT compiler may make its code writable for a while, with calls to it still on the stack.
    mapping.mayHoldCode = mmap.executable || mmap.path == "//anon";
    if (!module.name.empty())
        mapping.module = catalog_.module(module);
    return mapping;
}

ModuleId ModuleCatalog::jitModule(int32_t pid, const std::string& path)
{
    return catalog_.module({.name = jitName(pid), .kind = ModuleKind::Anonymous, .path = path, .pid = pid});
}

Module ModuleCatalog::kernelImage(const Mmap& mmap) const
{
    Module module = kernel_;
    if (!mmap.buildId.empty())
        module.buildId = mmap.buildId;
    if (!mmap.path.starts_with(kernelName)) {
        module.path = mmap.path;
    } else if (mmap.fileOffset != 0) { // It is 0 where the kernel hid its addresses.
        module.anchorSymbol = mmap.path.substr(kernelName.size());
        module.loadAddress = module.anchorSymbol.empty() ? 0 : mmap.fileOffset;
    }
    return module;
}

Module ModuleCatalog::kernelModule(const Mmap& mmap) const
{
    Module module{kernelModuleName(mmap.path), ModuleKind::KernelModule};
    if (module.name.empty())
        module.name = mmap.path.empty() ? unknownName : baseName(mmap.path);
    if (!mmap.path.starts_with('['))
        module.path = mmap.path;
    module.buildId = buildIdOf(mmap, moduleBuildIds_, module.name);
    module.loadAddress = mmap.start;
    return module;
}

Mapping ModuleCatalog::kernelMapping(const Mmap& mmap, Moment moment)
{
    Mapping mapping = spanning(mmap.start, mmap.length, moment);
    if (isKernelImage(mmap)) {
        if (mmap.length == 0)
            mapping.end = lastAddress;
        imageStart_ = mmap.start;
        mapping.module = lastImage_ = catalog_.module(kernelImage(mmap));
    } else if (mmap.path == trampolineName) {
        // An alias of code in the image, whose address there is given as the offset.
        mapping.module = lastImage_;
        mapping.bias = mmap.start - mmap.fileOffset;
    } else {
        // Old versions of perf stretch the last module to the end of memory, and on Arm the image lies that way.
        if (mapping.start < imageStart_)
            mapping.end = std::min(mapping.end, imageStart_);
        mapping.module = catalog_.module(kernelModule(mmap));
    }
    return mapping;
}

Mapping ModuleCatalog::symbolMapping(const KernelSymbol& symbol, Moment moment)
{
    Mapping mapping = spanning(symbol.start, symbol.length, moment);
    if (!symbol.removed && !symbol.name.empty())
        mapping.module = catalog_.module({symbol.name, ModuleKind::KernelSymbol});
    return mapping;
}

} // namespace pclens::perf
