#include "widgets/views/compare/drawings.h"

#include "core/present/comparison/columns.h"
#include "core/present/comparison/summary.h"
#include "core/query/short_name.h"
#include "widgets/common/colours.h"
#include "widgets/common/run_words.h"
#include "widgets/common/words.h"
#include "widgets/plot/legend.h"
#include "widgets/plot/page_heading.h"

#include <QCoreApplication>
#include <QPainter>

#include <cmath>

namespace pclens {
namespace {

struct Drawings {
    Q_DECLARE_TR_FUNCTIONS(Drawings)
};

using Kind = ComparisonColumn::Kind;

// All are light enough for black text, in either theme.
constexpr QRgb worse = 0xF08A4B;
constexpr QRgb better = 0x5FA8E0;
constexpr QRgb neutral = 0xC4C4C4;

QColor paled(QRgb colour, const QColor& ground = Qt::white)
{
    return blended(colour, ground, 0.6);
}

void write(QPainter& painter, const QRectF& place, const QString& text, Qt::Alignment side = Qt::AlignLeft,
           Qt::TextElideMode cut = Qt::ElideRight)
{
    const QFontMetricsF metrics(painter.font(), painter.device());
    const QString fitting = metrics.elidedText(text, cut, place.width());
    const double spare = place.width() - metrics.horizontalAdvance(fitting);
    const double indent = side == Qt::AlignRight ? spare : spare / 2;
    painter.drawText(QPointF(place.left() + (side == Qt::AlignLeft ? 0 : indent),
                             place.center().y() + (metrics.ascent() - metrics.descent()) / 2),
                     fitting);
}

class Bars {
public:
    Bars(std::shared_ptr<const Comparison> comparison, size_t count) : comparison_(std::move(comparison))
    {
        for (const size_t index : largestChanges(comparison_->rows, count)) {
            if (comparison_->rows[index].change)
                rows_.push_back(&comparison_->rows[index]);
        }
        // The columns of a table may have different units, and cannot then share an axis.
        relative_ = std::ranges::any_of(rows_, [&](const ComparedRow* row) { return row->unit != rows_[0]->unit; });
        if (relative_)
            std::erase_if(rows_, [](const ComparedRow* row) { return !row->ratio; });
        double largest = 0;
        for (const ComparedRow* row : rows_)
            largest = std::max(largest, std::abs(valueOf(*row)));
        // One vast interval must not flatten all the bars; it runs off the edge instead.
        for (const ComparedRow* row : rows_) {
            const Interval interval = intervalOf(*row).value_or(Interval{valueOf(*row), valueOf(*row)});
            range_ = {std::min(range_.low, std::max(interval.low, -3 * largest)),
                      std::max(range_.high, std::min(interval.high, 3 * largest))};
        }
        if (range_.low == range_.high)
            range_ = {-1, 1};
    }

    [[nodiscard]] int lines() const { return static_cast<int>(rows_.size()) + 3; }

    [[nodiscard]] const ComparedRow* rowAt(QPointF point, const QRectF& area, double line) const
    {
        const double index = (point.y() - area.top()) / rowHeight(area, line);
        return index >= 0 && index < static_cast<double>(rows_.size()) ? rows_[static_cast<size_t>(index)] : nullptr;
    }

