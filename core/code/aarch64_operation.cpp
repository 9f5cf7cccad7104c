// A64 has its registers in the same fields nearly everywhere, so a few groups of encodings tell the flow of data.

#include "core/code/aarch64_encodings.h"
#include "core/code/decoders.h"

namespace pclens::isa {
namespace {

using Kind = Operation::Kind;

class Reader {
public:
    Reader(uint32_t word, const Instruction& instruction) : word_(word), instruction_(instruction) {}

    Operation read() &&
    {
        if (is("... 100"))
            readImmediate();
        else if (is("... 101"))
            readControl();
        else if (is("... .101"))
            readRegisters();
        else if (is("... .111"))
            readVector();
        else if (is("... 0010"))
            readScalable();
        else if (instruction_.classes.intersects({InstructionClass::Load, InstructionClass::Store}))
            readMemory();
        else if (is("1111100. 10"))
            operation_.kind = Kind::Prefetch;
        return operation_;
    }

private:
    // The lowest bits of the fields that name registers.
    static constexpr unsigned d = 0;
    static constexpr unsigned n = 5;
    static constexpr unsigned a = 10;
    static constexpr unsigned m = 16;

    [[nodiscard]] bool is(BitPattern pattern) const { return pattern.matches(word_); }
    [[nodiscard]] unsigned bits(unsigned lowest, unsigned count) const { return word_ >> lowest & ((1U << count) - 1); }
    [[nodiscard]] int64_t signedBits(unsigned lowest, unsigned count) const
    {
        const unsigned sign = 1U << (count - 1);
        return int64_t{bits(lowest, count) ^ sign} - sign;
    }
    [[nodiscard]] static int64_t power(unsigned exponent) { return static_cast<int64_t>(uint64_t{1} << exponent); }

    /// Number 31 is the stack pointer in some fields, and zero in the others.
    [[nodiscard]] Register base(unsigned field) const { return static_cast<Register>(bits(field, 5)); }
    [[nodiscard]] Register general(unsigned field) const { return base(field) == 31 ? reg::none : base(field); }
    [[nodiscard]] Register vector(unsigned field) const
    {
        return static_cast<Register>(reg::firstVector + base(field));
    }

    void flow(std::initializer_list<Register> from, Register to)
    {
        for (const Register source : from)
            operation_.reads.set(source);
        operation_.writes.set(to);
    }

    void addOrSubtract(Linear sum)
    {
        const bool setsFlags = is("..1");
        if (is(".1")) {
            sum.secondFactor = -sum.secondFactor;
            sum.constant = -sum.constant;
        }
        operation_.assign(setsFlags ? general(d) : base(d), sum);
        operation_.writes[reg::flags] = setsFlags;
        operation_.accumulates.set(sum.first).set(is(".1") ? reg::none : sum.second);
    }

    void readImmediate()
    {
        const unsigned width = is("1") ? 64 : 32;
        const unsigned rotation = bits(16, 6);
        const unsigned top = bits(10, 6);
        if (is("... 10000")) { // adr, adrp
            const auto offset = static_cast<uint64_t>(signedBits(5, 19) * 4 + bits(29, 2));
            const uint64_t address = instruction_.address;
            const uint64_t value = is("1") ? ((address >> 12U) + offset) << 12U : address + offset;
            operation_.assign(general(d), {.constant = static_cast<int64_t>(value)});
        } else if (is("... 100010")) {
            const int64_t constant = bits(10, 12) * power(12 * bits(22, 1));
            addOrSubtract({.first = base(n), .constant = constant});
            operation_.kind = is(".11") ? Kind::Compare : Kind::Other;
            operation_.compared = constant;
        } else if (is(".10 100101 0")) { // movz
            operation_.assign(general(d), {.constant = bits(5, 16) * power(16 * bits(21, 1))});
        } else if (is("... 100101")) { // movn, movk
            flow({is(".11") ? general(d) : reg::none}, general(d));
        } else if (is("..0 100110") && (top + 1 == rotation || top == 31) && (top < rotation || rotation == 0) &&
                   rotation < width) { // lsl, sxtw, sbfiz
            operation_.assign(general(d), {.first = general(n), .firstFactor = power((width - rotation) % width % 32)});
            operation_.extendsSign = is(".00");
        } else {
            flow({general(n), is(".01 100110") ? general(d) : reg::none, is("... 100111") ? general(m) : reg::none},
                 general(d));
            operation_.writes[reg::flags] = is(".11 100100");                                 // ands
            if ((is(".10 100110") && top >= rotation) || (is(".00 100100") && rotation == 0)) // ubfx, and
                operation_.resultBits = static_cast<uint8_t>(top - rotation + 1);
        }
    }

