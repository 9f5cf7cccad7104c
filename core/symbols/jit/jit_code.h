#pragma once

#include "core/symbols/demangle.h"
#include "core/symbols/module_code.h"

namespace pclens::symbols {

/// Turns the names that a runtime gives to its code into functions of a ModuleCode.
class JitFrames {
public:
    JitFrames(const Job& job, ModuleId module, ModuleCode& code) : job_(job), module_(module), code_(code) {}

    /// Adds the function, and gives the frame at its start. A script's has its file, and if it is known its first line.
    FrameId of(std::string_view symbol);

private:
    const std::string& sourceAt(const std::string& path);

    const Job& job_;
    ModuleId module_;
    ModuleCode& code_;
    Demangler demangle_;
    std::map<std::string, std::string> sources_;
};

// Each looks up `pcs`, which all lie in one Anonymous module.

/// For a module whose path is that of a jitdump file.
[[nodiscard]] ModuleCode resolveJitDump(const Job& job, ModuleId module, std::span<const PcId> pcs);

/// For any other: the names are in /tmp/perf-PID.map, if anywhere.
[[nodiscard]] ModuleCode resolvePerfMap(const Job& job, ModuleId module, std::span<const PcId> pcs);

} // namespace pclens::symbols
