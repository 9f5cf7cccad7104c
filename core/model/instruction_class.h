#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

namespace pclens {

/// The instruction sets that pclens decodes.
enum class Architecture : uint8_t { Other, X86, X64, AArch64 };

/// docs/metrics.md defines each.
enum class InstructionClass : uint8_t {
    Load,
    Store,
    Float,
    Integer,
    Vector,
    Branch,
    Call,
    Return,
    Divide,
    Atomic,
    Other,
    Unknown,
};

/// The classes' words in the metric language, in the order of the enumeration.
inline constexpr std::array<std::string_view, 12> instructionClassNames{
    "load", "store", "float", "integer", "vector", "branch", "call", "return", "divide", "atomic", "other", "unknown"};

/// The classes of one instruction. Other and Unknown each stand alone.
class ClassSet {
public:
    constexpr ClassSet() = default;
    constexpr ClassSet(std::initializer_list<InstructionClass> classes)
    {
        for (const InstructionClass member : classes)
            add(member);
    }

    constexpr void add(InstructionClass member) { bits_ |= bit(member); }
    constexpr void add(ClassSet others) { bits_ |= others.bits_; }
    [[nodiscard]] constexpr bool has(InstructionClass member) const { return (bits_ & bit(member)) != 0; }
    [[nodiscard]] constexpr bool intersects(ClassSet others) const { return (bits_ & others.bits_) != 0; }
    [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
    /// One for each class, by its place in the enumeration.
    [[nodiscard]] constexpr uint16_t bits() const { return bits_; }
    constexpr bool operator==(const ClassSet&) const = default;

    /// Like "load float".
    [[nodiscard]] std::string text() const;

private:
    static constexpr uint16_t bit(InstructionClass member)
    {
        return static_cast<uint16_t>(1U << static_cast<unsigned>(member));
    }

    uint16_t bits_ = 0;
};

} // namespace pclens
