#include "app/window/launch.h"

#include "app/start_up.h"
#include "app/window/preferences.h"
#include "app/window/theme.h"

#include <QFile>

namespace pclens {

Launch::Launch(const std::vector<std::vector<std::string>>& files, const ReadOptions& options)
    : application_(startApplication())
{
    if (const QString theme = Preferences::stored().theme; !theme.isEmpty())
        applyTheme(theme);
    for (const std::vector<std::string>& merged : files) {
        QStringList paths;
        for (const std::string& file : merged)
            paths << QFile::decodeName(file.c_str());
        MainWindow& window = *windows_.emplace_back(std::make_unique<MainWindow>(options, paths));
        // Or they would all be at the one remembered place, and look like one.
        if (windows_.size() > 1)
            window.move(windows_[windows_.size() - 2]->pos() + QPoint(32, 32));
        window.show();
    }
    if (files.empty())
        windows_.emplace_back(std::make_unique<MainWindow>(options))->show();
}

} // namespace pclens
