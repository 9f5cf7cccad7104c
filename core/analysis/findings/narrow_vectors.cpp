#include "core/analysis/findings/rules.h"
#include "core/support/parsing.h"
#include "core/support/text.h"

namespace pclens::rules {
namespace {

/// `cpuId` is like "GenuineIntel,6,85,4".
bool hasAvx2(const std::string& cpuId)
{
    const std::vector<std::string_view> parts = split(cpuId, ',');
    if (parts.size() < 3)
        return false;
    const unsigned family = numberIn<unsigned>(parts[1]).value_or(0);
    const unsigned model = numberIn<unsigned>(parts[2]).value_or(0);
    constexpr unsigned zen = 23;
    constexpr unsigned haswell = 60;
    // Ivy Bridge for servers, and the Atoms before Gracemont.
    constexpr std::array later{62U, 74U, 76U, 77U, 90U, 92U, 93U, 95U, 117U, 122U, 134U, 138U, 150U, 156U};
    if (parts[0] == "GenuineIntel")
        return family > 15 || (family == 6 && model >= haswell && std::ranges::count(later, model) == 0);
    return parts[0] == "AuthenticAMD" && family >= zen;
}

} // namespace

std::optional<Finding> narrowVectors(const HotLoop& loop)
{
    const isa::LoopFacts& facts = loop.facts;
    const auto isInOrder = [](const isa::MemoryAccess& access) {
        return access.isDense || access.pattern == isa::MemoryAccess::Pattern::Fixed;
    };
    const auto usesAvx = [&](size_t index) {
        const uint64_t address = loop.instruction(index).address;
        return isa::disassemble(*loop.run.code.routineAt(loop.routine.routine->module, address), address)
            .starts_with('v');
    };
    const std::vector<size_t> packed = loop.having({InstructionClass::Vector});
    if (!loop.isLoop() || !facts.computesWithVectors || facts.vectorBits != 128 || !facts.isInnermost ||
        std::ranges::none_of(facts.accesses, &isa::MemoryAccess::isDense) ||
        !std::ranges::all_of(facts.accesses, isInOrder) || !hasAvx2(loop.run.profile.info.cpuId) ||
        std::ranges::any_of(packed, usesAvx) || !loop.isOwn())
        return std::nullopt;
    Finding found = loop.finding("narrow-vectors", 0.3, {});
    found.confidence = Confidence::Possible;
    found.evidence = {
        PCLENS_TEXT("%1 of the loop's %2 instructions use 128-bit vectors, and this processor has 256 bits or more."),
        {std::to_string(packed.size()), std::to_string(facts.instructions.size())}};
    found.advice = {PCLENS_TEXT("Build with -march=native or -march=x86-64-v3. Older processors cannot run that, and "
                                "fused multiply-adds change the rounding.")};
    found.check = {PCLENS_TEXT(
        "A recording of cycles and instructions would settle it: with a low IPC the loop waits for memory instead.")};
    return found;
}

} // namespace pclens::rules
