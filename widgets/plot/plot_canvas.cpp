#include "widgets/plot/plot_canvas.h"

#include "widgets/common/colours.h"
#include "widgets/common/run_words.h"
#include "widgets/common/words.h"
#include "widgets/plot/mark_painter.h"

#include <QTextLayout>
#include <qcustomplot.h>

namespace pclens {
namespace {

struct PlotWords {
    Q_DECLARE_TR_FUNCTIONS(PlotWords)
};

constexpr int margin = 6;

/// All the marks of a panel. QCustomPlot's own plottables have no colour, label or item for each datum.
class MarksPlottable : public QCPAbstractPlottable {
public:
    MarksPlottable(QCPAxisRect& box, const PanelLayout& layout, const PlotPage& page)
        : QCPAbstractPlottable(box.axis(QCPAxis::atBottom), box.axis(QCPAxis::atLeft)), layout_(layout), page_(page)
    {
    }

    double selectTest(const QPointF& /*point*/, bool /*onlySelectable*/, QVariant* /*details*/) const override
    {
        return -1;
    }
    QCPRange getKeyRange(bool& found, QCP::SignDomain /*domain*/) const override
    {
        found = true;
        return {layout_.x.whole.low, layout_.x.whole.high};
    }
    QCPRange getValueRange(bool& found, QCP::SignDomain /*domain*/, const QCPRange& /*keys*/) const override
    {
        found = true;
        return {layout_.y.whole.low, layout_.y.whole.high};
    }

protected:
    void draw(QCPPainter* painter) override
    {
        painter->setFont(page_.font);
        if (layout_.area.intersects(QRect({}, page_.size)))
            paintMarks(*painter, layout_, page_.palette);
    }
    void drawLegendIcon(QCPPainter* /*painter*/, const QRectF& /*place*/) const override {}

private:
    const PanelLayout& layout_;
    const PlotPage& page_;
};

/// The labels of ticks, by their values.
using Ticks = QMap<double, QString>;

/// As many of the categories in sight as have room.
Ticks categoryTicks(const PixelScale& along, const QFontMetricsF& metrics, bool upright, double widest,
                    const std::function<QString(size_t)>& textOf)
{
    const auto count = static_cast<double>(along.scale->categories.size());
    const double slot = std::max(std::abs(along.to - along.from), 1.0) / (along.range.high - along.range.low);
    const double stride = std::ceil((upright ? 0.95 * metrics.height() : 9 * metrics.averageCharWidth()) / slot);
    Ticks ticks;
    const auto end = static_cast<size_t>(std::clamp(along.range.high + 1, 0.0, count));
    for (auto index = static_cast<size_t>(std::ceil(std::max(along.range.low, 0.0) / stride) * stride); index < end;
         index += static_cast<size_t>(stride))
        ticks[static_cast<double>(index)] =
            metrics.elidedText(textOf(index), Qt::ElideMiddle, upright ? widest : stride * slot - margin);
    return ticks;
}

/// As many round values as have room.
Ticks numberTicks(const PixelScale& along, const QFontMetricsF& metrics, bool upright)
{
    const Scale& scale = *along.scale;
    const QCPRange range(along.range.low, along.range.high);
    QCPAxisTicker even;
    QCPAxisTickerLog powers;
    const bool byPowers = scale.kind == Scale::Kind::Logarithmic && range.upper > 30 * range.lower;
    QCPAxisTicker& ticker = byPowers ? powers : even;
    const double room = std::abs(along.to - along.from) / metrics.height() / (upright ? 2.5 : 5);
    if (!QCPRange::validRange(range))
        return {};
    QVector<double> values;
    // One tick alone gives no scale.
    for (int count = std::clamp(static_cast<int>(room), 2, 10); count <= 10 && values.size() < 2; ++count) {
        ticker.setTickCount(count);
        ticker.generate(range, {}, 'g', 6, values, nullptr, nullptr);
        values.removeIf([&](double value) {
            return !range.contains(value) || (scale.whole && std::abs(value - std::round(value)) > 1e-6);
        });
    }
    const double step = values.size() > 1 ? values[1] - values[0] : range.size();
    const auto labelOf = [&](double value) { return number(tickLabel(value, byPowers ? value : step, scale.unit)); };
    const auto sizeOf = [&](double value) {
        return upright ? metrics.height() : metrics.horizontalAdvance(labelOf(value)) + margin;
    };
    qsizetype stride = 1;
    for (qsizetype i = 0; i + stride < values.size();) {
        const double distance = std::abs(along.pixelOf(values[i + stride]) - along.pixelOf(values[i]));
        ++(2 * distance < sizeOf(values[i]) + sizeOf(values[i + stride]) ? stride : i);
    }
    Ticks ticks;
    for (qsizetype i = std::max<qsizetype>(values.indexOf(0.0), 0) % stride; i < values.size(); i += stride)
        ticks[values[i]] = labelOf(values[i]);
    return ticks;
}

void setTicks(QCPAxis& axis, const PixelScale& along, const Ticks& ticks)
{
    if (along.scale->kind == Scale::Kind::Logarithmic)
        axis.setScaleType(QCPAxis::stLogarithmic);
    axis.setRange(along.range.low, along.range.high);
    axis.setRangeReversed(along.scale->reversed);
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    ticker->setTicks(ticks);
    axis.setTicker(ticker);
}

} // namespace

/// Titles, notes and legends, which flow into as many lines as their width calls for.
class Caption : public QCPLayoutElement {
public:
    Caption(QCustomPlot& plot, const PlotPage& page, int width) : QCPLayoutElement(&plot), page_(page), width_(width)
    {
        setLayer("background"); // so that an SVG file starts with its title
    }

