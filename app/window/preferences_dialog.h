#pragma once

class QWidget;

namespace pclens {

class Document;

/// Asks for the Preferences, stores them and applies them. New paths for symbols read an open recording again.
void askPreferences(Document& document, QWidget* window);

} // namespace pclens
