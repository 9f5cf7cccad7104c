#pragma once

// gmon.out as glibc writes it (sys/gmon_out.h): a header, and then tagged records in the program's own word size and
// byte order, which the file does not give.

#include "core/support/input_file.h"
#include "core/symbols/range_map.h"

#include <vector>

namespace pclens::gmon {

/// The samples in a few bytes of code.
struct Bin {
    symbols::Range range{};
    uint64_t count = 0;
};

/// The calls from one place to one function.
struct Arc {
    uint64_t from = 0; ///< The return address, rounded down to two words.
    uint64_t to = 0;   ///< Where the function's call of mcount returns to.
    uint64_t count = 0;
};

struct Records {
    symbols::Range code{}; ///< That the first histogram covers.
    double period = 0;     ///< In nanoseconds.
    std::vector<Bin> bins{};
    std::vector<Arc> arcs{};
    bool hasFullBin = false;          ///< One has as many samples as it can count.
    std::optional<uint64_t> damage{}; ///< The offset from which the file could not be read.
};

[[nodiscard]] Records readRecords(const InputFile& file, size_t wordSize, bool bigEndian);

} // namespace pclens::gmon