    /// On lines of its own, of which the last is elided. Returns how many it took.
    int addParagraph(QString text, const QFont& font, const QColor& colour, int mostLines)
    {
        int count = 0;
        while (!text.isEmpty()) {
            QTextLayout layout(text, font);
            QTextOption option;
            option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
            layout.setTextOption(option);
            layout.beginLayout();
            QTextLine line = layout.createLine();
            line.setLineWidth(width_);
            const qsizetype length = ++count < mostLines ? std::max(line.textLength(), 1) : text.size();
            next_.setX(width_);
            add(text.left(length).trimmed(), font, colour);
            text.remove(0, length);
        }
        return count;
    }

    void add(const QString& text, const QFont& font, const QColor& colour, const Mark* swatch = nullptr)
    {
        const QFontMetricsF metrics(font);
        const double indent = swatch != nullptr ? metrics.height() : 0;
        const QString fitting = metrics.elidedText(text, Qt::ElideRight, width_ - indent + 1);
        const double width = indent + metrics.horizontalAdvance(fitting);
        if (pieces_.empty() || next_.x() + width > width_)
            next_ = {0, next_.y() + metrics.height() + 1};
        pieces_.push_back({next_ + QPointF(indent, -metrics.descent()), fitting, font, colour, swatch});
        next_.rx() += width + metrics.height();
    }

    [[nodiscard]] std::vector<ItemPlace> items() const
    {
        std::vector<ItemPlace> all;
        for (const Piece& piece : pieces_) {
            const QFontMetricsF metrics(piece.font);
            const QRectF place = metrics.boundingRect(piece.text).translated(piece.start + outerRect().topLeft());
            if (piece.swatch != nullptr && piece.swatch->data.size() == 1)
                all.push_back({piece.swatch->data.front().item, place.adjusted(-metrics.height(), 0, 0, 0)});
        }
        return all;
    }

