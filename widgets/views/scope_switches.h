#pragma once

// Check boxes for the ways of reading samples that change the most, to put beside the figures that they change.

#include "widgets/common/controller.h"

class QCheckBox;

namespace pclens {

[[nodiscard]] QCheckBox* skidSwitch(Controller& controller);
[[nodiscard]] QCheckBox* ownCodeSwitch(Controller& controller);
[[nodiscard]] QCheckBox* inlinesSwitch(Controller& controller);

/// Opens a dialog in which the guess at what is own code can be corrected.
void editOwnCode(Controller& controller, QWidget* parent);

/// Whether correcting for skid is on, or would change these figures.
[[nodiscard]] bool skidMatters(const Diagnostics& diagnostics);
[[nodiscard]] bool hasInlinedCode(const Dataset& dataset);

} // namespace pclens
