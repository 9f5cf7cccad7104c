#include "core/code/decoders.h"
#include "core/code/x86_mnemonics.h"
#include "core/code/zydis.h"

#include <algorithm>

namespace pclens::isa {
namespace {

using enum InstructionClass;

const MnemonicTraits& traitsOf(ZydisMnemonic mnemonic)
{
    static const auto table = [] {
        std::vector<MnemonicTraits> traits;
        while (const char* name = ZydisMnemonicGetString(static_cast<ZydisMnemonic>(traits.size())))
            traits.push_back(traitsOfMnemonic(name));
        return traits;
    }();
    return table[mnemonic];
}

bool isVectorRegister(const ZydisDecodedOperand& operand)
{
    if (operand.type != ZYDIS_OPERAND_TYPE_REGISTER)
        return false;
    const ZydisRegisterClass kind = ZydisRegisterGetClass(operand.reg.value);
    return kind == ZYDIS_REGCLASS_MMX || kind == ZYDIS_REGCLASS_XMM || kind == ZYDIS_REGCLASS_YMM ||
           kind == ZYDIS_REGCLASS_ZMM || kind == ZYDIS_REGCLASS_TMM;
}

ClassSet accessesOf(const ZydisResult& decoded)
{
    ClassSet classes;
    for (const ZydisDecodedOperand& operand : decoded.operands()) {
        if (operand.type != ZYDIS_OPERAND_TYPE_MEMORY || operand.mem.type == ZYDIS_MEMOP_TYPE_AGEN)
            continue;
        if (operand.actions & ZYDIS_OPERAND_ACTION_MASK_READ)
            classes.add(Load);
        if (operand.actions & ZYDIS_OPERAND_ACTION_MASK_WRITE)
            classes.add(Store);
    }
    // Zydis lists no memory operand for it.
    if (decoded.instruction.mnemonic == ZYDIS_MNEMONIC_CLZERO)
        classes.add(Store);
    // An exchange with memory locks without a prefix.
    if ((decoded.instruction.attributes & ZYDIS_ATTRIB_HAS_LOCK) ||
        (decoded.instruction.mnemonic == ZYDIS_MNEMONIC_XCHG && !classes.empty()))
        classes.add(Atomic);
    return classes;
}

ClassSet dataClassesOf(const ZydisResult& decoded)
{
    const MnemonicTraits& traits = traitsOf(decoded.instruction.mnemonic);
    if (traits.onlyAddress)
        return {};
    ClassSet classes = accessesOf(decoded);
    // The string comparison shares its name with a floating-point one.
    if (decoded.instruction.mnemonic == ZYDIS_MNEMONIC_CMPSD &&
        decoded.instruction.meta.category == ZYDIS_CATEGORY_STRINGOP)
        classes.add(Integer);
    else
        classes.add(traits.operation);
    if (!traits.oneLane && std::ranges::any_of(decoded.operands(), isVectorRegister))
        classes.add(Vector);
    return classes;
}

void addControlFlow(const ZydisResult& decoded, Instruction& result)
{
    switch (decoded.instruction.mnemonic) {
    case ZYDIS_MNEMONIC_XEND: // Zydis counts these two as jumps.
    case ZYDIS_MNEMONIC_XABORT: return;
    case ZYDIS_MNEMONIC_UD0:
    case ZYDIS_MNEMONIC_UD1:
    case ZYDIS_MNEMONIC_UD2:
    case ZYDIS_MNEMONIC_INT3: result.fallsThrough = false; return;
    case ZYDIS_MNEMONIC_ENDBR32:
    case ZYDIS_MNEMONIC_ENDBR64: result.entryPoint = true; return;
    default: break;
    }
    switch (decoded.instruction.meta.category) {
    case ZYDIS_CATEGORY_COND_BR: result.classes.add(Branch); break;
    case ZYDIS_CATEGORY_CALL: result.classes.add(Call); break;
    case ZYDIS_CATEGORY_UNCOND_BR:
        result.classes.add(Branch);
        result.fallsThrough = false;
        break;
    case ZYDIS_CATEGORY_RET:
    case ZYDIS_CATEGORY_SYSRET:
        result.classes.add(Return);
        result.fallsThrough = false;
        return;
    default:
        result.entryPoint = (decoded.instruction.attributes &
                             (ZYDIS_ATTRIB_HAS_REP | ZYDIS_ATTRIB_HAS_REPE | ZYDIS_ATTRIB_HAS_REPNE)) != 0;
        return;
    }
    const ZydisDecodedOperand& operand = decoded.slots.front();
    if (operand.type == ZYDIS_OPERAND_TYPE_IMMEDIATE && operand.imm.is_relative) {
        const uint64_t target = result.address + result.length + operand.imm.value.u;
        result.target = decoded.instruction.machine_mode == ZYDIS_MACHINE_MODE_LONG_64 ? target : target & 0xffffffffU;
    }
}

bool isPadding(const ZydisResult& decoded)
{
    if (decoded.instruction.mnemonic != ZYDIS_MNEMONIC_LEA)
        return decoded.instruction.mnemonic == ZYDIS_MNEMONIC_NOP;
    // 32-bit code is padded with "lea 0(%esi), %esi".
    const auto& source = decoded.slots[1].mem;
    return source.base == decoded.slots[0].reg.value && source.index == ZYDIS_REGISTER_NONE && source.disp.value == 0;
}

} // namespace

std::optional<Instruction> decodeX86(Architecture architecture, std::span<const uint8_t> bytes, uint64_t address)
{
    ZydisResult decoded;
    if (!decoded.read(architecture, bytes))
        return {};
    Instruction result{address, decoded.instruction.length, dataClassesOf(decoded)};
    addControlFlow(decoded, result);
    result.padding = isPadding(decoded);
    return result;
}

} // namespace pclens::isa
