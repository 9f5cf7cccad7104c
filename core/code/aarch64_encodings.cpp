// The A64 encoding space, cut only as finely as the classes need. In each table the first match wins.

#include "core/code/aarch64_encodings.h"

#include <span>

namespace pclens::isa {
namespace {

using enum InstructionClass;

struct Encoding {
    BitPattern pattern;
    ClassSet classes;
};

constexpr auto immediateArithmetic = std::to_array<Encoding>({
    {".00 100010 0 000000000000 11111", {}},       // mov from sp
    {".00 100010 0 000000000000 ..... 11111", {}}, // mov to sp
    {".01 100100 . ...... ...... 11111", {}},      // mov of a bit mask
    {"... 100101", {}},                            // movn, movz, movk
    {".00 100110 . 000000 00.111", {}},            // sxtb, sxth
    {"100 100110 1 000000 011111", {}},            // sxtw
    {"010 100110 0 000000 00.111", {}},            // uxtb, uxth
    {"... 100", {Integer}},
});

constexpr auto registerArithmetic = std::to_array<Encoding>({
    {".01 01010 00 0 ..... 000000 11111", {}},       // mov
    {".00 11010100 ..... .... 00", {}},              // csel
    {"110 11010110 00001", {}},                      // pacia, autia, xpaci
    {"100 11010110 ..... 001100", {}},               // pacga
    {".00 11010110 ..... 00001", {Integer, Divide}}, // udiv, sdiv
    {"... .101", {Integer}},
});

constexpr auto control = std::to_array<Encoding>({
    {"0 00101", {Branch}},                          // b
    {"1 00101", {Call}},                            // bl
    {"01010100", {Branch}},                         // b.cond
    {". 01101", {Branch}},                          // cbz, tbz
    {"1101011 .000 11111 0000", {Branch}},          // br, braa
    {"1101011 .001 11111 0000", {Call}},            // blr, blraa
    {"1101011 0010 11111 0000", {Return}},          // ret, retaa
    {"1101011 010. 11111 0000", {Return}},          // eret, drps
    {"1101010100 0 01 011 0111 0100 001", {Store}}, // dc zva
    {"1101010100 0 01 011 0111 0100 100", {Store}}, // dc gzva
    {"11010100", {}},                               // svc, brk
    {"11010101 0", {}},                             // hints, barriers, system registers
});

constexpr auto memory = std::to_array<Encoding>({
    {"0.001100 .1", {Load, Vector}},           // ld1 to ld4
    {"0.001100 .0", {Store, Vector}},          // st1 to st4
    {"0.001101 .1. ..... 11", {Load, Vector}}, // ld1r to ld4r
    {"0.001101 .1", {Load}},                   // one lane
    {"0.001101 .0", {Store}},

    {"0.001000 0.1", {Load, Store, Integer, Atomic}}, // casp
    {"..001000 1.1", {Load, Store, Integer, Atomic}}, // cas
    {"..001000 01", {Load, Atomic}},                  // ldxr, ldxp
    {"..001000 00", {Store, Atomic}},                 // stxr, stxp
    {"..001000 11", {Load}},                          // ldar
    {"..001000 10", {Store}},                         // stlr

    {"11011000", {}},             // prfm of a literal
    {"10011100", {Load, Vector}}, // ldr q of a literal
    {"..011.00", {Load}},

    {"..011.01 110 ..... .... 01", {Store}},                        // setp, setm, sete
    {"..011.01 ..0 ..... .... 01", {Load, Store}},                  // cpyp, cpym, cpye
    {"11011001 .11 ......... 00", {Load}},                          // ldg, ldgm
    {"11011001 ..1", {Store}},                                      // stg and its kin
    {"00011001 ..1 ..... 1000 00", {Load, Store, Atomic}},          // swpp
    {"00011001 ..1 ..... 00.1 00", {Load, Store, Integer, Atomic}}, // ldclrp, ldsetp
    {"..011001 000 ......... 00", {Store}},                         // stlur
    {"..011001 ..0 ......... 00", {Load}},                          // ldapur
    {"1.011001 .00 ......... 10", {Store}},                         // stilp
    {"1.011001 .10 ......... 10", {Load}},                          // ldiapp

    {"1010110 ..1", {Load, Vector}}, // ldp q
    {"1010110 ..0", {Store, Vector}},
    {"..101.0 ..1", {Load}}, // ldp
    {"..101.0 ..0", {Store}},

    {"..111000 ..1 ..... 0... 00", {Load, Store, Integer, Atomic}}, // ldadd and its kin
    {"..111000 ..1 ..... 1000 00", {Load, Store, Atomic}},          // swp
    {"..111000 ..1 ..... 110. 00", {Load}},                         // ldapr, ld64b
    {"11111000 001 ..... 10.. 00", {Store}},                        // st64b
    {"11111000 ..1 ......... .1", {Load}},                          // ldraa
    {"1111100. 10", {}},                                            // prfm
    {"..11100. 00", {Store}},
    {"..11100.", {Load}},
    {"0011110. 11", {Load, Vector}}, // ldr q
    {"0011110. 10", {Store, Vector}},
    {"..11110. 01", {Load}},
    {"..11110. 00", {Store}},
});

/// Scalar floating point, and the forms of Advanced SIMD whose use of lanes bit 28 does not tell.
constexpr auto floatingPoint = std::to_array<Encoding>({
    {"00011110 011 11 110 000000", {Float}},         // fjcvtzs
    {".0011110 ..1 .. 11. 000000", {}},              // fmov to or from a general register
    {"00011110 ..1 000000 10000", {}},               // fmov
    {"00011110 ..1 ........ 100", {}},               // fmov of a constant
    {"00011110 ..1 ..... .... 11", {}},              // fcsel
    {"00011110 ..1 000011 10000", {Float, Divide}},  // fsqrt
    {"00011110 ..1 ..... 0001 10", {Float, Divide}}, // fdiv
    {".0011110", {Float}},
    {"00011111", {Float}}, // fmadd

    {"0.001110 000 ..... 0 000. 1", {Vector}},          // dup
    {"0...1110 000 ..... 0 .... 1", {}},                // ins, umov, smov
    {"00101111 00000 ... 1110 01", {}},                 // movi d
    {"01.11110 .. 11000 011.. 10", {Float, Vector}},    // faddp to a scalar
    {"01011110 .. 11000 11011 10", {Integer, Vector}},  // addp to a scalar
    {"01011110 000 ..... 0 ... 00", {Integer, Vector}}, // sha1c, sha256h
    {"01011110 00 10100 00000 10", {Integer}},          // sha1h
    {"01011110 00 10100 000.. 10", {Integer, Vector}},  // sha1su1, sha256su0
    {"11001110", {Integer, Vector}},                    // SHA-3, SHA-512, SM3, SM4
});

/// Without the class Vector, since most have a scalar form that differs in bit 28 only.
constexpr auto advancedSimd = std::to_array<Encoding>({
    {"0..01110 ..0 ..... 0 .... 0", {}},              // tbl, zip1, ext
    {"0.101110 010 ..... 00 111 1", {Float, Divide}}, // fdiv, half precision
    {"0...1110 .10 ..... 00 ... 1", {Float}},         // three operands, half precision
    {"0.101110 ..0 ..... 11 ... 1", {Float}},         // fcmla, bfdot
    {"0.101110 0.1 ..... 11111 1", {Float, Divide}},  // fdiv
    {"0...1110 ..1 ..... 11... 1", {Float}},          // three operands
    {"0.101110 1. 10000 11111 10", {Float, Divide}},  // fsqrt
    {"0.101110 11 11100 11111 10", {Float, Divide}},  // fsqrt, half precision
    {"0...1110 .1 11100 ..... 10", {Float}},          // two operands, half precision
    {"0..01110 .. 10000 0000. 10", {}},               // rev64
    {"0.001110 .. 10000 10010 10", {}},               // xtn
    {"0..01110 1. 10000 11100 10", {Integer}},        // urecpe
    {"0...1110 .. 1.000 011.. 10", {Float}},          // fabs, fcmeq with zero, fmaxv
    {"0...1110 .. 10000 1011. 10", {Float}},          // fcvtn, fcvtl
    {"0...1110 .. 10000 11... 10", {Float}},          // frintn, fcvtzs
    {"0..01110", {Integer}},
    {"01.11110", {Integer}},

    {"0..01111 00000 ... 0..1 01", {Integer}}, // orr, bic with a constant
    {"0..01111 00000 ... 10.1 01", {Integer}},
    {"0..01111 00000 ... .... .1", {}}, // movi, mvni, fmov
    {"0..01111 0 0001000 10100 1", {}}, // sxtl, uxtl
    {"0..01111 0 0010000 10100 1", {}},
    {"0..01111 0 0100000 10100 1", {}},
    {"0...1111 0 ....... 111.. 1", {Float}}, // fixed-point conversions
    {"0.0.1111 ........ 0.0. . 0", {Float}}, // by element: fmla, fmlal
    {"0...1111 ........ 1001 . 0", {Float}}, // fmul, fmulx
    {"0.001111 .1...... 1111 . 0", {Float}}, // bfdot, bfmlalb
    {"0.101111 ........ 0..1 . 0", {Float}}, // fcmla
    {"0.101111 ........ 1.00 . 0", {Float}}, // fmlal2
    {"0..01111", {Integer}},
    {"01.11111", {Integer}},
});

/// What works on predicates or general registers only is not Vector, as with the mask registers of x86.
constexpr auto sve = std::to_array<Encoding>({
    {"00000100 1.0 101.. 000", {Integer, Vector, Divide}}, // sdiv, udiv
    {"00000100 ..0 1000. 001", {Vector}},                  // movprfx
    {"00000100 ..0 100.. 101", {Vector}},                  // sxtb, sxth
    {"00000100 ..0 1010. 101", {Vector}},                  // sxtw
    {"00000100 ..0 1110. 101", {Float, Vector}},           // fabs, fneg
    {"00000100 ..1 ..... 101111", {Vector}},               // movprfx
    {"00000100 ..1 ..... 1011", {Float, Vector}},          // ftssel, fexpa
    {"00000100 ..1 ..... 0101", {Integer}},                // addvl, rdvl
    {"00000100 ..1 ..... 111", {Integer}},                 // cntb, incb
    {"00000100", {Integer, Vector}},

    {"00000101 11 0000", {Vector}},                // dupm
    {"00000101 .. 0000", {Integer, Vector}},       // logic with a constant
    {"00000101 ..1 00111 100", {Integer, Vector}}, // rbit
    {"00000101 ..1 ..... 010", {}},                // permutations of predicates
    {"00000101", {Vector}},                        // permutations, copies, sel

    {"00100100", {Integer, Vector}},                 // comparisons
    {"00100101 ..0 ..... .0", {Integer, Vector}},    // comparisons with a constant
    {"00100101 0000 .... 01 .... 1 .... 1", {}},     // sel of predicates
    {"00100101 ..0 110.. 111", {}},                  // ptrue, pfalse, rdffr
    {"00100101 ..1 01... 1001", {}},                 // setffr, wrffr
    {"00100101 ..1 ..... 01 .... 0 .... 0", {}},     // psel
    {"00100101 ..1 01... 10000", {Integer, Vector}}, // incp of a vector
    {"00100101 ..1 11... 11", {Vector}},             // dup, fdup
    {"00100101 ..1 ..... 11", {Integer, Vector}},    // arithmetic with a constant
    {"00100101", {Integer}},                         // whilelo, cntp, logic of predicates

    {"01000100 ..0 ..... 111", {Vector}},                // zipq1, tblq
    {"0100010", {Integer, Vector}},                      // SVE2
    {"01100101 ..0 0110. 100", {Float, Vector, Divide}}, // fdiv
    {"01100101 ..0 01101 101", {Float, Vector, Divide}}, // fsqrt
    {"0110010", {Float, Vector}},

    {"1.00010 00.1 ..... 0", {}}, // the prefetches
    {"1000010 111. ..... 0", {}},
    {"1000010 ..00 ..... 11", {}},
    {"1100010 0011 ..... 1", {}},
    {"1100010 ..00 ..... 111", {}},
    {"1000010 110. ..... 000", {Load}},  // ldr of a predicate
    {"1110010 110. ..... 000", {Store}}, // str of a predicate
    {"1110010", {Store, Vector}},
    {"1..0010", {Load, Vector}},
});

constexpr auto reservedAndSme = std::to_array<Encoding>({
    {"00000000 00000000", {}},         // udf
    {"1000000. 1", {Float, Vector}},   // fmopa
    {"1010000. 1", {Integer, Vector}}, // smopa
    {"1010000. 0.0", {Load, Vector}},  // several vectors
    {"1010000. 0.1", {Store, Vector}},
    {"11000000 ..010", {Integer, Vector}}, // addha, addva
    {"11000000", {Vector}},                // mova, zero
    {"1110000. ..0", {Load, Vector}},      // slices of a tile
    {"1110000. ..1", {Store, Vector}},
});

std::optional<ClassSet> lookUp(std::span<const Encoding> table, uint32_t word)
{
    for (const Encoding& encoding : table) {
        if (encoding.pattern.matches(word))
            return encoding.classes;
    }
    return {};
}

/// Whether `word` is the `logic` of a register with itself, which is how vectors and predicates are copied.
bool copiesRegister(uint32_t word, BitPattern logic)
{
    return logic.matches(word) && (word >> 16U & 31U) == (word >> 5U & 31U);
}

std::optional<ClassSet> classesOfSimd(uint32_t word)
{
    if (copiesRegister(word, "0.001110 101 ..... 000111"))
        return ClassSet{Vector};
    if (const auto classes = lookUp(floatingPoint, word))
        return classes;
    auto classes = lookUp(advancedSimd, word);
    if (classes && BitPattern("...0").matches(word))
        classes->add(Vector);
    return classes;
}

std::optional<ClassSet> classesOfSve(uint32_t word)
{
    if (copiesRegister(word, "00000100 011 ..... 001100"))
        return ClassSet{Vector};
    // A predicate is copied by "and" with itself, or by an "or" that it governs too.
    const bool governsItself = (word >> 10U & 15U) == (word >> 5U & 15U);
    if (copiesRegister(word, "00100101 0.00 .... 01 .... 0 .... 0") ||
        (governsItself && copiesRegister(word, "00100101 1.00 .... 01 .... 0 .... 0")))
        return ClassSet{};
    return lookUp(sve, word);
}

} // namespace

std::optional<ClassSet> classesOfWord(uint32_t word)
{
    switch (word >> 25U & 15U) {
    case 0b0000: return lookUp(reservedAndSme, word);
    case 0b0010: return classesOfSve(word);
    case 0b1000:
    case 0b1001: return lookUp(immediateArithmetic, word);
    case 0b1010:
    case 0b1011: return lookUp(control, word);
    case 0b0101:
    case 0b1101: return lookUp(registerArithmetic, word);
    case 0b0111:
    case 0b1111: return classesOfSimd(word);
    default: return lookUp(memory, word);
    }
}

} // namespace pclens::isa