    [[nodiscard]] int height() const { return qCeil(next_.y()); }
    [[nodiscard]] QSize minimumOuterSizeHint() const override { return {0, height()}; }
    [[nodiscard]] QSize maximumOuterSizeHint() const override { return {QWIDGETSIZE_MAX, height()}; }

protected:
    void draw(QCPPainter* painter) override
    {
        for (const Piece& piece : pieces_) {
            const QPointF start = piece.start + outerRect().topLeft();
            const double line = QFontMetricsF(piece.font).height();
            if (piece.swatch != nullptr)
                paintSwatch(*painter, {start - QPointF(line, 0.62 * line), 0.7 * QSizeF(line, line)}, *piece.swatch,
                            page_.palette);
            painter->setFont(piece.font);
            painter->setPen(piece.colour);
            painter->drawText(start, piece.text);
        }
    }

private:
    struct Piece {
        QPointF start;
        QString text;
        QFont font;
        QColor colour;
        const Mark* swatch;
    };

    const PlotPage& page_;
    int width_;
    QPointF next_;
    std::vector<Piece> pieces_;
};

/// It is never shown: widgets and files have it paint onto their own devices.
class PlotCanvas::Drawing : public QCustomPlot {
public:
    Drawing()
    {
        setAutoAddPlottableToLegend(false);
        QCoreApplication::removePostedEvents(this); // its first replot
    }

    void layOut(const Plot& plot, PlotPage wanted)
    {
        plot_ = &plot;
        page_ = std::move(wanted);
        page_.font.setPixelSize(QFontInfo(page_.font).pixelSize());
        page_.zoom.resize(plot.panels.size());
        line_ = plotLineHeight(page_.font);
        arrange({});
        // Twice, since the note itself takes the room of some rows.
        for (int pass = 0; pass < 2 && overflow > 0 && !page_.scrolls && scrollsRows(); ++pass) {
            const PixelScale& y = panels.front().y;
            const double rows = std::ceil(y.whole.high - y.range.high);
            arrange(PlotWords::tr("Rows that do not fit at this height: %1").arg(number(static_cast<uint64_t>(rows))));
        }
    }

    void paint(QPaintDevice& device, double scale, bool vector)
    {
        QCPPainter painter(&device);
        painter.setMode(QCPPainter::pmVectorized, vector);
        painter.setMode(QCPPainter::pmNonCosmetic);
        painter.setMode(QCPPainter::pmNoCaching);
        painter.scale(scale, scale);
        painter.fillRect(QRect({}, page_.size + QSize(1, 1)), page_.palette.base());
        draw(&painter);
    }

    /// Whether its axes stay where they are while its rows scroll.
    [[nodiscard]] bool scrollsRows() const { return panels.size() == 1 && panels.front().hasRows(); }

    std::vector<PanelLayout> panels;
    int overflow = 0;

private:
    [[nodiscard]] int neededHeight() const
    {
        if (!scrollsRows() || panels.front().panel->y.leastLines == 0)
            return plot_->leastLines * line_;
        const PixelScale& y = panels.front().y;
        return qRound(y.scale->leastLines * line_ * (y.whole.high - y.whole.low));
    }
    [[nodiscard]] int columns() const
    {
        return std::clamp(plot_->columns, 1, std::max(1, static_cast<int>(panels.size())));
    }

    void arrange(const QString& lastNote)
    {
        clearPlottables();
        plotLayout()->clear();
        qDeleteAll(findChildren<QCPMarginGroup*>());
        boxes_.clear();
        captions_.clear();
        chooseRanges();

        overflow = page_.scrolls && !scrollsRows() ? std::max(0, neededHeight() - page_.size.height()) : 0;
        setViewport({0, -std::min(page_.scrolled, overflow), page_.size.width(), page_.size.height() + overflow});
        plotLayout()->setMargins({margin, margin / 2, margin, margin / 2});
        plotLayout()->setRowSpacing(2);
        addHeading();
        addPanels();
        Caption* notes = newCaption();
        for (const Message& note : plot_->notes)
            notes->addParagraph(translated(note), page_.font, dimColour(page_.palette), isSmall() ? 1 : 3);
        notes->addParagraph(lastNote, page_.font, dimColour(page_.palette), 1);
        plotLayout()->addElement(2, 0, notes);
        plotLayout()->setRowStretchFactors({0.001, 1, 0.001});

        // Ticks depend on the room within the axes, and that room on the ticks.
        for (int pass = 0; pass < 3; ++pass) {
            updateLayout();
            for (size_t index = 0; index < panels.size(); ++index) {
                measure(index);
                if (pass < 2)
                    labelAxes(index);
            }
        }
        for (PanelLayout& layout : panels) {
            if (layout.panel->rows)
                std::ranges::move(layout.panel->rows(layout.x.range, layout.y.range, qCeil(layout.area.width())),
                                  std::back_inserter(layout.detail));
        }
    }

