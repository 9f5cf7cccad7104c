#include "widgets/plot/mark_painter.h"

#include "core/support/text.h"
#include "widgets/common/colours.h"
#include "widgets/common/words.h"

#include <QPainter>

#include <cmath>
#include <set>

namespace pclens {
namespace {

/// Beyond so many marks, labels beside them would hide more than they tell.
constexpr size_t mostObstacles = 400;

QPen penOf(const Mark& mark, const QColor& colour, double weight)
{
    const bool isCurve = mark.shape == Mark::Shape::Line || mark.shape == Mark::Shape::Steps;
    // Qt draws long lines that are wider than a pixel very slowly.
    const double width = isCurve && mark.data.size() < 600 ? 1.6 : 1;
    return {colour, width * weight, mark.dashed ? Qt::DashLine : Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin};
}

void paintPoint(QPainter& painter, QPointF centre, double radius, const QColor& colour)
{
    painter.setPen(QPen(QColor(colour.rgb()), 1.2));
    painter.setBrush(colour.alpha() < 255 ? QBrush() : QBrush(colour));
    painter.drawEllipse(centre, radius, radius);
}

class MarkPainter {
public:
    MarkPainter(QPainter& painter, const PanelLayout& layout, const QPalette& palette)
        : painter_(painter), layout_(layout), palette_(palette), font_(painter.font()), metrics_(font_),
          letter_(metrics_.averageCharWidth()), sight_(layout.area.adjusted(-4, -4, 4, 4))
    {
    }

    void paint()
    {
        for (const Mark* mark : layout_.marks()) {
            painter_.setRenderHint(QPainter::Antialiasing, false);
            if (mark->shape == Mark::Shape::Line || mark->shape == Mark::Shape::Steps) {
                paintBand(*mark);
                paintCurve(*mark);
            } else {
                paintEach(*mark);
            }
        }
        painter_.setRenderHint(QPainter::Antialiasing, false);
        for (const Label& label : labels_)
            paintBeside(label);
    }

private:
    /// One that waits for a free place beside its mark.
    struct Label {
        const Mark* mark;
        const Datum* datum;
        QRectF place;
    };

    [[nodiscard]] QColor colourOf(const Mark& mark, const Datum& datum) const
    {
        return pclens::colourOf(datum.ink.value_or(mark.ink), palette_);
    }

    [[nodiscard]] bool isInSight(const QRectF& place) const
    {
        return place.normalized().adjusted(-1, -1, 1, 1).intersects(sight_);
    }

    [[nodiscard]] QStringList linesOf(const Mark& mark, const Datum& datum, double width) const
    {
        QStringList lines;
        if (mark.label) {
            for (const Message& line : mark.label(datum, static_cast<size_t>(width / letter_)))
                lines << translated(line);
        } else if (!datum.label.empty()) {
            for (const std::string_view line : split(datum.label, '\n'))
                lines << shown(line);
        }
        return lines;
    }

    void write(double x, double middle, const QString& text)
    {
        const QFontMetricsF metrics(painter_.font());
        painter_.drawText(QPointF(x, middle + (metrics.ascent() - metrics.descent()) / 2), text);
    }

    void paintBand(const Mark& mark)
    {
        QPolygonF before;
        painter_.setPen(Qt::NoPen);
        for (const Datum& datum : mark.data) {
            const Interval error = datum.error.value_or(Interval{NAN, NAN});
            const std::optional<QRectF> band = layout_.placeOf(mark, {.x = datum.x, .y = error});
            if (!band) {
                before.clear();
                continue;
            }
            QColor colour = colourOf(mark, datum);
            colour.setAlphaF(0.25F * colour.alphaF());
            painter_.setBrush(colour);
            if (band->width() != 0)
                painter_.fillRect(band->normalized(), colour);
            else if (!before.isEmpty())
                painter_.drawPolygon(before << band->bottomLeft() << band->topLeft());
            before = QPolygonF({band->topLeft(), band->bottomLeft()});
        }
    }

