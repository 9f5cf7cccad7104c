#pragma once

#include <QColor>
#include <QPalette>

namespace pclens {

struct Ink;

[[nodiscard]] bool isDark(const QPalette& palette);

/// Okabe and Ito's colours, which people with any common colour blindness can tell apart.
[[nodiscard]] QColor seriesColour(size_t index);
/// The same, but on dark `paper` the light blue comes first.
[[nodiscard]] QColor seriesColour(size_t index, const QColor& paper);

/// The colour of one of mixKinds().
[[nodiscard]] QColor mixColour(size_t kind);

/// What an ink looks like on the palette's base. A faint one is translucent.
[[nodiscard]] QColor colourOf(const Ink& ink, const QPalette& palette);
/// `from`, moved towards `to` by `part` of the way.
[[nodiscard]] QColor blended(const QColor& from, const QColor& to, double part);

/// For what is secondary or thinly sampled.
[[nodiscard]] QColor dimColour(const QPalette& palette);
[[nodiscard]] QColor errorColour(const QPalette& palette);

/// Black on white, for pictures that go into reports.
[[nodiscard]] QPalette paperPalette();

} // namespace pclens
