#pragma once

// SQLite does not notice a changed byte in a name or a number, so a session carries a CRC-32 of the whole file. It lies
// in the header's schema cookie, where any value is valid, and the file stays an ordinary database.

#include <string>
#include <string_view>

namespace pclens::session {

/// The first bytes of a database `image`, up to and with the checksum that they should hold.
[[nodiscard]] std::string sealedHead(std::string_view image);

[[nodiscard]] inline bool isIntact(std::string_view image)
{
    return image.starts_with(sealedHead(image));
}

} // namespace pclens::session
