#include "core/code/aarch64_encodings.h"
#include "core/code/decoders.h"
#include "core/support/text.h"

#include <fmt/core.h>
#include <llvm-c/Disassembler.h>
#include <llvm-c/Target.h>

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

/// The address that the last operand stands for, if that is a distance from the instruction.
std::optional<uint64_t> addressIn(uint32_t word, uint64_t address)
{
    if (isAnyOf(word, {".. 011 . 00"})) // a load of a literal
        return address + displacement(word >> 5U, 19);
    const uint64_t distance = displacement(word >> 5U, 19) + (word >> 29U & 3U);
    if (isAnyOf(word, {"0.. 10000"})) // adr
        return address + distance;
    if (isAnyOf(word, {"1.. 10000"})) // adrp
        return ((address >> 12U) + distance) << 12U;
    return targetOf(word, address);
}

/// LLVM's disassembler. It keeps state while it prints, so calls take turns.
class Printer {
public:
    std::optional<std::string> print(std::span<const uint8_t> bytes)
    {
        std::array<uint8_t, wordSize> word{};
        std::ranges::copy(bytes.first(wordSize), word.begin());
        std::array<char, 128> text{};
        const std::scoped_lock lock(mutex_);
        if (!context_ || LLVMDisasmInstruction(context_.get(), word.data(), wordSize, 0, text.data(), text.size()) == 0)
            return {};
        std::ranges::replace(text, '\t', ' ');
        return std::string(trimmed(text.data()));
    }

private:
    static void* open()
    {
        // It warns of a feature that it does not know, and "all" came with version 15.
        const char* features = LLVM_VERSION_MAJOR >= 15
                                   ? "+all"
                                   : "+v9.3a,+sve2,+sve2-aes,+sve2-sha3,+sve2-sm4,+sve2-bitperm,+f32mm,+f64mm,+sme,"
                                     "+sme-f64,+sme-i64,+crypto,+sha3,+sm4,+fp16fml,+mte,+ls64,+rand,+tme,+spe";
        LLVMInitializeAArch64TargetInfo();
        LLVMInitializeAArch64TargetMC();
        LLVMInitializeAArch64Disassembler();
        return LLVMCreateDisasmCPUFeatures("aarch64-linux-gnu", "", features, nullptr, 0, nullptr, nullptr);
    }

    std::mutex mutex_;
    std::unique_ptr<void, void (*)(void*)> context_{open(), LLVMDisasmDispose};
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
    const std::optional<std::string> text = printer.print(bytes);
    if (!text)
        return fmt::format(".inst {:#010x}", wordAt(bytes));
    const std::optional<uint64_t> target = addressIn(wordAt(bytes), address);
    return target ? fmt::format("{} {:#x}", text->substr(0, text->rfind(' ')), *target) : text;
}

} // namespace pclens::isa
