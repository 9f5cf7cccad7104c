#pragma once

class QWidget;

namespace pclens {

class Document;
class RecordDialog;

/// Each shows its dialog, or raises it. A plan goes on to the Record dialog, and a recording opens in `document`.
void showPlanner(Document& document, QWidget* window);
RecordDialog& showRecorder(Document& document, QWidget* window);

} // namespace pclens
