#pragma once

#include "core/symbols/symbol_options.h"

#include <cstddef>

namespace pclens {

/// What the user can say about an input that the input does not say itself.
struct ReadOptions {
    SymbolOptions symbols{};
    double period = 0;       ///< Of folded stacks; 0 takes the weights' greatest common divisor.
    size_t skip = 0;         ///< Timings: how many values of each series are warm-up.
    std::string skipUntil{}; ///< Timings: all up to the first line that holds this text is warm-up.
    char decimalMark = 0;    ///< Tables: '.' or ','; 0 to find it out.
    std::string format{};    ///< The reader to use, as --input names it; "" to find it from the content.
    std::string binary{};    ///< The program of an input that does not name it.
    std::string cpu{};       ///< Which CPU counted the events, as --cpu names it.
};

} // namespace pclens
