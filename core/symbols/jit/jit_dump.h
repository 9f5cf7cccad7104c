#pragma once

// A jitdump file, in which a JIT compiler logs each function that it makes. An address may hold one function after
// another, so a PC in such code is known by the offset of its bytes in this file.

#include "core/model/instruction_class.h"
#include "core/model/profile.h"
#include "core/support/progress.h"
#include "core/symbols/symbol_options.h"

#include <optional>

namespace pclens::symbols {

struct JitLine {
    uint64_t offset = 0; ///< In the function. It holds up to the next one's.
    uint32_t file = 0;   ///< In JitDump::files.
    uint32_t line = 0;
};

struct JitFunction {
    std::string name;
    uint64_t offset = 0; ///< Of its code in the file.
    uint64_t size = 0;
    std::vector<JitLine> lines{}; ///< Sorted.
};

/// From `time` on, the memory at `address` holds the code at `offset` in the file, or none if that has moved away.
struct JitPlacement {
    uint64_t time = 0;
    uint64_t address = 0;
    uint64_t size = 0;
    std::optional<uint64_t> offset{};
};

struct JitDump {
    std::string path{}; ///< On this machine.
    Architecture architecture = Architecture::Other;
    bool cycleTimes = false;              ///< Times are the processor's counter rather than CLOCK_MONOTONIC.
    std::vector<JitFunction> functions{}; ///< In the order of their offsets.
    std::vector<JitPlacement> placements{};
    std::vector<std::string> files{};
    std::optional<uint64_t> damage{}; ///< The offset from which the file could not be read.
};

/// Whether a mapped file is named like "jit-123.dump".
[[nodiscard]] bool isJitDumpPath(std::string_view path);

/// Looks under the sysroot, in the debug paths and beside the recording. Gives nothing if it finds no jitdump.
[[nodiscard]] std::optional<JitDump> readJitDump(const std::string& recordedPath, const RunInfo& info,
                                                 const SymbolOptions& options, bool withLines,
                                                 const Progress& progress);

} // namespace pclens::symbols
