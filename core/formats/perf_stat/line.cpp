#include "core/formats/perf_stat/line.h"

#include "core/support/parsing.h"
#include "core/support/text.h"

#include <rapidjson/reader.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <memory_resource>
#include <numeric>
#include <utility>

namespace pclens::perf_stat {
namespace {

/// Counters have 64 bits, and scaling makes them larger only by so much.
constexpr double largestValue = 1e30;
constexpr size_t longestThreadName = 64;

// The find_first_of() of strings makes a call for each letter.

size_t endOfDigits(std::string_view text, size_t from = 0)
{
    return static_cast<size_t>(std::ranges::find_if_not(text.substr(from), isDigit) - text.begin());
}

size_t endOfWord(std::string_view text, size_t from = 0)
{
    return static_cast<size_t>(std::ranges::find_if(text.substr(from), isBlank) - text.begin());
}

std::optional<int32_t> smallNumber(std::string_view text)
{
    return isDigits(text) && text.size() < 10 ? numberIn<int32_t>(text) : std::nullopt;
}

[[gnu::noinline]] std::optional<double> anyNumber(std::string_view text)
{
    std::optional<double> value = realIn(text);
    if (const size_t comma = value ? npos : text.find(','); comma != npos)
        value = realIn(std::string(text).replace(comma, 1, "."));
    return value && *value < largestValue ? value : std::nullopt;
}

/// A number that is not negative, with a decimal point or comma and without digit groups.
[[gnu::noinline]] std::optional<double> plainNumber(std::string_view text)
{
    if (text.empty() || !isDigit(text.front()))
        return std::nullopt;
    // So few digits and their power of ten are exact as doubles, and so their quotient is rounded correctly.
    constexpr size_t mostExactDigits = 15;
    if (text.size() > mostExactDigits)
        return anyNumber(text);
    int64_t digits = 0;
    int64_t scale = 0;
    for (const char letter : text) {
        if (isDigit(letter)) {
            digits = 10 * digits + (letter - '0');
            scale *= 10;
        } else if (scale == 0 && (letter == '.' || letter == ',')) {
            scale = 1;
        } else {
            return anyNumber(text);
        }
    }
    return scale == 0 ? static_cast<double>(digits) : static_cast<double>(digits) / static_cast<double>(scale);
}

/// A count in any locale. perf prints none with three decimals, so three digits after a mark are a group.
[[gnu::noinline, gnu::flatten]] std::optional<double> groupedNumber(std::string_view text)
{
    if (text.empty() || !isDigit(text.front()) || !isDigit(text.back()))
        return std::nullopt;
    size_t firstPoint = npos;
    std::array<size_t, 2> lastMarks{npos, npos};
    for (size_t i = 0; i < text.size(); ++i) {
        const char letter = text[i];
        if (isDigit(letter))
            continue;
        if (letter == '.' || letter == ',')
            firstPoint = std::min(firstPoint, i);
        else if (letter != '\'' && letter != ' ' && (letter & 0x80) == 0)
            return std::nullopt;
        lastMarks = {i, lastMarks[0]};
    }
    const size_t mark = lastMarks[0];
    const bool hasDecimals = mark != npos && (text[mark] == '.' || text[mark] == ',') &&
                             (text.size() - mark != 4 || text.front() == '0' || firstPoint > 3);
    const std::string_view whole = hasDecimals ? text.substr(0, mark) : text;
    const size_t lastGroup = lastMarks[hasDecimals ? 1 : 0];
    if (lastGroup == npos)
        return plainNumber(text);
    if (whole.size() - lastGroup < 4)
        return std::nullopt;
    std::string digits;
    std::ranges::copy_if(whole, std::back_inserter(digits), isDigit);
    return plainNumber(digits.append(text.substr(whole.size())));
}

std::optional<uint64_t> nanoseconds(std::optional<double> seconds)
{
    if (!seconds || *seconds > 4e9)
        return std::nullopt;
    return static_cast<uint64_t>(std::llround(*seconds * 1e9));
}

/// Whether it is like "S0", "S0-D0-C1" or "N1", after which perf prints a number of CPUs.
bool isAggregate(std::string_view text)
{
    if ((!text.starts_with('S') && !text.starts_with('N')) || text.size() < 2 || !isDigit(text[1]))
        return false;
    for (size_t end = endOfDigits(text, 1); end < text.size();) {
        const size_t digits = text.find_first_not_of("CDILNS", end + 1);
        if (text[end] != '-' || digits == end + 1 || digits == npos || !isDigit(text[digits]))
            return false;
        end = endOfDigits(text, digits);
    }
    return true;
}

bool isEventName(std::string_view text)
{
    return std::ranges::any_of(text,
                               [](char letter) { return lowerCase(letter) >= 'a' && lowerCase(letter) <= 'z'; }) &&
           text != "msec" && !text.starts_with('<') && !plainNumber(text);
}

bool readUncounted(std::string_view text, Line& line)
{
    line.supported = text != "<not supported>";
    return !line.supported || text == "<not counted>";
}

/// The fields of a line of perf stat -x, taken from the front.
class Fields {
public:
    Fields(std::string_view text, std::string_view separator) : separator_(separator)
    {
        fields_.reserve(usualCount);
        for (size_t start = 0; start <= text.size();) {
            const bool quoted = start < text.size() && text[start] == '"';
            const size_t from = quoted ? std::min(text.find('"', start + 1), text.size()) : start;
            const size_t end = std::min(
                separator.size() == 1 ? text.find(separator.front(), from) : text.find(separator, from), text.size());
            std::string_view field = text.substr(start, end - start);
            if (!field.empty() && (field.front() <= ' ' || field.back() <= ' '))
                field = trimmed(field);
            if (field.size() > 1 && field.front() == '"' && field.back() == '"')
                field = trimmed(field.substr(1, field.size() - 2));
            fields_.push_back(field);
            start = end + separator.size();
        }
        // perf does not quote a number whose decimal comma is also the separator, and a spreadsheet keeps it apart.
        // Only its times always have a point. The percentage, which mostly settles this, is near the end.
        splitDecimals_ = std::none_of(fields_.rbegin(), fields_.rend() - 1,
                                      [](std::string_view field) { return !isDigits(field) && plainNumber(field); });
    }

