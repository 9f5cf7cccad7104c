#pragma once

#include <string>
#include <vector>

namespace pclens {

/// Where to look for binaries and their debug information.
struct SymbolOptions {
    std::string sysroot{};                 ///< Stands for the recording machine's "/".
    std::vector<std::string> debugPaths{}; ///< Folders to search before the usual ones.
    std::string kallsyms{};                ///< A copy of the recording machine's /proc/kallsyms.
    bool debuginfod = false;               ///< Whether the servers in DEBUGINFOD_URLS may be asked.
};

/// What to work out besides the names of symbols, which are cheap.
struct SymbolDetail {
    bool lines = true; ///< Files, lines and inlined functions.
    bool code = true;  ///< Routines, instruction classes and previous instructions.
    /// Also the lines of all instructions. Without it a routine with few samples has only those of its sampled
    /// instructions, and of the ones before them.
    bool loops = code;
};

} // namespace pclens
