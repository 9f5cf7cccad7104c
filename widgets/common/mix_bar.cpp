#include "widgets/common/mix_bar.h"

#include "core/analysis/chart.h"
#include "widgets/common/colours.h"
#include "widgets/common/keyboard.h"
#include "widgets/common/words.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace pclens {

MixBar::MixBar(QWidget* parent) : QWidget(parent)
{
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    setAccessibleName(tr("Instruction mix"));
    setFocusPolicy(Qt::TabFocus);
}

void MixBar::setMix(Mix mix)
{
    mix_ = std::move(mix);
    current_ = 0;
    QStringList texts;
    for (const Piece& piece : pieces(width()))
        texts << piece.text;
    setAccessibleDescription(texts.join("; "));
    updateGeometry();
    update();
}

std::vector<MixBar::Piece> MixBar::pieces(int width) const
{
    std::vector<size_t> kinds;
    for (size_t kind = 0; kind < mix_.kinds.size(); ++kind) {
        if (mix_.kinds[kind].share > 0)
            kinds.push_back(kind);
    }
    // An inset follows the piece that holds it.
    std::ranges::sort(kinds, {}, [&](size_t kind) {
        const size_t piece = mixKinds()[kind].inset ? 0 : kind;
        return std::tuple(-mix_.kinds[piece].share.value_or(0), piece, kind);
    });

    const double line = fontMetrics().height();
    std::vector<Piece> result;
    QRectF bar(0, 0, 0, 1.2 * line);
    QPointF next(0, 1.5 * line);
    for (const size_t kind : kinds) {
        const double length = *mix_.kinds[kind].share * width;
        const bool inset = mixKinds()[kind].inset;
        if (!inset)
            bar = {bar.right(), 0, length, bar.height()};
        const QString text = translated(Message{mixKinds()[kind].name}) + ' ' + number(mix_.kinds[kind].shareText());
        const QSizeF size(fontMetrics().horizontalAdvance(text) + line + 2, line);
        if (next.x() > 0 && next.x() + size.width() > width)
            next = {0, next.y() + 1.15 * line};
        result.push_back(
            {kind, inset ? QRectF(bar.left(), bar.height() / 4, length, bar.height() / 2) : bar, {next, size}, text});
        next.rx() += size.width() + line;
    }
    return result;
}

int MixBar::heightForWidth(int width) const
{
    const std::vector<Piece> all = pieces(width);
    return all.empty() ? fontMetrics().height() : static_cast<int>(all.back().legend.bottom()) + 2;
}

QSize MixBar::sizeHint() const
{
    return {200, heightForWidth(200)};
}

std::optional<size_t> MixBar::kindAt(QPointF point) const
{
    std::optional<size_t> topmost;
    for (const Piece& piece : pieces(width())) {
        if (piece.bar.contains(point) || piece.legend.contains(point))
            topmost = piece.kind;
    }
    return topmost;
}

bool MixBar::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QString tip;
    if (const auto kind = kindAt(help->pos()))
        tip = figureTip(mix_.metric + " {" + mixKinds()[*kind].filter.text() + "}", mix_.kinds[*kind]) +
              tr("Click to filter to these.");
    QToolTip::showText(help->globalPos(), tip, this);
    return true;
}

void MixBar::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const std::vector<Piece> all = pieces(width());
    painter.setPen(dimColour(palette()));
    if (all.empty())
        painter.drawText(rect(), Qt::AlignVCenter, tr("No samples"));
    for (const Piece& piece : all) {
        const double line = piece.legend.height();
        painter.fillRect(piece.bar, mixColour(piece.kind));
        painter.fillRect(QRectF(piece.legend.topLeft() + QPointF(0, 0.15 * line), QSizeF(line, line) * 0.7),
                         mixColour(piece.kind));
        painter.setPen(mix_.kinds[piece.kind].isThin() ? dimColour(palette()) : palette().color(QPalette::WindowText));
        painter.drawText(piece.legend.adjusted(line, 0, 0, 0), Qt::AlignVCenter, piece.text);
    }
    if (hasFocus() && current_ < all.size()) {
        painter.setPen(QPen(palette().color(QPalette::WindowText), 2));
        painter.drawRect(all[current_].bar.adjusted(1, 1, -1, -1));
        painter.drawLine(all[current_].legend.bottomLeft(), all[current_].legend.bottomRight());
    }
}

void MixBar::mouseReleaseEvent(QMouseEvent* event)
{
    if (const auto kind = kindAt(event->position()); kind && event->button() == Qt::LeftButton)
        emit kindClicked(*kind);
}

void MixBar::keyPressEvent(QKeyEvent* event)
{
    const std::vector<Piece> all = pieces(width());
    const int key = all.empty() ? 0 : event->key();
    if (key == Qt::Key_Left || key == Qt::Key_Right)
        current_ = (current_ + (key == Qt::Key_Right ? 1 : all.size() - 1)) % all.size();
    else if (isEnter(key) || key == Qt::Key_Space)
        emit kindClicked(all[current_].kind);
    else
        QWidget::keyPressEvent(event);
    update();
}

} // namespace pclens
