#include "core/formats/perf_stat/dialect.h"

#include "core/pmu/event_name.h"
#include "core/support/parsing.h"
#include "core/support/text.h"

#include <algorithm>
#include <array>

namespace pclens::perf_stat {
namespace {

using Lines = std::vector<std::string_view>;
using Form = Dialect::Form;

enum class Evidence : uint8_t {
    None,
    Shape, ///< A row of a table could look the same.
    Habit, ///< It has a habit of perf's, which only a header above it outweighs.
    Proof,
};

Lines firstLines(std::string_view text)
{
    Lines lines;
    while (!text.empty() && lines.size() < linesToJudgeBy)
        lines.push_back(takeLine(text));
    return lines;
}

bool isKnownEvent(const std::string& name)
{
    constexpr std::array usual{"cycles",       "cpu-cycles", "instructions", "task-clock",    "cpu-clock",
                               "cache-misses", "branches",   "page-faults",  "branch-misses", "context-switches"};
    const bool namesPmu = name.starts_with("cpu/") || name.starts_with("uncore_") || !pmu::coreKindOf(name).empty();
    return namesPmu || std::ranges::count(usual, pmu::baseEventName(name)) > 0;
}

Evidence evidenceInFields(const Dialect& dialect, const Line& line, std::string_view text)
{
    const std::string& separator = dialect.separator;
    if (!dialect.hasRunTimes && separator.find_first_not_of(" \t") == npos)
        return Evidence::None;
    if (!line.value)
        return Evidence::Proof;
    // A table may have such columns too, but not the one for a unit, which is mostly empty.
    constexpr std::array units{"msec", "ns", "Joules", "MiB"};
    const bool hasUnit = line.unit.empty() ? text.find(separator + separator) != npos ||
                                                 text.find(separator + "\"\"" + separator) != npos
                                           : std::ranges::count(units, line.unit) > 0;
    const bool hasShare = line.percent && *line.percent <= 100.5;
    if (isKnownEvent(line.event)) {
        if (hasUnit)
            return hasShare ? Evidence::Proof : Evidence::Habit;
        return std::ranges::count(text, separator.front()) >= 4 ? Evidence::Shape : Evidence::None;
    }
    const bool lacksMetric = trimmed(text).ends_with(separator + separator);
    if (!hasShare || (!hasUnit && !lacksMetric))
        return Evidence::None;
    return lacksMetric || line.time || !line.place.empty() || line.percent == 100 ? Evidence::Habit : Evidence::Shape;
}

Evidence evidenceIn(const Dialect& dialect, std::string_view text)
{
    const std::optional<Line> line = dialect.parse(text);
    if (!line || line->kind != Line::Kind::Reading)
        return Evidence::None;
    if (dialect.form == Form::Separated)
        return evidenceInFields(dialect, *line, text);
    // Unlike prose, perf gives a percentage two decimals.
    const size_t sign = text.rfind('%');
    const bool hasShare = line->percent && *line->percent <= 100.5 && sign != npos && sign > 3 &&
                          (text[sign - 3] == '.' || text[sign - 3] == ',');
    const bool isKnown = isKnownEvent(line->event);
    if (dialect.form == Form::Json || !line->value || (isKnown && (hasShare || line->hasMetric)))
        return Evidence::Proof;
    const bool hasColumns = !line->unit.empty() || trimmed(text).find("  ") != npos;
    if ((isKnown && hasColumns) || (hasShare && (line->time || line->hasMetric)))
        return Evidence::Habit;
    return isKnown || hasShare ? Evidence::Shape : Evidence::None;
}

/// The usual separators, and whatever follows the first field of a line.
std::vector<Dialect> candidatesFor(const Lines& lines)
{
    std::vector<std::string> separators{",", ";", "|", "\t", " "};
    for (std::string_view line : lines) {
        line = trimmed(line);
        const size_t end = line.starts_with('<') ? line.find('>') + 1 : line.find_first_not_of("0123456789.CPUSDN-");
        for (size_t length = 1; end != 0 && end < line.size() && length <= 4 && separators.size() < 40; ++length) {
            const std::string separator(line.substr(end, length));
            if (separator.find_first_of("0123456789") == npos && !trimmed(separator).empty() &&
                line.find(separator, end + length) != npos && std::ranges::count(separators, separator) == 0)
                separators.push_back(separator);
        }
    }
    std::vector<Dialect> dialects{{Form::Json}};
    for (const bool hasRunTimes : {true, false}) {
        for (const std::string& separator : separators)
            dialects.push_back({Form::Separated, separator, hasRunTimes});
    }
    dialects.emplace_back();
    return dialects;
}

/// The dialect in which the most lines pass `test`, if any do.
template <class Test>
std::optional<Dialect> bestDialect(const Lines& lines, Test test)
{
    std::optional<Dialect> best;
    ptrdiff_t most = 0;
    for (const Dialect& dialect : candidatesFor(lines)) {
        // It starts with all lines, and is given up once it cannot win.
        ptrdiff_t count = std::ssize(lines);
        for (auto line = lines.begin(); line != lines.end() && count > most; ++line)
            count -= test(dialect, *line) ? 0 : 1;
        if (count > most) {
            most = count;
            best = dialect;
        }
    }
    return best;
}

bool showsEvidence(const Dialect& dialect, std::string_view text)
{
    return evidenceIn(dialect, text) != Evidence::None;
}

bool hasHeading(std::string_view text, const Lines& lines)
{
    return text.find(heading) != npos ||
           std::ranges::any_of(lines, [](auto line) { return line.find("counts unit events") != npos; });
}

/// Whether a line above the first reading has a word for each of its fields, which perf never prints.
bool hasTableHeader(const Dialect& dialect, const Lines& lines)
{
    const auto widthOf = [&](std::string_view line) {
        if (dialect.form == Form::Separated)
            return std::ranges::count(line, dialect.separator.front());
        return std::ranges::count_if(split(line, ' '), [](auto word) { return !word.empty(); });
    };
    const auto first = std::ranges::find_if(lines, [&](auto line) { return showsEvidence(dialect, line); });
    return std::any_of(lines.begin(), first, [&](std::string_view line) {
        return !trimmed(line).empty() && !isDigit(trimmed(line).front()) && widthOf(line) == widthOf(*first) &&
               line.find("perf stat ") == npos;
    });
}

bool namesPerfMetric(std::string_view line)
{
    constexpr std::array names{
        "insn per cycle", "insn_per_cycle",  "cycles idle", "cycles per insn", " of all ", "%  ", "frontend bound",
        "backend bound",  "bad speculation", "tma_"};
    return std::ranges::any_of(names, [&](const char* name) { return line.find(name) != npos; });
}

/// `row` is the line below `header`.
bool headsMetrics(std::string_view header, std::string_view row)
{
    const bool isPadded = header.starts_with(' ') || row.starts_with(' ');
    header = trimmed(header);
    row = trimmed(row);
    if (header.starts_with('{'))
        return header.find("\" : ") != npos && header.find("\"counter-value\"") == npos &&
               (header.starts_with("{\"interval\" : ") || header.starts_with("{\"unit\" : ") ||
                namesPerfMetric(header));
    const size_t point = row.find_first_not_of("0123456789");
    const bool isTimed =
        point != npos && row[point] == '.' && row.find_first_not_of("0123456789", point + 1) == point + 10;
    // perf ends each field with the separator, the last one too.
    const bool endsInSeparator = !header.empty() && std::string_view(",;|:").find(header.back()) != npos &&
                                 row.ends_with(header.back()) && std::ranges::any_of(row, isDigit);
    if (endsInSeparator)
        return namesPerfMetric(header) ||
               (isTimed && header.starts_with("time,") && (isPadded || header.find("GHz") != npos));
    return (isTimed && header.starts_with("#           time ") && header.find("counts") == npos) ||
           (header.find("%  tma_") != npos && header.find(" # ") == npos && !header.starts_with("# ") &&
            row.find_first_not_of("0123456789.,- CPUSD") == npos);
}

} // namespace

std::optional<Line> Dialect::parse(std::string_view text) const
{
    if (text.size() > longestLine)
        return std::nullopt;
    if (form != Form::Separated)
        return form == Form::Json ? parseJson(text) : parseText(text);
    std::optional<Line> line = parseSeparated(text, separator);
    if (line && line->kind == Line::Kind::Reading && line->runTime.has_value() != hasRunTimes)
        line.reset();
    return line;
}

void makePlain(std::string& text)
{
    size_t kept = std::min({text.find('\x1B'), text.find("\u00A0"), text.find('\r'), text.size()});
    for (size_t i = kept; i < text.size(); ++i) {
        const std::string_view rest = std::string_view(text).substr(i, 20);
        const size_t end = rest.starts_with("\x1B[") ? rest.find_first_not_of("0123456789;", 2) : rest.size();
        if (end < rest.size() && rest[end] == 'm') {
            i += end;
        } else if (rest.starts_with("\u00A0")) {
            text[kept++] = ' ';
            ++i;
        } else if (!rest.starts_with("\r\n")) {
            text[kept++] = text[i] == '\r' ? '\n' : text[i];
        }
    }
    text.resize(kept);
}

std::string_view takeLine(std::string_view& text)
{
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(text.size(), line.size() + 1));
    return line;
}

