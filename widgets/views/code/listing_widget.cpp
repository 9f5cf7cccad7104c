#include "widgets/views/code/listing_widget.h"

#include "core/present/report.h"
#include "widgets/common/colours.h"
#include "widgets/common/words.h"
#include "widgets/table/figure_delegate.h"
#include "widgets/views/code/heat_scroll_bar.h"

#include <QApplication>
#include <QClipboard>
#include <QFontDatabase>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>

namespace pclens {
namespace {

using Field = ListingModel::Field;

constexpr int laneWidth = 5;
constexpr size_t mostLanes = 8;
constexpr int arrowLength = 8;

QFont codeFont(const QFont& usual)
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setPointSizeF(usual.pointSizeF());
    return font;
}

QColor colourOf(Syntax syntax, const QPalette& palette)
{
    switch (syntax) {
    case Syntax::Keyword: return isDark(palette) ? QColor(0x7DBBF0) : QColor(0x005A9C);
    case Syntax::Literal: return isDark(palette) ? QColor(0xF0A868) : QColor(0xA34400);
    case Syntax::Comment: return dimColour(palette);
    case Syntax::Plain: break;
    }
    return palette.color(QPalette::Text);
}

class ListingDelegate : public FigureDelegate {
public:
    explicit ListingDelegate(ListingWidget& widget) : FigureDelegate(&widget), widget_(widget) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const ListingModel& model = widget_.listingModel();
        const ListingLine& line = model.lineAt(index.row());
        const Field field = model.columns()[static_cast<size_t>(index.column())].field;

        // A light tint rather than the selection's own colour, on which the syntax could not be read.
        QStyleOptionViewItem item = option;
        const bool selected = item.state.testFlag(QStyle::State_Selected);
        item.state &= ~(QStyle::State_Selected | QStyle::State_HasFocus | QStyle::State_MouseOver);
        const double linked = line.line != 0 && line.line == widget_.linkedLine() ? 0.14 : 0;
        painter->fillRect(item.rect,
                          blended(item.palette.color(QPalette::Base),
                                  QApplication::palette().color(QPalette::Highlight), selected ? 0.32 : linked));

        if (field == Field::Text) {
            paintText(*painter, item, line);
        } else if (field == Field::Jumps) {
            paintJumps(*painter, item, model.pane().jumps, static_cast<size_t>(index.row()));
        } else {
            if (field != Field::Figure)
                item.palette.setColor(QPalette::Text, dimColour(item.palette));
            FigureDelegate::paint(painter, item, index);
        }
    }

private:
    static void paintText(QPainter& painter, const QStyleOptionViewItem& item, const ListingLine& line)
    {
        painter.save();
        painter.setClipRect(item.rect);
        painter.setFont(codeFont(item.font));
        // Indentation gets half its width, since the hot lines tend to be the deepest.
        const size_t indent = line.text.empty() ? 0
                                                : std::min(line.text.front().second.find_first_not_of(' '),
                                                           line.text.front().second.size());
        QRect rest = item.rect.adjusted(4 - static_cast<int>(indent / 2) * painter.fontMetrics().horizontalAdvance(' '),
                                        0, 0, 0);
        for (const auto& [syntax, stretch] : line.text) {
            const QString text = shown(stretch);
            painter.setPen(line.foreign ? dimColour(item.palette) : colourOf(syntax, item.palette));
            painter.drawText(rest, Qt::AlignVCenter | Qt::TextSingleLine | Qt::TextIncludeTrailingSpaces, text);
            rest.translate(painter.fontMetrics().horizontalAdvance(text), 0);
        }
        painter.restore();
    }

    void paintJumps(QPainter& painter, const QStyleOptionViewItem& item, const std::vector<Jump>& jumps,
                    size_t row) const
    {
        const QRect& cell = item.rect;
        const int middle = cell.center().y();
        const auto current = static_cast<size_t>(widget_.currentIndex().row());
        painter.save();
        for (const Jump& jump : jumps) {
            const auto [top, bottom] = std::minmax(jump.from, jump.to);
            const bool isCurrent = jump.from == current || jump.to == current;
            if (row < top || row > bottom || (jump.lane >= mostLanes && !isCurrent && row != top && row != bottom))
                continue;
            const int x = cell.right() - arrowLength - static_cast<int>(std::min(jump.lane, mostLanes)) * laneWidth;
            const QColor usual = jump.to <= jump.from ? seriesColour(1) : dimColour(item.palette);
            painter.setPen(QPen(isCurrent ? item.palette.color(QPalette::Text) : usual, isCurrent ? 2 : 1));
            painter.drawLine(x, row == top ? middle : cell.top(), x, row == bottom ? middle : cell.bottom());
            if (row == top || row == bottom)
                painter.drawLine(x, middle, cell.right(), middle);
            if (row == jump.to)
                painter.drawPolyline(
                    QPolygon({{cell.right() - 3, middle - 3}, {cell.right(), middle}, {cell.right() - 3, middle + 3}}));
        }
        painter.restore();
    }

    ListingWidget& widget_;
};

} // namespace

ListingWidget::ListingWidget(const Controller& controller, bool isAssembly, QWidget* parent)
    : QTreeView(parent), model_(new ListingModel(controller, isAssembly, this)), heat_(new HeatScrollBar)
{
    setObjectName(isAssembly ? "assembly" : "source");
    setAccessibleName(isAssembly ? tr("Assembly") : tr("Source", "source code"));
    setModel(model_);
    setVerticalScrollBar(heat_);
    setItemDelegate(new ListingDelegate(*this));
    setUniformRowHeights(true);
    setRootIsDecorated(false);
    setSelectionMode(ContiguousSelection);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(4);
    header()->setTextElideMode(Qt::ElideRight);
    connect(&controller, &Controller::changed, viewport(), qOverload<>(&QWidget::update));
}