    void paint(QPainter& painter, const QRectF& area, const QPalette& palette) const
    {
        const double line = lineHeightOf(painter.font());
        const double height = rowHeight(area, line);
        const QFontMetricsF metrics(painter.font(), painter.device());
        double names = 0;
        double figures = 0;
        for (const ComparedRow* row : rows_) {
            names = std::clamp(metrics.horizontalAdvance(nameOf(*row)) + 2, names, 0.38 * area.width());
            figures = std::clamp(metrics.horizontalAdvance(figuresOf(*row)) + 2, figures, 0.32 * area.width());
        }
        const QRectF plot(area.left() + names + line, area.top(), area.width() - names - figures - 2 * line,
                          height * static_cast<double>(rows_.size()));
        paintAxis(painter, plot, palette);
        for (double top = plot.top(); const ComparedRow* row : rows_) {
            painter.setPen(row->isFinding() || row->isSlight() ? palette.color(QPalette::Text) : dimColour(palette));
            write(painter, {area.left(), top, names, height}, nameOf(*row), Qt::AlignRight,
                  comparison_->ofCode ? Qt::ElideMiddle : Qt::ElideRight);
            write(painter, {plot.right() + line, top, figures, height}, figuresOf(*row));
            paintBar(painter, *row, {plot.left(), top, plot.width(), height}, palette);
            top += height;
        }
        paintLegend(painter, {area.left(), plot.bottom() + 1.2 * line, area.width(), 1.8 * line},
                    legend(palette.color(QPalette::Base)), palette);
    }

private:
    /// Of what is drawn, and nothing else.
    [[nodiscard]] Legend legend(const QColor& ground) const
    {
        const QString threshold = QLocale().toString(comparison_->request.threshold);
        Legend legend{{worse, Drawings::tr("worse")},
                      {paled(worse, ground), Drawings::tr("worse, under %1×").arg(threshold)},
                      {neutral, Drawings::tr("same, or not sure")},
                      {paled(better, ground), Drawings::tr("better, under %1×").arg(threshold)},
                      {better, Drawings::tr("better")}};
        std::erase_if(legend, [&](const auto& entry) {
            return std::ranges::none_of(rows_,
                                        [&](const ComparedRow* row) { return colourOf(*row, ground) == entry.first; });
        });
        if (std::ranges::any_of(rows_, [](const ComparedRow* row) { return !!row->evidence; }))
            legend.emplace_back(QColor(), Drawings::tr("Lines are 95% intervals."));
        return legend;
    }

    [[nodiscard]] double valueOf(const ComparedRow& row) const { return relative_ ? *row.ratio - 1 : *row.change; }

    [[nodiscard]] std::optional<Interval> intervalOf(const ComparedRow& row) const
    {
        if (!row.evidence)
            return std::nullopt;
        return relative_ ? Interval{row.evidence->ratio.low - 1, row.evidence->ratio.high - 1} : row.evidence->change;
    }

    [[nodiscard]] double rowHeight(const QRectF& area, double line) const
    {
        return std::clamp((area.height() - 3 * line) / std::max(1, lines() - 3), 1.0, 4 * line);
    }

    [[nodiscard]] double xOf(double value, const QRectF& plot) const
    {
        return plot.left() + plot.width() * std::clamp((value - range_.low) / (range_.high - range_.low), 0.0, 1.0);
    }

    [[nodiscard]] QString nameOf(const ComparedRow& row) const
    {
        const bool hasNamesake = std::ranges::count(rows_, row.title(), &ComparedRow::title) > 1;
        const QString name =
            rowName(comparison_->kind == RunKind::Timings ? row.name : row.shortTitle(comparison_->request.by));
        return (hasNamesake || row.name == unknownName) && !row.module.empty()
                   ? Drawings::tr("%1 in %2").arg(name, shown(row.module))
                   : name;
    }

    static QString figuresOf(const ComparedRow& row)
    {
        // A finding's verdict has its factor.
        const QString ratio = row.ratio && !row.isFinding() ? number(textOf(row, {Kind::Ratio})) + "  " : QString();
        return number(textOf(row, {Kind::Change})) + "  " + ratio + translated(verdictText(row));
    }

