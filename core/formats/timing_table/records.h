#pragma once

#include "core/support/line_reader.h"

#include <deque>
#include <optional>

namespace pclens {

/// The lines of a text, which end in LF, CRLF or CR.
class Records {
public:
    /// With `Join`, a line break inside a quoted field becomes a space, and the record goes on.
    enum class Quotes : uint8_t { Ignore, Join };

    Records(const InputFile& file, Progress& progress, Quotes quotes);
    Records(std::string_view text, Quotes quotes);

    bool next();
    /// It is valid until next().
    [[nodiscard]] std::string_view text() const { return text_; }
    /// Of the record's first line, from 1.
    [[nodiscard]] uint64_t number() const { return number_; }
    /// Whether the file ends without a line end here, so that it may have been cut short.
    [[nodiscard]] bool isUnfinished() const { return lines_ && lines_->isUnfinished() && rest_.empty() && !hadEnd_; }

private:
    bool nextLine();
    void joinQuoted();

    std::optional<LineReader> lines_;
    Quotes quotes_;
    std::string_view rest_;
    std::string_view text_;
    std::string held_;
    std::deque<std::string> ahead_; ///< Lines that were read in search of a closing quote.
    uint64_t number_ = 0;
    uint64_t joined_ = 0;
    bool hasQuote_ = false;
    bool hadEnd_ = false;
};

} // namespace pclens
