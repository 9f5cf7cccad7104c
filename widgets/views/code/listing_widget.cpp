#include "widgets/views/code/listing_widget.h"

#include "core/present/listing_sheet.h"
#include "core/present/sheet_writers.h"
#include "core/present/subtitles.h"
#include "core/support/glob.h"
#include "widgets/common/colours.h"
#include "widgets/common/run_words.h"
#include "widgets/common/words.h"
#include "widgets/table/sheet_delegate.h"
#include "widgets/table/sheet_header.h"
#include "widgets/views/scope_switches.h"

#include <QPainter>
#include <QScrollBar>

namespace pclens {
namespace {

using Type = SheetColumn::Type;

constexpr int laneWidth = 5;
constexpr size_t mostLanes = 8;
constexpr int arrowLength = 8;

/// Marks where the hot rows are.
class HeatScrollBar : public QScrollBar {
public:
    explicit HeatScrollBar(const std::vector<double>& heats) : heats_(heats) {}

protected:
    void paintEvent(QPaintEvent* event) override
    {
        constexpr double leastHeat = 0.1;
        QScrollBar::paintEvent(event);
        QStyleOptionSlider option;
        initStyleOption(&option);
        const QRectF groove = style()->subControlRect(QStyle::CC_ScrollBar, &option, QStyle::SC_ScrollBarGroove, this);
        const double step = groove.height() / static_cast<double>(heats_.size() + 1);
        QPainter painter(this);
        for (double y = groove.top(); const double heat : heats_) {
            if (heat >= leastHeat)
                painter.fillRect(QRectF(groove.left() + 1, y, 2 + heat * (groove.width() - 4), 2), seriesColour(1));
            y += step;
        }
    }

private:
    const std::vector<double>& heats_;
};

/// Light, since the syntax could not be read on the selection's own colour.
QColor tintOf(const QPalette& palette, double strength)
{
    return blended(palette.color(QPalette::Base), palette.color(QPalette::Active, QPalette::Highlight), strength);
}

void addRemarks(const ListingLine& line, int role, QVariant& answer)
{
    const QString remarks = (line.text.empty() ? "" : "   ") + translated(dotted(line.remarks));
    if (role == SheetModel::CodeRole) {
        ColouredText text = line.text;
        text.emplace_back(Syntax::Comment, remarks.toStdString());
        answer = QVariant::fromValue(text);
    } else if (role == Qt::DisplayRole) {
        answer = answer.toString() + remarks;
    } else if (role == Qt::ToolTipRole) {
        answer = plainTip(remarks.trimmed());
    }
}

/// One row's part of a loop's bracket.
void drawBracket(QPainter& painter, const QRect& room, bool isFirst, bool isLast)
{
    const int top = isFirst ? room.center().y() : room.top();
    painter.drawLine(room.left(), top, room.left(), isLast ? room.bottom() : room.bottom() + 1);
    if (isFirst)
        painter.drawLine(room.left(), top, room.right(), top);
    else if (isLast)
        painter.drawLine(room.left(), room.bottom(), room.left() + laneWidth - 1, room.bottom());
}

} // namespace

ListingWidget::ListingWidget(const Controller& controller, bool isAssembly, QWidget* parent)
    : SheetView(parent), controller_(controller), isAssembly_(isAssembly)
{
    setObjectName(isAssembly ? "assembly" : "source");
    setAccessibleName(isAssembly ? tr("Assembly") : tr("Source", "source code"));
    setVerticalScrollBar(new HeatScrollBar(heats_));
    setSortable(false);
    setSelectionMode(ContiguousSelection);
    setTextElideMode(Qt::ElideRight);
    connect(&controller, &Controller::changed, viewport(), qOverload<>(&QWidget::update));
}

void ListingWidget::setListing(const std::shared_ptr<const Listing>& listing, size_t currentMetric)
{
    listing_ = listing;
    metric_ = currentMetric;
    heats_ = heatsOf(pane(), metric_);
    verticalScrollBar()->update();
    const Table& table = pane().table;
    function_ = table.topRows().empty() ? Selection() : selectionOf(table, table.topRows().front());
    Sheet sheet =
        sheetOf({listing, &pane()}, isAssembly_, metric_, table.query.scope.inlines && hasInlinedCode(table.dataset));
    codeColumn_ =
        static_cast<int>(std::ranges::find(sheet.columns, Type::Code, &SheetColumn::type) - sheet.columns.begin());
    sheetHeader().setFrozen(codeColumn_);
    setSheet(std::move(sheet), [this](std::optional<size_t> row, size_t column, int role, QVariant& answer) {
        if (row)
            amend(*row, column, role, answer);
    });
}

void ListingWidget::amend(size_t row, size_t column, int role, QVariant& answer) const
{
    const ListingLine& line = pane().lines[row];
    const Type type = sheetModel().sheet().columns[column].type;
    if (role == SheetModel::DimRole && type != Type::Figure && type != Type::Change && type != Type::Verdict)
        answer = type != Type::Code || line.foreign || line.removed;
    if (role == Qt::FontRole) { // A line whose cost has gone may well be there still.
        QFont font;
        font.setStrikeOut(line.removed && type == Type::Code);
        answer = font;
    }
    if (role == Qt::BackgroundRole && !answer.isValid() && line.removed)
        answer = blended(palette().color(QPalette::Base), errorColour(palette()), 0.1);
    if (role == Qt::BackgroundRole && !answer.isValid() && line.line != 0 && line.line == linked_)
        answer = tintOf(palette(), 0.14);
    if (role == Qt::ToolTipRole && line.removed && (column == 0 || type == Type::Code))
        answer = plainTip(tr("Only the baseline's source has this line."));
    if (type == Type::Code && !line.remarks.empty())
        addRemarks(line, role, answer);
    const Finding* finding = findingAt(line);
    if (finding != nullptr && role == Qt::BackgroundRole && (isAssembly_ || column == 0))
        answer = blended(palette().color(QPalette::Base), seriesColour(1), 0.22);
    if (column > 0 || (role != Qt::DisplayRole && role != Qt::ToolTipRole))
        return;
    if (finding != nullptr)
        answer = role == Qt::DisplayRole ? "⚠" + answer.toString()
                                         : plainTip(translated(finding->evidence) + ' ' + translated(finding->advice));
    if (const Note* note = controller_.workspace().notes.empty() ? nullptr : controller_.noteOn(selectionAt(row)))
        answer = role == Qt::DisplayRole ? "★" + answer.toString() : paragraphOf(shownLines(note->text));
}

void ListingWidget::setFindings(std::shared_ptr<const Explanation> explanation)
{
    explanation_ = std::move(explanation);
    viewport()->update();
}

const Finding* ListingWidget::findingAt(const ListingLine& line) const
{
    if (!explanation_)
        return nullptr;
    const CodeMap& code = *explanation_->dataset.code;
    const auto found = std::ranges::find_if(explanation_->findings, [&](const Finding& finding) {
        if (line.address)
            return std::ranges::count(finding.instructions, *line.address) > 0 &&
                   explanation_->dataset.profile->modules[finding.module].name == function_.module;
        const Frame frame = finding.place ? code.frames[finding.place] : Frame();
        return frame.file && line.line > 0 && frame.line == line.line && code.files[frame.file] == listing_->file;
    });
    return found == explanation_->findings.end() ? nullptr : &*found;
}

Selection ListingWidget::selectionAt(size_t row) const
{
    const ListingLine& line = pane().lines[row];
    Selection selection = function_;
    if (line.address) {
        selection.name = "0x" + QString::number(*line.address, 16).toStdString();
        selection.filter = "address=" + selection.name + " and module=" + Glob::quoted(selection.module);
    } else if (!isAssembly_ && line.line > 0) {
        selection.name = listing_->file + ":" + std::to_string(line.line);
        selection.filter = "file=" + Glob::quoted(listing_->file) + " and line=" + std::to_string(line.line);
    } else {
        return {};
    }
    return selection;
}

int ListingWidget::codeWidth() const
{
    // As wide as the sampled lines: the rest of a file may be far wider.
    size_t longest = isAssembly_ ? 20 : 80;
    for (const ListingLine& line : pane().lines) {
        size_t length = 0;
        for (const auto& stretch : line.text)
            length += stretch.second.size();
        longest = line.row || line.address ? std::max(longest, length) : longest;
    }
    return QFontMetrics(SheetDelegate::codeFont(font()))
               .horizontalAdvance(QString(std::min<qsizetype>(static_cast<qsizetype>(longest), 160), '0')) +
           12;
}

int ListingWidget::widthFor(int column) const
{
    const int figure = SheetDelegate::cellWidth(fontMetrics(), false);
    const int title = header()->sectionSizeHint(column);
    if (column == codeColumn_)
        return codeWidth();
    if (column == 0) {
        uint64_t last = 0;
        for (const ListingLine& line : pane().lines)
            last = std::max(last, line.address.value_or(line.line));
        return std::max(title,
                        fontMetrics().horizontalAdvance("⚠ " + QString::number(last, isAssembly_ ? 16 : 10)) + 8);
    }
    if ((isAssembly_ || !pane().jumps.empty()) && column == codeColumn_ - 1) {
        size_t lanes = 0;
        for (const Jump& jump : pane().jumps)
            lanes = std::max(lanes, std::min(jump.lane, mostLanes));
        return arrowLength + 4 + static_cast<int>(lanes) * laneWidth;
    }
    switch (sheetModel().sheet().columns[static_cast<size_t>(column)].type) {
    case Type::Text: return fontMetrics().horizontalAdvance("load float vector") + 12;
    case Type::Verdict: return figure * 3 / 2;
    default: break;
    }
    // Only one figure has room for its share, and a change takes that room.
    const int least = SheetDelegate::cellWidth(fontMetrics(), column == 1 && !pane().table.changes);
    return std::clamp(title, least, std::max(least, figure * 3 / 2));
}

int ListingWidget::neededWidth() const
{
    const int letter = QFontMetrics(SheetDelegate::codeFont(font())).horizontalAdvance('0');
    return header()->sectionPosition(codeColumn_) + (isAssembly_ ? 40 : 82) * (letter + 1);
}

void ListingWidget::initViewItemOption(QStyleOptionViewItem* option) const
{
    SheetView::initViewItemOption(option);
    option->palette.setColor(QPalette::Highlight, tintOf(palette(), 0.32));
    option->palette.setColor(QPalette::HighlightedText, palette().color(QPalette::Text));
}

void ListingWidget::drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    SheetView::drawRow(painter, option, index);
    const size_t row = sheetModel().rowOf(index);
    const int right = visualRect(index.siblingAtColumn(codeColumn_ - 1)).right();
    const int middle = option.rect.center().y();
    const std::optional<size_t> current = currentRow();
    for (const Jump& jump : pane().jumps) {
        const auto [top, bottom] = std::minmax(jump.from, jump.to);
        const bool isCurrent = jump.from == current || jump.to == current;
        if (row < top || row > bottom || (jump.lane >= mostLanes && !isCurrent && row != top && row != bottom))
            continue;
        const int x = right - arrowLength - static_cast<int>(std::min(jump.lane, mostLanes)) * laneWidth;
        if (jump.isLoop) {
            painter->setPen(QPen(seriesColour(0, palette().color(QPalette::Base)), 2));
            drawBracket(*painter, {QPoint(x, option.rect.top()), QPoint(right, option.rect.bottom())}, row == top,
                        row == bottom);
            continue;
        }
        const QColor usual = jump.to <= jump.from ? seriesColour(1) : dimColour(palette());
        painter->setPen(QPen(isCurrent ? palette().color(QPalette::Text) : usual, isCurrent ? 2 : 1));
        painter->drawLine(x, row == top ? middle : option.rect.top(), x, row == bottom ? middle : option.rect.bottom());
        if (row == top || row == bottom)
            painter->drawLine(x, middle, right, middle);
        if (row == jump.to)
            painter->drawPolyline(QPolygon({{right - 3, middle - 3}, {right, middle}, {right - 3, middle + 3}}));
    }
}

