#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace pclens::test {

/// One instruction of the output of "objdump -d -w".
struct ListingLine {
    uint64_t address = 0;
    std::vector<uint8_t> bytes;
    std::string_view text; ///< Points into the listing.
};

/// The first line with each encoding, in order.
[[nodiscard]] std::vector<ListingLine> distinctInstructions(std::string_view listing);

} // namespace pclens::test
