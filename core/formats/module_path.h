#pragma once

#include "core/model/profile.h"
#include "core/support/text.h"

#include <algorithm>
#include <array>

namespace pclens {

/// "[snd_hda]" for "snd-hda.ko.xz"; "" for a file that is no kernel module.
[[nodiscard]] inline std::string kernelModuleNamed(std::string_view file)
{
    for (const std::string_view ending : {".ko", ".ko.gz", ".ko.xz", ".ko.zst"}) {
        if (file.ends_with(ending)) {
            std::string name = "[" + std::string(file.substr(0, file.size() - ending.size())) + "]";
            std::ranges::replace(name, '-', '_');
            return name;
        }
    }
    return "";
}

/// The module that a profile calls `path`, for formats that say nothing else about it.
[[nodiscard]] inline Module moduleAt(std::string_view path)
{
    constexpr std::array<std::string_view, 9> userAreas{"[heap", "[stack",   "[anon",    "[vsyscall", "[vvar",
                                                        "[JIT",  "[uprobes", "[vectors", "[sigpage"};
    const std::string_view file = baseName(path);
    if (file.empty() || path == unknownName || path == "unknown")
        return {std::string(unknownName)};
    if (path.starts_with("[kernel.kallsyms]") || file.starts_with("vmlinux"))
        return {"[kernel.kallsyms]", ModuleKind::Kernel};
    if (path.starts_with("[vdso"))
        return {std::string(path), ModuleKind::Vdso};
    if (path.starts_with('[')) {
        const bool user = std::ranges::any_of(userAreas, [&](std::string_view area) { return path.starts_with(area); });
        return {std::string(path), user ? ModuleKind::Anonymous : ModuleKind::KernelModule};
    }
    if (const std::string name = kernelModuleNamed(file); !name.empty())
        return {name, ModuleKind::KernelModule, std::string(path)};
    if (path.starts_with("//") || path.starts_with("/dev/ashmem") || path.starts_with("/dev/zero") ||
        path.starts_with("/memfd:") || (file.starts_with("perf-") && file.ends_with(".map")))
        return {std::string(file), ModuleKind::Anonymous};
    return {std::string(file), ModuleKind::File, std::string(path)};
}

/// Whether the processor is in kernel mode at `address` in `module`.
[[nodiscard]] inline bool isKernelCode(const Module& module, uint64_t address)
{
    const bool upperHalf = address >= 0xFF00'0000'0000'0000U && address != noAddress;
    return module.kind == ModuleKind::Kernel || module.kind == ModuleKind::KernelModule ||
           (upperHalf && module.kind != ModuleKind::Anonymous);
}

} // namespace pclens
