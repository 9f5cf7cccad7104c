#pragma once

// Takes words and numbers off the front of a line. Nearly all of a file goes through here.

#include <cstdint>
#include <string_view>

namespace pclens::callgrind {

class Words {
public:
    explicit Words(std::string_view text) : at_(text.data()), end_(text.data() + text.size()) {}

    /// Skips blanks, and says whether anything follows them.
    bool more()
    {
        while (at_ != end_ && isBlank(*at_))
            ++at_;
        return at_ != end_;
    }

    bool take(char letter)
    {
        const bool found = at_ != end_ && *at_ == letter;
        at_ += found ? 1 : 0;
        return found;
    }

    /// A short cut for the most common word, with the blank after it.
    bool takeZero()
    {
        const bool found = end_ - at_ >= 2 && at_[0] == '0' && at_[1] == ' ';
        at_ += found ? 2 : 0;
        return found;
    }

    /// Takes a decimal or hexadecimal number. It fails on one that 64 bits might not hold.
    bool number(uint64_t& value)
    {
        const char* const start = at_;
        value = 0;
        for (; at_ != end_ && isDigit(*at_); ++at_)
            value = value * 10 + static_cast<uint64_t>(*at_ - '0');
        if (value == 0 && at_ == start + 1 && take('x'))
            return hexadecimal(value);
        return at_ != start && at_ - start <= 19;
    }

    [[nodiscard]] bool atWordEnd() const { return at_ == end_ || isBlank(*at_); }

    std::string_view word()
    {
        const char* const start = at_;
        while (!atWordEnd())
            ++at_;
        return {start, at_};
    }

    [[nodiscard]] std::string_view rest() const { return {at_, end_}; }

    static bool isDigit(char letter) { return letter >= '0' && letter <= '9'; }

private:
    static bool isBlank(char letter) { return letter == ' ' || letter == '\t'; }

    bool hexadecimal(uint64_t& value)
    {
        const char* const start = at_;
        for (; at_ != end_; ++at_) {
            const unsigned letter = (static_cast<unsigned char>(*at_) | 0x20U) - 'a';
            if (!isDigit(*at_) && letter > 5)
                break;
            value = value << 4U | (isDigit(*at_) ? static_cast<unsigned>(*at_ - '0') : letter + 10);
        }
        return at_ != start && at_ - start <= 16;
    }

    const char* at_;
    const char* end_;
};

} // namespace pclens::callgrind