void ListingWidget::pickNextHotRow()
{
    std::vector<std::pair<double, size_t>> rows;
    for (size_t row = 0; row < heats_.size(); ++row) {
        if (heats_[row] > 0)
            rows.emplace_back(-heats_[row], row);
    }
    if (rows.empty())
        return;
    std::ranges::sort(rows);
    const auto current = std::ranges::find_if(rows, [&](const auto& row) { return row.second == currentRow(); });
    const size_t next = (rows.end() - current > 1 ? *std::next(current) : rows.front()).second;
    setCurrentRow(next, PositionAtCenter);
    emit rowPicked(next);
}

void ListingWidget::link(uint32_t line)
{
    linked_ = line;
    viewport()->update();
    const std::vector<ListingLine>& lines = pane().lines;
    if (line == 0 || (currentRow() && lines[*currentRow()].line == line))
        return;
    size_t hottest = lines.size();
    double highest = -1;
    for (size_t row = 0; row < lines.size(); ++row) {
        if (lines[row].line != line)
            continue;
        if (const double weight = lines[row].row ? pane().table.weight(lines[row].row, metric_, Cost::Inclusive) : 0;
            weight > highest) {
            highest = weight;
            hottest = row;
        }
    }
    setCurrentRow(std::nullopt);
    if (const QModelIndex index = sheetModel().indexOf(hottest);
        index.isValid() && !viewport()->rect().contains(0, visualRect(index).center().y()))
        scrollTo(index, PositionAtCenter);
}

std::string ListingWidget::textOf(std::span<const size_t> rows, char separator) const
{
    QStringList lines;
    for (const size_t row : rows) {
        QStringList cells;
        for (int column = 0; column < sheetModel().columnCount(); ++column) {
            const QString cell = sheetModel().indexOf(row, column).data().toString();
            // Code is copied as it stands, unless a spreadsheet would take it for a formula.
            const bool isRisky = column == codeColumn_ && QStringView(u"=+-@\"").contains(cell.trimmed().left(1));
            cells << (isRisky ? QString::fromStdString(csvField(cell.toStdString())) : cell);
        }
        lines << cells.join(separator);
    }
    return lines.join('\n').toStdString();
}

} // namespace pclens
