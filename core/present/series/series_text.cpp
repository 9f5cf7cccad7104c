#include "core/present/charts/distribution_plot.h"
#include "core/present/series/series_report.h"
#include "core/present/sheet_builder.h"
#include "core/support/text.h"

#include <fmt/core.h>

namespace pclens {
namespace {

using Type = SheetColumn::Type;

constexpr size_t mostInFull = 12;
constexpr size_t sketchLength = 12;

/// `count` as a part of `steps`, where `fullest` is all of them. Only nothing gives 0.
size_t stepsFor(size_t count, size_t fullest, size_t steps)
{
    return (count * steps + fullest - 1) / fullest;
}

std::string histogramText(const SeriesSummary& summary, size_t width)
{
    constexpr size_t besideBars = 36;
    const size_t barLength = width == 0 ? 40 : std::clamp<size_t>(width, besideBars + 10, besideBars + 40) - besideBars;
    const Statistics& statistics = *summary.statistics;
    const std::vector<size_t>& counts = statistics.histogram.counts;
    const Histogram& bins = statistics.histogram;
    using Line = std::array<std::string, 4>;
    std::vector<Line> lines;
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
        lines.push_back({allEqual
                             ? summary.text(statistics.min)
                             : formatValue(bins.centre(bin), summary.shownUnit(), binDigits(bins, bins.centre(bin))),
                         std::to_string(counts[bin]), formatShare(share),
                         std::string(stepsFor(counts[bin], statistics.modeCount, barLength), '#')});
    }
    SheetBuilder sheet(std::move(lines));
    for (size_t i = 0; const char* title : {"centre", "count", "share"})
        sheet.add({.type = Type::Number, .title = {title}}, [at = i++](const Line& line) { return line.at(at); });
    sheet.add({}, [](const Line& line) { return line.back(); });
    return textOf(sheet.finish(), {.width = width, .indent = 2});
}

/// The figures of one series, a few to a line, and its histogram.
std::string textBlock(const SeriesSummary& summary, size_t width)
{
    if (!summary.statistics)
        return wrapped(summary.name + ": no values", width);
    constexpr std::array lineStarts{"count", "overall", "min", "mean", "first", "p10", "bins"};
    const Sheet sheet = sheetOf({summary});
    std::string text;
    // A sum per slice means nothing without the length of the slice.
    std::string line = summary.title() + (summary.per.arguments.empty() ? "" : ", per " + summary.per.text());
    for (size_t i = 1; i < sheet.columns.size(); ++i) {
        std::string figure = sheet.columns[i].key;
        if (figure == "warning_level" && !summary.warningLevel)
            continue;
        const bool startsLine = std::ranges::count(lineStarts, figure) > 0;
        std::ranges::replace(figure, '_', ' ');
        figure += " " + textOf(sheet.cell(0, i), Type::Number).text();
        if (startsLine || (width > 0 && displayWidth(line) + 3 + displayWidth(figure) > width))
            text += wrapped(std::exchange(line, "  " + figure), width);
        else
            line += "   " + figure;
    }
    return text + wrapped(line, width) + "\n" + histogramText(summary, width);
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

std::string overview(std::span<const SeriesSummary> summaries, size_t width)
{
    const size_t shown = width > 0 ? std::min(summaries.size(), rowsInTerminal) : summaries.size();
    const Sheet all = sheetOf({summaries.begin(), summaries.begin() + static_cast<ptrdiff_t>(shown)});
    SheetBuilder sheet(indicesBelow(shown));
    sheet.addFrom(all, "count");
    sheet.addFrom(all, "min").dispensable = 4;
    sheet.addFrom(all, "median");
    sheet.addFrom(all, "mean").dispensable = 5;
    sheet.addFrom(all, "max").dispensable = 1;
    sheet.addFrom(all, "std").dispensable = 3;
    sheet.add({.title = {"histogram"}, .dispensable = 2}, [&](size_t row) {
        return summaries[row].statistics ? sketchOf(summaries[row].statistics->histogram) : "";
    });
    sheet.addFrom(all, "name");
    const std::string rest = shown < summaries.size() ? fmt::format(", of which {} more show when the output is piped",
                                                                    summaries.size() - shown)
                                                      : "";
    return textOf(sheet.finish(), {.width = width}) + "\n" +
           wrapped(fmt::format("{} series{}. For every figure and bin, choose some with --series GLOB, or all with "
                               "--series '*'.",
                               summaries.size(), rest),
                   width);
}

} // namespace

std::string textStats(std::span<const SeriesSummary> summaries, bool inFull, size_t width)
{
    if (summaries.size() > mostInFull && !inFull)
        return overview(summaries, width);
    std::vector<std::string> blocks;
    for (const SeriesSummary& summary : summaries)
        blocks.push_back(textBlock(summary, width));
    return join(blocks, "\n");
}

} // namespace pclens
