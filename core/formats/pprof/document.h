#pragma once

// A pprof file, decoded but not yet interpreted. Its parts come in any order and refer to each other.

#include "core/support/hash.h"

#include <array>
#include <optional>
#include <string_view>
#include <vector>

namespace pclens::pprof {

/// The integer fields of a message, by their numbers. Those that are absent are 0.
using Numbers = std::array<uint64_t, 8>;

struct RawLocation {
    Numbers numbers{};
    std::vector<Numbers> lines{}; ///< The innermost first.
};

struct RawSample {
    std::vector<uint64_t> locations{}; ///< The leaf first.
    std::vector<uint64_t> values{};    ///< Signed, in two's complement.
    std::vector<Numbers> labels{};
};

/// It points into the file's bytes.
struct Document {
    std::vector<Numbers> sampleTypes;
    std::vector<std::string_view> samples;
    FlatMap<uint64_t, Numbers> mappings;
    FlatMap<uint64_t, Numbers> functions;
    FlatMap<uint64_t, std::string_view> locations;
    std::vector<std::string_view> strings;
    Numbers periodType{};
    uint64_t period = 0;
    uint64_t dropFrames = 0;
    uint64_t keepFrames = 0;
    uint64_t defaultSampleType = 0;
    uint64_t damagedParts = 0;     ///< Messages that could not be decoded, and were left out.
    std::optional<size_t> cutAt{}; ///< Nothing could be decoded from this byte on.

    /// "" for an index that the table lacks.
    [[nodiscard]] std::string_view string(uint64_t index) const { return index < strings.size() ? strings[index] : ""; }
};

[[nodiscard]] Document decodeDocument(std::string_view bytes);

// These return false for a damaged message. They reuse the memory of their last argument.
bool decode(std::string_view bytes, RawSample& sample);
bool decode(std::string_view bytes, RawLocation& location);

} // namespace pclens::pprof
