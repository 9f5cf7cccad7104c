#include "core/code/instruction.h"

#include "core/code/decoders.h"

#include <fmt/core.h>

#include <algorithm>

namespace pclens::isa {
namespace {

bool isX86(Architecture architecture)
{
    return architecture == Architecture::X86 || architecture == Architecture::X64;
}

} // namespace

Instruction decode(Architecture architecture, std::span<const uint8_t> bytes, uint64_t address)
{
    std::optional<Instruction> instruction;
    size_t skipped = 1;
    if (isX86(architecture)) {
        instruction = decodeX86(architecture, bytes, address);
    } else if (architecture == Architecture::AArch64) {
        instruction = decodeAArch64(bytes, address);
        skipped = std::clamp<size_t>(bytes.size(), 1, 4);
    }
    if (!instruction)
        return {address, static_cast<uint8_t>(skipped), {InstructionClass::Unknown}};
    if (instruction->classes.empty())
        instruction->classes.add(InstructionClass::Other);
    return *instruction;
}

std::string disassemble(Architecture architecture, std::span<const uint8_t> bytes, uint64_t address)
{
    std::optional<std::string> text;
    if (isX86(architecture))
        text = disassembleX86(architecture, bytes, address);
    else if (architecture == Architecture::AArch64)
        text = disassembleAArch64(bytes, address);
    if (text)
        return *text;
    return bytes.empty() ? "" : fmt::format(".byte {:#04x}", bytes.front());
}

} // namespace pclens::isa
