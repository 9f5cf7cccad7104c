#pragma once

#include <QHeaderView>

namespace pclens {

/// Headings of one line or two. The upper one joins the neighbours that share it. The first columns can be frozen, so
/// that the others scroll away beneath them.
class SheetHeader : public QHeaderView {
public:
    SheetHeader();

    void setFrozen(int columns) { frozen_ = columns; }
    /// Only the first, or none, if they would leave the others too little room.
    [[nodiscard]] int frozenColumns() const;
    [[nodiscard]] int frozenWidth() const;
    /// The sections that share the upper line with `section`, as the first and the one after the last.
    [[nodiscard]] std::pair<int, int> groupAround(int section) const;
    /// The upper line, "" if there is none, and the lower.
    [[nodiscard]] std::pair<QString, QString> linesOf(int section) const;

protected:
    [[nodiscard]] QSize sectionSizeFromContents(int section) const override;
    void paintSection(QPainter* painter, const QRect& place, int section) const override;
    void paintEvent(QPaintEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    [[nodiscard]] int widthUpTo(int end) const;
    [[nodiscard]] QMargins marginsOf(int section) const;

    int frozen_ = 1;
    bool pointsAtFrozen_ = false;
};

} // namespace pclens
