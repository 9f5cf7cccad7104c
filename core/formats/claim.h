#pragma once

#include <cstdint>
#include <string_view>

namespace pclens {

/// What a reader makes of the start of a file.
enum class Claim : uint8_t {
    None,
    Possible, ///< It has the format's shape, which other formats may have too.
    Certain,  ///< It has something that only this format has.
};

/// The claim of a reader that has no doubts.
template <bool (*Recognises)(std::string_view)>
[[nodiscard]] Claim certainIf(std::string_view head)
{
    return Recognises(head) ? Claim::Certain : Claim::None;
}

} // namespace pclens
