#pragma once

#include "core/session/overwrite.h"

#include <functional>

class QMessageBox;
class QWidget;

namespace pclens {

/// Opens a box that tells the loss, with Replace and Cancel. The caller may add buttons.
QMessageBox& askToOverwrite(QWidget* parent, const Overwrite& overwrite, const std::function<void()>& replace);

/// Runs `write` at once if checkOverwrite() finds no loss, and otherwise once the user has accepted it.
void confirmOverwrite(QWidget* parent, const std::string& path, OutputKind kind, const std::vector<std::string>& inputs,
                      const std::function<void()>& write);

} // namespace pclens
