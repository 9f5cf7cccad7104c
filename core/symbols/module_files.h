#pragma once

// Finds the files that describe a module. docs/symbols.md gives the order.

#include "core/model/profile.h"
#include "core/symbols/elf_file.h"
#include "core/symbols/symbol_options.h"

namespace pclens::symbols {

struct ModuleFiles {
    std::unique_ptr<ElfFile> binary{}; ///< Holds the code. May be null.
    std::unique_ptr<ElfFile> debug{};  ///< Holds symbols or DWARF that the binary lacks. May be null.
    bool verified = false;             ///< A recorded build id vouches for them.
    bool sawOtherBuild = false;        ///< A different binary lies at the recorded path.
    bool damaged = false;              ///< One of them is, or one that may have had what they lack.

    /// The file that turns offsets into addresses, or null if none can.
    [[nodiscard]] const ElfFile* layout() const;
    /// The file with DWARF, or else with Go's table of lines, or null.
    [[nodiscard]] const ElfFile* dwarf() const;
};

/// For modules of the kinds File, Vdso, Kernel and KernelModule; the others have no files.
[[nodiscard]] ModuleFiles findFiles(const Module& module, const RunInfo& info, const SymbolOptions& options);

/// The file into which dwz moved part of `file`'s DWARF, given the name and build id in its link.
[[nodiscard]] std::unique_ptr<ElfFile> findAlternate(const ElfFile& file, const std::string& name,
                                                     const std::string& buildId, const SymbolOptions& options);

/// Where perf's build-id cache would keep `item` ("elf", "kallsyms"...), in its new and its old layout.
[[nodiscard]] std::vector<std::string> cachePaths(const std::string& buildId, const std::string& item);

/// perf cuts ids to 20 bytes, and old versions pad shorter ones with zeros.
[[nodiscard]] bool matchesBuildId(std::string_view recorded, std::string_view actual);

} // namespace pclens::symbols
