#include "core/symbols/split_unit.h"

#include "core/symbols/dwarf_names.h"

#include <dwarf.h>
#include <elfutils/version.h>
#include <sys/mman.h>

#include <algorithm>
#include <array>
#include <filesystem>

namespace pclens::symbols {
namespace {

namespace fs = std::filesystem;

/// Where libdw looks for a unit: two places of a .dwo file, and then that of a package.
std::array<fs::path, 3> placesOf(Dwarf_Die skeleton, const ElfFile& file)
{
    std::string_view name = textAttribute(skeleton, DW_AT_dwo_name);
    if (name.empty())
        name = textAttribute(skeleton, DW_AT_GNU_dwo_name);
    std::error_code ignored;
    const fs::path binary = fs::canonical(file.path(), ignored);
    return {binary.parent_path() / name, binary.parent_path() / textAttribute(skeleton, DW_AT_comp_dir) / name,
            binary.string() + ".dwp"};
}

fs::file_status statusOf(const fs::path& path)
{
    std::error_code ignored;
    return fs::status(path, ignored);
}

bool couldBlock(Dwarf_Die skeleton, const ElfFile& file)
{
    return std::ranges::any_of(placesOf(skeleton, file), [](const fs::path& path) { return is_other(statusOf(path)); });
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
    if (::mmap(start, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_FIXED, copy.get(), 0) != start)
        return false;
    // Zeros follow a file that ends within a page. In any other, a damaged text could run past the mapping.
    if (size % static_cast<size_t>(::getpagesize()) == 0)
        start[size - 1] = '\0';
    return true;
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

DwarfGap SplitUnits::whyNotOpened(Dwarf_Die skeleton) const
{
    constexpr bool readsPackages = _ELFUTILS_PREREQ(0, 191);
    const auto [beside, inBuild, package] = placesOf(skeleton, file_);
    // A package is named after the binary, whose DWARF may be in a file of its own.
    const fs::path ofBinary = package.parent_path() / (package.stem().stem().string() + ".dwp");
    if (!readsPackages && (is_regular_file(statusOf(package)) || is_regular_file(statusOf(ofBinary))))
        return DwarfGap::PackedSplitUnit;
    return is_regular_file(statusOf(beside)) || is_regular_file(statusOf(inBuild)) ? DwarfGap::UnreadableSplitUnit
                                                                                   : DwarfGap::NoSplitUnit;
}

} // namespace pclens::symbols
