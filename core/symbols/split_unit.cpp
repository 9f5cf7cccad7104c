#include "core/symbols/split_unit.h"

#include "core/symbols/dwarf_names.h"

#include <dwarf.h>
#include <sys/mman.h>

#include <filesystem>

namespace pclens::symbols {
namespace {

bool couldBlock(Dwarf_Die skeleton, const ElfFile& file)
{
    namespace fs = std::filesystem;
    std::string_view name = textAttribute(skeleton, DW_AT_dwo_name);
    if (name.empty())
        name = textAttribute(skeleton, DW_AT_GNU_dwo_name);
    std::error_code ignored;
    const fs::path binary = fs::canonical(file.path(), ignored);
    return fs::is_other(binary.parent_path() / name, ignored) || fs::is_other(binary.string() + ".dwp", ignored) ||
           fs::is_other(binary.parent_path() / textAttribute(skeleton, DW_AT_comp_dir) / name, ignored);
}

/// Puts a copy in the place of libelf's mapping. The kernel makes it, and reports a missing page as an error.
bool replaceMapping(Elf* elf)
{
    size_t size = 0;
    char* start = elf_rawfile(elf, &size);
    if (!start || reinterpret_cast<uintptr_t>(start) % static_cast<uintptr_t>(::getpagesize()) != 0)
        return start != nullptr; // It was read rather than mapped.
    const FileDescriptor copy(::memfd_create("split", MFD_CLOEXEC));
    for (size_t done = 0; done < size;) {
        const ssize_t count = ::write(copy.get(), start + done, size - done);
        if (count <= 0)
            return false;
        done += static_cast<size_t>(count);
    }
    return ::mmap(start, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_FIXED, copy.get(), 0) == start;
}

} // namespace

std::optional<Dwarf_Die> SplitUnits::open(Dwarf_Die skeleton)
{
    Dwarf_Die split{};
    if (!couldBlock(skeleton, file_))
        dwarf_cu_info(skeleton.cu, nullptr, nullptr, nullptr, &split, nullptr, nullptr, nullptr);
    if (!split.addr)
        return std::nullopt;
    Elf* elf = dwarf_getelf(dwarf_cu_getdwarf(split.cu));
    if (!copied_.contains(elf) && !replaceMapping(elf))
        return std::nullopt;
    copied_.insert(elf);
    return split;
}

} // namespace pclens::symbols
