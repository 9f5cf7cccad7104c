#pragma once

// Makes what benchmarks write fit for a JSON parser: it may lie among a program's output, hold NaN, or break off.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace pclens::benchmark_json {

inline constexpr size_t maxDepth = 64;

struct Document {
    std::string json{}; ///< NaN and Infinity are null. If it was cut, it ends after the last whole benchmark.
    uint64_t line = 0;  ///< Where it starts.
    bool wasCut = false;
    bool tooDeep = false; ///< It nests more than maxDepth levels, and `json` is of no use.
};

/// Finds the objects that start a line, one after the other.
class Documents {
public:
    explicit Documents(std::string_view text) : rest_(text) {}

    [[nodiscard]] std::optional<Document> next();

private:
    std::string_view rest_;
    uint64_t line_ = 1;
};

} // namespace pclens::benchmark_json
