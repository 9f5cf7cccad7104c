#include "app/window/launch.h"

#include "app/start_up.h"
#include "app/window/preferences.h"
#include "app/window/theme.h"
#include "widgets/common/paths.h"

namespace pclens {

Launch::Launch(const std::vector<std::vector<std::string>>& files, const ReadOptions& options)
    : application_(startApplication())
{
    if (const QString theme = Preferences::stored().theme; !theme.isEmpty())
        applyTheme(theme);
    const auto show = [&](const QStringList& paths) {
        auto window = std::make_unique<MainWindow>(options, paths);
        window->place(static_cast<int>(windows_.size()));
        windows_.emplace_back(std::move(window))->show();
    };
    for (const std::vector<std::string>& merged : files) {
        QStringList paths;
        for (const std::string& file : merged)
            paths << pathFrom(file);
        show(paths);
    }
    if (files.empty())
        show({});
}

} // namespace pclens
