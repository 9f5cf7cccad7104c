#pragma once

#include "core/formats/perf/address_space.h"
#include "core/formats/perf/features.h"
#include "core/model/profile_builder.h"

namespace pclens::perf {

/// Names what is mapped, as perf does. It knows every such module; only those that a PC lies in enter the profile.
class ModuleCatalog {
public:
    explicit ModuleCatalog(const Features& features);

    [[nodiscard]] Mapping userMapping(const Mmap& mmap, Moment moment, bool replaced);
    [[nodiscard]] Mapping kernelMapping(const Mmap& mmap, Moment moment);
    [[nodiscard]] Mapping symbolMapping(const KernelSymbol& symbol, Moment moment);
    /// The module of the code in a jitdump file. Its PCs are offsets in that file.
    [[nodiscard]] ModuleId jitModule(int32_t pid, const std::string& path);

    [[nodiscard]] const Module& operator[](ModuleId module) const { return modules_[module]; }
    /// Stands for what no mapping covers.
    [[nodiscard]] ModuleId unknown() const { return unknown_; }

private:
    [[nodiscard]] Module kernelImage(const Mmap& mmap) const;
    [[nodiscard]] Module kernelModule(const Mmap& mmap) const;

    const Features& features_;
    std::map<std::string, std::string> moduleBuildIds_; ///< By name, since paths differ between perf's own records.
    Module kernel_;
    ModuleId lastImage_;
    uint64_t imageStart_ = 0;
    ProfileBuilder catalog_;
    const IdVector<ModuleId, Module>& modules_ = catalog_.profile().modules;
    ModuleId unknown_;
};

/// Whether a mapping of the kernel's is its own image rather than a module.
[[nodiscard]] bool isKernelImage(const Mmap& mmap);

/// Whether it is of plain memory, or of a file that stands for that.
[[nodiscard]] bool isAnonymous(const Mmap& mmap);

/// Stands in for the image's mapping in a recording that has none.
[[nodiscard]] Mmap wholeKernel();

} // namespace pclens::perf
