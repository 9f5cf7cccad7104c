#include "core/formats/perf/user_stacks.h"

#include <algorithm>

namespace pclens::perf {
namespace {

using symbols::StackEnd;

constexpr uint8_t unused = symbols::Registers::count;
/// The DWARF number of each of perf's registers. On AArch64 the two agree.
constexpr std::array<uint8_t, 24> x86Numbers{0,      3,      2,      1,      4, 5, 6,  7,  16, unused, unused, unused,
                                             unused, unused, unused, unused, 8, 9, 10, 11, 12, 13,     14,     15};

symbols::Registers readRegisters(Cursor values, uint64_t mask, Architecture architecture)
{
    symbols::Registers registers;
    for (; mask != 0; mask &= mask - 1) {
        auto number = static_cast<size_t>(std::countr_zero(mask));
        if (architecture == Architecture::X64)
            number = number < x86Numbers.size() ? x86Numbers[number] : unused;
        if (const uint64_t value = values.u64(); number < unused)
            registers.set(number, value);
    }
    return registers;
}

Cut cutOf(StackEnd end)
{
    switch (end) {
    case StackEnd::DumpTooSmall: return Cut::DumpTooSmall;
    case StackEnd::NoBinary: return Cut::NoBinary;
    case StackEnd::NoRules: return Cut::NoRules;
    case StackEnd::Unreadable: return Cut::Unreadable;
    case StackEnd::Complete: break;
    }
    return Cut::None;
}

} // namespace

Architecture architectureOf(const Survey& survey)
{
    if (const std::string& name = survey.features.info.architecture; !name.empty())
        return architectureNamed(name);
    // An unfinished recording does not say, but perf asks each architecture for a set of registers of its own.
    for (const Attr& attr : survey.attrs.all()) {
        if (attr.userRegisters == 0xFF'0FFF)
            return Architecture::X64;
        if ((attr.userRegisters & ~(uint64_t{1} << 46U)) == 0x1'FFFF'FFFF || attr.userRegisters == linkRegisterBit)
            return Architecture::AArch64;
    }
    return Architecture::Other;
}

UserStacks::UserStacks(const Survey& survey, const History& history, symbols::UnwindRules& rules)
    : history_(history), architecture_(architectureOf(survey)), rules_(rules)
{
}

std::span<const symbols::UnwoundFrame> UserStacks::find(const RawSample& sample, const SampleTail& tail,
                                                        const Attr& attr, SpaceId space, Moment moment)
{
    frames_.clear();
    // A kernel thread has no user registers.
    if (attr.has(field::userStack) && (tail.abi != abi::none || !attr.has(field::userRegisters)))
        unwind(tail, attr, space, moment);
    else if (attr.hasBranchCallStack() && !tail.branches.empty())
        followBranches(sample, tail.branches);
    return frames_;
}

std::pair<UserStacks::RuleId, Validity> UserStacks::lookUp(SpaceId space, uint64_t address, Moment moment)
{
    const auto [mapping, validity] = history_.mappingAt(space, address, moment);
    FoundRule found;
    if (mapping != nullptr && mapping->module && mapping->mayHoldCode) {
        found.module = &history_.modules()[mapping->module];
        found.rule = &rules_.at(mapping->module, *found.module, address - mapping->bias);
    }
    RuleId& id = ruleIds_[{reinterpret_cast<uintptr_t>(found.rule), reinterpret_cast<uintptr_t>(found.module)}];
    if (!id)
        id = foundRules_.add(found);
    return {id, validity};
}

void UserStacks::unwind(const SampleTail& tail, const Attr& attr, SpaceId space, Moment moment)
{
    const symbols::RegisterRoles roles = symbols::rolesOf(architecture_);
    const symbols::Registers registers =
        readRegisters(tail.registers, tail.abi == abi::wide ? attr.userRegisters : 0, architecture_);
    const std::optional<uint64_t> stackPointer = registers.get(roles.stackPointer);
    if ((architecture_ != Architecture::X64 && architecture_ != Architecture::AArch64) || !stackPointer ||
        !registers.get(roles.pc) || tail.registers.order() != std::endian::little ||
        std::endian::native != std::endian::little) {
        noteCut(Cut::Unsupported);
        return;
    }

    const Module* last = nullptr;
    const auto finder = [&](uint64_t address) {
        const RuleId id = recentRules_.get({address, space.index()}, moment,
                                           [this, space, address, moment] { return lookUp(space, address, moment); });
        const FoundRule& found = foundRules_[id];
        last = found.module != nullptr ? found.module : last;
        return found.rule;
    };
    const StackEnd end =
        symbols::unwind(architecture_, registers, {*stackPointer, tail.stack, tail.stackIsFull}, finder, frames_);
    // The kernel's own workers in a process, such as those of io_uring, have registers of zero.
    if (frames_.front().address == 0)
        frames_.clear();
    else if (end != StackEnd::Complete)
        noteCut(cutOf(end), last != nullptr ? last->name : std::string(unknownName));
    if (end == StackEnd::DumpTooSmall)
        cut_.dumpSize = std::max<uint64_t>(cut_.dumpSize, tail.stack.size());
}

/// Each branch is a call that has not returned. It gives the call instruction itself, not a return address.
void UserStacks::followBranches(const RawSample& sample, Cursor branches)
{
    Cursor user = sample.callChain;
    user.skip(kernelPart(user).size());
    if (user.empty() && sample.mode != CpuMode::User)
        return;
    const bool hasPc = user.u64() == context::user && !user.empty();

    noteCut(cutOfBranches(branches.size() / branchSize));
    cut_.mostBranches = std::max(cut_.mostBranches, branches.size() / branchSize);
    while (!branches.empty()) {
        const uint64_t from = branches.u64();
        const uint64_t to = branches.u64();
        branches.skip(sizeof(uint64_t));
        if (frames_.empty())
            frames_.push_back({hasPc ? user.u64() : to});
        if (from != 0)
            frames_.push_back({from});
    }
}

void UserStacks::noteCut(Cut cut, const std::string& place)
{
    if (cut == Cut::None)
        return;
    ++cut_.counts[cut][place];
    lastCuts_ |= bitOf(cut);
}

Cursor kernelPart(Cursor chain)
{
    Cursor rest = chain;
    for (uint64_t count = 0; !rest.empty(); ++count) {
        if (const uint64_t entry = rest.u64(); entry == context::user || entry == context::userDeferred)
            return chain.take(count, sizeof(uint64_t));
    }
    return chain;
}

} // namespace pclens::perf