    [[nodiscard]] std::string_view peek(size_t ahead = 0) const
    {
        return next_ + ahead < fields_.size() ? fields_[next_ + ahead] : "";
    }

    [[nodiscard]] size_t left() const { return fields_.size() - std::min(next_, fields_.size()); }
    [[nodiscard]] bool splitsDecimals() const { return splitDecimals_; }

    std::string_view take()
    {
        const std::string_view field = peek();
        ++next_;
        return field;
    }

    /// The next `count` fields as one.
    std::string takeJoined(size_t count)
    {
        std::string text(take());
        while (count-- > 1)
            text.append(separator_).append(take());
        return text;
    }

    std::string takeNumber()
    {
        const bool isSplit = splitDecimals_ && isDigits(peek()) && isDigits(peek(1).substr(0, peek(1).find('%')));
        std::string number(take());
        if (isSplit)
            number.append(".").append(take());
        return number;
    }

    /// How many fields the event's name is spread over: separators between its slashes are part of it.
    [[nodiscard]] size_t eventWidth() const
    {
        ptrdiff_t slashes = 0;
        for (size_t i = 0; i < left() && !isDigits(peek(i)); ++i) {
            slashes += std::ranges::count(peek(i), '/');
            const bool continues = separator_ == ":" && isEventName(peek(i + 1));
            if (slashes % 2 == 0 && !continues)
                return i + 1;
        }
        return 1;
    }

private:
    static constexpr size_t usualCount = 16;

