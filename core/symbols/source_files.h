#pragma once

#include "core/symbols/line_table.h"

#include <elfutils/libdw.h>

#include <map>
#include <unordered_map>

namespace pclens::symbols {

/// The paths that the file numbers of one binary's DWARF stand for. They live as long as it does.
class SourceFiles {
public:
    /// Says where the tables of the units of `dwarf` are.
    void add(Dwarf* dwarf, const ElfFile& file) { elfFiles_[dwarf] = &file; }

    /// "" if the unit's table lacks the number.
    [[nodiscard]] std::string_view path(Dwarf_CU* unit, uint64_t number);
    /// The file that declares `die`, whose unit may be another after link-time optimisation or dwz.
    [[nodiscard]] std::string_view declaring(Dwarf_Die die);

    /// A split unit uses the table of its skeleton.
    void pair(Dwarf_CU* split, Dwarf_CU* skeleton) { skeletons_[split] = skeleton; }

private:
    struct FileTable {
        std::string_view folder{};
        std::vector<LineHeader::File> files{};
        std::vector<std::string_view> paths{};
    };

    [[nodiscard]] FileTable tableOf(Dwarf_CU* unit) const;

    std::map<const Dwarf*, const ElfFile*> elfFiles_;
    std::unordered_map<const Dwarf_CU*, Dwarf_CU*> skeletons_;
    std::unordered_map<const Dwarf_CU*, FileTable> tables_;
    /// Units share most of their headers.
    std::map<std::array<std::string_view, 3>, std::string> paths_;
};

} // namespace pclens::symbols
