#include "widgets/compare/pictures.h"

#include "core/compare/columns.h"
#include "core/compare/report.h"
#include "core/compare/runs.h"
#include "core/support/text.h"
#include "widgets/common/colours.h"
#include "widgets/common/words.h"
#include "widgets/distribution/distribution_picture.h"

#include <QApplication>
#include <QBuffer>
#include <QPainter>
#include <QSvgGenerator>

namespace pclens {
namespace {

struct ComparePictures {
    Q_DECLARE_TR_FUNCTIONS(ComparePictures)
};

constexpr double margin = 10;

QStringList subtitlesOf(const Comparison& comparison)
{
    QStringList runs;
    for (size_t label = 0; label < comparison.labels.size(); ++label) {
        QStringList files;
        for (const std::string& source : comparison.sources[label])
            files << shown(baseName(source));
        files.removeDuplicates();
        runs << shown(comparison.labels[label]) + ": " + files.join(", ");
    }
    runs << provenanceOf({}, comparison.request.scope).back()
         << ComparePictures::tr("threshold %1×").arg(QLocale().toString(comparison.request.threshold));
    return {runs.join(QStringLiteral(" · ")), translated(comparison.noise.front())};
}

bool hasSeveralValues(const ComparedRow& row)
{
    return std::ranges::any_of(
        row.tallies, [](const std::optional<LabelTally>& tally) { return tally && tally->values.size() > 1; });
}

std::string svgOf(const Picture& picture, QSize size)
{
    QBuffer buffer;
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setSize(size);
    svg.setViewBox(QRect({}, size));
    svg.setResolution(96);
    // Qt 6.4 writes the title without escaping it.
    svg.setTitle(QString(picture.title).remove('<').remove('>').remove('&'));
    svg.setDescription("pclens");
    picture.paint(svg, size, 1, true);
    return buffer.data().mid(buffer.data().indexOf("<svg")).toStdString();
}

} // namespace

Picture pictureOf(const Drawing& drawing, const Comparison& comparison)
{
    const QStringList lines = QStringList{drawing.title} + subtitlesOf(comparison);
    const double line = lineHeightOf(QApplication::font());
    const auto paint = [=](QPaintDevice& device, QSize size, double scale, bool /*vector*/) {
        const QPalette paper = paperPalette();
        QPainter painter(&device);
        painter.scale(scale, scale);
        painter.fillRect(QRect({}, size), Qt::white);
        QRectF area = QRectF(QPointF(), size).adjusted(margin, margin, -margin, -margin);
        for (bool isTitle = true; const QString& text : lines) {
            QFont font = QApplication::font();
            font.setBold(isTitle);
            font.setPointSizeF(font.pointSizeF() * (isTitle ? 1.2 : 0.92));
            painter.setFont(font);
            painter.setPen(std::exchange(isTitle, false) ? QColor(Qt::black) : dimColour(paper));
            painter.drawText(area.topLeft() + QPointF(0, 0.75 * line),
                             painter.fontMetrics().elidedText(text, Qt::ElideRight, static_cast<int>(area.width())));
            area.setTop(area.top() + line);
        }
        painter.setFont(QApplication::font());
        drawing.paint(painter, area.adjusted(0, line / 2, 0, 0), paper);
    };
    return {drawing.title, paint,
            static_cast<int>(static_cast<double>(drawing.lines + lines.size() + 1) * line + 2 * margin)};
}

Picture histogramsOf(const Comparison& comparison, const ComparedRow& row)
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
    const QString name = shown(row.name);
    return pictureOfValues(comparison.metric.empty() || comparison.metric == row.name
                               ? name
                               : ComparePictures::tr("%1 of %2").arg(shown(comparison.metric), name),
                           subtitlesOf(comparison).first(1), toNanoseconds ? "ns" : row.unit, std::move(lists));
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
    std::vector<std::string> pictures{svgOf(bars, {width, bars.leastHeight * 5 / 4})};
    if (other)
        pictures.push_back(svgOf(*other, {width, std::max(other->leastHeight, 500)}));
    return htmlReport(*comparison, pictures, top);
}

} // namespace pclens
