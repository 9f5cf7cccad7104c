#include "core/symbols/source_files.h"

#include "core/symbols/dwarf_names.h"

#include <dwarf.h>

#include <filesystem>

namespace pclens::symbols {

SourceFiles::FileTable SourceFiles::tableOf(Dwarf_CU* unit) const
{
    const auto file = elfFiles_.find(dwarf_cu_getdwarf(unit));
    Dwarf_Die die{};
    Dwarf_Attribute attribute{};
    Dwarf_Word offset = 0;
    if (file == elfFiles_.end() || !dwarf_cu_die(unit, &die, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr) ||
        dwarf_formudata(dwarf_attr(&die, DW_AT_stmt_list, &attribute), &offset) != 0)
        return {};
    FileTable table{textAttribute(die, DW_AT_comp_dir)};
    table.files = LineHeader(*file->second, offset).files(table.folder);
    table.paths.resize(table.files.size());
    return table;
}

std::string_view SourceFiles::path(Dwarf_CU* unit, uint64_t number)
{
    if (const auto skeleton = skeletons_.find(unit); skeleton != skeletons_.end())
        unit = skeleton->second;
    const auto [entry, isNew] = tables_.try_emplace(unit);
    FileTable& table = entry->second;
    if (isNew)
        table = tableOf(unit);
    if (number >= table.files.size() || table.files[number].name.empty())
        return {};
    if (table.paths[number].empty()) {
        // A relative compilation folder is in front already, where it applies.
        const std::string_view base = table.folder.starts_with('/') ? table.folder : "";
        const auto [folder, name] = table.files[number];
        std::string& path = paths_[{name, folder, base}];
        if (path.empty())
            path = (std::filesystem::path(base) / folder / name).lexically_normal();
        table.paths[number] = path;
    }
    return table.paths[number];
}

std::string_view SourceFiles::declaring(Dwarf_Die die)
{
    // dwarf_decl_file takes the number 0 for no file, though DWARF 5 gives it to the unit's own.
    Dwarf_Attribute attribute{};
    Dwarf_Word number = 0;
    const bool has = dwarf_formudata(dwarf_attr_integrate(&die, DW_AT_decl_file, &attribute), &number) == 0;
    return has ? path(attribute.cu, number) : std::string_view();
}

} // namespace pclens::symbols
