#pragma once

// The field numbers of pprof's profile.proto, and the conventions that the reader and the writer share.

#include <array>
#include <cstdint>
#include <string_view>

namespace pclens::pprof {

namespace field {

namespace profile {
inline constexpr uint32_t sampleType = 1, sample = 2, mapping = 3, location = 4, function = 5, string = 6,
                          dropFrames = 7, keepFrames = 8, duration = 10, periodType = 11, period = 12, comment = 13,
                          defaultSampleType = 14;
} // namespace profile

namespace valueType {
inline constexpr uint32_t type = 1, unit = 2;
} // namespace valueType

namespace sample {
inline constexpr uint32_t location = 1, value = 2, label = 3;
} // namespace sample

namespace label {
inline constexpr uint32_t key = 1, text = 2, number = 3, unit = 4;
} // namespace label

namespace mapping {
inline constexpr uint32_t id = 1, start = 2, limit = 3, offset = 4, file = 5, buildId = 6, hasFunctions = 7,
                          hasFiles = 8, hasLines = 9, hasInlines = 10;
} // namespace mapping

namespace location {
inline constexpr uint32_t id = 1, mapping = 2, address = 3, line = 4;
} // namespace location

namespace line {
inline constexpr uint32_t function = 1, number = 2;
} // namespace line

namespace function {
inline constexpr uint32_t id = 1, name = 2, systemName = 3, file = 4, startLine = 5;
} // namespace function

} // namespace field

inline constexpr std::string_view formatName = "pprof";

/// The sample type that says how many samples the other values are the sums of.
inline constexpr std::string_view countsName = "samples";
/// Where the types differ in that, the one called NAME + countsSuffix says it for NAME.
inline constexpr std::string_view countsSuffix = "_samples";
/// A unit like "1e-6 count" is that of whole numbers which stand for fractions.
inline constexpr std::string_view scalePrefix = "1e";

/// A function has an entry for each file that holds lines of it. Where another file defines it, the entry's system name
/// is NAME + definedIn + that file.
inline constexpr std::string_view definedIn = " defined in ";
/// The comment of a profile whose addresses must not be moved once more.
inline constexpr std::string_view withoutSkid = "The samples need no correction for skid.";

struct Unit {
    std::string_view ours;
    std::string_view theirs;
};

/// Each time unit is a thousandth of the next.
inline constexpr std::array<Unit, 5> units{
    {{"ns", "nanoseconds"}, {"us", "microseconds"}, {"ms", "milliseconds"}, {"s", "seconds"}, {"", "count"}}};

} // namespace pclens::pprof
