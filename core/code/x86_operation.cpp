#include "core/code/decoders.h"
#include "core/code/zydis.h"

#include <algorithm>
#include <bit>
#include <string_view>

namespace pclens::isa {
namespace {

using Operands = std::span<const ZydisDecodedOperand>;
using Kind = Operation::Kind;

Register registerOf(ZydisRegister name)
{
    const auto number = [](ZydisRegister of) { return static_cast<Register>(ZydisRegisterGetId(of)); };
    switch (ZydisRegisterGetClass(name)) {
    case ZYDIS_REGCLASS_GPR8:
    case ZYDIS_REGCLASS_GPR16:
    case ZYDIS_REGCLASS_GPR32:
    case ZYDIS_REGCLASS_GPR64: {
        const ZydisRegister whole = ZydisRegisterGetLargestEnclosing(ZYDIS_MACHINE_MODE_LONG_64, name);
        return whole == ZYDIS_REGISTER_RSP ? reg::stackPointer : number(whole);
    }
    case ZYDIS_REGCLASS_MMX:
    case ZYDIS_REGCLASS_XMM:
    case ZYDIS_REGCLASS_YMM:
    case ZYDIS_REGCLASS_ZMM: return static_cast<Register>(reg::firstVector + number(name));
    case ZYDIS_REGCLASS_MASK: return static_cast<Register>(reg::firstMask + number(name));
    case ZYDIS_REGCLASS_X87: return reg::x87;
    default: return reg::none;
    }
}

Register registerOf(const ZydisDecodedOperand& operand)
{
    if (operand.type == ZYDIS_OPERAND_TYPE_MEMORY)
        return reg::memory;
    return operand.type == ZYDIS_OPERAND_TYPE_REGISTER ? registerOf(operand.reg.value) : reg::none;
}

Linear addressOf(const ZydisDecodedOperand& operand, const Instruction& instruction)
{
    const uint64_t start = operand.mem.base == ZYDIS_REGISTER_RIP ? instruction.address + instruction.length : 0;
    return {.first = registerOf(operand.mem.base),
            .second = registerOf(operand.mem.index),
            .secondFactor = std::max<int64_t>(operand.mem.scale, 1),
            .constant = static_cast<int64_t>(start + static_cast<uint64_t>(operand.mem.disp.value))};
}

void addOperand(const ZydisDecodedOperand& operand, const Instruction& instruction, Operation& operation)
{
    const Register name = registerOf(operand);
    if (name == reg::memory) {
        if (operand.visibility == ZYDIS_OPERAND_VISIBILITY_HIDDEN ||
            !instruction.classes.intersects({InstructionClass::Load, InstructionClass::Store}))
            return;
        operation.address = addressOf(operand, instruction);
        operation.bytes = operand.size / 8;
    } else if (name >= reg::firstVector && name < reg::firstMask) {
        operation.vectorBits =
            std::max(operation.vectorBits, ZydisRegisterGetWidth(ZYDIS_MACHINE_MODE_LONG_64, operand.reg.value));
    }
    if ((operand.actions & (ZYDIS_OPERAND_ACTION_MASK_READ | ZYDIS_OPERAND_ACTION_CONDWRITE)) != 0)
        operation.reads.set(name);
    if ((operand.actions & ZYDIS_OPERAND_ACTION_MASK_WRITE) != 0)
        operation.writes.set(name);
}

/// `name` has no "v" in front.
bool copies(std::string_view name, Operands operands)
{
    constexpr std::array<std::string_view, 15> whole{"mov",    "movsxd", "movd",     "movq",     "movss",
                                                     "movsd",  "movaps", "movapd",   "movups",   "movupd",
                                                     "movdqa", "movdqu", "movdqa64", "movdqu64", "movdqa32"};
    // Narrowing is no copy, so these count only from memory.
    const bool widens = (name == "movzx" || name == "movsx") && operands[1].type == ZYDIS_OPERAND_TYPE_MEMORY;
    return widens || std::ranges::count(whole, name) > 0;
}

/// The value of the first operand, if it is a sum.
std::optional<Linear> sumOf(std::string_view name, Operands operands, const Instruction& instruction)
{
    const Register first = registerOf(operands.front());
    const Register last = registerOf(operands.back());
    const bool isConstant = operands.back().type == ZYDIS_OPERAND_TYPE_IMMEDIATE;
    const int64_t constant = isConstant ? operands.back().imm.value.s : 0;
    if (name == "inc" || name == "dec")
        return Linear{.first = first, .constant = name == "inc" ? 1 : -1};
    if (name == "neg")
        return Linear{.first = first, .firstFactor = -1};
    if (operands.size() < 2)
        return std::nullopt;
    if (name == "lea")
        return addressOf(operands[1], instruction);
    if (copies(name, operands))
        return Linear{.first = last, .constant = constant};
    const Register beforeLast = registerOf(operands[operands.size() - 2]);
    if ((name.starts_with("xor") || name.starts_with("pxor") || name == "sub") && last == beforeLast)
        return Linear{};
    if (name == "add" || name == "sub") {
        const int64_t sign = name == "add" ? 1 : -1;
        return Linear{.first = first, .second = last, .secondFactor = sign, .constant = sign * constant};
    }
    if (name == "shl" && isConstant && constant >= 0 && constant < 32)
        return Linear{.first = first, .firstFactor = int64_t{1} << static_cast<unsigned>(constant)};
    if (name == "imul" && isConstant)
        return Linear{.first = beforeLast, .firstFactor = constant};
    return std::nullopt;
}

RegisterSet accumulatedBy(std::string_view name, Operands operands, RegisterSet reads)
{
    const auto startsWithAny = [&](std::initializer_list<std::string_view> stems) {
        return std::ranges::any_of(stems, [&](std::string_view stem) { return name.starts_with(stem); });
    };
    if (startsWithAny({"add", "padd", "min", "max", "pmin", "pmax", "fadd"}))
        return reads;
    if (startsWithAny({"sub", "psub"}))
        return RegisterSet().set(registerOf(operands[operands.size() - 2]));
    if (!startsWithAny({"fmadd", "fnmadd"}))
        return {};
    // The last digit of "fmadd231sd" numbers the addend among the three operands, of which a mask is none.
    const size_t digit = name.find_last_of("123");
    if (digit == std::string_view::npos || name[digit] == '3')
        return RegisterSet().set(registerOf(operands.back()));
    return RegisterSet().set(registerOf(name[digit] == '1' ? operands.front() : operands[operands.size() - 2]));
}

uint8_t resultBitsOf(std::string_view name, Operands operands)
{
    const ZydisDecodedOperand& last = operands.back();
    uint64_t bits = name == "movzx" ? last.size : 64;
    if (last.type == ZYDIS_OPERAND_TYPE_IMMEDIATE && name == "and")
        bits = static_cast<uint64_t>(std::bit_width(last.imm.value.u));
    else if (last.type == ZYDIS_OPERAND_TYPE_IMMEDIATE && name == "shr")
        bits = operands.front().size - std::min<uint64_t>(last.imm.value.u, operands.front().size);
    return static_cast<uint8_t>(bits);
}

void addMeaning(std::string_view name, Operands operands, const Instruction& instruction, Operation& operation)
{
    if (const std::optional<Linear> sum = sumOf(name, operands, instruction))
        operation.assign(registerOf(operands.front()), *sum);
    operation.extendsSign = name.starts_with("movsx");
    operation.resultBits = resultBitsOf(name, operands);
    operation.onlyBits = name.starts_with("and") || name.starts_with("or") || name.starts_with("xor");
    if (name == "imul" || name.starts_with("mul") || name.starts_with("pmul"))
        operation.kind = Kind::Product;
    else if (name.starts_with("prefetch"))
        operation.kind = Kind::Prefetch;
    else if (name.starts_with("cmov"))
        operation.kind = Kind::Select;
    if (name == "cmp" && operands.back().type == ZYDIS_OPERAND_TYPE_IMMEDIATE) {
        operation.kind = Kind::Compare;
        operation.compared = operands.back().imm.value.s;
    }
    if (instruction.classes.has(InstructionClass::Divide) && name.find("div") != std::string_view::npos)
        operation.divisor = registerOf(operands.back());
    operation.accumulates = accumulatedBy(name, operands, operation.reads);
}

} // namespace

Operation operationOfX86(Architecture architecture, std::span<const uint8_t> bytes, const Instruction& instruction)
{
    Operation operation;
    ZydisResult decoded;
    if (instruction.padding || !decoded.read(architecture, bytes))
        return operation;
    for (const ZydisDecodedOperand& operand : decoded.operands())
        addOperand(operand, instruction, operation);
    if (const ZydisAccessedFlags* flags = decoded.instruction.cpu_flags) {
        operation.reads[reg::flags] = flags->tested != 0;
        operation.writes[reg::flags] = (flags->modified | flags->set_0 | flags->set_1 | flags->undefined) != 0;
    }

    std::string_view name = ZydisMnemonicGetString(decoded.instruction.mnemonic);
    name.remove_prefix(name.starts_with('v') ? 1 : 0);
    if (name == "cdqe") {
        operation.assign(0, {.first = 0});
        operation.extendsSign = true;
    } else if (name == "syscall" || name == "sysenter" || name == "int") {
        operation.kind = Kind::SystemCall;
    } else if (const Operands visible = decoded.operands().first(decoded.instruction.operand_count_visible);
               !visible.empty()) {
        addMeaning(name, visible, instruction, operation);
    }
    return operation;
}

} // namespace pclens::isa
