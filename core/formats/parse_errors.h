#pragma once

#include "core/model/diagnostics.h"
#include "core/support/text.h"

#include <algorithm>

namespace pclens {

/// For formats whose lines end in a weight.
inline constexpr DiagnosticKind unfinishedLine{
    "unfinished-line", Severity::Note,
    PCLENS_TEXT("The last line has no line end. If the file was cut short there, that line's weight is too small."),
    ""};

/// The start of `text`, fit to quote in a message.
[[nodiscard]] inline std::string excerpt(std::string_view text)
{
    text = trimmed(text);
    size_t length = std::min<size_t>(text.size(), 60);
    while (length > 0 && length < text.size() && isContinuationByte(text[length]))
        --length;
    return printable(text.substr(0, length)) + (length < text.size() ? "…" : "");
}

/// As Diagnostic::share, where the things that a warning counts cost about as much as the others.
[[nodiscard]] inline double shareOf(uint64_t some, uint64_t all)
{
    return all > some ? static_cast<double>(some) / static_cast<double>(all) : 1;
}

/// Counts the lines on which one thing went wrong, and remembers the first.
class ParseErrors {
public:
    void add(uint64_t line)
    {
        if (count_++ == 0)
            first_ = {std::to_string(line)};
    }

    void add(uint64_t line, std::string_view text)
    {
        if (count_++ == 0)
            first_ = {std::to_string(line), excerpt(text)};
    }

    /// Adds a diagnostic, if there were any, in which %2 is the first one's line and %3 its text, if that was given.
    void report(const DiagnosticKind& kind, Diagnostics& diagnostics, std::optional<double> share = std::nullopt) const
    {
        if (count_ > 0)
            diagnostics.add(kind, first_, count_, share);
    }

    [[nodiscard]] uint64_t count() const { return count_; }

private:
    uint64_t count_ = 0;
    std::vector<std::string> first_;
};

} // namespace pclens
