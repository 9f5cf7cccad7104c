#pragma once

#include <QString>

namespace pclens {

/// Colours the whole application. See Preferences::theme.
void applyTheme(const QString& theme);

} // namespace pclens
