#pragma once

#include "widgets/views/view.h"

namespace pclens {

class Document;

/// Each asks where to, and says so on the status bar or explains the failure.
void exportPicture(const View& view, Document& document, QWidget* window);
void exportCsv(const View& view, Document& document, QWidget* window);

} // namespace pclens
