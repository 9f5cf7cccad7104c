#pragma once

#include <QStringList>

#include <string>
#include <vector>

namespace pclens {

/// A path as the system's bytes.
[[nodiscard]] std::string nativePath(const QString& path);
[[nodiscard]] std::vector<std::string> nativePaths(const QStringList& paths);

/// A typed path, with the home folder for its leading "~".
[[nodiscard]] QString withHome(const QString& path);

} // namespace pclens
