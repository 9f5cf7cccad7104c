#pragma once

#include "core/formats/read_options.h"

#include <QStringList>

namespace pclens {

/// What the user has chosen for every window and profile. The subcommands do not use it.
struct Preferences {
    QString theme{};    ///< "light", "dark", or "" for the desktop's.
    QString language{}; ///< Like "de", or "" for the locale's.
    QString sysroot{};
    QString kallsyms{};
    QStringList debugPaths{};
    QStringList sourcePaths{};

    [[nodiscard]] static Preferences stored();
    void store() const;

    /// `given` with the paths that it lacks.
    [[nodiscard]] ReadOptions complete(ReadOptions given) const;
};

} // namespace pclens
