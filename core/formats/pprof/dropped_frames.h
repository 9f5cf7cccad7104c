#pragma once

#include "core/formats/pprof/document.h"

#include <regex.h>

#include <memory>

namespace pclens::pprof {

/// The functions that a profile asks to be left out of its stacks with all that they call, such as an allocator's.
class DroppedFrames {
public:
    explicit DroppedFrames(const Document& document);

    /// False if the profile asks for none, or in a pattern that is not understood.
    [[nodiscard]] bool applies() const { return drop_ != nullptr; }
    /// Whether a function is one of them. Its parameters do not count.
    [[nodiscard]] bool has(std::string_view function) const;

private:
    using Pattern = std::shared_ptr<regex_t>;

    static Pattern compile(std::string_view text);

    Pattern drop_;
    Pattern keep_;
};

} // namespace pclens::pprof
