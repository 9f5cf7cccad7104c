#include "core/code/aarch64_encodings.h"
#include "core/code/decoders.h"

#include <capstone.h>
#include <fmt/core.h>

#include <algorithm>
#include <mutex>

namespace pclens::isa {
namespace {

constexpr uint8_t wordSize = 4;

/// The distance in bytes that a signed field of `width` bits, counting words, stands for.
uint64_t displacement(uint32_t field, unsigned width)
{
    const uint64_t sign = uint64_t{1} << (width - 1);
    return (((field & (2 * sign - 1)) ^ sign) - sign) * wordSize;
}

bool isAnyOf(uint32_t word, std::initializer_list<BitPattern> patterns)
{
    return std::ranges::any_of(patterns, [&](BitPattern pattern) { return pattern.matches(word); });
}

std::optional<uint64_t> targetOf(uint32_t word, uint64_t address)
{
    if (isAnyOf(word, {". 00101"})) // b, bl
        return address + displacement(word, 26);
    if (isAnyOf(word, {"01010100", ". 011010"})) // b.cond, cbz
        return address + displacement(word >> 5U, 19);
    if (isAnyOf(word, {". 011011"})) // tbz
        return address + displacement(word >> 5U, 14);
    return {};
}

/// Capstone's handle. It keeps state while it prints and sets up shared tables lazily, so calls take turns.
class Printer {
public:
    Printer()
    {
        if (cs_open(CS_ARCH_ARM64, CS_MODE_LITTLE_ENDIAN, &handle_) == CS_ERR_OK)
            instruction_ = cs_malloc(handle_);
    }
    ~Printer()
    {
        if (instruction_)
            cs_free(instruction_, 1);
        cs_close(&handle_);
    }
    Printer(const Printer&) = delete;
    Printer& operator=(const Printer&) = delete;

    std::optional<std::string> print(const uint8_t* word, uint64_t address)
    {
        const std::scoped_lock lock(mutex_);
        size_t size = wordSize;
        if (!instruction_ || !cs_disasm_iter(handle_, &word, &size, &address, instruction_))
            return {};
        const std::string mnemonic = instruction_->mnemonic;
        return instruction_->op_str[0] == '\0' ? mnemonic : mnemonic + ' ' + instruction_->op_str;
    }

private:
    std::mutex mutex_;
    csh handle_ = 0;
    cs_insn* instruction_ = nullptr;
};

} // namespace

std::optional<Instruction> decodeAArch64(std::span<const uint8_t> bytes, uint64_t address)
{
    if (bytes.size() < wordSize)
        return {};
    const uint32_t word = wordAt(bytes);
    const std::optional<ClassSet> classes = classesOfWord(word);
    if (!classes)
        return {};
    Instruction result{address, wordSize, *classes, targetOf(word, address)};
    // b, br, brk, udf
    result.fallsThrough = !classes->has(InstructionClass::Return) &&
                          !isAnyOf(word, {"0 00101", "1101011 .000", "11010100 001", "00000000 00000000"});
    // bti, and the main part of a copy or fill
    result.entryPoint = isAnyOf(
        word, {"11010101 00000011 0010 0100 ..0 11111", "..011.01 010 ..... .... 01", "..011.01 110 ..... 01.. 01"});
    result.padding = word == 0xd503201f;
    return result;
}

std::optional<std::string> disassembleAArch64(std::span<const uint8_t> bytes, uint64_t address)
{
    if (bytes.size() < wordSize)
        return {};
    static Printer printer;
    if (auto text = printer.print(bytes.data(), address))
        return text;
    return fmt::format(".inst {:#010x}", wordAt(bytes));
}

} // namespace pclens::isa
