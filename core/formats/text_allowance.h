#pragma once

#include "core/support/input_file.h"
#include "core/support/message.h"

namespace pclens {

/// Where a format gives a name once and then refers to it, a small file could fill all memory with copies of a long
/// one.
class TextAllowance {
public:
    explicit TextAllowance(const InputFile& file) : file_(file), limit_(64 * file.size() + (uint64_t{256} << 20U)) {}

    /// Counts one more copy of `text`, and returns it. Throws Error past the limit.
    std::string_view spend(std::string_view text)
    {
        if (spent_ += text.size(); spent_ > limit_)
            throw Error(PCLENS_TEXT("%1: its names add up to more than %2 MiB, too much for its size"),
                        {file_.name(), std::to_string(limit_ >> 20U)});
        return text;
    }

private:
    const InputFile& file_;
    uint64_t limit_;
    uint64_t spent_ = 0;
};

} // namespace pclens
