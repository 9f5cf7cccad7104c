#include "core/present/series/bins.h"
#include "core/present/series/series_report.h"
#include "core/support/text.h"

#include <fmt/core.h>

#include <cmath>

namespace pclens {
namespace {

constexpr size_t mostInFull = 12;
constexpr size_t barLength = 40;
constexpr size_t sketchLength = 12;

using Line = std::vector<std::string>;

/// Right-aligns all cells but the last of each line.
std::string aligned(const std::vector<Line>& lines, std::string_view indent)
{
    std::vector<size_t> widths;
    for (const Line& line : lines) {
        widths.resize(std::max(widths.size(), line.size()));
        for (size_t i = 0; i + 1 < line.size(); ++i)
            widths[i] = std::max(widths[i], characterCount(line[i]));
    }
    std::string text;
    for (const Line& line : lines) {
        text += indent;
        for (size_t i = 0; i + 1 < line.size(); ++i)
            text.append(widths[i] - characterCount(line[i]), ' ').append(line[i]).append("  ");
        text += line.back();
        text.erase(text.find_last_not_of(' ') + 1).append("\n");
    }
    return text;
}

/// `count` as a part of `steps`, where `fullest` is all of them. Only nothing gives 0.
size_t stepsFor(size_t count, size_t fullest, size_t steps)
{
    return (count * steps + fullest - 1) / fullest;
}

std::string histogramText(const SeriesSummary& summary)
{
    const Statistics& statistics = *summary.statistics;
    const std::vector<size_t>& counts = statistics.histogram.counts;
    const Bins bins{statistics.histogram.start, statistics.histogram.width, counts.size()};
    std::vector<Line> lines{{"centre", "count", "share", ""}};
    for (size_t bin = 0; bin < counts.size(); ++bin) {
        size_t empty = 0;
        while (bin + empty < counts.size() && counts[bin + empty] == 0)
            ++empty;
        if (empty > 2) {
            lines.push_back({"…", "0", "", fmt::format("({} empty bins)", empty)});
            bin += empty - 1;
            continue;
        }
        const bool allEqual = bin == 0 && statistics.min == statistics.max;
        const double share = static_cast<double>(counts[bin]) / static_cast<double>(statistics.count);
        lines.push_back(
            {printable(allEqual ? summary.text(statistics.min) : bins.text(bins.centre(bin), summary.shownUnit())),
             std::to_string(counts[bin]), formatShare(share),
             std::string(stepsFor(counts[bin], statistics.modeCount, barLength), '#')});
    }
    return aligned(lines, "  ");
}

/// The figures of one series, in lines that fit a terminal.
std::string textBlock(const SeriesSummary& summary)
{
    if (!summary.statistics)
        return printable(summary.name) + ": no values\n";
    constexpr std::array lineStarts{"count", "overall", "min", "mean", "first", "p10", "bins"};
    std::string text = printable(summary.title());
    for (const SummaryField& field : fieldsOf(summary)) {
        if (field.name == "warning_level" && !field.value)
            continue;
        std::string name = field.flatName();
        text += std::ranges::count(lineStarts, name) > 0 ? "\n  " : "   ";
        std::ranges::replace(name, '_', ' ');
        text +=
            name + " " + (field.isCount ? fmt::format("{:.0f}", *field.value) : printable(summary.text(field.value)));
    }
    return text + "\n\n" + histogramText(summary);
}

/// The histogram in a few characters.
std::string sketchOf(const Histogram& histogram)
{
    constexpr std::array<std::string_view, 9> heights{" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    const size_t stride = (histogram.counts.size() + sketchLength - 1) / sketchLength;
    std::array<size_t, sketchLength> counts{};
    for (size_t bin = 0; bin < histogram.counts.size(); ++bin)
        counts.at(bin / stride) += histogram.counts[bin];
    std::string sketch;
    for (const size_t count : counts)
        sketch += heights.at(stepsFor(count, std::ranges::max(counts), heights.size() - 1));
    return sketch;
}

std::string overview(std::span<const SeriesSummary> summaries)
{
    std::vector<Line> lines{{"count", "min", "median", "mean", "max", "std", "histogram   ", "series"}};
    for (const SeriesSummary& summary : summaries) {
        const Statistics s = summary.statistics.value_or(Statistics());
        Line& line = lines.emplace_back(1, std::to_string(s.count));
        for (const double value : {s.min, s.median, s.mean, s.max, s.deviation})
            line.push_back(printable(summary.text(summary.statistics ? std::optional(value) : std::nullopt)));
        line.push_back(summary.statistics ? sketchOf(s.histogram) : "");
        line.push_back(printable(summary.title()));
    }
    return aligned(lines, "") +
           fmt::format("\n{} series. For every figure and bin, choose some with --series GLOB, or all with --series "
                       "'*'.\n",
                       summaries.size());
}

} // namespace

std::string textStats(std::span<const SeriesSummary> summaries, bool inFull)
{
    if (summaries.size() > mostInFull && !inFull)
        return overview(summaries);
    std::vector<std::string> blocks;
    for (const SeriesSummary& summary : summaries)
        blocks.push_back(textBlock(summary));
    return join(blocks, "\n");
}

} // namespace pclens
