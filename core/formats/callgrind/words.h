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

    /// A short cut for the most common costs: a word of up to 18 digits and the blanks after it.
    bool takePlainNumber(uint64_t& value)
    {
        Words after = *this;
        value = after.digits();
        if (after.at_ == at_ || after.at_ - at_ > 18 || !after.endWord())
            return false;
        at_ = after.at_;
        return true;
    }

    /// A short cut for the most common subpositions, "*" and "+" with one digit, and the blanks after them.
    bool takeSmallStep(uint64_t& value)
    {
        if (end_ - at_ < 3)
            return false;
        if (at_[0] == '*' && at_[1] == ' ') {
            at_ += 2;
        } else if (at_[0] == '+' && isDigit(at_[1]) && at_[2] == ' ') {
            value += digitAt(at_ + 1);
            at_ += 3;
        } else {
            return false;
        }
        more();
        return true;
    }

    /// Takes a decimal or hexadecimal number. It fails on one that 64 bits might not hold.
    bool number(uint64_t& value)
    {
        const char* const start = at_;
        value = digits();
        if (value == 0 && at_ == start + 1 && take('x'))
            return hexadecimal(value);
        return at_ != start && at_ - start <= 19;
    }

    /// Takes "*", "+N", "-N" or "N", and changes `value` as that says.
    bool subposition(uint64_t& value)
    {
        if (take('*'))
            return true;
        const bool adds = take('+');
        const bool subtracts = !adds && take('-');
        uint64_t amount = 0;
        const bool isNumber = number(amount);
        value = subtracts ? value - amount : (adds ? value : 0) + amount;
        return isNumber;
    }

    /// Moves on to the next word, if this is the end of one.
    bool endWord()
    {
        if (atEnd())
            return true;
        if (!isBlank(*at_))
            return false;
        ++at_;
        more();
        return true;
    }

    [[nodiscard]] bool atEnd() const { return at_ == end_; }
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
    static bool isBlank(char letter) { return letter <= ' ' && (letter == ' ' || letter == '\t'); }

    /// More than 9 if it is no digit.
    static uint64_t digitAt(const char* letter) { return static_cast<unsigned char>(*letter) - uint64_t{'0'}; }

    uint64_t digits()
    {
        uint64_t value = 0;
        for (; at_ != end_ && digitAt(at_) <= 9; ++at_)
            value = value * 10 + digitAt(at_);
        return value;
    }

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
