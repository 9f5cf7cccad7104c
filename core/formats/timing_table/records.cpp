#include "core/formats/timing_table/records.h"

#include <algorithm>
#include <cstring>
#include <utility>

namespace pclens {
namespace {

constexpr size_t mostLinesInField = 8;

/// Whether the text ends inside a field that starts with a quote. Any other quote is an ordinary character.
bool endsInQuotes(std::string_view text)
{
    bool inside = false;
    char before = ',';
    for (const char letter : text) {
        if (letter == '"' && (inside || std::string_view(",;\t|\"").find(before) != std::string_view::npos))
            inside = !inside;
        if (letter != ' ')
            before = letter;
    }
    return inside;
}

/// How many bytes at the start of `text`, taken eight at a time, hold no quote and no line end.
size_t plainLength(std::string_view text)
{
    constexpr uint64_t ones = 0x0101010101010101;
    size_t length = 0;
    for (uint64_t word = 0; length + sizeof word <= text.size(); length += sizeof word) {
        std::memcpy(&word, text.data() + length, sizeof word);
        const auto equalTo = [word](uint64_t letter) { return ((word ^ ones * letter) - ones) & ~word; };
        if (((equalTo('"') | equalTo('\r') | equalTo('\n')) & ones << 7U) != 0)
            break;
    }
    return length;
}

} // namespace

Records::Records(const InputFile& file, Progress& progress, Quotes quotes)
    : lines_(std::in_place, file, progress), quotes_(quotes)
{
}

Records::Records(std::string_view text, Quotes quotes) : quotes_(quotes), rest_(text) {}

bool Records::next()
{
    number_ += 1 + std::exchange(joined_, 0);
    if (!ahead_.empty()) {
        held_ = std::move(ahead_.front());
        ahead_.pop_front();
        text_ = held_;
        hasQuote_ = true;
    } else if (!nextLine()) {
        return false;
    }
    if (hasQuote_ && quotes_ == Quotes::Join && endsInQuotes(text_))
        joinQuoted();
    return true;
}

bool Records::nextLine()
{
    if (rest_.empty()) {
        if (!lines_ || !lines_->next())
            return false;
        rest_ = lines_->line();
    }
    size_t end = plainLength(rest_);
    bool hasQuote = false;
    for (const char letter : rest_.substr(end)) {
        if (letter <= '"') {
            if (letter == '\r' || letter == '\n')
                break;
            hasQuote = hasQuote || letter == '"';
        }
        ++end;
    }
    hasQuote_ = hasQuote;
    hadEnd_ = end < rest_.size();
    text_ = rest_.substr(0, end);
    rest_.remove_prefix(hadEnd_ ? end + (rest_.substr(end).starts_with("\r\n") ? 2 : 1) : end);
    return true;
}

/// A quote that is not closed soon is taken for damage, so that it does not swallow the rows after it.
void Records::joinQuoted()
{
    std::string first(text_);
    std::string whole = first;
    for (size_t count = 0; count < mostLinesInField; ++count) {
        if (count == ahead_.size()) {
            if (!nextLine())
                break;
            ahead_.emplace_back(text_);
        }
        whole.append(" ").append(ahead_[count]);
        if (ahead_[count].find('"') == std::string::npos)
            continue;
        // In a row of its own, quotes come in pairs.
        if (!endsInQuotes(whole) && std::ranges::count(ahead_[count], '"') % 2 == 1) {
            joined_ = count + 1;
            ahead_.erase(ahead_.begin(), ahead_.begin() + static_cast<ptrdiff_t>(joined_));
            first = std::move(whole);
        }
        break;
    }
    held_ = std::move(first);
    text_ = held_;
}

} // namespace pclens