Dialect dialectOf(std::string_view head, const std::function<bool()>& isHeaded)
{
    const Lines lines = firstLines(head);
    std::optional<Dialect> best = bestDialect(lines, showsEvidence);
    if (!best && !hasHeading(head, lines) && !holdsOnlyMetrics(head) && !isHeaded())
        best = bestDialect(lines, [](const Dialect& dialect, std::string_view line) {
            const std::optional<Line> parsed = dialect.parse(line);
            return parsed && parsed->kind == Line::Kind::Reading;
        });
    return best.value_or(Dialect());
}

Claim claimOn(std::string_view head)
{
    const Lines lines = firstLines(head);
    if (hasHeading(head, lines) || holdsOnlyMetrics(head))
        return Claim::Certain;
    const std::optional<Dialect> dialect = bestDialect(lines, showsEvidence);
    if (!dialect)
        return Claim::None;
    Evidence best = Evidence::None;
    ptrdiff_t balance = 0;
    for (const std::string_view line : lines) {
        const Evidence evidence = line.starts_with("# started on ") ? Evidence::Proof : evidenceIn(*dialect, line);
        best = std::max(best, evidence);
        if (!trimmed(line).empty())
            balance += evidence == Evidence::None ? -1 : 1;
    }
    if (best == Evidence::Proof || (best == Evidence::Habit && !hasTableHeader(*dialect, lines)))
        return Claim::Certain;
    return best == Evidence::Habit || balance > 0 ? Claim::Possible : Claim::None;
}

bool holdsOnlyMetrics(std::string_view text)
{
    Lines lines = firstLines(text);
    std::erase_if(lines, [](std::string_view line) { return trimmed(line).empty(); });
    if (!lines.empty() && trimmed(lines.back()).starts_with('{'))
        lines.emplace_back();
    return std::ranges::adjacent_find(lines, headsMetrics) != lines.end();
}

} // namespace pclens::perf_stat