    /// In runs of one pen.
    void paintCurve(const Mark& mark)
    {
        painter_.setRenderHint(QPainter::Antialiasing, mark.shape == Mark::Shape::Line);
        QPolygonF run;
        const Datum* first = nullptr;
        const auto finish = [&] {
            if (run.size() == 1)
                paintPoint(painter_, run.front(), 1.5, colourOf(mark, *first));
            if (run.size() > 1) {
                painter_.setPen(penOf(mark, colourOf(mark, *first), first->weight));
                painter_.drawPolyline(run);
            }
            run.clear();
        };
        for (const Datum& datum : mark.data) {
            const std::optional<QRectF> place = layout_.placeOf(mark, datum);
            if (!place) {
                finish();
                continue;
            }
            const QPointF centre = place->center();
            if (!run.isEmpty() && mark.shape == Mark::Shape::Steps)
                run << QPointF(place->left(), run.back().y());
            if (!run.isEmpty() && (datum.ink != first->ink || datum.weight != first->weight)) {
                const QPointF last = run.back();
                if (run.size() > 1)
                    finish();
                run = {last};
            }
            first = &datum;
            if (mark.shape == Mark::Shape::Steps)
                run << QPointF(place->left(), centre.y()) << QPointF(place->right(), centre.y());
            else
                run << centre;
            if (!datum.label.empty() && isInSight(*place))
                labels_.push_back({&mark, &datum, {centre, centre}});
        }
        finish();
    }

    void paintEach(const Mark& mark)
    {
        painter_.setRenderHint(QPainter::Antialiasing,
                               mark.shape == Mark::Shape::Points || mark.shape == Mark::Shape::Arrows);
        const double radius = mark.data.size() > 300 ? 2 : 3.2;
        std::set<std::pair<int, int>> dotted;
        for (const Datum& datum : mark.data) {
            const std::optional<QRectF> found = layout_.placeOf(mark, datum);
            if (!found || (datum.via.empty() && !isInSight(*found)))
                continue;
            QRectF place = found->normalized();
            const QColor colour = colourOf(mark, datum);
            bool isLabelled = !mark.label && datum.label.empty();
            if (mark.shape == Mark::Shape::Boxes) {
                paintBox(place, colour, mark.dashed);
                isLabelled = isLabelled || paintInside(mark, datum, place, colour);
            } else if (mark.shape == Mark::Shape::Points) {
                // Points that would cover each other are drawn once.
                const QPoint cell = (place.center() / 1.5).toPoint();
                if (!dotted.emplace(cell.x(), cell.y()).second)
                    continue;
                paintPoint(painter_, place.center(), radius * datum.weight, colour);
                place = {place.center() - QPointF(radius, radius), 2 * QSizeF(radius, radius)};
            } else if (mark.shape == Mark::Shape::Arrows) {
                paintStroke(mark, layout_.pathOf(datum), colour, datum.weight);
                place = {place.center(), place.center()};
            } else {
                paintStroke(mark, QPolygonF({place.topLeft(), place.bottomRight()}), colour, datum.weight);
            }
            if (datum.error)
                paintWhisker(*datum.error, place.center());
            if (taken_.size() < mostObstacles && mark.shape != Mark::Shape::Rules)
                taken_.push_back(place);
            if (!isLabelled && (taken_.size() < mostObstacles || mark.shape == Mark::Shape::Rules))
                labels_.push_back({&mark, &datum, place});
        }
    }

    void paintBox(QRectF box, const QColor& colour, bool dashed)
    {
        if (box.width() == 0 || box.height() == 0)
            return;
        // One value must show beside a million, and neighbours must stand apart.
        if (box.height() < 1.5)
            box.setTop(box.bottom() - 1.5);
        // Between the narrow cells of a heat map, gaps would hide the pattern.
        const double leastWithGap = layout_.panel->y.categories.empty() ? 4 : 12;
        box.setWidth(box.width() > leastWithGap ? box.width() - 1 : std::max(box.width(), 1.0));
        if (layout_.hasRows() && box.height() > 6)
            box.setTop(box.top() + 1);
        painter_.fillRect(box & sight_, colour);
        if (dashed) {
            painter_.setPen(QPen(palette_.color(QPalette::Text), 1, Qt::DashLine));
            painter_.setBrush(Qt::NoBrush);
            painter_.drawRect(box & sight_);
        }
    }

