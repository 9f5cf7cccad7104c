#include "tests/core/isa/listing.h"

#include <algorithm>
#include <cstdlib>
#include <unordered_set>

namespace pclens::test {
namespace {

/// x86 is listed as "48 89 e5" and AArch64 as "d503201f".
std::vector<uint8_t> parseBytes(std::string_view hex)
{
    std::vector<uint8_t> bytes;
    for (const char* at = hex.data(); *at != ' ' && *at != '\t';) {
        char* end = nullptr;
        uint64_t value = std::strtoull(at, &end, 16);
        for (; at < end; at += 2, value >>= 8U)
            bytes.push_back(static_cast<uint8_t>(value));
        at = *end == ' ' ? end + 1 : end;
    }
    return bytes;
}

} // namespace

std::vector<ListingLine> distinctInstructions(std::string_view listing)
{
    std::vector<ListingLine> lines;
    std::unordered_set<std::string_view> seen;
    while (!listing.empty()) {
        const std::string_view line = listing.substr(0, listing.find('\n'));
        listing.remove_prefix(std::min(line.size() + 1, listing.size()));
        const size_t first = line.find('\t');
        const size_t second = line.find('\t', first + 1);
        if (second == std::string_view::npos)
            continue;
        const std::string_view hex = line.substr(first + 1, second - first);
        if (seen.insert(hex).second) {
            const char* address = &line.front(); // The colon ends it.
            lines.push_back({std::strtoull(address, nullptr, 16), parseBytes(hex), line.substr(second + 1)});
        }
    }
    return lines;
}

} // namespace pclens::test
