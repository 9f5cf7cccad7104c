#include "core/code/decoders.h"

namespace pclens::isa {

void Operation::assign(Register to, const Linear& value)
{
    target = to;
    sum = value;
    reads.reset().set(value.first).set(value.second);
    writes.set(to);
    const bool copies = value.second == reg::none && value.firstFactor == 1 && value.constant == 0;
    latency = copies ? 0 : 1;
}

Operation operationOf(Architecture architecture, std::span<const uint8_t> bytes, uint64_t address)
{
    const Instruction instruction = decode(architecture, bytes, address);
    Operation operation;
    if (instruction.classes.has(InstructionClass::Unknown))
        operation.writes.set().reset(reg::stackPointer).reset(reg::memory);
    else if (architecture == Architecture::AArch64)
        operation = operationOfAArch64(bytes, instruction);
    else
        operation = operationOfX86(architecture, bytes, instruction);

    const ClassSet classes = instruction.classes;
    if (classes.has(InstructionClass::Divide))
        operation.latency = 14;
    else if (classes.has(InstructionClass::Float))
        operation.latency = 4;
    else if (operation.kind == Operation::Kind::Product)
        operation.latency = 3;
    if (classes.has(InstructionClass::Call) || operation.kind == Operation::Kind::SystemCall)
        operation.writes = volatileRegisters(architecture);
    // Pushes and pops are balanced in a loop, so what lies on the stack stays where it is.
    operation.writes.reset(reg::stackPointer).reset(reg::none);
    operation.reads.reset(reg::none);
    return operation;
}

RegisterSet volatileRegisters(Architecture architecture)
{
    // %rbx, %rbp and %r12 to %r15; in 32-bit code also %esi and %edi; x19 to x29 and v8 to v15.
    constexpr uint64_t ofX64 = 0xF028;
    constexpr uint64_t ofX86 = 0xE8;
    constexpr uint64_t ofAArch64 = 0xFF00'3FF8'0000;
    const uint64_t ofIntel = architecture == Architecture::X64 ? ofX64 : ofX86;
    RegisterSet changed = ~RegisterSet(architecture == Architecture::AArch64 ? ofAArch64 : ofIntel);
    return changed.reset(reg::stackPointer).reset(reg::memory).reset(reg::none);
}

Register framePointer(Architecture architecture)
{
    return architecture == Architecture::AArch64 ? 29 : 5;
}

} // namespace pclens::isa
