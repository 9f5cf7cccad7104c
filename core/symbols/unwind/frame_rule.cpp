#include "core/symbols/unwind/frame_rule.h"

#include <algorithm>

namespace pclens::symbols {
namespace {

bool saves(const FrameRule& rule, uint8_t number)
{
    return std::ranges::count(rule.saved, number, &RegisterRule::number) > 0;
}

} // namespace

bool lacksFrame(const FrameRule& rule, Architecture architecture)
{
    const RegisterRoles roles = rolesOf(architecture);
    if (rule.kind != FrameRule::Kind::Call || rule.returnColumn != roles.returnAddress)
        return false;
    if (architecture == Architecture::AArch64)
        return !saves(rule, roles.returnAddress);
    return rule.cfaIsExpression ? !saves(rule, roles.framePointer) : rule.cfaRegister == roles.stackPointer;
}

bool keepsFrame(const FrameRule& rule, Architecture architecture)
{
    const RegisterRoles roles = rolesOf(architecture);
    // On AArch64, GCC goes on counting from the stack pointer.
    return rule.kind == FrameRule::Kind::Call && saves(rule, roles.framePointer) &&
           (architecture == Architecture::AArch64 || rule.cfaIsExpression || rule.cfaRegister == roles.framePointer);
}

} // namespace pclens::symbols
