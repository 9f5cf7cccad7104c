#include "core/symbols/object_linker.h"

#include "core/symbols/elf_damage.h"

#include <algorithm>
#include <bit>
#include <cstring>

namespace pclens::symbols {
namespace {

/// Within the reach of a jump, and in no section.
constexpr uint64_t undefinedAddress = 0 - uint64_t{0x1000};

/// Some bits that a type of relocation fills in.
struct RelocatedField {
    enum class Origin : uint8_t { Zero, Place, Page };
    uint16_t machine = 0;
    uint32_t type = 0;
    Origin origin = Origin::Zero; ///< What the value is the distance from.
    unsigned width = 0;
    unsigned dropped = 0;  ///< How many of the value's low bits are left out.
    unsigned position = 0; ///< Of the field's lowest bit.
};

/// Those that debug information, jumps and the addresses of data need.
constexpr auto relocatedFields = [] {
    using enum RelocatedField::Origin;
    return std::to_array<RelocatedField>({
        {EM_X86_64, R_X86_64_64, Zero, 64},
        {EM_X86_64, R_X86_64_32, Zero, 32},
        {EM_X86_64, R_X86_64_32S, Zero, 32},
        {EM_X86_64, R_X86_64_PC32, Place, 32},
        {EM_X86_64, R_X86_64_PLT32, Place, 32},
        {EM_AARCH64, R_AARCH64_ABS64, Zero, 64},
        {EM_AARCH64, R_AARCH64_ABS32, Zero, 32},
        {EM_AARCH64, R_AARCH64_PREL32, Place, 32},
        {EM_AARCH64, R_AARCH64_CALL26, Place, 26, 2},
        {EM_AARCH64, R_AARCH64_JUMP26, Place, 26, 2},
        {EM_AARCH64, R_AARCH64_CONDBR19, Place, 19, 2, 5},
        {EM_AARCH64, R_AARCH64_TSTBR14, Place, 14, 2, 5},
        {EM_AARCH64, R_AARCH64_ADR_PREL_PG_HI21, Page, 2, 12, 29},
        {EM_AARCH64, R_AARCH64_ADR_PREL_PG_HI21, Page, 19, 14, 5},
        {EM_AARCH64, R_AARCH64_ADD_ABS_LO12_NC, Zero, 12, 0, 10},
        {EM_AARCH64, R_AARCH64_LDST8_ABS_LO12_NC, Zero, 12, 0, 10},
        {EM_AARCH64, R_AARCH64_LDST16_ABS_LO12_NC, Zero, 11, 1, 10},
        {EM_AARCH64, R_AARCH64_LDST32_ABS_LO12_NC, Zero, 10, 2, 10},
        {EM_AARCH64, R_AARCH64_LDST64_ABS_LO12_NC, Zero, 9, 3, 10},
    });
}();

bool isLoaded(const GElf_Shdr& header)
{
    return (header.sh_flags & SHF_ALLOC) != 0;
}

/// Builds the image: a header, the sections' contents, their headers, and a segment for each that is loaded.
class ObjectLinker {
public:
    explicit ObjectLinker(const ElfFile& object) : object_(object), image_(sizeof(Elf64_Ehdr), '\0') {}

    std::string run(Elf64_Ehdr header) &&
    {
        copySections();
        giveAddresses();
        for (const Section& section : object_.sections()) {
            if (section.header.sh_type == SHT_RELA && section.header.sh_link < headers_.size() &&
                section.header.sh_info < headers_.size())
                relocate(section);
        }
        for (const Elf64_Shdr& table : headers_) {
            if (table.sh_type == SHT_SYMTAB)
                moveSymbols(table);
        }

        std::vector<Elf64_Phdr> segments;
        for (const Elf64_Shdr& section : headers_) {
            if (isLoaded(section) && section.sh_type != SHT_NOBITS)
                segments.push_back(
                    {PT_LOAD, PF_R, section.sh_offset, section.sh_addr, 0, section.sh_size, section.sh_size, 0});
        }
        header.e_type = ET_DYN;
        header.e_shoff = append(headers_.data(), headers_.size() * sizeof(Elf64_Shdr));
        header.e_phoff = append(segments.data(), segments.size() * sizeof(Elf64_Phdr));
        header.e_phentsize = sizeof(Elf64_Phdr);
        header.e_phnum = static_cast<Elf64_Half>(segments.size());
        std::memcpy(image_.data(), &header, sizeof header);
        return std::move(image_);
    }

private:
    uint64_t append(const void* bytes, size_t size)
    {
        image_.resize((image_.size() + 7) / 8 * 8);
        image_.append(static_cast<const char*>(bytes), size);
        return image_.size() - size;
    }

