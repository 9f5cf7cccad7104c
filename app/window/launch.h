#pragma once

#include "app/window/main_window.h"

#include <QApplication>

namespace pclens {

/// The application and its windows.
class Launch {
public:
    /// Shows a window for each list of files, which are merged; without any, the start page.
    Launch(const std::vector<std::vector<std::string>>& files, const ReadOptions& options);

    [[nodiscard]] MainWindow& firstWindow() const { return *windows_.front(); }

private:
    std::unique_ptr<QApplication> application_;
    std::vector<std::unique_ptr<MainWindow>> windows_;
};

} // namespace pclens
