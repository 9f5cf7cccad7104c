#include "core/symbols/elf_damage.h"

#include <algorithm>

namespace pclens::symbols {
namespace {

/// In the file; empty if it has no bytes there.
Range extentOf(const Section& section)
{
    const GElf_Shdr& header = section.header;
    const bool hasBytes = header.sh_type != SHT_NOBITS && header.sh_type != SHT_NULL && header.sh_size > 0;
    return hasBytes ? Range{header.sh_offset, header.sh_offset + header.sh_size} : Range();
}

bool liesOnItsOwn(const ElfFile& file, const Section& section)
{
    return std::ranges::none_of(file.sections(), [&](const Section& other) {
        const Range shared = extentOf(section).within(extentOf(other));
        return &other != &section && shared.start < shared.end;
    });
}

bool isCutShort(const ElfFile& file)
{
    // libelf lists no section if their headers, which usually come last, are not all there.
    GElf_Ehdr header{};
    gelf_getehdr(file.handle(), &header);
    return (header.e_shoff != 0 && header.e_shnum != 0 && file.sections().size() == 1) ||
           std::ranges::any_of(file.sections(), [&](const Section& section) {
               const Range extent = extentOf(section);
               return extent.start > file.size() || extent.size() > file.size() - extent.start;
           });
}

} // namespace

bool misplacesCode(const ElfFile& file)
{
    return file.hasCode() && std::ranges::any_of(file.sections(), [&](const Section& section) {
               const Range extent = extentOf(section);
               return section.isCode() && (section.header.sh_flags & SHF_ALLOC) != 0 && extent.size() > 0 &&
                      (file.addressOf(extent.start) != section.range().start ||
                       file.addressOf(extent.end - 1) != section.range().end - 1);
           });
}

bool isSoundTable(const ElfFile& file, const Section& table)
{
    if (table.header.sh_link >= file.sections().size())
        return false;
    const Section& names = file.sections()[table.header.sh_link];
    const Section* usualNames = file.section(table.name == ".dynsym" ? ".dynstr" : ".strtab");
    return names.header.sh_type == SHT_STRTAB && (!usualNames || usualNames == &names) && liesOnItsOwn(file, table) &&
           liesOnItsOwn(file, names);
}

bool isDamaged(const ElfFile& file)
{
    const auto isUnsound = [&](std::string_view name) {
        const Section* table = file.section(name);
        return table && !isSoundTable(file, *table);
    };
    return isCutShort(file) || misplacesCode(file) || isUnsound(".symtab") || isUnsound(".dynsym");
}

} // namespace pclens::symbols
