#include "widgets/views/compare/pictures.h"

#include "core/analysis/compare/compared_runs.h"
#include "core/present/comparison/columns.h"
#include "core/present/comparison/report.h"
#include "core/present/comparison/summary.h"
#include "core/support/text.h"
#include "widgets/common/colours.h"
#include "widgets/common/run_words.h"
#include "widgets/common/svg.h"
#include "widgets/common/words.h"
#include "widgets/plot/page_heading.h"
#include "widgets/views/distribution/distribution_picture.h"

#include <QApplication>
#include <QPainter>

namespace pclens {
namespace {

struct ComparePictures {
    Q_DECLARE_TR_FUNCTIONS(ComparePictures)
};

/// What a reader of a report needs: the outcome, and then how it was come by.
QStringList subtitlesOf(const Comparison& comparison, const Message& headline)
{
    QStringList facts;
    for (size_t label = 0; label < comparison.labels.size(); ++label) {
        QStringList files;
        for (const std::string& source : comparison.sources[label])
            files << shown(baseName(source));
        files.removeDuplicates();
        files.removeAll({});
        if (const QString name = shown(comparison.labels[label]); !files.isEmpty() && files != QStringList{name})
            facts << name + ": " + files.join(", ");
    }
    if (const Scope& scope = comparison.request.scope;
        !scope.where.passesAll() || !scope.edits.empty() || !scope.inlines)
        facts << provenanceOf({}, scope).back();
    facts << ComparePictures::tr("Threshold %1×").arg(QLocale().toString(comparison.request.threshold))
          << translated(comparison.noise.front());
    QStringList lines{translated(headline), facts.join(QStringLiteral(" · "))};
    lines.removeAll({});
    return lines + warningLines(labelledCaveats(comparison));
}

bool hasSeveralValues(const ComparedRow& row)
{
    return std::ranges::any_of(
        row.tallies, [](const std::optional<LabelTally>& tally) { return tally && tally->values.size() > 1; });
}

/// Without the prologue of a file of its own.
std::string inlineSvgOf(const Picture& picture, QSize size)
{
    const QByteArray svg = svgOf(picture, size);
    return svg.mid(svg.indexOf("<svg")).toStdString();
}

} // namespace

Picture pictureOf(const Drawing& drawing, const Comparison& comparison)
{
    const QStringList lines = QStringList{drawing.title} + subtitlesOf(comparison, drawing.headline);
    const double line = lineHeightOf(QApplication::font());
    const auto paint = [=](QPaintDevice& device, QSize size, double scale, bool /*vector*/) {
        QPainter painter(&device);
        painter.scale(scale, scale);
        drawing.paint(painter, paintHeadingLines(painter, size, lines), paperPalette());
    };
    return {drawing.title, paint,
            static_cast<int>(static_cast<double>(drawing.lines + lines.size() + 1) * line + 2 * pageMargin)};
}

Histograms histogramsFor(const Comparison& comparison, const ComparedRow& row)
{
    if (!hasSeveralValues(row))
        throw Error(PCLENS_TEXT("Histograms need several values, and %1 has one under each label. Give a label several "
                                "runs, or compare timings with many calls."),
                    {row.name});
    const std::optional<double> toNanoseconds = conversion(row.unit, "ns");
    std::vector<NamedValues> lists;
    for (size_t label = 0; label < row.tallies.size(); ++label) {
        if (!row.tallies[label])
            continue;
        lists.push_back({comparison.labels[label], row.tallies[label]->values});
        for (double& value : lists.back().values)
            value *= toNanoseconds.value_or(1);
    }
    const QString name = rowName(row.title());
    const QString title =
        comparison.metric.empty() || comparison.metric == row.name
            ? name
            : ComparePictures::tr("%1 of %2", "a metric, and a row").arg(shown(comparison.metric), name);
    const auto chart = chartOfValues(toNanoseconds ? "ns" : row.unit, std::move(lists));
    return {chart, pictureOf(chart, title, subtitlesOf(comparison, headlineOf(comparison, row)))};
}

Picture histogramsOf(const Comparison& comparison, const ComparedRow& row)
{
    return histogramsFor(comparison, row).picture;
}

const ComparedRow& rowForHistograms(const Comparison& comparison)
{
    if (comparison.rows.empty())
        throw Error(PCLENS_TEXT("No sample passes the filters."));
    for (const size_t index : largestChanges(comparison.rows, comparison.rows.size())) {
        if (hasSeveralValues(comparison.rows[index]))
            return comparison.rows[index];
    }
    return comparison.rows.front();
}

std::string pageOf(const std::shared_ptr<const Comparison>& comparison, const std::optional<Picture>& other, size_t top)
{
    const int width = usualPictureSize.width();
    const Picture bars = pictureOf(barsOf(comparison, usualBarCount), *comparison);
    std::vector<std::string> pictures{inlineSvgOf(bars, {width, bars.leastHeight * 5 / 4})};
    if (other)
        pictures.push_back(inlineSvgOf(*other, {width, std::max(other->leastHeight, 500)}));
    return htmlReport(*comparison, pictures, top);
}

} // namespace pclens
