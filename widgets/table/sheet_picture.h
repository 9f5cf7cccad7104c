#pragma once

#include "widgets/common/picture.h"

namespace pclens {

class SheetView;

/// The view's first rows as they are sorted, searched and opened: as many as the picture has room for.
[[nodiscard]] Picture pictureOf(const SheetView& view, const QString& title, const QStringList& subtitles);

} // namespace pclens
