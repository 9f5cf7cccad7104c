#pragma once

#include "widgets/common/controller.h"

class QMenu;
class QWidget;

namespace pclens {

/// Adds what can be done with the controller's selection. The actions follow the selection for as long as `menu` lives.
void addSelectionActions(QMenu& menu, Controller& controller);

/// A context menu of those actions, which deletes itself when it closes.
[[nodiscard]] QMenu* selectionMenu(Controller& controller, QWidget* parent);

/// Asks for the text of a note.
void editNote(Controller& controller, const Selection& subject);

} // namespace pclens
