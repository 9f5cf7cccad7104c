#include "core/symbols/unwind/known_frames.h"

#include <algorithm>

namespace pclens::symbols {
namespace {

using namespace std::string_view_literals;

constexpr int32_t word = 8;

/// The rule of code that has put `pushed` bytes on the stack since it was called, and has saved nothing.
FrameRule leafRule(Architecture architecture, int64_t pushed)
{
    const RegisterRoles roles = rolesOf(architecture);
    FrameRule rule{.returnColumn = roles.returnAddress, .cfaRegister = roles.stackPointer, .cfaOffset = pushed};
    if (architecture == Architecture::X64) {
        rule.cfaOffset += word;
        rule.saved.push_back({roles.returnAddress, RegisterRule::Kind::AtOffset, -word});
    }
    return rule;
}

/// Lazy binding pushes a word in the stub and another in the table's header, or on AArch64 two in the header.
int64_t pushedInPlt(const ElfFile& binary, uint64_t start, uint64_t offset)
{
    if (binary.architecture() == Architecture::AArch64) {
        const size_t push = binary.read({start, start + 8}).find("\xf0\x7b\xbf\xa9"); // stp x16, x30, [sp, #-16]!
        return push < offset && offset < 32 ? 2 * word : 0;
    }
    const uint64_t within = offset % 16;
    const std::string stub = binary.read({start + offset - within, start + offset - within + 16});
    if (stub.starts_with("\xff\x35")) // push GOT+8
        return within < 6 ? word : 2 * word;
    const size_t push = stub.starts_with("\xf3") ? 4 : 6; // After an endbr64, or after the jump.
    return stub.size() > push && stub[push] == '\x68' && within >= push + 5 ? word : 0;
}

} // namespace

FrameRule framePointerRule(Architecture architecture)
{
    const RegisterRoles roles = rolesOf(architecture);
    return {.kind = FrameRule::Kind::FramePointer,
            .returnColumn = roles.returnAddress,
            .cfaRegister = roles.framePointer,
            .cfaOffset = int64_t{2} * word,
            .saved = {{roles.framePointer, RegisterRule::Kind::AtOffset, -2 * word},
                      {roles.returnAddress, RegisterRule::Kind::AtOffset, -word}}};
}

std::optional<FrameRule> signalReturnRule(const ElfFile& binary, uint64_t address)
{
    // Both load the number of rt_sigreturn and enter the kernel.
    const bool arm = binary.architecture() == Architecture::AArch64;
    const std::string_view code = arm ? "\x68\x11\x80\xd2\x01\x00\x00\xd4"sv : "\x48\xc7\xc0\x0f\x00\x00\x00\x0f\x05"sv;
    if (binary.read({address - code.size(), address + 1 + code.size()}).find(code) == std::string::npos)
        return std::nullopt;

    // The stack pointer is at the kernel's rt_sigframe, in which the registers follow one another.
    constexpr std::array<uint8_t, 17> x86Order{8, 9, 10, 11, 12, 13, 14, 15, 5, 4, 6, 3, 1, 0, 2, 7, 16};
    const RegisterRoles roles = rolesOf(binary.architecture());
    FrameRule rule{.kind = FrameRule::Kind::Signal, .returnColumn = roles.pc, .cfaRegister = roles.stackPointer};
    for (uint8_t index = 0; index <= roles.pc; ++index)
        rule.saved.push_back(
            {arm ? index : x86Order.at(index), RegisterRule::Kind::AtOffset, (arm ? 312 : 40) + word * index});
    return rule;
}

std::optional<FrameRule> stubRule(const ElfFile& binary, uint64_t address)
{
    for (const std::string_view name : {".plt", ".plt.sec", ".plt.got", ".iplt"}) {
        if (const Section* table = binary.section(name); table && table->range().contains(address)) {
            const uint64_t start = table->range().start;
            return leafRule(binary.architecture(), name == ".plt" ? pushedInPlt(binary, start, address - start) : 0);
        }
    }
    // The dynamic linker's entry code has no rules. A library's "entry point" is merely the start of its text.
    constexpr uint64_t entryCodeSize = 96;
    GElf_Ehdr header{};
    if (gelf_getehdr(binary.handle(), &header) && address - header.e_entry < entryCodeSize &&
        std::ranges::none_of(binary.sections(), [](const Section& section) { return section.name == ".init"; }))
        return FrameRule{FrameRule::Kind::Outermost};
    return std::nullopt;
}

} // namespace pclens::symbols
