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
    QString debuginfod{}; ///< "yes", "no", or "" until the user has been asked.

    [[nodiscard]] static Preferences stored();
    void store() const;

    /// `given` with the paths that it lacks, and with leave to download if the user has given that.
    [[nodiscard]] ReadOptions complete(ReadOptions given) const;
};

} // namespace pclens
