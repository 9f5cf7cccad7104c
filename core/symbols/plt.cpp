// Stubs are not always in the order of their relocations, so each is decoded to find the GOT slot it jumps through.

#include "core/symbols/plt.h"

#include "core/support/hash.h"
#include "core/symbols/byte_cursor.h"

namespace pclens::symbols {
namespace {

using StubsBySlot = FlatMap<uint64_t, Range>;

void decodeX64(const Section& section, StubsBySlot& stubs)
{
    const std::string_view bytes = section.bytes();
    // A short stub is an indirect jump and a two-byte no-op.
    const size_t size = bytes.size() >= 8 && bytes.substr(6, 2) == "\x66\x90" ? 8 : 16;
    for (size_t offset = 0; offset + size <= bytes.size(); offset += size) {
        const std::string_view stub = bytes.substr(offset, size);
        size_t jump = stub.starts_with("\xf3\x0f\x1e\xfa") ? 4 : 0; // endbr64
        if (stub.substr(jump).starts_with("\x41\xbb"))              // mov $index, %r11d
            jump += 6;
        if (jump < size && stub[jump] == '\xf2') // bnd
            ++jump;
        if (jump + 6 > size || stub.substr(jump, 2) != "\xff\x25")
            continue;
        const uint64_t start = section.header.sh_addr + offset;
        stubs[start + jump + 6 + ByteCursor(stub.substr(jump + 2), false).displacement()] = {start, start + size};
    }
}

void decodeAArch64(const Section& section, StubsBySlot& stubs)
{
    constexpr uint64_t landingPad = 0xD503245F; // bti c
    constexpr uint64_t jump = 0xD61F0220;       // br x17
    const std::string_view bytes = section.bytes();
    const auto word = [&](size_t at) { return at < bytes.size() ? ByteCursor(bytes.substr(at), false).fixed(4) : 0; };
    for (size_t offset = 0; offset < bytes.size(); offset += 4) {
        const uint64_t adrp = word(offset);
        const uint64_t load = word(offset + 4);
        if ((adrp & 0x9F00001FU) != 0x90000010U || (load & 0xFFC003FFU) != 0xF9400211U) // x16, then x17 from [x16]
            continue;
        const uint64_t address = section.header.sh_addr + offset;
        const uint64_t field = (adrp >> 5U & 0x7FFFFU) << 2U | (adrp >> 29U & 3U);
        const uint64_t pages = (field ^ 0x100000U) - 0x100000U;
        const uint64_t slot = ((address >> 12U) + pages) * 4096 + (load >> 10U & 0xFFFU) * 8;
        stubs[slot] = {word(offset - 4) == landingPad ? address - 4 : address,
                       address + (word(offset + 12) == jump ? 16 : 20)};
    }
}

std::string_view targetOf(const ElfFile& binary, const Section& relocations, const GElf_Rela& relocation,
                          const SymbolTable& resolvers)
{
    if (GELF_R_SYM(relocation.r_info) == 0) {
        const Symbol* resolver = resolvers.at(static_cast<uint64_t>(relocation.r_addend)).symbol;
        return resolver ? resolver->name : "";
    }
    if (relocations.header.sh_link >= binary.sections().size())
        return "";
    const Section& table = binary.sections()[relocations.header.sh_link];
    GElf_Sym symbol{};
    if (!gelf_getsym(table.data(), static_cast<int>(GELF_R_SYM(relocation.r_info)), &symbol))
        return "";
    const char* name = elf_strptr(binary.handle(), table.header.sh_link, symbol.st_name);
    return name ? name : "";
}

} // namespace

std::vector<PltStub> findPltStubs(const ElfFile& binary, const SymbolTable& resolvers)
{
    StubsBySlot slots;
    for (const char* name : {".plt", ".plt.sec", ".plt.got", ".iplt"}) {
        const Section* section = binary.section(name);
        if (section && binary.machine() == EM_X86_64)
            decodeX64(*section, slots);
        else if (section && binary.machine() == EM_AARCH64)
            decodeAArch64(*section, slots);
    }
    std::vector<PltStub> stubs;
    for (const char* name : {".rela.plt", ".rela.dyn"}) {
        const Section* section = stubs.size() < slots.size() ? binary.section(name) : nullptr;
        Elf_Data* data = section ? section->data() : nullptr;
        GElf_Rela relocation{};
        for (int index = 0; data && gelf_getrela(data, index, &relocation); ++index) {
            const auto slot = slots.find(relocation.r_offset);
            if (slot == slots.end())
                continue;
            if (const std::string_view target = targetOf(binary, *section, relocation, resolvers); !target.empty())
                stubs.push_back({slot->second, std::string(target) + "@plt"});
        }
    }
    return stubs;
}

} // namespace pclens::symbols
