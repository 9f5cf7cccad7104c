#pragma once

#include "core/formats/perf/tasks.h"

namespace pclens::perf {

/// Some programs move their code to huge pages: they map plain memory over its addresses, and copy it there.
///
/// No record says that something was unmapped, so the same is seen when a JIT compiler gets the addresses of a library
/// that has been unloaded. Memory is therefore taken for a file's code only where the file is the program, which cannot
/// be unloaded, or where it fits the code too well for chance.
class MovedCode {
public:
    /// Takes every mapping of a program in order. Returns those parts of plain memory that turn out to hold a file's
    /// code, mapped as that file. `atStart` says that perf found the mapping there when it began.
    std::vector<Mapping> add(Tasks::ProgramIndex program, const Mmap& mmap, const Mapping& mapping, bool atStart);
    void fork(Tasks::ProgramIndex parent, Tasks::ProgramIndex child);

private:
    struct Layout {
        ModuleId program{};                 ///< The first file with code.
        std::map<uint64_t, Mapping> code{}; ///< Of files, by their ends. They do not overlap.
        std::optional<Mapping> previous{};  ///< Plain memory that was the last code listed at the start.
    };

    static std::vector<Mapping> addFile(Layout& layout, const Mmap& mmap, const Mapping& mapping, bool atStart);
    static std::vector<Mapping> addMemory(Layout& layout, const Mmap& mmap, const Mapping& mapping, bool atStart);

    std::map<Tasks::ProgramIndex, Layout> layouts_;
};

} // namespace pclens::perf