    void readControl()
    {
        if (is("01010100"))
            operation_.reads.set(reg::flags);
        else if (is(". 01101")) // cbz, tbz
            operation_.reads.set(general(d));
        else if (is("1101011")) // br, blr, ret
            operation_.reads.set(general(n));
        else if (is("11010100 000"))
            operation_.kind = Kind::SystemCall;
        else if (is("1101010100 1")) // mrs
            operation_.writes.set(general(d));
    }

    void readRegisters()
    {
        if (is(".01 01010 00 0 ..... 000000 11111")) { // mov
            operation_.assign(general(d), {.first = general(m)});
        } else if (is("... 01011 00 0 ..... 0")) {
            addOrSubtract({.first = general(n), .second = general(m), .secondFactor = power(bits(10, 5))});
        } else if (is("... 01011 00 1")) { // with an extended register
            addOrSubtract({.first = base(n), .second = general(m), .secondFactor = power(bits(10, 3))});
            operation_.extendsSign = bits(15, 1) != 0;
        } else if (is("... 11011")) { // madd
            flow({general(n), general(m), general(a)}, general(d));
            operation_.kind = Kind::Product;
            operation_.accumulates.set(general(a));
        } else if (is("... 11010010")) { // ccmp
            flow({general(n), bits(11, 1) == 0 ? general(m) : reg::none, reg::flags}, reg::flags);
        } else if (is("... 11010100") || is("... 11010000")) { // csel, adc
            flow({general(n), general(m), reg::flags}, general(d));
            operation_.kind = is(".00 11010100 ..... .... 00") ? Kind::Select : Kind::Other;
        } else {
            flow({general(n), is(".1. 11010110") ? reg::none : general(m)}, general(d));
            operation_.writes[reg::flags] = is(".11 01010") || is("..1 01011");
            operation_.divisor = instruction_.classes.has(InstructionClass::Divide) ? general(m) : reg::none;
        }
    }

    void transfer(Register data)
    {
        if (instruction_.classes.has(InstructionClass::Load))
            flow({reg::memory}, data);
        if (instruction_.classes.has(InstructionClass::Store))
            flow({data}, reg::memory);
    }

    /// Before the access the base moves with `isFirst`, and after it otherwise.
    void moveBase(Register by, int64_t offset, bool isFirst)
    {
        operation_.address->constant = isFirst ? offset : 0;
        operation_.sum = Linear{.first = base(n), .second = by, .constant = offset};
        operation_.writes.set(operation_.target = base(n));
    }

    void readMemory()
    {
        const bool isVector = is(".... .1");
        const Register data = isVector ? vector(d) : general(d);
        const unsigned size = isVector && is("00 111 1 .. 1") ? 4 : bits(30, 2);
        operation_.address = Linear{.first = base(n)};
        operation_.bytes = static_cast<uint16_t>(power(size));
        operation_.extendsSign = is(".. 111 0 .. 1");
        operation_.latency = 0;
        transfer(data);
        if (is(".. 101")) { // ldp, stp
            const int64_t each = power(2 + (isVector ? bits(30, 2) : bits(31, 1)));
            operation_.bytes = static_cast<uint16_t>(2 * each);
            operation_.address->constant = signedBits(15, 7) * each;
            transfer(isVector ? vector(a) : general(a));
            if (bits(23, 1) != 0)
                moveBase(reg::none, operation_.address->constant, bits(24, 1) != 0);
        } else if (is("0. 00110")) {
            readStructures();
        } else if (is(".. 011 . 00")) { // a literal
            operation_.address = Linear{.constant = static_cast<int64_t>(instruction_.address) + 4 * signedBits(5, 19)};
        } else if (is(".. 111 . 01")) {
            operation_.address->constant = bits(10, 12) * power(size);
        } else if (is(".. 111 . 00 .. 1 ..... .... 10")) {
            operation_.address =
                Linear{.first = base(n), .second = general(m), .secondFactor = power(size * bits(12, 1))};
        } else if (is(".. 111 . 00 .. 0")) {
            operation_.address->constant = signedBits(12, 9);
            if (bits(10, 1) != 0)
                moveBase(reg::none, signedBits(12, 9), bits(11, 1) != 0);
        } else if (instruction_.classes.has(InstructionClass::Atomic)) {
            flow({general(m)}, is(".. 001000") ? general(m) : reg::none);
        }
        operation_.vectorBits = isVector ? 128 : 0;
    }

