#include "core/symbols/eh_frame.h"

#include "core/support/hash.h"
#include "core/symbols/byte_cursor.h"

#include <dwarf.h>
#include <elfutils/libdw.h>

namespace pclens::symbols {
namespace {

std::string_view textOf(const uint8_t* bytes, size_t size)
{
    return {reinterpret_cast<const char*>(bytes), size};
}

/// Whether the entries under `cie` give their start as four bytes relative to themselves, as all but huge programs do.
bool usesRelativeAddresses(const Dwarf_CIE& cie)
{
    ByteCursor data(textOf(cie.augmentation_data, cie.augmentation_data_size), false);
    for (const char letter : std::string_view(cie.augmentation)) {
        if (letter == 'R')
            return data.fixed(1) == (DW_EH_PE_pcrel | DW_EH_PE_sdata4);
        if (letter == 'L')
            data.take(1);
        else if (letter == 'P')
            data.take((data.fixed(1) & 7U) == DW_EH_PE_udata4 ? 4 : 8);
    }
    return false;
}

} // namespace

RangeMap functionBounds(const ElfFile& binary)
{
    const Section* section = binary.section(".eh_frame");
    Elf_Data* data = section ? section->data() : nullptr;
    const auto* identity = reinterpret_cast<const unsigned char*>(elf_getident(binary.handle(), nullptr));
    if (!data || !identity)
        return {};
    FlatMap<uint64_t, bool> usable;
    std::vector<RangeMap::Entry> functions;
    Dwarf_CFI_Entry entry{};
    Dwarf_Off next = 0;
    for (Dwarf_Off offset = 0; dwarf_next_cfi(identity, data, true, offset, &next, &entry) == 0; offset = next) {
        if (dwarf_cfi_cie_p(&entry)) {
            // The entry of a signal trampoline starts a byte early, in the middle of an instruction.
            const bool signal = std::string_view(entry.cie.augmentation).find('S') != std::string_view::npos;
            usable[offset] = !signal && usesRelativeAddresses(entry.cie);
        } else if (usable[entry.fde.CIE_pointer]) {
            ByteCursor fields(textOf(entry.fde.start, static_cast<size_t>(entry.fde.end - entry.fde.start)),
                              binary.bigEndian());
            const auto position = static_cast<uint64_t>(entry.fde.start - static_cast<const uint8_t*>(data->d_buf));
            const uint64_t start = section->header.sh_addr + position + fields.displacement();
            functions.push_back({{start, start + fields.fixed(4)}, static_cast<uint32_t>(functions.size())});
        }
    }
    return RangeMap(std::move(functions));
}

} // namespace pclens::symbols
