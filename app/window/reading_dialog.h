#pragma once

class QWidget;

namespace pclens {

class Document;

/// Asks for what the command line's "Reading" options say, and then reads the file again.
void askReadingOptions(Document& document, QWidget* window);

} // namespace pclens
