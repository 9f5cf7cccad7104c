#pragma once

#include <QString>

class QWidget;

namespace pclens {

/// Shows a page of the manual that is compiled into the program, like "tutorial.md".
void showManual(const QString& page, QWidget* window);

} // namespace pclens
