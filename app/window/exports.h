#pragma once

#include "widgets/views/view.h"

namespace pclens {

class Document;

/// Each asks where to, and says so on the status bar or explains the failure.
void exportPicture(const View& view, Document& document, QWidget* window);
void exportCsv(const View& view, Document& document, QWidget* window);

/// One of View::exports().
void exportDocument(const View& view, Document& document, QWidget* window);
/// The samples that pass the filters, as pprof with the shown metrics or as folded stacks of the current one.
void exportStacks(const Controller& controller, Document& document, QWidget* window);

} // namespace pclens
