#include "widgets/views/flame/flame_drawing.h"

#include "core/query/row_label.h"
#include "core/query/short_name.h"
#include "widgets/common/colours.h"
#include "widgets/common/words.h"
#include "widgets/plot/page_heading.h"
#include "widgets/views/table_page.h"

#include <QApplication>
#include <QPainter>

namespace pclens {
namespace {

struct Flames {
    Q_DECLARE_TR_FUNCTIONS(Flames)
};

// All are light enough for black text, in either theme.
constexpr QRgb neutral = 0xD4D4D4;
constexpr QRgb lowHeat = 0x5FA8E0;
constexpr QRgb middleHeat = 0xF6F0D8;
constexpr QRgb highHeat = 0xF08A4B;
constexpr QRgb userCode = 0xF5B971;
constexpr QRgb kernelCode = 0x8EC4E8;
constexpr QRgb belowZero = 0x9AD1A5;
constexpr QRgb found = 0xE58FC6;

QColor heatColour(double heat)
{
    return blended(middleHeat, heat < 0 ? lowHeat : highHeat, std::abs(heat));
}

uint32_t depthOf(const std::vector<FlameBox>& boxes)
{
    return boxes.back().depth + 1;
}

} // namespace

FlameDrawing::FlameDrawing(std::shared_ptr<const Table> table, const QString& search)
    : table_(std::move(table)), isDifference_(isDifference(*table_))
{
    if (!search.isEmpty())
        matches_ = searchFlame(*table_, search.toStdString());
}

QString FlameDrawing::title() const
{
    const std::vector<Metric>& metrics = table_->metrics();
    const QString title = (hangs() ? Flames::tr("Inverted flame graph of %1") : Flames::tr("Flame graph of %1"))
                              .arg(shown(metrics[0].name));
    return metrics.size() > 1 ? Flames::tr("%1, coloured by %2").arg(title, shown(metrics[1].name)) : title;
}

QRectF FlameDrawing::placeOf(const FlameBox& box, const QRectF& area, double rowHeight) const
{
    const double top = hangs() ? area.top() + box.depth * rowHeight : area.bottom() - (box.depth + 1) * rowHeight;
    return {area.left() + box.left * area.width(), top, box.width * area.width(), rowHeight};
}

QColor FlameDrawing::colourOf(RowId id, bool worthWorkingOut) const
{
    const Row& row = table_->rows[id];
    if (matches_ && matches_->rows[id])
        return found;
    if (isDifference_ && table_->weight(id, 0, table_->mainCost()) < 0)
        return belowZero;
    if (table_->metrics().size() > 1) {
        if (!colours_.contains(id.index()) && worthWorkingOut) {
            const std::optional<double> heat = heatOf(*table_, id);
            colours_[id.index()] = heat ? heatColour(*heat) : QColor(neutral);
        }
        return colours_.value(id.index(), neutral);
    }
    if (id == totalRow || row.kind != RowKind::Plain)
        return neutral;
    // A module has its hue and a function its shade, so that neighbours stand apart and a function always looks the
    // same.
    const Dataset& dataset = table_->dataset;
    const Function& function = dataset.code->functions[dataset.code->frames[row.site.frame].function];
    const auto wobble = [](const std::string& name) {
        return static_cast<float>(std::hash<std::string>()(name) % 101) / 100 - 0.5F;
    };
    const QColor base =
        dataset.profile->pcs[dataset.code->locations[row.site.location].pc].kernel ? kernelCode : userCode;
    return QColor::fromHslF(base.hslHueF() + 0.11F * wobble(dataset.profile->modules[function.module].name),
                            base.hslSaturationF(), base.lightnessF() + 0.12F * wobble(function.name));
}

void FlameDrawing::paintBox(QPainter& painter, const FlameBox& box, const QRectF& place, const QPalette& palette) const
{
    QColor colour = colourOf(box.row, place.width() >= 2);
    if (matches_ && !matches_->rows[box.row])
        colour = blended(colour, isDark(palette) ? QColor(Qt::gray) : QColor(Qt::white), 0.5);
    painter.fillRect(place.adjusted(0, 0, place.width() > 3 ? -1 : 0, -1), colour);

    const QFontMetricsF metrics(painter.font(), painter.device());
    const QRectF room = place.adjusted(3, 0, -3, -1);
    if (room.width() < 3 * metrics.averageCharWidth())
        return;
    QString name = Flames::tr("all %1: %2")
                       .arg(shown(table_->metrics()[0].name), number(figureOf(*table_, totalRow, 0).valueText()));
    if (const std::string full = nameOf(*table_, box.row); table_->rows[box.row].kind != RowKind::Plain)
        name = translated(Message{full});
    else if (full == unknownName)
        name = Flames::tr("%1 in %2").arg(shown(full), shown(labelOf(*table_, box.row).module));
    else if (box.row != totalRow)
        name = shown(labelOf(*table_, box.row)
                         .shortTitle(Key::Function, static_cast<size_t>(room.width() / metrics.averageCharWidth())));
    // In a narrow box the function's own name says more than its namespace.
    for (qsizetype scope = name.indexOf("::");
         scope >= 0 && scope < (name + '(').indexOf('(') && metrics.horizontalAdvance(name) > room.width();
         scope = name.indexOf("::"))
        name.remove(0, scope + 2);
    // Neighbours often share the start of their names, so the end of the name counts for more than the parameters.
    if (const qsizetype bracket = name.indexOf('('); bracket > 0 && metrics.horizontalAdvance(name) > room.width())
        name.truncate(bracket);
    const QString label = metrics.elidedText(name, Qt::ElideMiddle, room.width());
    if (label != name && label.size() < 5)
        return;
    const double baseline = room.center().y() + (metrics.ascent() - metrics.descent()) / 2;
    painter.setPen(Qt::black);
    painter.drawText(QPointF(room.left(), baseline), label);
    if (box.row != totalRow && metrics.horizontalAdvance(label + "   88.8%") < room.width()) {
        // What gains and losses leave is no whole to take shares of.
        const Figure figure = figureOf(*table_, box.row, 0, table_->mainCost());
        const QString share = number(isDifference_ ? figure.valueText() : figure.shareText());
        painter.setPen(QColor(0x484848));
        painter.drawText(QPointF(room.right() - metrics.horizontalAdvance(share), baseline), share);
    }
}

Legend FlameDrawing::legend() const
{
    Legend entries{{userCode, Flames::tr("user code")}, {kernelCode, Flames::tr("kernel")}};
    if (table_->metrics().size() > 1) {
        const Metric& metric = table_->metrics()[1];
        const double overall = table_->value(totalRow, 1).value_or(0);
        const auto times = [&](double factor) { return number(formatValue(factor * overall, displayUnit(metric))); };
        // A share of more than half cannot double.
        const double most = metric.fraction && overall > 0.5 && overall <= 1 ? 1 / overall : 2;
        const QString name = shown(metric.name);
        if (metric.additive)
            entries = {{lowHeat, Flames::tr("%1: half its share or less").arg(name)},
                       {middleHeat, Flames::tr("in proportion to the width")},
                       {highHeat, Flames::tr("twice or more")}};
        else
            entries = {
                {lowHeat, Flames::tr("%1 up to %2").arg(name, times(0.5))},
                {middleHeat, Flames::tr("%1, as overall").arg(times(1))},
                {heatColour(std::log2(most)), most < 2 ? times(most) : Flames::tr("%1 or more").arg(times(most))}};
        entries.emplace_back(neutral, Flames::tr("too few samples"));
    }
    if (isDifference_)
        entries.emplace_back(belowZero, Flames::tr("below zero; widths add gains and losses"));
    if (matches_)
        entries.emplace_back(found, Flames::tr("found: %1").arg(number(formatShare(matches_->share))));

    return entries;
}

Picture pictureOfFlame(const std::shared_ptr<const Table>& table, RowId zoomed, const QString& search)
{
    QStringList subtitles = subtitlesOf(table->dataset, table->query.scope, table->diagnostics);
    if (table->pruned)
        subtitles[1] += QStringLiteral(" · ") + pruningText(*table);
    const int linesOfText = 4 + static_cast<int>(subtitles.size());
    const auto drawing = std::make_shared<const FlameDrawing>(table, search);
    const double line = lineHeightOf(QApplication::font());
    const auto paint = [=](QPaintDevice& device, QSize size, double scale, bool /*vector*/) {
        const QPalette paper = paperPalette();
        QPainter painter(&device);
        painter.scale(scale, scale);
        const QSizeF inside = QSizeF(size) - 2 * QSizeF(pageMargin, pageMargin);
        const std::vector<FlameBox> boxes = layOutFlame(*table, zoomed, 0.5 / inside.width());
        const auto fitting = static_cast<uint32_t>(std::max(1.0, (inside.height() - linesOfText * line) / line));

        QStringList lines = QStringList{drawing->title()} + subtitles;
        if (depthOf(boxes) > fitting)
            lines << Flames::tr("Levels that do not fit at this height: %1").arg(number(depthOf(boxes) - fitting));
        QRectF area = paintHeadingLines(painter, size, lines);
        const Legend legend = drawing->legend();
        const double below = line * linesOf(legend, QFontMetricsF(painter.font(), &device), area.width());
        paintLegend(painter, {area.left(), area.bottom() - below, area.width(), below}, legend, paper);
        area.adjust(0, 0, 0, -below - line / 2);
        const double rowHeight = std::clamp(area.height() / depthOf(boxes), line, 2 * line);
        for (const FlameBox& box : boxes) {
            if (box.depth < fitting)
                drawing->paintBox(painter, box, drawing->placeOf(box, area, rowHeight), paper);
        }
    };
    const uint32_t depth = depthOf(layOutFlame(*table, zoomed, 0.5 / usualPictureSize.width()));
    return {drawing->title(), paint, static_cast<int>(std::ceil((depth + linesOfText) * line + 2 * pageMargin)) + 1};
}

} // namespace pclens
