#pragma once

// Whether a text is perf stat's, and in which of its forms.

#include "core/formats/perf_stat/line.h"
#include "core/formats/readers.h"

namespace pclens::perf_stat {

inline constexpr std::string_view heading = "Performance counter stats for ";
inline constexpr size_t longestLine = 4096;
inline constexpr size_t linesToJudgeBy = 400;

struct Dialect {
    enum class Form : uint8_t { Text, Json, Separated };

    Form form = Form::Text;
    std::string separator{};
    bool hasRunTimes = false;

    [[nodiscard]] std::optional<Line> parse(std::string_view text) const;

    bool operator==(const Dialect&) const = default;
};

/// Takes out the colours and no-break spaces that text from a terminal or a web page has, and makes each line end LF.
/// All that follows is for such text.
void makePlain(std::string& text);

/// Removes the first line of `text`, and returns it.
std::string_view takeLine(std::string_view& text);

/// The dialect in which most of the first lines make sense. `isHeaded` says whether the whole text has a heading.
[[nodiscard]] Dialect dialectOf(std::string_view head, const std::function<bool()>& isHeaded);

[[nodiscard]] Claim claimOn(std::string_view head);

/// Whether the text has the columns of ratios that --metric-only and --topdown print in place of counts.
[[nodiscard]] bool holdsOnlyMetrics(std::string_view text);

} // namespace pclens::perf_stat