    void chooseRanges()
    {
        panels.assign(plot_->panels.size(), {});
        for (size_t index = 0; index < panels.size(); ++index) {
            const Panel& panel = plot_->panels[index];
            PanelLayout& layout = panels[index];
            layout.panel = &panel;
            std::vector<const Mark*> linked;
            for (const Panel& other : plot_->panels) {
                if (!panel.x.range && areAlike(panel.x, other.x))
                    std::ranges::transform(other.marks, std::back_inserter(linked), [](const Mark& m) { return &m; });
            }
            const Interval x = rangeOf(panel.x, linked, false, layout.isSideways());
            layout.x = {.scale = &panel.x, .whole = x, .range = page_.zoom[index].x.value_or(x)};
            if (panel.detail)
                layout.detail = panel.detail(layout.x.range, std::max(page_.size.width() / columns(), 1));
            const Interval y = rangeOf(panel.y, layout.marks(), true, !layout.isSideways());
            layout.y = {.scale = &panel.y, .whole = y, .range = page_.zoom[index].y.value_or(y)};
        }
    }

    [[nodiscard]] bool isSmall() const { return page_.size.height() < 22 * line_; }
    Caption* newCaption(int across = 1) { return new Caption(*this, page_, page_.size.width() / across - 2 * margin); }

    void addHeading()
    {
        Caption* heading = newCaption();
        QFont large = page_.font;
        large.setBold(true);
        large.setPixelSize(large.pixelSize() * (isSmall() ? 11 : 12) / 10);
        if (page_.heading != PlotPage::Heading::None)
            heading->addParagraph(translated(plot_->title), large, page_.palette.color(QPalette::Text), 2);
        const auto count = page_.heading == PlotPage::Heading::All ? static_cast<int>(plot_->subtitles.size()) : 0;
        // Subtitles wrap while they leave most of the height to the plot, and are cut short before any is left out.
        const int room = std::max(2, page_.size.height() / line_ / 3);
        for (int index = 0, spare = room - count; index < std::min(count, room); ++index) {
            QString text = translated(plot_->subtitles[static_cast<size_t>(index)]);
            if (index + 1 == room && count > room)
                text = PlotWords::tr("Lines that do not fit at this height: %1").arg(count - index);
            spare -= heading->addParagraph(text, page_.font, dimColour(page_.palette), std::clamp(spare + 1, 1, 3)) - 1;
        }
        plotLayout()->addElement(0, 0, heading);
    }

