#pragma once

#include "core/support/input_file.h"
#include "core/support/message.h"

namespace pclens {

/// Reads a text file a line at a time, holding little more than one line in memory, and reports its progress.
class LineReader {
public:
    static constexpr size_t maxLineLength = size_t{1} << 26U;

    LineReader(const InputFile& file, Progress& progress);

    /// Moves to the next line, if there is one. Throws Error for one that is too long.
    bool next()
    {
        const size_t end = rest_.find('\n');
        return end == std::string_view::npos ? refill() : take(end, end + 1);
    }

    /// Without its LF or CRLF. It is valid until next().
    [[nodiscard]] std::string_view line() const { return line_; }
    /// From 1.
    [[nodiscard]] uint64_t number() const { return number_; }
    /// Whether the line is the last and has no line end, so that the file may have been cut short in it.
    [[nodiscard]] bool isUnfinished() const { return unfinished_; }

    /// An Error like "FILE:LINE: cause". In `cause`, a PCLENS_TEXT sentence, %1 onwards are the `arguments`.
    [[nodiscard]] Error error(std::string_view cause, std::vector<std::string> arguments = {}) const;

private:
    bool take(size_t length, size_t used)
    {
        line_ = rest_.substr(0, length > 0 && rest_[length - 1] == '\r' ? length - 1 : length);
        rest_.remove_prefix(used);
        ++number_;
        return true;
    }
    bool refill();

    const InputFile& file_;
    Progress& progress_;
    std::string buffer_;
    std::string_view rest_;
    std::string_view line_;
    uint64_t offset_ = 0;
    uint64_t number_ = 0;
    bool unfinished_ = false;
};

} // namespace pclens
