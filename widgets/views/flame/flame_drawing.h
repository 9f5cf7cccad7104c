#pragma once

#include "core/present/flame.h"
#include "widgets/common/picture.h"
#include "widgets/plot/legend.h"

#include <QHash>
#include <QPalette>

namespace pclens {

/// Paints a flame graph, on the screen or into a picture.
class FlameDrawing {
public:
    FlameDrawing(std::shared_ptr<const Table> table, const QString& search);

    [[nodiscard]] const std::shared_ptr<const Table>& table() const { return table_; }
    [[nodiscard]] const std::optional<FlameMatches>& matches() const { return matches_; }
    /// A bottom-up graph hangs from the top; a top-down one stands on its root.
    [[nodiscard]] bool hangs() const { return table_->query.shape == Shape::BottomUp; }
    [[nodiscard]] QString title() const;

    [[nodiscard]] QRectF placeOf(const FlameBox& box, const QRectF& area, double rowHeight) const;
    void paintBox(QPainter& painter, const FlameBox& box, const QRectF& place, const QPalette& palette) const;
    [[nodiscard]] Legend legend() const;

private:
    [[nodiscard]] QColor colourOf(RowId id, bool worthWorkingOut) const;

    std::shared_ptr<const Table> table_;
    bool isDifference_;
    std::optional<FlameMatches> matches_;
    mutable QHash<uint32_t, QColor> colours_;
};

[[nodiscard]] Picture pictureOfFlame(const std::shared_ptr<const Table>& table, RowId zoomed, const QString& search);

} // namespace pclens
