#pragma once

// What the running kernel can lend to a recording that was made under it.

#include "core/model/profile.h"

namespace pclens::symbols {

/// Whether the recording names this host and its kernel's release.
[[nodiscard]] bool recordedHere(const RunInfo& info);

/// Whether the recording names a host, and it is not this one.
[[nodiscard]] bool namesAnotherHost(const RunInfo& info);

/// In lower-case hexadecimal, or "".
[[nodiscard]] std::string runningKernelBuildId();

/// The ELF image of this process's vDSO; empty if it has none.
[[nodiscard]] std::string_view ownVdso();

/// Reads to the end, which for files in /proc and /sys lies beyond their size. Returns 0 or an errno value.
[[nodiscard]] int readRegularFile(const std::string& path, std::string& contents);

} // namespace pclens::symbols