    std::string_view separator_;
    std::array<std::string_view, usualCount> storage_;
    std::pmr::monotonic_buffer_resource memory_{storage_.data(), sizeof storage_};
    std::pmr::vector<std::string_view> fields_{&memory_};
    size_t next_ = 0;
    bool splitDecimals_ = false;
};

bool isPlace(std::string_view text)
{
    return cpuIn(text) || isAggregate(text) || threadIdIn(text);
}

/// Whether the fields after the first are what follows a time.
bool mayFollowTime(const Fields& fields)
{
    const std::string_view second = fields.peek(1);
    const bool continues = second.empty() && fields.peek(2).empty();
    const bool isPlaced = isPlace(second) && (!fields.peek(2).empty() || fields.peek(3).empty());
    return continues || isPlaced || plainNumber(second) || groupedNumber(second) || second.starts_with('<');
}

void takeTimeAndPlace(Fields& fields, Line& line)
{
    const std::optional<double> seconds = isDigits(fields.peek()) ? std::nullopt : plainNumber(fields.peek());
    if (fields.peek() == "summary") {
        line.kind = Line::Kind::Summary;
        fields.take();
    } else if (seconds && mayFollowTime(fields)) {
        line.time = nanoseconds(seconds);
        fields.take();
    }
    if (!isPlace(fields.peek()))
        return;
    line.place = fields.take();
    if (isAggregate(line.place))
        line.cpus = static_cast<uint32_t>(smallNumber(fields.take()).value_or(0));
}

/// What follows the event: perhaps a cgroup, perhaps a variance, then the run time and its percentage.
bool takeTail(Fields& fields, Line& line)
{
    const auto nextNumber = [&] {
        const std::optional<double> grouped = groupedNumber(fields.peek());
        return grouped ? grouped : plainNumber(fields.peek());
    };
    std::optional<double> runTime = nextNumber();
    if (fields.left() > 2 && !runTime && !fields.peek().ends_with('%')) {
        line.cgroup = fields.take();
        runTime = nextNumber();
    }
    line.repeated = fields.peek().ends_with('%') || (fields.splitsDecimals() && fields.peek(1).ends_with('%'));
    if (line.repeated) {
        fields.takeNumber();
        runTime = nextNumber();
    }
    if (fields.peek().empty())
        return true; // before Linux 4.1
    line.runTime = runTime;
    fields.take();
    line.percent = plainNumber(fields.takeNumber());
    return line.runTime && line.percent;
}

/// Removes the first word of `text` and the blanks after it, and returns the word.
std::string_view takeWord(std::string_view& text)
{
    const std::string_view word = text.substr(0, endOfWord(text));
    text = trimmed(text.substr(word.size()));
    return word;
}

std::string_view firstWord(std::string_view text)
{
    return text.substr(0, endOfWord(text));
}

/// Removes "( +- 1.2% )" and "(49.9%)" from the end of `text`.
void takePercentages(std::string_view& text, Line& line)
{
    while (text.ends_with(')') || text.ends_with(']')) {
        const size_t open = text.find_last_of("([");
        const std::string_view inside = open == npos ? "" : trimmed(text.substr(open + 1, text.size() - open - 2));
        if (!inside.ends_with('%'))
            return;
        if (inside.starts_with("+-"))
            line.repeated = true;
        else
            line.percent = plainNumber(inside.substr(0, inside.size() - 1));
        text = trimmed(text.substr(0, open));
    }
}

bool namesSeconds(std::string_view text)
{
    // A search that starts with a blank would stop at nearly every letter.
    return text.find("ds ") != npos && text.find(" seconds ") != npos;
}

/// Removes the "12.000000000" that starts a line of an interval.
void takeTime(std::string_view& text, Line& line)
{
    const size_t point = endOfDigits(text);
    if (point == 0 || point == text.size() || text[point] != '.' || endOfDigits(text, point + 1) != point + 10 ||
        namesSeconds(text))
        return;
    line.time = nanoseconds(plainNumber(text.substr(0, point + 10)));
    text.remove_prefix(point + 10);
}

void takeCpus(std::string_view& text, Line& line)
{
    if (!cpuIn(firstWord(text)) && !isAggregate(firstWord(text)))
        return;
    line.place = takeWord(text);
    if (isAggregate(line.place))
        line.cpus = static_cast<uint32_t>(smallNumber(takeWord(text)).value_or(0));
}

/// A thread's name may hold anything, so each "-ID" that `separator` follows is tried as its end, until `parseRest`
/// makes a line of what comes after it.
template <class Parser>
std::optional<Line> parseAfterThread(std::string_view text, std::string_view separator, Parser parseRest)
{
    for (size_t dash = text.find('-', 1); dash < longestThreadName; dash = text.find('-', dash + 1)) {
        const size_t end = endOfDigits(text, dash + 1);
        if (!text.substr(end).starts_with(separator) || !threadIdIn(text.substr(0, end)))
            continue;
        if (std::optional<Line> line = parseRest(text.substr(end + separator.size())); line && line->place.empty()) {
            line->place = text.substr(0, end);
            return line;
        }
    }
    return std::nullopt;
}

/// How long the count at the start of `text` is. Some locales group its digits with spaces.
size_t countLength(std::string_view text)
{
    if (text.starts_with('<'))
        return std::min(text.find('>'), text.size() - 1) + 1;
    size_t end = endOfWord(text);
    while (end + 4 <= text.size() && isDigits(text.substr(end + 1, 3)) &&
           groupedNumber(firstWord(text.substr(end + 1))))
        end = endOfWord(text, end + 1);
    return end;
}

/// What follows the count: perhaps a unit, the event, perhaps its PMU in brackets, and perhaps a cgroup.
bool takeNames(std::string_view text, Line& line)
{
    const bool closeBy = text.size() > 1 && text[1] != ' ';
    text = trimmed(text);
    line.event = takeWord(text);
    if (closeBy && !text.empty() && !text.starts_with('(') && !text.starts_with('['))
        line.unit = std::exchange(line.event, takeWord(text));
    if (firstWord(text) == "(msec)")
        line.unit = takeWord(text).substr(1, 4);
    if (text.starts_with('['))
        line.event.append(" ").append(takeWord(text));
    line.cgroup = takeWord(text);
    return text.empty() && isEventName(line.event);
}

/// In a locale with a decimal comma, perf writes that into its JSON too.
std::string withDecimalPoints(std::string_view text)
{
    std::string fixed(text);
    bool inString = false;
    for (size_t i = 1; i + 1 < fixed.size(); ++i) {
        inString = inString != (fixed[i] == '"' && fixed[i - 1] != '\\');
        if (!inString && fixed[i] == ',' && isDigit(fixed[i - 1]) && isDigit(fixed[i + 1]))
            fixed[i] = '.';
    }
    return fixed;
}

/// `text` is what follows the place, and `line` has what was taken from around it.
[[gnu::flatten]] std::optional<Line> parseCount(std::string_view text, Line line)
{
    line.hasMetric = text.find('#') != npos;
    text = trimmed(text.substr(0, text.find('#')));
    const std::string_view count = text.substr(0, countLength(text));
    line.value = groupedNumber(count);
    const bool good = (line.value || readUncounted(count, line)) && takeNames(text.substr(count.size()), line);
    return good && line.unit != std::string_view("seconds") ? std::optional(std::move(line)) : std::nullopt;
}

/// A line that has one of perf's metrics and no count, perhaps after a title like "TopdownL1 (cpu_core)".
std::optional<Line> parseMetric(std::string_view text, Line line)
{
    const size_t sign = std::min(text.find('#'), text.size());
    std::string_view title = trimmed(text.substr(0, sign));
    line.kind = title.empty() ? Line::Kind::Continuation : Line::Kind::Title;
    if (title.empty())
        return sign < text.size() || line.percent ? std::optional(line) : std::nullopt;
    const std::string_view value = firstWord(trimmed(text.substr(std::min(sign + 1, text.size()))));
    const bool hasValue = std::ranges::any_of(value, isDigit) || value.ends_with("nan") || value.ends_with("inf");
    const std::string_view name = takeWord(title);
    const bool isTitle = !isDigit(name.front()) && name.front() != '<' &&
                         (title.empty() || (title.starts_with('(') && title.ends_with(')')));
    return isTitle && (hasValue || line.percent || name.starts_with("Topdown")) ? std::optional(line) : std::nullopt;
}

[[gnu::flatten]] std::optional<Line> parseFields(std::string_view text, std::string_view separator)
{
    Fields fields(separator == " " ? trimmed(text) : text, separator);
    Line line;
    takeTimeAndPlace(fields, line);
    if (fields.left() > 2 && fields.peek().empty() && fields.peek(1).empty()) {
        line.kind = Line::Kind::Continuation;
        return line;
    }

    const bool uncounted = separator == " " && fields.peek() == "<not";
    // Decimals that a spreadsheet took for a number of their own may have lost a leading zero.
    if (fields.splitsDecimals() && isDigits(fields.peek(1)) && fields.peek(1).size() == 1 && fields.peek(1) != "0")
        return std::nullopt;
    const std::string count = uncounted ? fields.takeJoined(2) : fields.takeNumber();
    // Only a spreadsheet groups the digits of this form.
    line.value = fields.splitsDecimals() ? std::nullopt : groupedNumber(count);
    if (!line.value)
        line.value = plainNumber(count);
    if (!line.value && !readUncounted(count, line))
        return std::nullopt;
    if (fields.peek().empty() || (isEventName(fields.peek(1)) && fields.peek().find('/') == npos))
        line.unit = fields.take();
    line.event = fields.takeJoined(fields.eventWidth());
    if (separator == " " && fields.peek().starts_with('['))
        line.event.append(" ").append(fields.take());
    return isEventName(line.event) && takeTail(fields, line) ? std::optional(std::move(line)) : std::nullopt;
}

/// The place of `word` with quotes around it. A search that starts with a quote would stop too often.
size_t findQuoted(std::string_view text, std::string_view word)
{
    for (size_t at = text.find(word, 1); at != npos; at = text.find(word, at + 1)) {
        if (text[at - 1] == '"' && text.substr(at + word.size()).starts_with('"'))
            return at - 1;
    }
    return npos;
}

/// The members of an object of perf stat -j, as text. Those that are null, arrays or objects are empty.
class JsonMembers : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, JsonMembers> {
public:
    /// `text` lacks the closing brace. Returns false if it is no JSON even with that.
    bool read(std::string_view text)
    {
        text_.assign(text).push_back('}');
        members_.clear();
        depth_ = 0;
        rapidjson::InsituStringStream stream(text_.data());
        constexpr unsigned flags = rapidjson::kParseInsituFlag | rapidjson::kParseNumbersAsStringsFlag;
        const bool isAscii = std::reduce(text.begin(), text.end(), 0, std::bit_or()) >> 7 == 0;
        return isAscii ? reader_.Parse<flags>(stream, *this)
                       : reader_.Parse<flags | rapidjson::kParseValidateEncodingFlag>(stream, *this);
    }

