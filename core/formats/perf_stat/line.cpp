#include "core/formats/perf_stat/line.h"

#include "core/support/parsing.h"
#include "core/support/text.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

namespace pclens::perf_stat {
namespace {

/// Counters have 64 bits, and scaling makes them larger only by so much.
constexpr double largestValue = 1e30;
constexpr size_t longestThreadName = 64;

std::optional<int32_t> smallNumber(std::string_view text)
{
    return isDigits(text) && text.size() < 10 ? numberIn<int32_t>(text) : std::nullopt;
}

/// A number that is not negative, with a decimal point or comma and without digit groups.
std::optional<double> plainNumber(std::string_view text)
{
    if (text.empty() || !isDigit(text.front()))
        return std::nullopt;
    std::string copy(text);
    std::ranges::replace(copy, ',', '.');
    const std::optional<double> value = realIn(copy);
    return value && *value < largestValue ? value : std::nullopt;
}

/// A count in any locale. perf prints none with three decimals, so three digits after a mark are a group.
std::optional<double> groupedNumber(std::string_view text)
{
    const auto isMark = [](char letter) {
        return std::string_view(".,' ").find(letter) != npos || (letter & 0x80) != 0;
    };
    if (text.empty() || !isDigit(text.front()) || !isDigit(text.back()) ||
        !std::ranges::all_of(text, [&](char letter) { return isDigit(letter) || isMark(letter); }))
        return std::nullopt;
    const size_t mark = text.find_last_of(".,");
    const bool hasDecimals = mark != npos && isDigits(text.substr(mark + 1)) &&
                             (text.size() - mark != 4 || text.front() == '0' || text.find_first_of(".,") > 3);
    const std::string_view whole = hasDecimals ? text.substr(0, mark) : text;
    if (const size_t last = whole.find_last_not_of("0123456789"); last != npos && whole.size() - last < 4)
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
    return (text.starts_with('S') || text.starts_with('N')) && text.size() > 1 && isDigit(text[1]) &&
           std::ranges::all_of(split(text, '-'), [](std::string_view part) {
               const size_t digits = part.find_first_not_of("CDILNS");
               return digits != 0 && digits != npos && isDigits(part.substr(digits));
           });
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
        for (size_t start = 0; start <= text.size();) {
            const bool quoted = start < text.size() && text[start] == '"';
            const size_t from = quoted ? std::min(text.find('"', start + 1), text.size()) : start;
            const size_t end = std::min(text.find(separator, from), text.size());
            std::string_view field = trimmed(text.substr(start, end - start));
            if (field.size() > 1 && field.front() == '"' && field.back() == '"')
                field = trimmed(field.substr(1, field.size() - 2));
            fields_.push_back(field);
            start = end + separator.size();
        }
        // perf does not quote a number whose decimal comma is also the separator, and a spreadsheet keeps it apart.
        // Only its times always have a point.
        splitDecimals_ = std::none_of(fields_.begin() + 1, fields_.end(),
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
        const std::string_view decimals = peek(1).substr(0, peek(1).find('%'));
        const bool isSplit = splitDecimals_ && isDigits(peek()) && isDigits(decimals);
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
    std::string_view separator_;
    std::vector<std::string_view> fields_;
    size_t next_ = 0;
    bool splitDecimals_ = false;
};

bool isPlace(std::string_view text)
{
    return cpuIn(text) || isAggregate(text) || threadIdIn(text);
}

void takeTimeAndPlace(Fields& fields, Line& line)
{
    const std::string_view second = fields.peek(1);
    const bool startsValue = plainNumber(second) || groupedNumber(second) || second.starts_with('<');
    const bool continues = second.empty() && fields.peek(2).empty();
    const bool isPlaced = isPlace(second) && (!fields.peek(2).empty() || fields.peek(3).empty());
    if (fields.peek() == "summary") {
        line.kind = Line::Kind::Summary;
        fields.take();
    } else if ((startsValue || continues || isPlaced) && plainNumber(fields.peek()) && !isDigits(fields.peek())) {
        line.time = nanoseconds(plainNumber(fields.take()));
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
    if (fields.left() > 2 && !plainNumber(fields.peek()) && !groupedNumber(fields.peek()) &&
        !fields.peek().ends_with('%'))
        line.cgroup = fields.take();
    line.repeated = fields.peek().ends_with('%') || (fields.splitsDecimals() && fields.peek(1).ends_with('%'));
    if (line.repeated)
        fields.takeNumber();
    if (fields.peek().empty())
        return true; // before Linux 4.1
    line.runTime = groupedNumber(fields.peek()) ? groupedNumber(fields.peek()) : plainNumber(fields.peek());
    fields.take();
    line.percent = plainNumber(fields.takeNumber());
    return line.runTime && line.percent;
}

/// Removes the first word of `text` and the blanks after it, and returns the word.
std::string_view takeWord(std::string_view& text)
{
    const std::string_view word = text.substr(0, text.find_first_of(" \t"));
    text = trimmed(text.substr(word.size()));
    return word;
}

std::string_view firstWord(std::string_view text)
{
    return takeWord(text);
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

/// Removes the "12.000000000" that starts a line of an interval.
void takeTime(std::string_view& text, Line& line)
{
    const size_t point = text.find_first_not_of("0123456789");
    if (point == 0 || point == npos || text[point] != '.' ||
        std::min(text.find_first_not_of("0123456789", point + 1), text.size()) != point + 10 ||
        text.find(" seconds ") != npos)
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
        const size_t end = std::min(text.find_first_not_of("0123456789", dash + 1), text.size());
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
    size_t end = std::min(text.find_first_of(" \t"), text.size());
    while (end + 4 <= text.size() && isDigits(text.substr(end + 1, 3)) &&
           groupedNumber(firstWord(text.substr(end + 1))))
        end = std::min(text.find_first_of(" \t", end + 1), text.size());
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
std::optional<Line> parseCount(std::string_view text, Line line)
{
    line.hasMetric = text.find('#') != npos;
    text = trimmed(text.substr(0, text.find('#')));
    const std::string_view count = text.substr(0, countLength(text));
    line.value = groupedNumber(count);
    const bool good = (line.value || readUncounted(count, line)) && takeNames(text.substr(count.size()), line);
    return good && line.unit != "seconds" ? std::optional(line) : std::nullopt;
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

std::optional<Line> parseFields(std::string_view text, std::string_view separator)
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
    line.value = plainNumber(count);
    if (const std::optional<double> grouped = groupedNumber(count); grouped && !fields.splitsDecimals())
        line.value = grouped;
    if (!line.value && !readUncounted(count, line))
        return std::nullopt;
    if (fields.peek().empty() || (isEventName(fields.peek(1)) && fields.peek().find('/') == npos))
        line.unit = fields.take();
    line.event = fields.takeJoined(fields.eventWidth());
    if (separator == " " && fields.peek().starts_with('['))
        line.event.append(" ").append(fields.take());
    return isEventName(line.event) && takeTail(fields, line) ? std::optional(line) : std::nullopt;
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
    const size_t metric = std::min(text.find("\"metric-value\""), text.find("\"metricgroup\""));
    if (metric != npos && text.find("\"counter-value\"") == npos)
        return Line{Line::Kind::Continuation};
    const size_t open = text.find('{');
    const size_t close = metric != npos && text.find('}', metric) != npos ? text.rfind(',', metric) : text.rfind('}');
    if (open == npos || close == npos || close < open)
        return std::nullopt;
    const auto object = nlohmann::json::parse(withDecimalPoints(text.substr(open, close - open)) + "}", nullptr, false);
    if (!object.is_object())
        return std::nullopt;
    const auto field = [&](const char* key) {
        const auto found = object.find(key);
        if (found == object.end() || found->is_structured() || found->is_null())
            return std::string();
        return found->is_string() ? found->get<std::string>() : found->dump();
    };

    Line line;
    if (!object.contains("counter-value"))
        return object.contains("pcnt-running") ? std::optional(Line{Line::Kind::Continuation}) : std::nullopt;
    line.time = nanoseconds(plainNumber(field("interval")));
    line.place = object.contains("cpu") ? "CPU" + field("cpu") : "";
    for (const char* key : {"thread", "core", "cache", "cluster", "die", "socket", "node"})
        line.place = line.place.empty() ? field(key) : line.place;
    line.cpus = static_cast<uint32_t>(smallNumber(field("aggregate-number") + field("counters")).value_or(0));
    line.cgroup = field("cgroup");
    line.value = plainNumber(field("counter-value"));
    line.unit = field("unit");
    line.event = field("event");
    line.runTime = plainNumber(field("event-runtime"));
    line.percent = plainNumber(field("pcnt-running"));
    line.repeated = object.contains("variance");
    const bool good = !line.event.empty() && (line.value || readUncounted(field("counter-value"), line));
    return good ? std::optional(line) : std::nullopt;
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

    const Line placeless = line;
    std::string_view rest = text;
    takeCpus(rest, line);
    std::optional<Line> found = parseAfterThread(text, " ", [&](auto count) { return parseCount(count, placeless); });
    found = found ? found : parseCount(rest, line);
    found = found ? found : parseAfterThread(text, " ", [&](auto metric) { return parseMetric(metric, placeless); });
    return found ? found : parseMetric(rest, line);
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
