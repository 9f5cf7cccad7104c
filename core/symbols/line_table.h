#pragma once

#include "core/symbols/elf_file.h"

namespace pclens::symbols {

/// The rows of one DWARF line program. libdw would merge its sequences by address, so that those of discarded
/// functions, which linkers leave at address 0, would lend their lines to real code.
class LineTable {
public:
    struct Row {
        Range range{};
        uint32_t file = RangeMap::none; ///< An index into the unit's files; none in a gap.
        uint32_t line = 0;
    };

    LineTable() = default;
    /// Runs the program at `offset` in the file's .debug_line, which libdw has already unpacked.
    LineTable(const ElfFile& file, uint64_t offset);

    [[nodiscard]] Row at(uint64_t address) const;

private:
    std::vector<Row> rows_;
    RangeMap map_;
};

} // namespace pclens::symbols