void ListingWidget::setListing(const std::shared_ptr<const Listing>& listing, size_t currentMetric)
{
    const QScopedValueRollback following(following_, true);
    metric_ = currentMetric;
    model_->setListing(listing, currentMetric);
    std::vector<double> heats(model_->pane().lines.size());
    for (int row = 0; double& heat : heats)
        heat = model_->heatAt(row++);
    heat_->setHeats(std::move(heats));

    // As wide as the lines around the sampled ones: the rest of a file may be far wider.
    // Source has more room even so, or short hot lines would leave their context clipped.
    const ListingPane& pane = model_->pane();
    size_t longest = !pane.lines.empty() && pane.lines.front().address ? 20 : 46;
    for (const ListingLine& line : pane.lines) {
        size_t length = 0;
        for (const auto& stretch : line.text)
            length += stretch.second.size();
        longest = line.row || line.address ? std::max(longest, length) : longest;
    }
    textWidth_ =
        static_cast<int>(std::min<size_t>(longest, 160) + 2) * QFontMetrics(codeFont(font())).horizontalAdvance('0');
    fitColumns();
}

void ListingWidget::fitColumns()
{
    if (model_->rowCount({}) == 0)
        return;
    size_t lanes = 0;
    for (const Jump& jump : model_->pane().jumps)
        lanes = std::max(lanes, std::min(jump.lane, mostLanes));
    const int figureWidth = FigureDelegate::cellWidth(fontMetrics(), false);
    int text = 0;
    for (int section = 0; const ListingModel::Column& column : model_->columns()) {
        int width = header()->sectionSizeHint(section);
        if (column.field == Field::Text)
            text = section;
        else if (column.field == Field::Jumps)
            width = arrowLength + 4 + static_cast<int>(lanes) * laneWidth;
        else if (section == 1)
            width = std::clamp(width, FigureDelegate::cellWidth(fontMetrics(), true), 3 * figureWidth);
        else if (column.field == Field::Figure)
            width = std::clamp(width, figureWidth, figureWidth * 5 / 4);
        else if (column.field == Field::Classes)
            width = fontMetrics().horizontalAdvance("load float vector") + 10;
        else
            width = std::max(
                width,
                fontMetrics().horizontalAdvance(model_->index(model_->rowCount({}) - 1, 0).data().toString()) + 20);
        setColumnWidth(section++, width);
    }
    setColumnWidth(text, std::max(textWidth_, viewport()->width() - header()->length() + columnWidth(text)));
}

void ListingWidget::resizeEvent(QResizeEvent* event)
{
    QTreeView::resizeEvent(event);
    if (event->size().width() != event->oldSize().width())
        fitColumns();
}

void ListingWidget::goTo(int row)
{
    const QScopedValueRollback following(following_, true);
    setCurrentIndex(model_->index(row, 0));
    scrollTo(currentIndex(), PositionAtCenter);
}

void ListingWidget::pickNextHotRow()
{
    std::vector<std::pair<double, int>> rows;
    for (int row = 0; row < model_->rowCount({}); ++row) {
        if (const double heat = model_->heatAt(row); heat > 0)
            rows.emplace_back(-heat, row);
    }
    if (rows.empty())
        return;
    std::ranges::sort(rows);
    const auto current = std::ranges::find(rows, currentIndex().row(), &std::pair<double, int>::second);
    const int next = (rows.end() - current > 1 ? *std::next(current) : rows.front()).second;
    goTo(next);
    emit rowPicked(next);
}

void ListingWidget::link(uint32_t line)
{
    linked_ = line;
    viewport()->update();
    if (line == 0 || model_->rowCount({}) == 0 ||
        (currentIndex().isValid() && model_->lineAt(currentIndex().row()).line == line))
        return;
    const Table& table = model_->pane().table;
    int hottest = -1;
    double highest = -1;
    for (int row = 0; row < model_->rowCount({}); ++row) {
        const ListingLine& candidate = model_->lineAt(row);
        if (candidate.line != line)
            continue;
        if (const double weight = candidate.row ? table.weight(candidate.row, metric_, Cost::Inclusive) : 0;
            weight > highest) {
            highest = weight;
            hottest = row;
        }
    }
    clearSelection();
    if (const QModelIndex index = model_->index(hottest, 0);
        index.isValid() && !viewport()->rect().contains(0, visualRect(index).center().y()))
        scrollTo(index, PositionAtCenter);
}

void ListingWidget::currentChanged(const QModelIndex& current, const QModelIndex& previous)
{
    QTreeView::currentChanged(current, previous);
    viewport()->update();
    // Getting the focus makes the first row current, which nobody chose.
    if (!following_ && current.isValid() && (previous.isValid() || QApplication::mouseButtons() != Qt::NoButton))
        emit rowPicked(current.row());
}

void ListingWidget::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::Copy))
        copy();
    else
        QTreeView::keyPressEvent(event);
}

void ListingWidget::copy() const
{
    QStringList lines;
    for (int row = 0; row < model_->rowCount({}); ++row) {
        if (!selectionModel()->isRowSelected(row))
            continue;
        QStringList cells;
        for (int column = 0; const ListingModel::Column& kind : model_->columns()) {
            const QString cell = model_->index(row, column++).data().toString();
            // Code is copied as it stands, unless a spreadsheet would take it for a formula.
            const bool isRisky = kind.field == Field::Text && QStringView(u"=+-@\"").contains(cell.trimmed().left(1));
            cells << (isRisky ? QString::fromStdString(csvField(cell.toStdString())) : cell);
        }
        lines << cells.join('\t');
    }
    QApplication::clipboard()->setText(lines.join('\n'));
}

} // namespace pclens
