#include "widgets/table/sheet_delegate.h"

#include "core/query/short_name.h"
#include "widgets/common/colours.h"
#include "widgets/common/words.h"
#include "widgets/table/sheet_model.h"

#include <QApplication>
#include <QFontDatabase>
#include <QPainter>
#include <QRegularExpression>

namespace pclens {
namespace {

constexpr int margin = 5;

int asideWidth(const QFontMetrics& metrics)
{
    return metrics.horizontalAdvance("<0.01%") + margin;
}

QColor colourOf(Syntax syntax, const QPalette& palette)
{
    switch (syntax) {
    case Syntax::Keyword: return isDark(palette) ? QColor(0x7DBBF0) : QColor(0x005A9C);
    case Syntax::Literal: return isDark(palette) ? QColor(0xF0A868) : QColor(0xA34400);
    case Syntax::Comment: return dimColour(palette);
    default: return palette.color(QPalette::Text);
    }
}

/// Paints what is in one cell, over its background.
struct CellPainter {
    QPainter& painter;
    const QStyleOptionViewItem& item;
    const QModelIndex& index;
    QRect box;
    bool selected = item.state.testFlag(QStyle::State_Selected);
    bool isDim = index.data(SheetModel::DimRole).toBool();
    QColor strong = item.palette.color(selected ? QPalette::HighlightedText : QPalette::Text);
    QColor dim = selected ? blended(strong, item.palette.color(QPalette::Highlight), 0.25) : dimColour(item.palette);

    void bar(double part) const
    {
        QColor fill = selected ? strong : seriesColour(0, item.palette.color(QPalette::Base));
        fill.setAlpha(isDim ? 25 : 60);
        QRectF track = item.rect.adjusted(2, 2, -2, -2);
        track.setWidth(track.width() * std::clamp(part, 0.0, 1.0));
        painter.fillRect(track, fill);
    }

    void figure(const QString& text)
    {
        const QFontMetrics& metrics = item.fontMetrics;
        const int needed = metrics.horizontalAdvance(text) - margin;
        if (const QVariant aside = index.data(SheetModel::AsideRole);
            aside.isValid() && item.rect.width() >= SheetDelegate::cellWidth(metrics, true) &&
            needed <= box.width() - asideWidth(metrics)) {
            painter.setPen(dim);
            if (metrics.horizontalAdvance(aside.toString()) < asideWidth(metrics))
                painter.drawText(box, Qt::AlignRight | Qt::AlignVCenter, aside.toString());
            box.setRight(box.right() - asideWidth(metrics));
        }
        // A number with digits clipped off would be another number.
        painter.setPen(isDim ? dim : strong);
        painter.drawText(box, Qt::AlignRight | Qt::AlignVCenter, needed <= box.width() ? text : QStringLiteral("…"));
    }

    void name(const QString& text)
    {
        const QFontMetrics& metrics = item.fontMetrics;
        painter.setPen(isDim ? dim : strong);
        painter.drawText(box, Qt::AlignVCenter, SheetDelegate::fitted(metrics, text, item.textElideMode, box.width()));
        box.setLeft(box.left() + metrics.horizontalAdvance(text) + metrics.height() * 2 / 3);
        const QString remark = index.data(SheetModel::RemarkRole).toString();
        painter.setPen(dim);
        if (!remark.isEmpty() && box.width() >= std::min(3 * metrics.height(), metrics.horizontalAdvance(remark)))
            painter.drawText(box, Qt::AlignVCenter, metrics.elidedText(remark, Qt::ElideMiddle, box.width()));
    }

