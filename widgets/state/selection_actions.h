#pragma once

#include "widgets/state/controller.h"

class QMenu;

namespace pclens {

/// Adds what can be done with the controller's selection. The actions follow the selection for as long as `menu` lives.
void addSelectionActions(QMenu& menu, Controller& controller);

} // namespace pclens