    void copySections()
    {
        object_.unpackDebugSections();
        for (const Section& section : object_.sections()) {
            Elf64_Shdr& header = headers_.emplace_back();
            if (!gelf_getshdr(section.handle, &header) || header.sh_type == SHT_NOBITS)
                continue;
            const std::string_view bytes = header.sh_type == SHT_RELA ? "" : section.bytes();
            header.sh_offset = append(bytes.data(), bytes.size());
            header.sh_size = bytes.size();
        }
    }

    /// A separate debug file lists the same code sections, so its code gets the same addresses.
    void giveAddresses()
    {
        const auto turnOf = [](const Section& section) {
            return section.isCode() ? static_cast<int>(section.name.starts_with(".init")) : 2;
        };
        uint64_t next = 0;
        for (const int turn : {0, 1, 2}) {
            for (size_t index = 0; const Section& section : object_.sections()) {
                Elf64_Shdr& header = headers_[index++];
                if (!isLoaded(header)) {
                    header.sh_addr = 0;
                } else if (turnOf(section) == turn) {
                    header.sh_addr = alignedFor(section, next);
                    next = header.sh_addr + header.sh_size;
                }
            }
        }
    }

    [[nodiscard]] uint64_t addressOf(const Elf64_Sym& symbol) const
    {
        if (symbol.st_shndx == SHN_UNDEF)
            return undefinedAddress;
        return symbol.st_value + (symbol.st_shndx < headers_.size() ? headers_[symbol.st_shndx].sh_addr : 0);
    }

    void relocate(const Section& relocations)
    {
        const Elf64_Shdr& target = headers_[relocations.header.sh_info];
        Elf_Data* symbols = object_.sections()[relocations.header.sh_link].data();
        Elf_Data* data = target.sh_type == SHT_PROGBITS ? relocations.data() : nullptr;
        GElf_Rela relocation{};
        GElf_Sym symbol{};
        for (int index = 0; gelf_getrela(data, index, &relocation); ++index) {
            if (!gelf_getsym(symbols, static_cast<int>(GELF_R_SYM(relocation.r_info)), &symbol))
                continue;
            for (const RelocatedField& field : relocatedFields) {
                if (field.type == GELF_R_TYPE(relocation.r_info) && field.machine == object_.machine())
                    fill(field, target, relocation.r_offset,
                         addressOf(symbol) + static_cast<uint64_t>(relocation.r_addend));
            }
        }
    }

    void fill(const RelocatedField& field, const Elf64_Shdr& section, uint64_t offset, uint64_t value)
    {
        const size_t size = field.width > 32 ? 8 : 4;
        if (offset > section.sh_size || section.sh_size - offset < size)
            return;
        const uint64_t place = section.sh_addr + offset;
        if (field.origin != RelocatedField::Origin::Zero)
            value -= field.origin == RelocatedField::Origin::Page ? place & ~uint64_t{0xFFF} : place;
        const uint64_t mask = UINT64_MAX >> (64 - field.width) << field.position;
        char* bytes = image_.data() + section.sh_offset + offset;
        uint64_t word = 0;
        std::memcpy(&word, bytes, size);
        word = (word & ~mask) | (value >> field.dropped << field.position & mask);
        std::memcpy(bytes, &word, size);
    }

    void moveSymbols(const Elf64_Shdr& table)
    {
        Elf64_Sym symbol{};
        for (uint64_t offset = 0; offset + sizeof symbol <= table.sh_size; offset += sizeof symbol) {
            char* bytes = image_.data() + table.sh_offset + offset;
            std::memcpy(&symbol, bytes, sizeof symbol);
            symbol.st_value = addressOf(symbol);
            std::memcpy(bytes, &symbol, sizeof symbol);
        }
    }

    const ElfFile& object_;
    std::string image_;
    std::vector<Elf64_Shdr> headers_;
};

} // namespace

std::unique_ptr<ElfFile> linkObject(const ElfFile& object)
{
    const Elf64_Ehdr* header = elf64_getehdr(object.handle());
    const bool isKnown = object.machine() == EM_X86_64 || object.machine() == EM_AARCH64;
    if (!header || header->e_type != ET_REL || !isKnown || object.bigEndian() ||
        std::endian::native != std::endian::little || object.sections().size() >= SHN_LORESERVE || isDamaged(object))
        return nullptr;
    return ElfFile::fromImage(ObjectLinker(object).run(*header), object.path());
}

uint64_t alignedFor(const Section& section, uint64_t address)
{
    const uint64_t step = std::max<uint64_t>(section.header.sh_addralign, 1);
    return address + (step - address % step) % step;
}

} // namespace pclens::symbols