    void paintAxis(QPainter& painter, const QRectF& plot, const QPalette& palette) const
    {
        const double line = lineHeightOf(painter.font());
        const double least = (range_.high - range_.low) / std::max(1.5, plot.width() / (4.5 * line));
        if (rows_.empty() || !std::isnormal(least))
            return;
        double step = std::pow(10.0, std::ceil(std::log10(least)));
        step /= step / 5 >= least ? 5 : 1 + static_cast<int>(step / 2 >= least);
        for (auto tick = static_cast<int>(std::ceil(range_.low / step)); tick * step <= range_.high; ++tick) {
            const double x = xOf(tick * step, plot);
            painter.setPen(
                blended(palette.color(QPalette::Text), palette.color(QPalette::Base), tick == 0 ? 0.3 : 0.88));
            painter.drawLine(QPointF(x, plot.top()), QPointF(x, plot.bottom()));
            painter.setPen(palette.color(QPalette::Text));
            write(painter, {x - 3 * line, plot.bottom() + 2, 6 * line, line},
                  number(formatChange(tick * step, relative_ ? "%" : rows_[0]->unit)), Qt::AlignHCenter);
        }
    }

    void paintBar(QPainter& painter, const ComparedRow& row, const QRectF& place, const QPalette& palette) const
    {
        const double y = place.center().y();
        const double half = std::min(0.34 * place.height(), lineHeightOf(painter.font()));
        const QColor ground = palette.color(QPalette::Base);
        const QColor colour = row.isFinding() || row.isSlight() ? colourOf(row, ground) : blended(neutral, ground, 0.3);
        painter.fillRect(
            QRectF(QPointF(xOf(0, place), y - half), QPointF(xOf(valueOf(row), place), y + half)).normalized(), colour);
        const std::optional<Interval> interval = intervalOf(row);
        if (!interval)
            return;
        painter.setPen(palette.color(QPalette::Text));
        painter.drawLine(QPointF(xOf(interval->low, place), y), QPointF(xOf(interval->high, place), y));
        for (const double end : {interval->low, interval->high}) {
            const double x = xOf(end, place);
            const double barb = range_.contains(end) ? 0 : std::copysign(half / 2, end);
            painter.drawLine(QPointF(x, y), QPointF(x - barb, y - half / 2));
            painter.drawLine(QPointF(x, y), QPointF(x - barb, y + half / 2));
        }
    }

