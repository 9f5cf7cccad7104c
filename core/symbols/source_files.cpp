#include "core/symbols/source_files.h"

#include "core/symbols/dwarf_names.h"

#include <dwarf.h>

#include <filesystem>

namespace pclens::symbols {

std::string_view SourceFiles::path(Dwarf_CU* unit, uint64_t number)
{
    if (const auto skeleton = skeletons_.find(unit); skeleton != skeletons_.end())
        unit = skeleton->second;
    const auto [entry, isNew] = tables_.try_emplace(unit);
    FileTable& table = entry->second;
    if (Dwarf_Die die{}; isNew && dwarf_cu_die(unit, &die, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr)) {
        table.folder = textAttribute(die, DW_AT_comp_dir);
        if (size_t count = 0; dwarf_getsrcfiles(&die, &table.files, &count) == 0)
            table.paths.resize(count);
    }
    if (number >= table.paths.size())
        return {};
    std::string& path = table.paths[number];
    const char* name = path.empty() ? dwarf_filesrc(table.files, number, nullptr, nullptr) : nullptr;
    if (name && std::string_view(name) != "???") {
        // libdw has already put a relative compilation folder in front, where it applies.
        const std::filesystem::path base = table.folder.starts_with('/') ? table.folder : "";
        path = (base / name).lexically_normal();
    }
    return path;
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
