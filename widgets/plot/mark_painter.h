#pragma once

#include "widgets/plot/panel_layout.h"

class QPainter;
class QPalette;

namespace pclens {

/// Paints a panel's marks and their labels, in the painter's font.
void paintMarks(QPainter& painter, const PanelLayout& layout, const QPalette& palette);
/// Paints what stands for a mark in a legend.
void paintSwatch(QPainter& painter, const QRectF& place, const Mark& mark, const QPalette& palette);

} // namespace pclens