    std::shared_ptr<const Comparison> comparison_;
    std::vector<const ComparedRow*> rows_;
    bool relative_ = false;
    Interval range_;
};

/// The lines under the graph: the legend, and one or two notes.
double footerLines(const FlameDifference& flame)
{
    return flame.wrappers.empty() ? 2.5 : 3.5;
}

QString wrappersNote(const FlameDifference& flame)
{
    QStringList names;
    for (const std::string& name : flame.wrappers)
        names << shown(shortName(Key::Function, name, 40));
    return Drawings::tr("Wrappers that one side skips count as their callers (%1): %2")
        .arg(number(flame.wrappers.size()), names.join(", "));
}

QRectF placeOf(const DifferenceBox& box, const FlameDifference& flame, const QRectF& area, double line)
{
    const QRectF plot = area.adjusted(0, 0, 0, -footerLines(flame) * line);
    const double height = std::clamp(plot.height() / (flame.boxes.back().depth + 1), line, 2 * line);
    return {plot.left() + box.left * plot.width(), plot.bottom() - (box.depth + 1) * height, box.width * plot.width(),
            height};
}

void paintBox(QPainter& painter, const DifferenceBox& box, const QRectF& place, const QString& search)
{
    const ComparedRow& row = box.row;
    const QRectF inside = place.adjusted(0, 0, place.width() > 3 ? -1 : 0, -1);
    const bool unsure = !row.isFinding() && row.verdict != Verdict::Same;
    painter.fillRect(inside, unsure ? paled(row.isWorse() ? worse : better) : colourOf(row));
    if (!search.isEmpty() && shown(row.name).contains(search, Qt::CaseInsensitive)) {
        painter.setPen(QPen(QColor(0xA0228A), 2));
        painter.drawRect(inside.adjusted(1, 1, -1, -1));
    }
    const QFontMetricsF metrics(painter.font(), painter.device());
    const QRectF room = inside.adjusted(3, 0, -2, 0);
    QString name =
        rowName(row.shortTitle(Key::Function, static_cast<size_t>(room.width() / metrics.averageCharWidth())));
    if (row.name == unknownName && !row.module.empty())
        name = Drawings::tr("%1 in %2").arg(name, shown(row.module));
    // A letter or two would tell nothing.
    if (room.width() < std::min(6 * metrics.averageCharWidth(), metrics.horizontalAdvance(name)))
        return;
    const QString withChange = name + "  " + number(textOf(row, {Kind::Change}));
    painter.setPen(Qt::black);
    // The names of one library start alike, but parameters say the least.
    write(painter, room, metrics.horizontalAdvance(withChange) <= room.width() ? withChange : name, Qt::AlignLeft,
          name.contains('(') ? Qt::ElideMiddle : Qt::ElideLeft);
}

} // namespace

QColor colourOf(const ComparedRow& row, const QColor& ground)
{
    const QRgb colour = row.isWorse() ? worse : better;
    if (row.isSlight())
        return paled(colour, ground);
    return row.isFinding() ? colour : neutral;
}

Drawing barsOf(const std::shared_ptr<const Comparison>& comparison, size_t count)
{
    const auto bars = std::make_shared<const Bars>(comparison, count);
    const bool perCall = comparison->kind == RunKind::Timings && !comparison->rowsAreSums;
    return {(perCall ? Drawings::tr("Largest changes per call · %1") : Drawings::tr("Largest changes · %1"))
                .arg(translated(titleOf(*comparison))),
            headlineOf(*comparison), bars->lines(), std::bind_front(&Bars::paint, bars),
            std::bind_front(&Bars::rowAt, bars)};
}

Drawing flameOf(const std::shared_ptr<const FlameDifference>& flame, const Comparison& comparison,
                const QString& search)
{
    QString note = Drawings::tr("Widths are the larger of the costs before and after.");
    if (flame->metric != comparison.metric)
        note += ' ' + Drawings::tr("A ratio has no width, so this shows %1.").arg(shown(flame->metric));
    const auto paint = [flame, search, note](QPainter& painter, const QRectF& area, const QPalette& palette) {
        const double line = lineHeightOf(painter.font());
        uint32_t cut = 0;
        for (const DifferenceBox& box : flame->boxes) {
            if (const QRectF place = placeOf(box, *flame, area, line); place.top() >= area.top() - 1)
                paintBox(painter, box, place, search);
            else if (cut == 0)
                cut = flame->boxes.back().depth + 1 - box.depth;
        }
        const double top = area.bottom() - footerLines(*flame) * line;
        paintLegend(painter, {area.left(), top, area.width(), 1.6 * line},
                    {{worse, Drawings::tr("worse")},
                     {paled(worse), Drawings::tr("perhaps or a little worse")},
                     {neutral, Drawings::tr("same")},
                     {paled(better), Drawings::tr("perhaps or a little better")},
                     {better, Drawings::tr("better")}},
                    palette);
        const uint64_t leftOut = uint64_t{cut} + flame->levelsLeftOut;
        painter.setPen(dimColour(palette));
        write(painter, {area.left(), top + 1.4 * line, area.width(), line},
              leftOut == 0 ? note : note + ' ' + Drawings::tr("Levels that do not fit: %1").arg(number(leftOut)));
        if (!flame->wrappers.empty())
            write(painter, {area.left(), top + 2.4 * line, area.width(), line}, wrappersNote(*flame));
    };
    const auto rowAt = [flame](QPointF point, const QRectF& area, double line) {
        const auto found = std::ranges::find_if(
            flame->boxes, [&](const DifferenceBox& box) { return placeOf(box, *flame, area, line).contains(point); });
        return found == flame->boxes.end() ? nullptr : &found->row;
    };
    return {Drawings::tr("Differential flame graph of %1: %2 against %3")
                .arg(shown(flame->metric), shown(comparison.labels.back()), shown(comparison.labels.front())),
            headlineOf(comparison, flame->boxes.front().row),
            static_cast<int>(flame->boxes.back().depth + 1 + std::ceil(footerLines(*flame))), paint, rowAt};
}

} // namespace pclens