    [[nodiscard]] const std::vector<std::pair<std::string_view, std::string_view>>& all() const { return members_; }

    // NOLINTBEGIN(readability-identifier-naming, bugprone-derived-method-shadowing-base-method): the library's names.
    bool Key(const char* text, size_t size, bool /*copy*/)
    {
        if (depth_ == 1)
            members_.emplace_back(std::string_view(text, size), "");
        return true;
    }
    bool String(const char* text, size_t size, bool /*copy*/)
    {
        if (depth_ == 1)
            members_.back().second = {text, size};
        return true;
    }
    bool StartObject() { return ++depth_ > 0; }
    bool StartArray() { return StartObject(); }
    bool EndObject(size_t /*members*/) { return depth_-- > 0; }
    bool EndArray(size_t items) { return EndObject(items); }
    // NOLINTEND(readability-identifier-naming, bugprone-derived-method-shadowing-base-method)

private:
    rapidjson::Reader reader_;
    std::string text_;
    std::vector<std::pair<std::string_view, std::string_view>> members_;
    size_t depth_ = 0;
};

std::optional<Line> lineOf(const JsonMembers& members)
{
    Line line;
    std::optional<std::string_view> count;
    bool hasPercent = false;
    for (const auto& [key, value] : members.all()) {
        if (key == "counter-value") {
            count = value;
        } else if (key == "interval") {
            line.time = nanoseconds(plainNumber(value));
        } else if (key == "unit") {
            line.unit = value;
        } else if (key == "event") {
            line.event = value;
        } else if (key == "event-runtime") {
            line.runTime = plainNumber(value);
        } else if (key == "pcnt-running") {
            line.percent = plainNumber(value);
            hasPercent = true;
        } else if (key == "cpu") {
            line.place.assign("CPU").append(value);
        } else if (key == "cgroup") {
            line.cgroup = value;
        } else if (key == "variance") {
            line.repeated = true;
        } else if (key == "aggregate-number" || key == "counters") {
            line.cpus = static_cast<uint32_t>(smallNumber(value).value_or(0));
        } else if (line.place.empty() &&
                   isOneOf(key, {"thread", "core", "cache", "cluster", "die", "socket", "node"})) {
            line.place = value;
        }
    }
    if (!count)
        return hasPercent ? std::optional(Line{Line::Kind::Continuation}) : std::nullopt;
    line.value = plainNumber(*count);
    const bool good = !line.event.empty() && (line.value || readUncounted(*count, line));
    return good ? std::optional(std::move(line)) : std::nullopt;
}

} // namespace

std::optional<Line> parseSeparated(std::string_view text, std::string_view separator)
{
    std::optional<Line> line = parseFields(text, separator);
    if (line)
        return line;
    // perf does not quote a thread's name that holds the separator.
    Line start;
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
    takeTime(text, start);
    if (start.time && text.starts_with(separator))
        text.remove_prefix(separator.size());
    line = parseAfterThread(text, separator, [&](std::string_view rest) { return parseFields(rest, separator); });
    if (line)
        line->time = start.time;
    return line;
}

std::optional<Line> parseJson(std::string_view text)
{
    // perf's metrics come last. They may be "nan", which is no JSON, and a line of them may lack its opening brace.
    const size_t metric = std::min(findQuoted(text, "metric-value"), findQuoted(text, "metricgroup"));
    if (metric != npos && findQuoted(text, "counter-value") == npos)
        return Line{Line::Kind::Continuation};
    const size_t open = text.find('{');
    const size_t close = metric != npos && text.find('}', metric) != npos ? text.rfind(',', metric) : text.rfind('}');
    if (open == npos || close == npos || close < open)
        return std::nullopt;
    thread_local JsonMembers members; // for its memory
    text = text.substr(open, close - open);
    return members.read(text) || members.read(withDecimalPoints(text)) ? lineOf(members) : std::nullopt;
}

std::optional<Line> parseText(std::string_view text)
{
    Line line;
    text = trimmed(text);
    takePercentages(text, line);
    if (const std::string_view bare = trimmed(text.substr(0, text.find('#'))); bare.ends_with("seconds time elapsed")) {
        line.kind = Line::Kind::Elapsed;
        line.value = plainNumber(firstWord(bare));
        return nanoseconds(line.value) ? std::optional(line) : std::nullopt;
    }
    takeTime(text, line);
    text = trimmed(text);

    if (auto found = parseAfterThread(text, " ", [&](auto count) { return parseCount(count, line); }))
        return found;
    Line placed = line;
    std::string_view rest = text;
    takeCpus(rest, placed);
    if (auto found = parseCount(rest, placed))
        return found;
    if (auto found = parseAfterThread(text, " ", [&](auto metric) { return parseMetric(metric, line); }))
        return found;
    return parseMetric(rest, std::move(placed));
}

std::optional<int32_t> cpuIn(std::string_view place)
{
    return place.starts_with("CPU") ? smallNumber(place.substr(3)) : std::nullopt;
}

std::optional<int32_t> threadIdIn(std::string_view place)
{
    const size_t dash = place.rfind('-');
    return dash == npos || dash == 0 || plainNumber(place) ? std::nullopt : smallNumber(place.substr(dash + 1));
}

} // namespace pclens::perf_stat