    void paintStroke(const Mark& mark, QPolygonF path, const QColor& colour, double weight)
    {
        const double scale = layout_.panel->isToScale
                                 ? std::min(1.0, (layout_.x.pixelOf(1) - layout_.x.pixelOf(0)) / metrics_.height())
                                 : 1;
        const QPointF tip = path.back();
        const double head = (5 + 2 * weight) * scale;
        while (path.size() > 2 && QLineF(path[path.size() - 2], tip).length() < head)
            path.remove(path.size() - 2);
        if (const QLineF last(path[path.size() - 2], tip); mark.shape == Mark::Shape::Arrows && last.length() > 0) {
            const QPointF along = (tip - last.p1()) * std::min(head / last.length(), 1.0);
            const QPointF across(-along.y() / 2, along.x() / 2);
            path.back() = tip - along;
            painter_.setPen(Qt::NoPen);
            painter_.setBrush(colour);
            painter_.drawPolygon(QPolygonF({tip, path.back() + across, path.back() - across}));
        }
        painter_.setPen(penOf(mark, colour, weight * scale));
        painter_.drawPolyline(path);
    }

    void paintWhisker(Interval error, QPointF centre)
    {
        const bool sideways = layout_.isSideways();
        const auto at = [&](double value) {
            return sideways ? QPointF(layout_.x.pixelOf(value), centre.y())
                            : QPointF(centre.x(), layout_.y.pixelOf(value));
        };
        if (std::isnan(error.low) || std::isnan(error.high))
            return;
        const QPointF cap = sideways ? QPointF(0, 3) : QPointF(3, 0);
        // A dark theme's text is as light as the bars.
        painter_.setPen(QPen(palette_.color(QPalette::Base), 3));
        if (isDark(palette_))
            painter_.drawLine(at(error.low), at(error.high));
        painter_.setPen(QPen(palette_.color(QPalette::Text), 1));
        painter_.drawLine(at(error.low), at(error.high));
        for (const double end : {error.low, error.high})
            painter_.drawLine(at(end) - cap, at(end) + cap);
    }

    /// As large as the box allows. The text is scaled rather than set in another font, so that it keeps its shape.
    void paintToScale(const QStringList& lines, const QRectF& box)
    {
        double width = 1;
        for (const QString& line : lines)
            width = std::max(width, metrics_.horizontalAdvance(line));
        const double height = metrics_.height() * static_cast<double>(lines.size());
        const double fit =
            std::min(box.width() / (width + letter_), box.height() / (height + (lines.size() > 1 ? 6 : 1)));
        painter_.save();
        painter_.translate(box.center());
        painter_.scale(fit, fit);
        for (double middle = (metrics_.height() - height) / 2; const QString& line : lines)
            write(-metrics_.horizontalAdvance(line) / 2, std::exchange(middle, middle + metrics_.height()), line);
        painter_.restore();
    }

    /// Returns false if the label had better stand beside the box.
    bool paintInside(const Mark& mark, const Datum& datum, const QRectF& place, const QColor& fill)
    {
        const QColor ground = blended(palette_.color(QPalette::Base), fill, fill.alphaF());
        painter_.setPen(qGray(ground.rgb()) > 125 ? Qt::black : Qt::white);
        if (layout_.panel->isToScale) {
            paintToScale(linesOf(mark, datum, place.width()), place);
            return true;
        }
        const QRectF box = place & layout_.area;
        const bool isBar = layout_.panel->y.kind != Scale::Kind::Hidden;
        const bool isCentred = layout_.panel->zoomsY || !layout_.hasRows();
        const QRectF room = box.adjusted(3, 0, -3, 0);
        const double leastHeight = (layout_.panel->zoomsY ? 0.6 : 0.9) * metrics_.height();
        if (room.width() < 2 * letter_ || room.height() < leastHeight)
            return !isBar;
        QStringList lines = linesOf(mark, datum, room.width());
        if (lines.isEmpty())
            return true;
        if (isBar && !mark.label && metrics_.horizontalAdvance(lines.front()) > room.width() &&
            freePlaceBeside({&mark, &datum, box}, metrics_.horizontalAdvance(lines.front())))
            return false;

        if (layout_.panel->zoomsY) {
            const double fit = room.height() / (metrics_.height() * static_cast<double>(lines.size()));
            QFont smaller = font_;
            smaller.setPixelSize(qRound(font_.pixelSize() * std::clamp(fit, 0.65, 1.0)));
            painter_.setFont(smaller);
        }
        const QFontMetricsF metrics(painter_.font());
        const qsizetype fitting = std::max(1, static_cast<int>(room.height() / metrics.height() + 0.2));
        QString aside;
        if (lines.size() > 1 && (fitting == 1 || !isCentred)) {
            if (!isCentred && metrics.horizontalAdvance(lines[0] + "   " + lines[1]) < room.width())
                aside = lines[1];
            lines.resize(1);
        }
        lines.resize(std::min(fitting, lines.size()));
        double middle = room.center().y() - static_cast<double>(lines.size() - 1) * metrics.height() / 2;
        for (const QString& line : lines) {
            const QString text = metrics.elidedText(line, Qt::ElideMiddle, room.width());
            // A letter or two would tell nothing.
            if (text == line || text.size() > 4)
                write(isCentred ? room.center().x() - metrics.horizontalAdvance(text) / 2 : room.left(), middle, text);
            middle += metrics.height();
        }
        write(room.right() - metrics.horizontalAdvance(aside), room.center().y(), aside);
        painter_.setFont(font_);
        return true;
    }

