#pragma once

#include "core/symbols/byte_cursor.h"
#include "core/symbols/elf_file.h"

#include <optional>

namespace pclens::symbols {

/// The header of one DWARF line program.
struct LineHeader {
    struct File {
        std::string_view folder{};
        std::string_view name{}; ///< "" for a number that stands for no file.
    };

    /// Reads the one at `offset` in the file's .debug_line, which has been unpacked. One that is damaged or of an
    /// unknown version has no program.
    LineHeader(const ElfFile& file, uint64_t offset);

    /// By their numbers. Before DWARF 5 the first folder is not listed, and is `unitFolder`. libdw would run the whole
    /// program to give these.
    [[nodiscard]] std::vector<File> files(std::string_view unitFolder) const;

    const ElfFile& elf;
    uint64_t version = 0;
    uint64_t offsetSize = 4;
    uint64_t instructionSize = 1;
    uint64_t lineBase = 0;
    uint64_t lineRange = 0;
    uint64_t opcodeBase = 0;
    std::string_view operandCounts{};
    ByteCursor lists{"", false};
    ByteCursor program{"", false};
};

/// The rows of one DWARF line program. libdw would merge its sequences by address, so that those of discarded
/// functions, which linkers leave at address 0, would lend their lines to real code.
///
/// Few rows are ever asked for, so it keeps where the program stood at every so many, and runs it again from there.
class LineTable {
public:
    struct Row {
        Range range{};
        uint32_t file = RangeMap::none; ///< An index into the unit's files; none in a gap.
        uint32_t line = 0;
    };

    /// The registers of the program's machine, less those that a profile has no use for.
    struct State {
        ByteCursor program;
        uint64_t address = 0;
        uint64_t file = 1;
        uint64_t line = 1;
        bool discarded = true;
        std::optional<Row> open{};
    };

    LineTable(const ElfFile& file, uint64_t offset);

    [[nodiscard]] Row at(uint64_t address);

private:
    /// Rows that follow each other without a gap.
    struct Stretch {
        State start;
        size_t count = 0;
        std::vector<Row> rows{}; ///< Empty until one is asked for.
    };

    LineHeader header_;
    std::vector<Stretch> stretches_;
    RangeMap map_;
};

} // namespace pclens::symbols
