#pragma once

#include <elfutils/libdw.h>

#include <string>
#include <unordered_map>
#include <vector>

namespace pclens::symbols {

/// The paths that the file numbers of one binary's DWARF stand for. They live as long as it does.
class SourceFiles {
public:
    /// "" if the unit's table lacks the number.
    [[nodiscard]] std::string_view path(Dwarf_CU* unit, uint64_t number);
    /// The file that declares `die`, whose unit may be another after link-time optimisation or dwz.
    [[nodiscard]] std::string_view declaring(Dwarf_Die die);
    /// A split unit uses the table of its skeleton.
    void pair(Dwarf_CU* split, Dwarf_CU* skeleton) { skeletons_[split] = skeleton; }

private:
    struct FileTable {
        std::string_view folder{};
        Dwarf_Files* files = nullptr;
        std::vector<std::string> paths{};
    };

    std::unordered_map<const Dwarf_CU*, Dwarf_CU*> skeletons_;
    std::unordered_map<const Dwarf_CU*, FileTable> tables_;
};

} // namespace pclens::symbols
