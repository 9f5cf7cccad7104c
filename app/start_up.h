#pragma once

#include <memory>

class QApplication;

namespace pclens {

/// Gives the running application its name, icon and translations.
void prepareApplication();

/// Makes the application and prepares it.
[[nodiscard]] std::unique_ptr<QApplication> startApplication();

} // namespace pclens
