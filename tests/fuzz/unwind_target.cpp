#include "tests/fuzz/unwind_target.h"

#include "core/symbols/byte_cursor.h"
#include "core/symbols/unwind/unwind_rules.h"
#include "tests/fuzz/invariants.h"
#include "tests/fuzz/scratch.h"
#include "tests/fuzz/targets.h"

#include <elf.h>

namespace pclens::fuzz {
namespace {

using namespace symbols;
using namespace std::string_literals;

constexpr uint64_t codeStart = 0x100;
constexpr uint64_t quarter = 0x40;
constexpr uint64_t codeEnd = codeStart + 4 * quarter;

template <class Plain>
std::string bytesOf(const Plain& value)
{
    return {reinterpret_cast<const char*>(&value), sizeof value};
}

std::string entry(const std::string& body)
{
    return bytesOf(static_cast<uint32_t>(body.size())) + body;
}

std::string ehFrame(unsigned flags, ByteCursor& input)
{
    const auto part = [&] { return std::string(input.take(input.fixed(1))); };
    // Version 1, code in steps of 1, data in steps of -8, and addresses as plain 64-bit numbers.
    std::string cie = bytesOf(uint32_t{0}) + ((flags & isSignalFrame) != 0 ? "\1zRS\0"s : "\1zR\0"s) + "\x01\x78";
    cie += static_cast<char>(input.fixed(1));
    std::string table = entry(cie + "\1\0"s + part());
    for (const uint64_t start : {codeStart, codeStart + quarter})
        table +=
            entry(bytesOf(static_cast<uint32_t>(table.size() + 4)) + bytesOf(start) + bytesOf(quarter) + '\0' + part());
    return table + bytesOf(uint32_t{0});
}

} // namespace

std::string binaryWith(unsigned flags, const char* section, const std::string& table, std::string_view code)
{
    const std::string names = "\0.text\0.plt\0.shstrtab\0"s + section + '\0';
    std::string file(codeStart + 2 * quarter, '\0');
    file += code;
    file.resize(codeEnd);
    file += table + names;
    file.resize((file.size() + 7) / 8 * 8);

    Elf64_Ehdr header{};
    std::ranges::copy(ELFMAG "\2\1\1"s, header.e_ident);
    header.e_type = ET_DYN;
    header.e_machine = (flags & isAArch64) != 0 ? EM_AARCH64 : EM_X86_64;
    header.e_version = EV_CURRENT;
    header.e_entry = codeStart + quarter - 8;
    header.e_phoff = header.e_ehsize = sizeof(Elf64_Ehdr);
    header.e_phentsize = sizeof(Elf64_Phdr);
    header.e_phnum = 1;
    header.e_shoff = file.size();
    header.e_shentsize = sizeof(Elf64_Shdr);
    header.e_shnum = 5;
    header.e_shstrndx = 4;
    const std::string head = bytesOf(header) + bytesOf(Elf64_Phdr{PT_LOAD, PF_R | PF_X, 0, 0, 0, codeEnd, codeEnd, 1});
    file.replace(0, head.size(), head);

    const auto addSection = [&](const char* name, uint32_t type, uint64_t sectionFlags, uint64_t start, uint64_t size) {
        const auto nameOffset = static_cast<uint32_t>(names.find(name));
        file += bytesOf(Elf64_Shdr{nameOffset, type, sectionFlags, start, start, size, 0, 0, 1, 0});
    };
    addSection("", SHT_NULL, 0, 0, 0);
    addSection(".text", SHT_PROGBITS, SHF_ALLOC | SHF_EXECINSTR, codeStart, 3 * quarter);
    addSection(".plt", SHT_PROGBITS, SHF_ALLOC | SHF_EXECINSTR, codeEnd - quarter, quarter);
    addSection(section, SHT_PROGBITS, SHF_ALLOC, codeEnd, table.size());
    addSection(".shstrtab", SHT_STRTAB, 0, codeEnd + table.size(), names.size());
    return file;
}

Unwound unwindInput(std::string_view input)
{
    ByteCursor cursor(input.substr(1), false);
    const auto flags = static_cast<unsigned>(cursor.fixed(1));
    const Architecture architecture = (flags & isAArch64) != 0 ? Architecture::AArch64 : Architecture::X64;
    const std::string frames = ehFrame(flags, cursor);
    const Module module{"binary", ModuleKind::File,
                        scratchFile("binary", binaryWith(flags, ".eh_frame", frames, cursor.take(cursor.fixed(1))))};

    Registers registers;
    for (size_t number = 0; number < Registers::count; ++number) {
        if (const uint64_t value = cursor.fixed(2); value != 0xFFFF || number == rolesOf(architecture).pc)
            registers.set(number, value);
    }
    const StackDump stack{registers.get(rolesOf(architecture).stackPointer).value_or(0), cursor.take(input.size()),
                          (flags & isFullDump) != 0};

    const RunInfo info;
    Progress progress;
    UnwindRules book(architecture, info, {}, progress);
    const auto ruleAt = [&](uint64_t address) {
        return address >= codeStart && address < codeEnd ? &book.at(ModuleId(0), module, address) : nullptr;
    };
    Unwound unwound;
    unwound.end = unwind(architecture, registers, stack, ruleAt, unwound.frames);
    return unwound;
}

Verdict runUnwinder(std::string_view input)
{
    if (!input.starts_with('U'))
        return Verdict::Foreign;
    const Unwound unwound = unwindInput(input);
    require(!unwound.frames.empty(), "a stack has its own PC");
    for (const UnwoundFrame& caller : unwound.frames | std::views::drop(1))
        require(caller.address >= codeStart && caller.address <= codeEnd, "every caller is in code");
    return unwound.end == StackEnd::Complete ? Verdict::Accepted : Verdict::Refused;
}

} // namespace pclens::fuzz
