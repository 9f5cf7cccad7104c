#include "widgets/table/sheet_picture.h"

#include "widgets/common/colours.h"
#include "widgets/table/sheet_delegate.h"
#include "widgets/table/sheet_view.h"

#include <QPainter>

namespace pclens {
namespace {

constexpr size_t mostRows = 300;

/// Paints at the top of `room`, and takes from it what that needed.
void paintText(QPainter& painter, QRect& room, const QString& text)
{
    QRect used;
    painter.drawText(room, Qt::TextWordWrap, text, &used);
    room.setTop(used.bottom() + 3);
}

/// Of the columns that leave the names a third of `room`.
std::vector<int> widthsOf(const SheetModel& model, std::span<const size_t> rows, const QStyleOptionViewItem& item,
                          int room)
{
    const SheetDelegate delegate;
    std::vector<int> widths{room};
    for (int column = 1; column < model.columnCount(); ++column) {
        int width =
            item.fontMetrics.size(0, model.headerData(column, Qt::Horizontal, Qt::DisplayRole).toString()).width() + 12;
        for (const size_t row : rows)
            width = std::max(width, delegate.sizeHint(item, model.indexOf(row, column)).width());
        if (widths.front() - width < room / 3)
            break;
        widths.front() -= width;
        widths.push_back(width);
    }
    return widths;
}

void paintRows(QPainter& painter, QRect room, const SheetModel& model, std::span<const size_t> all)
{
    QStyleOptionViewItem item;
    item.font = painter.font();
    item.fontMetrics = painter.fontMetrics();
    item.palette = paperPalette();
    item.state = QStyle::State_Enabled;
    const int line = item.fontMetrics.height() + 5;
    const auto fitting = static_cast<size_t>(std::max(room.height() / line - 3, 0));
    const std::span<const size_t> rows = all.first(std::min({all.size(), fitting, mostRows}));
    const std::vector<int> widths = widthsOf(model, rows, item, room.width());
    SheetDelegate delegate;
    delegate.setStep(line / 2.0);

    painter.setPen(item.palette.color(QPalette::Text));
    painter.drawLine(room.left(), room.top() + 2 * line - 1, room.right(), room.top() + 2 * line - 1);
    for (int column = 0, left = room.left(); const int width : widths) {
        const auto heading = [&](int role) { return model.headerData(column, Qt::Horizontal, role); };
        painter.drawText(QRect(left + 5, room.top(), width - 10, 2 * line - 3),
                         (heading(Qt::TextAlignmentRole).toInt() & Qt::AlignHorizontal_Mask) | Qt::AlignBottom,
                         heading(Qt::DisplayRole).toString());
        item.rect = {left, room.top() + 2 * line, width, line};
        for (const size_t row : rows) {
            delegate.paint(&painter, item, model.indexOf(row, column));
            item.rect.translate(0, line);
        }
        left += width;
        ++column;
    }

    QStringList leftOut;
    if (rows.size() < all.size())
        leftOut << SheetView::tr("Further rows are left out.");
    if (std::ssize(widths) < model.columnCount())
        leftOut << SheetView::tr("Further columns are left out.");
    room.setTop(item.rect.top() + 3);
    painter.setPen(dimColour(item.palette));
    paintText(painter, room, leftOut.join(' '));
}

} // namespace

Picture pictureOf(const SheetView& view, const QString& title, const QStringList& subtitles)
{
    std::vector<size_t> rows;
    for (QModelIndex row = view.model()->index(0, 0); row.isValid() && rows.size() <= mostRows;
         row = view.indexBelow(row))
        rows.push_back(view.sheetModel().rowOf(row));
    return {title,
            [=, model = view.sheetModel().snapshot()](QPaintDevice& device, QSize size, double scale, bool /*vector*/) {
                QPainter painter(&device);
                painter.scale(scale, scale);
                painter.fillRect(QRect({}, size), paperPalette().base());
                QRect room = QRect({}, size).adjusted(10, 10, -10, -10);
                QFont font;
                font.setHintingPreference(QFont::PreferNoHinting); // so that text is as wide at any scale
                font.setPixelSize(16);
                font.setBold(true);
                painter.setFont(font);
                paintText(painter, room, title);
                font.setPixelSize(13);
                font.setBold(false);
                painter.setFont(font);
                painter.setPen(dimColour(paperPalette()));
                paintText(painter, room, subtitles.join('\n'));
                paintRows(painter, room, *model, rows);
            }};
}

} // namespace pclens
