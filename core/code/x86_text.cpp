// Zydis prints AT&T operands well, but with Intel's mnemonics, size suffixes of its own and no star on an indirect
// jump. So the mnemonic is spelt here, as objdump and compilers do.

#include "core/code/decoders.h"
#include "core/code/zydis.h"

#include <algorithm>

namespace pclens::isa {
namespace {

using Spelling = std::pair<std::string_view, std::string_view>;

constexpr auto renamed = std::to_array<Spelling>({
    {"cbw", "cbtw"},
    {"cwde", "cwtl"},
    {"cdqe", "cltq"},
    {"cwd", "cwtd"},
    {"cdq", "cltd"},
    {"cqo", "cqto"},
});

constexpr auto conditions = std::to_array<Spelling>({
    {"z", "e"},
    {"nz", "ne"},
    {"nb", "ae"},
    {"nbe", "a"},
    {"nl", "ge"},
    {"nle", "g"},
});

std::string respelt(std::span<const Spelling> spellings, std::string_view name)
{
    const auto found = std::ranges::find(spellings, name, &Spelling::first);
    return std::string(found == spellings.end() ? name : found->second);
}

/// Picks from the suffixes for 8, 16, 32, 64 and 80 bits.
const char* suffix(unsigned bits, const std::array<const char*, 5>& suffixes = {"b", "w", "l", "q", ""})
{
    constexpr std::array sizes{8U, 16U, 32U, 64U, 80U};
    const auto index = static_cast<size_t>(std::ranges::find(sizes, bits) - sizes.begin());
    return index < sizes.size() ? suffixes[index] : "";
}

bool isTransfer(const ZydisDecodedInstruction& instruction)
{
    return instruction.meta.category == ZYDIS_CATEGORY_CALL || instruction.meta.category == ZYDIS_CATEGORY_UNCOND_BR;
}

std::string x87Mnemonic(std::string name, std::span<const ZydisDecodedOperand> operands, uint8_t opcode)
{
    const auto memory = std::ranges::find(operands, ZYDIS_OPERAND_TYPE_MEMORY, &ZydisDecodedOperand::type);
    if (memory != operands.end()) {
        if (name.starts_with("fi"))
            return name + suffix(memory->size, {"", "s", "l", "ll", ""});
        return name.starts_with("fb") ? name : name + suffix(memory->size, {"", "", "s", "l", "t"});
    }
    // AT&T syntax swaps these with their reversed forms where the destination is not the top of the stack.
    if (opcode != 0xd8 && (name.starts_with("fsub") || name.starts_with("fdiv")))
        return name[4] == 'r' ? name.erase(4, 1) : name.insert(4, "r");
    return name;
}

/// The suffix that a memory operand needs where no register tells its size.
const char* sizeSuffix(const ZydisDecodedInstruction& instruction, std::span<const ZydisDecodedOperand> operands)
{
    const auto memory = std::ranges::find(operands, ZYDIS_OPERAND_TYPE_MEMORY, &ZydisDecodedOperand::type);
    if (memory == operands.end())
        return "";
    const std::string_view name = ZydisMnemonicGetString(instruction.mnemonic);
    if (name.find("si2s") != std::string_view::npos || name == "crc32")
        return suffix(memory->size);
    if (name.starts_with("vfpclassp") || (name.starts_with("vcvt") && operands.front().size < memory->size &&
                                          operands.front().size <= 128 && name.find("pd2") != std::string_view::npos))
        return suffix(memory->size / 16, {"x", "y", "z", "", ""});
    const bool sized = std::ranges::any_of(
        operands, [](const ZydisDecodedOperand& operand) { return operand.type == ZYDIS_OPERAND_TYPE_REGISTER; });
    switch (instruction.meta.category) {
    case ZYDIS_CATEGORY_SHIFT:
    case ZYDIS_CATEGORY_ROTATE: return operands.size() == 2 ? suffix(memory->size) : ""; // %cl is only the count.
    case ZYDIS_CATEGORY_BINARY:
    case ZYDIS_CATEGORY_BITBYTE:
    case ZYDIS_CATEGORY_DATAXFER:
    case ZYDIS_CATEGORY_LOGICAL:
    case ZYDIS_CATEGORY_WIDENOP: return sized ? "" : suffix(memory->size);
    default: return "";
    }
}

std::string mnemonicOf(const ZydisDecodedInstruction& instruction, std::span<const ZydisDecodedOperand> operands)
{
    std::string name = ZydisMnemonicGetString(instruction.mnemonic);
    if (name == "movzx" || name == "movsx" || name == "movsxd")
        return name.substr(0, 4) + suffix(operands[1].size) + suffix(operands[0].size);
    if (instruction.meta.category == ZYDIS_CATEGORY_STRINGOP && name.ends_with('d'))
        name.back() = 'l';
    if (instruction.meta.category == ZYDIS_CATEGORY_X87_ALU || name == "fisttp")
        return x87Mnemonic(name, operands, instruction.opcode);
    for (const std::string_view stem : {"j", "set", "cmov"}) {
        if (name.starts_with(stem))
            name = std::string(stem) + respelt(conditions, name.substr(stem.size()));
    }
    if (instruction.meta.branch_type == ZYDIS_BRANCH_TYPE_FAR)
        name.insert(0, "l");
    return respelt(renamed, name) + sizeSuffix(instruction, operands);
}

/// The formatter's hook for the mnemonic. It prints nothing, and notes the place in the size_t at `user_data`.
ZyanStatus markMnemonic(const ZydisFormatter* /*formatter*/, ZydisFormatterBuffer* buffer,
                        ZydisFormatterContext* context)
{
    *static_cast<size_t*>(context->user_data) = buffer->string.vector.size - 1; // The size counts the final null.
    return ZYAN_STATUS_SUCCESS;
}

ZydisFormatter makeFormatter()
{
    ZydisFormatter formatter;
    ZydisFormatterInit(&formatter, ZYDIS_FORMATTER_STYLE_ATT);
    for (const auto padding : {ZYDIS_FORMATTER_PROP_ADDR_PADDING_ABSOLUTE, ZYDIS_FORMATTER_PROP_ADDR_PADDING_RELATIVE,
                               ZYDIS_FORMATTER_PROP_DISP_PADDING, ZYDIS_FORMATTER_PROP_IMM_PADDING})
        ZydisFormatterSetProperty(&formatter, padding, ZYDIS_PADDING_DISABLED);
    ZydisFormatterSetProperty(&formatter, ZYDIS_FORMATTER_PROP_HEX_UPPERCASE, ZYAN_FALSE);
    ZydisFormatterSetProperty(&formatter, ZYDIS_FORMATTER_PROP_FORCE_RELATIVE_RIPREL, ZYAN_TRUE);
    formatter.func_print_mnemonic = markMnemonic;
    return formatter;
}

} // namespace

std::optional<std::string> disassembleX86(Architecture architecture, std::span<const uint8_t> bytes, uint64_t address)
{
    static const ZydisFormatter formatter = makeFormatter();
    ZydisResult decoded;
    if (!decoded.read(architecture, bytes))
        return {};
    ZydisDecodedInstruction& instruction = decoded.instruction;
    if (instruction.meta.category == ZYDIS_CATEGORY_WIDENOP) // Zydis adds a register that means nothing.
        instruction.operand_count_visible = std::min<uint8_t>(instruction.operand_count_visible, 1);
    const auto operands = decoded.operands().first(instruction.operand_count_visible);

    std::array<char, 256> buffer{};
    size_t mnemonicAt = 0;
    if (!ZYAN_SUCCESS(ZydisFormatterFormatInstruction(&formatter, &instruction, operands.data(),
                                                      instruction.operand_count_visible, buffer.data(), buffer.size(),
                                                      address, &mnemonicAt)))
        return {};
    std::string text = buffer.data();
    if (isTransfer(instruction) && !operands.empty() &&
        (operands[0].type == ZYDIS_OPERAND_TYPE_REGISTER || operands[0].type == ZYDIS_OPERAND_TYPE_MEMORY) &&
        text.find('*') == std::string::npos)
        text.insert(mnemonicAt + 1, "*");
    return text.insert(mnemonicAt, mnemonicOf(instruction, operands));
}

} // namespace pclens::isa