    void addPanels()
    {
        auto* grid = new QCPLayoutGrid;
        plotLayout()->addElement(1, 0, grid);
        grid->setRowSpacing(0);
        std::map<int, QCPMarginGroup*> groups; // of columns, and from -1 downwards of rows
        const auto groupOf = [&](int key) {
            return groups.contains(key) ? groups[key] : groups[key] = new QCPMarginGroup(this);
        };
        std::vector<Message> lastLegend;
        for (int index = 0; const PanelLayout& layout : panels) {
            const int row = index / columns();
            const int column = index++ % columns();
            grid->addElement(2 * row, column, captions_.emplace_back(captionOf(layout, lastLegend)));
            auto* box = boxes_.emplace_back(new QCPAxisRect(this));
            grid->addElement(2 * row + 1, column, box);
            grid->setRowStretchFactor(2 * row, 0.001);
            grid->setRowStretchFactor(2 * row + 1, layout.panel->weight);
            if (std::cmp_equal(columns(), panels.size()))
                grid->setColumnStretchFactor(column, layout.panel->weight);
            box->setMinimumSize(1, 1);
            box->setMinimumMargins(
                {0, layout.hasRows() ? 2 : line_ / 2, layout.panel->x.kind == Scale::Kind::Hidden ? 0 : line_, 2});
            if (page_.nameWidth > 0)
                box->setMinimumMargins({page_.nameWidth + 2 * margin, box->minimumMargins().top(), line_, 2});
            box->setMarginGroup(QCP::msLeft | QCP::msRight, groupOf(column));
            box->setMarginGroup(QCP::msTop | QCP::msBottom, groupOf(-1 - row));
            style(*box->axis(QCPAxis::atBottom), layout.panel->x.kind, layout.isSideways() || layout.panel->zoomsY);
            style(*box->axis(QCPAxis::atLeft), layout.panel->y.kind, true);
            QCPAxis& remarks = *box->axis(QCPAxis::atRight);
            style(remarks, layout.panel->y.remarks.empty() ? Scale::Kind::Hidden : Scale::Kind::Categories, false);
            remarks.setBasePen(Qt::NoPen);
            remarks.setTickPen(Qt::NoPen);
            new MarksPlottable(*box, layout, page_);
        }
    }

    /// A panel's title, and its legend unless that is the `last` one again.
    Caption* captionOf(const PanelLayout& layout, std::vector<Message>& last)
    {
        Caption* caption = newCaption(columns());
        const QColor ink = page_.palette.color(QPalette::Text);
        QFont bold = page_.font;
        bold.setBold(true);
        if (!layout.panel->title.pattern.empty())
            caption->add(translated(layout.panel->title), bold, ink);
        std::vector<Message> names;
        std::vector<const Mark*> named;
        for (const Mark* mark : layout.marks()) {
            if (!mark->name.pattern.empty() && std::ranges::find(names, mark->name) == names.end()) {
                names.push_back(mark->name);
                named.push_back(mark);
            }
        }
        if (names != std::exchange(last, names)) {
            for (const Mark* mark : named)
                caption->add(translated(mark->name), page_.font, ink, mark);
        }
        return caption;
    }

    void style(QCPAxis& axis, Scale::Kind kind, bool withGrid) const
    {
        const QColor ink = page_.palette.color(QPalette::Text);
        axis.setVisible(kind != Scale::Kind::Hidden);
        axis.setLayer("axes");
        axis.setNumberFormat("g"); // or a name with an "e" in it would be set as a power
        axis.setBasePen(dimColour(page_.palette));
        axis.setTickPen(dimColour(page_.palette));
        axis.setSubTicks(false);
        axis.setTickLength(0, 3);
        axis.setPadding(0);
        axis.setTickLabelPadding(3);
        axis.setLabelPadding(2);
        axis.setTickLabelFont(page_.font);
        axis.setTickLabelColor(ink);
        axis.setLabelFont(page_.font);
        axis.setLabelColor(ink);
        axis.grid()->setLayer("grid");
        axis.grid()->setVisible(withGrid && (kind == Scale::Kind::Linear || kind == Scale::Kind::Logarithmic));
        axis.grid()->setPen(blended(page_.palette.color(QPalette::Base), ink, 0.1));
        axis.grid()->setZeroLinePen(blended(page_.palette.color(QPalette::Base), ink, 0.4));
    }

