#include "core/symbols/unwind/call_frames.h"

#include <dwarf.h>
#include <elfutils/libdw.h>

#include <algorithm>
#include <cstdlib>
#include <span>
#include <utility>

namespace pclens::symbols {
namespace {

using Operations = std::span<const Dwarf_Op>;

int32_t addExpression(Operations operations, FrameRule& rule)
{
    Expression& expression = rule.expressions.emplace_back();
    for (const Dwarf_Op& operation : operations)
        expression.push_back({operation.atom, operation.number, operation.number2, operation.offset});
    return static_cast<int32_t>(rule.expressions.size() - 1);
}

bool readCfa(Dwarf_Frame* frame, FrameRule& rule)
{
    Dwarf_Op* operations = nullptr;
    size_t count = 0;
    if (dwarf_frame_cfa(frame, &operations, &count) != 0 || count == 0)
        return false;
    rule.cfaIsExpression = count > 1 || operations->atom != DW_OP_bregx || operations->number >= Registers::count;
    if (rule.cfaIsExpression) {
        addExpression({operations, count}, rule);
    } else {
        rule.cfaRegister = static_cast<uint8_t>(operations->number);
        rule.cfaOffset = static_cast<int64_t>(operations->number2);
    }
    return true;
}

/// libdw gives every rule as an expression; the common ones are turned back into something quicker.
RegisterRule simplified(uint8_t number, Operations operations, FrameRule& rule)
{
    using enum RegisterRule::Kind;
    const Dwarf_Op& last = operations.back();
    if (operations.size() == 1 && last.atom == DW_OP_regx && last.number < Registers::count)
        return {number, InRegister, static_cast<int32_t>(last.number)};
    if (operations.size() == 1 && last.atom == DW_OP_call_frame_cfa)
        return {number, AtOffset, 0};
    if (operations.size() == 2 && operations.front().atom == DW_OP_call_frame_cfa && last.atom == DW_OP_plus_uconst &&
        std::in_range<int32_t>(static_cast<int64_t>(last.number)))
        return {number, AtOffset, static_cast<int32_t>(last.number)};
    return {number, last.atom == DW_OP_stack_value ? IsExpression : AtExpression, addExpression(operations, rule)};
}

bool isTheCfa(Operations operations)
{
    return operations.size() == 2 && operations[0].atom == DW_OP_call_frame_cfa &&
           operations[1].atom == DW_OP_stack_value;
}

std::optional<FrameRule> ruleIn(Dwarf_CFI* table, uint64_t address, RegisterRoles roles)
{
    Dwarf_Frame* frame = nullptr;
    if (!table || dwarf_cfi_addrframe(table, address, &frame) != 0)
        return std::nullopt;
    const std::unique_ptr<Dwarf_Frame, void (*)(void*)> owner(frame, std::free);

    bool signal = false;
    const int returnColumn = dwarf_frame_info(frame, nullptr, nullptr, &signal);
    FrameRule rule{signal ? FrameRule::Kind::Signal : FrameRule::Kind::Call, static_cast<uint8_t>(returnColumn)};
    if (returnColumn < 0 || std::cmp_greater(returnColumn, roles.pc) || !readCfa(frame, rule))
        return std::nullopt;

    for (uint8_t number = 0; number <= roles.pc; ++number) {
        std::array<Dwarf_Op, 3> room{};
        Dwarf_Op* operations = nullptr;
        size_t count = 0;
        if (dwarf_frame_register(frame, number, room.data(), &operations, &count) != 0)
            return std::nullopt;
        // "Undefined" is believed only of the return address: libdw also says it of an untouched %rbx.
        if (count == 0 && operations && number == rule.returnColumn)
            return FrameRule{FrameRule::Kind::Outermost};
        if (count > 0 && (number != roles.stackPointer || !isTheCfa({operations, count})))
            rule.saved.push_back(simplified(number, {operations, count}, rule));
    }
    rule.onlyOffsets =
        std::ranges::all_of(rule.saved, [](RegisterRule saved) { return saved.kind == RegisterRule::Kind::AtOffset; });
    return rule;
}

} // namespace

CallFrames::CallFrames(const ElfFile& file)
    : file_(file), ehFrame_(file.hasCode() ? dwarf_getcfi_elf(file.handle()) : nullptr, dwarf_cfi_end),
      dwarf_(nullptr, dwarf_end)
{
}

std::optional<FrameRule> CallFrames::at(uint64_t address)
{
    const RegisterRoles roles = rolesOf(file_.architecture());
    if (std::optional<FrameRule> rule = ruleIn(ehFrame_.get(), address, roles))
        return rule;
    if (!std::exchange(triedDwarf_, true) && file_.debugSection("frame")) {
        file_.unpackDebugSections();
        dwarf_ = file_.openDwarf();
    }
    return ruleIn(dwarf_ ? dwarf_getcfi(dwarf_.get()) : nullptr, address, roles);
}

} // namespace pclens::symbols