    [[nodiscard]] std::optional<QRectF> freePlaceBeside(const Label& label, double width) const
    {
        const QRectF& place = label.place;
        const double line = metrics_.height();
        const double right = place.right() + 4;
        const double left = place.left() - 4 - width;
        const bool isRule = label.mark->shape == Mark::Shape::Rules;
        std::vector<QPointF> corners{{right, place.center().y() - line / 2}, {left, place.center().y() - line / 2}};
        if (isRule) {
            corners.clear();
            for (int row = 0; row < 6 && place.width() == 0; ++row)
                corners.insert(corners.end(), {{right, place.top() + row * line}, {left, place.top() + row * line}});
            for (const double x : {place.right() - width - 4, place.left() + 4, place.center().x()}) {
                if (place.width() > 0)
                    corners.insert(corners.end(), {{x, place.top() - line - 1}, {x, place.top() + 1}});
            }
        } else if (label.mark->shape == Mark::Shape::Boxes && !layout_.hasRows()) {
            corners = {{place.center().x() - width / 2, place.top() - line}};
        }
        for (const QPointF corner : corners) {
            const QRectF box(corner, QSizeF(width, line));
            const auto covers = [&](const QRectF& other) { return other.intersects(box.adjusted(0, 1, 0, -1)); };
            // A rule's name matters more than what is under it.
            if (layout_.area.adjusted(-1, -1, 1, 1).contains(box) && std::ranges::none_of(written_, covers) &&
                (isRule || std::ranges::none_of(taken_, covers)))
                return box;
        }
        return std::nullopt;
    }

    void paintBeside(const Label& label)
    {
        const double most = layout_.area.width() / 2;
        const QString text =
            metrics_.elidedText(linesOf(*label.mark, *label.datum, most).join("  "), Qt::ElideMiddle, most);
        const std::optional<QRectF> box = freePlaceBeside(label, metrics_.horizontalAdvance(text));
        if (!box || text.isEmpty())
            return;
        QColor veil = palette_.color(QPalette::Base);
        veil.setAlpha(200);
        painter_.fillRect(*box, veil);
        const bool warns = label.datum->ink.value_or(label.mark->ink).kind == Ink::Kind::Warning;
        painter_.setPen(warns ? errorColour(palette_) : palette_.color(QPalette::Text));
        write(box->left(), box->center().y(), text);
        written_.push_back(box->adjusted(-3, 0, 3, 0));
    }

    QPainter& painter_;
    const PanelLayout& layout_;
    const QPalette& palette_;
    QFont font_;
    QFontMetricsF metrics_;
    double letter_;
    QRectF sight_;
    std::vector<Label> labels_;
    std::vector<QRectF> taken_;   ///< By marks.
    std::vector<QRectF> written_; ///< By labels.
};

} // namespace

void paintMarks(QPainter& painter, const PanelLayout& layout, const QPalette& palette)
{
    MarkPainter(painter, layout, palette).paint();
}

void paintSwatch(QPainter& painter, const QRectF& place, const Mark& mark, const QPalette& palette)
{
    const QColor colour = colourOf(mark.ink, palette);
    painter.setRenderHint(QPainter::Antialiasing, mark.shape == Mark::Shape::Points);
    if (mark.shape == Mark::Shape::Boxes) {
        painter.fillRect(place, colour);
    } else if (mark.shape == Mark::Shape::Points) {
        paintPoint(painter, place.center(), 3.2, colour);
    } else {
        painter.setPen(QPen(colour, 2, mark.dashed ? Qt::DotLine : Qt::SolidLine, Qt::FlatCap));
        painter.drawLine(QLineF(place.left() - 1, place.center().y(), place.right() + 1, place.center().y()));
    }
}

} // namespace pclens
