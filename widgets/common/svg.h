#pragma once

#include "widgets/common/picture.h"

namespace pclens {

/// A whole SVG document.
[[nodiscard]] QByteArray svgOf(const Picture& picture, QSize size);

} // namespace pclens