    /// ld1 to ld4, and their stores.
    void readStructures()
    {
        constexpr std::array<unsigned, 16> registersByOpcode{4, 1, 4, 1, 3, 1, 3, 1, 2, 1, 2, 1, 1, 1, 1, 1};
        const bool isLane = bits(24, 1) != 0;
        const unsigned count = isLane ? 1 : registersByOpcode[bits(12, 4)];
        const unsigned ofLane = bits(14, 2) == 2 ? 2 + bits(10, 1) : bits(14, 2);
        const unsigned ofElement = bits(14, 2) == 3 ? bits(10, 2) : ofLane;
        operation_.bytes = static_cast<uint16_t>(isLane ? power(ofElement) : count * power(3 + bits(30, 1)));
        for (unsigned more = 1; more < count; ++more)
            transfer(static_cast<Register>(reg::firstVector + (base(d) + more) % 32));
        if (bits(23, 1) != 0)
            moveBase(general(m), general(m) == reg::none ? operation_.bytes : 0, false);
    }

    void readVector()
    {
        operation_.vectorBits = is("00") ? 64 : 128;
        if (is("00011110 ..1 000000 10000") || (is("0.001110 101 ..... 000111") && base(m) == base(n))) {
            operation_.assign(vector(d), {.first = vector(n)});
        } else if (is("00011110 ..1 ........ 100") || is("0..01111 00000 ... .... .1")) { // fmov, movi
            operation_.assign(vector(d), {});
        } else if ((is(".0011110 ..1 .. .1. 000000") && !is(".0011110 ..1 .. 110")) || is(".0011110 ..0 .. 01") ||
                   is("0.001110 000 ..... 0 00.1 1")) { // scvtf, fmov from a general one, dup, ins
            flow({general(n)}, vector(d));
        } else if (is(".0011110 ..1 ..... 000000") || is(".0011110 ..0") ||
                   is("0.001110 000 ..... 0 01.1 1")) { // fcvtzs, umov
            flow({vector(n)}, general(d));

        } else if (is("00011110 ..1 ..... 00 1000")) { // fcmp
            flow({vector(n), bits(3, 1) == 0 ? vector(m) : reg::none}, reg::flags);
        } else if (is("00011110 ..1 ..... .... 01")) { // fccmp
            flow({vector(n), vector(m), reg::flags}, reg::flags);
        } else if (is("00011111")) { // fmadd
            flow({vector(n), vector(m), vector(a)}, vector(d));
            operation_.accumulates.set(vector(a));
        } else {
            readVectorArithmetic();
        }
    }

    void readVectorArithmetic()
    {
        const bool hasOneSource = is("00011110") ? is("00011110 ..1 ...... 10000")
                                                 : is("0...1110 .. 1.00. ..... 10") || is("0...1111 ............. 1") ||
                                                       is("0...1110 000 ..... 0 .... 1");
        const bool isSelect = is("00011110 ..1 ..... .... 11");
        const bool addsToTarget = is("0.001110 ..1 ..... 11001 1") || is("0..01110 ..1 ..... 10010 1") ||
                                  is("0...1111 ........ 0.0. . 0"); // fmla, mla
        flow({vector(n), hasOneSource ? reg::none : vector(m), isSelect ? reg::flags : reg::none,
              addsToTarget ? vector(d) : reg::none},
             vector(d));
        operation_.onlyBits = is("0..01110 ..1 ..... 00011 1");
        if (addsToTarget)
            operation_.accumulates.set(vector(d));
        if (is("00011110 ..1 ..... 001. 10") || is("00011110 ..1 ..... 01.. 10") || is("0.001110 ..1 ..... 11010 1") ||
            is("0..01110 ..1 ..... 10000 1")) // fadd, fmax, add
            operation_.accumulates = operation_.reads;
        if (instruction_.classes.has(InstructionClass::Divide) && !hasOneSource)
            operation_.divisor = vector(m);
    }

    /// Only the machine knows how wide SVE is, so it has no width here, and no address that a stride could follow from.
    void readScalable()
    {
        if (instruction_.classes.has(InstructionClass::Store))
            operation_.reads.set(vector(d));
        else if (instruction_.classes.intersects({InstructionClass::Vector, InstructionClass::Load}))
            operation_.writes.set(vector(d));
        else if (is("00000100")) // incb
            flow({general(d)}, general(d));
        else
            operation_.writes.set(reg::flags);
    }

    uint32_t word_;
    const Instruction& instruction_;
    Operation operation_;
};

} // namespace

Operation operationOfAArch64(std::span<const uint8_t> bytes, const Instruction& instruction)
{
    return Reader(wordAt(bytes), instruction).read();
}

} // namespace pclens::isa
