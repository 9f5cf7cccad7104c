#include "core/session/checksum.h"

#include <libdeflate.h>

#include <algorithm>

namespace pclens::session {

std::string sealedHead(std::string_view image)
{
    constexpr size_t cookieOffset = 40;
    constexpr size_t cookieEnd = 44;
    std::string head(image.substr(0, cookieOffset));
    uint32_t crc = 0;
    for (const std::string_view part : {std::string_view(head), image.substr(std::min(cookieEnd, image.size()))})
        crc = libdeflate_crc32(crc, part.data(), part.size());
    for (const unsigned shift : {24U, 16U, 8U, 0U})
        head += static_cast<char>(crc >> shift & 0xFFU);
    return head;
}

} // namespace pclens::session
