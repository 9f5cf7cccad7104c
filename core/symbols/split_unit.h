#pragma once

#include "core/symbols/debug_info.h"

#include <elfutils/libdw.h>

#include <set>

namespace pclens::symbols {

/// Opens the .dwo files of one binary. libdw does that itself and maps them, so it would block on a FIFO, and a build
/// that rewrites one would raise SIGBUS.
class SplitUnits {
public:
    explicit SplitUnits(const ElfFile& file) : file_(file) {}

    /// The unit that `skeleton` stands for, if it is found.
    [[nodiscard]] std::optional<Dwarf_Die> open(Dwarf_Die skeleton);
    [[nodiscard]] DwarfGap whyNotOpened(Dwarf_Die skeleton) const;

private:
    const ElfFile& file_;
    std::set<const Elf*> copied_; ///< A package holds many units.
};

} // namespace pclens::symbols