    void code(const ColouredText& line)
    {
        painter.setFont(SheetDelegate::codeFont(item.font));
        const QFontMetrics metrics = painter.fontMetrics();
        // Indentation gets half its width, since the hot lines tend to be the deepest.
        const std::string_view start = line.empty() ? std::string_view() : line.front().second;
        const size_t indent = std::min(start.find_first_not_of(' '), start.size());
        box.setLeft(box.left() - static_cast<int>(indent / 2) * metrics.horizontalAdvance(' '));
        for (const auto& [syntax, stretch] : line) {
            const QString text = shown(stretch);
            painter.setPen(isDim ? dim : colourOf(syntax, item.palette));
            painter.drawText(box, Qt::AlignVCenter | Qt::TextSingleLine | Qt::TextIncludeTrailingSpaces,
                             metrics.elidedText(text, Qt::ElideRight, box.width() + margin));
            box.setLeft(box.left() + metrics.horizontalAdvance(text));
            if (box.width() <= 0)
                break;
        }
    }
};

} // namespace

QString SheetDelegate::fitted(const QFontMetrics& metrics, const QString& name, Qt::TextElideMode mode, int width)
{
    // A row of a line or a loop starts with its place and a space.
    static const QRegularExpression function(QStringLiteral(R"(^[\w~]+(::|[(<]))"));
    const int needed = metrics.horizontalAdvance(name);
    if (needed <= width || mode != Qt::ElideMiddle || !function.match(name).hasMatch())
        return metrics.elidedText(name, mode, width);
    const auto room = static_cast<size_t>(name.size() * std::max(width, 0) / std::max(needed, 1));
    const QString folded = QString::fromStdString(shortName(Key::Function, name.toStdString(), room));
    return metrics.elidedText(folded, folded.contains("::") ? Qt::ElideLeft : mode, width);
}

int SheetDelegate::cellWidth(const QFontMetrics& metrics, bool withAside)
{
    return metrics.horizontalAdvance("888.8 ms") + 2 * margin + (withAside ? asideWidth(metrics) : 0);
}

QFont SheetDelegate::codeFont(const QFont& usual)
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setPointSizeF(usual.pointSizeF());
    font.setStrikeOut(usual.strikeOut());
    return font;
}

QRect SheetDelegate::arrowIn(const QRect& cell, const QModelIndex& index) const
{
    const uint32_t level = std::min(index.data(SheetModel::LevelRole).toUInt(), deepestNesting + 1);
    return level == 0 ? QRect()
                      : QRect(cell.left() + static_cast<int>(step_ * (level - 1)), cell.top(), cell.height() - 4,
                              cell.height());
}

QSize SheetDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const QFontMetrics metrics(index.data(Qt::FontRole).value<QFont>().resolve(option.font));
    int width = metrics.horizontalAdvance(index.data().toString()) + 2 * margin + 2;
    if (index.data(SheetModel::AsideRole).isValid())
        width = std::max(width + asideWidth(metrics), cellWidth(metrics, true));
    if (index.data(Qt::DecorationRole).isValid())
        width += option.decorationSize.width() + margin;
    return {width, option.fontMetrics.height() + margin};
}

void SheetDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    QStyleOptionViewItem item = option;
    initStyleOption(&item, index);
    item.font.setResolveMask(QFont::AllPropertiesResolved); // or a painter would take the rest from its device
    const QString text = std::exchange(item.text, {});
    const QStyle& style = item.widget != nullptr ? *item.widget->style() : *QApplication::style();
    style.drawControl(QStyle::CE_ItemViewItem, &item, painter, item.widget);

    painter->save();
    painter->setClipRect(item.rect, Qt::IntersectClip);
    painter->setFont(item.font);
    CellPainter cell{*painter, item, index, item.rect.adjusted(margin, 0, -margin, 0)};
    if (!item.icon.isNull())
        cell.box.setLeft(cell.box.left() + item.decorationSize.width() + margin);
    if (const QRect arrow = arrowIn(item.rect, index); !arrow.isNull()) {
        QStyleOptionViewItem branch = item;
        branch.rect = arrow;
        if (item.widget != nullptr && index.model()->hasChildren(index))
            style.drawPrimitive(QStyle::PE_IndicatorBranch, &branch, painter, item.widget);
        cell.box.setLeft(arrow.right() + 2);
    }
    if (const QVariant bar = index.data(SheetModel::BarRole); bar.isValid())
        cell.bar(bar.toDouble());
    if (const QVariant code = index.data(SheetModel::CodeRole); code.isValid())
        cell.code(code.value<ColouredText>());
    else if (item.displayAlignment.testFlag(Qt::AlignRight))
        cell.figure(text);
    else
        cell.name(text);
    painter->restore();
}

} // namespace pclens