    /// Takes the room that QCustomPlot gave a panel, and chooses the rows that it shows.
    void measure(size_t index)
    {
        PanelLayout& layout = panels[index];
        const QCPAxisRect& box = *boxes_[index];
        layout.area = QRectF(box.left(), box.top() - 1, std::max(box.width(), 1), std::max(box.height(), 1));
        layout.left = box.outerRect().left();
        layout.legend = captions_[index]->items();
        const auto span = [](PixelScale& along, double from, double to) {
            along.from = along.scale->reversed ? to : from;
            along.to = along.scale->reversed ? from : to;
        };
        span(layout.x, layout.area.left(), layout.area.right());
        span(layout.y, layout.area.bottom(), layout.area.top());
        if (layout.panel->isToScale)
            layout.keepProportion(page_.zoom[index].x, page_.zoom[index].y, line_);
        if (page_.zoom[index].y || layout.panel->isToScale)
            return;
        const Interval whole = layout.y.whole;
        double height = layout.area.height();
        if (layout.panel->y.mostLines > 0)
            height = std::min(height, layout.panel->y.mostLines * line_ * (whole.high - whole.low));
        double start = 0;
        if (scrollsRows() && (page_.scrolls || !layout.panel->zoomsY)) {
            overflow = std::max(0, neededHeight() - box.height());
            height = overflow > 0 ? neededHeight() : height;
            start = std::min(page_.scrolled, overflow);
        }
        layout.y.range = {valueAt(layout.panel->y, whole, start / height),
                          valueAt(layout.panel->y, whole, (start + layout.area.height()) / height)};
    }

    void labelAxes(size_t index)
    {
        const PanelLayout& layout = panels[index];
        const QCPAxisRect& box = *boxes_[index];
        const QFontMetricsF metrics(page_.font);
        const Scale& y = layout.panel->y;
        // Panels side by side share the names of their rows.
        const bool hasNames = index % static_cast<size_t>(columns()) == 0 || y.categories.empty() ||
                              y.categories != panels[index - 1].panel->y.categories;
        const double share = page_.size.width() / (columns() > 1 ? 4.0 : 3.0);
        const double widest = page_.nameWidth > 0 ? page_.nameWidth : share;
        for (const bool upright : {false, true}) {
            const PixelScale& along = upright ? layout.y : layout.x;
            const auto nameOf = [&](size_t i) {
                return upright && !hasNames ? QString() : rowName(along.scale->categories[i]);
            };
            QCPAxis& axis = *box.axis(upright ? QCPAxis::atLeft : QCPAxis::atBottom);
            setTicks(axis, along,
                     along.scale->kind == Scale::Kind::Categories
                         ? categoryTicks(along, metrics, upright, widest, nameOf)
                         : numberTicks(along, metrics, upright));
            axis.setLabel(metrics.elidedText(translated(along.scale->title), Qt::ElideRight,
                                             std::abs(along.to - along.from) + line_));
        }
        const auto remarkOf = [&](size_t i) {
            // A figure must not lose its middle.
            return i < y.remarks.size() ? metrics.elidedText(translated(y.remarks[i]), Qt::ElideRight, widest - 1)
                                        : QString();
        };
        if (!y.remarks.empty())
            setTicks(*box.axis(QCPAxis::atRight), layout.y, categoryTicks(layout.y, metrics, true, widest, remarkOf));
    }

    const Plot* plot_ = nullptr;
    PlotPage page_;
    int line_ = 1;
    std::vector<QCPAxisRect*> boxes_;
    std::vector<Caption*> captions_;
};

PlotCanvas::PlotCanvas() : drawing_(std::make_unique<Drawing>()) {}

PlotCanvas::~PlotCanvas() = default;

void PlotCanvas::layOut(const Plot& plot, const PlotPage& page)
{
    drawing_->layOut(plot, page);
}

const std::vector<PanelLayout>& PlotCanvas::panels() const
{
    return drawing_->panels;
}

int PlotCanvas::overflow() const
{
    return drawing_->overflow;
}

bool PlotCanvas::growsUpwards() const
{
    return drawing_->scrollsRows() && !panels().front().panel->y.reversed;
}

void PlotCanvas::paint(QPaintDevice& device, double scale, bool vector)
{
    drawing_->paint(device, scale, vector);
}

int plotLineHeight(const QFont& font)
{
    return QFontMetrics(font).height() + 3;
}

} // namespace pclens
