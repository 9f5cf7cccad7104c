#pragma once

#include <QStringList>

#include <string>
#include <vector>

namespace pclens {

/// A path from the system's bytes. Those that are not UTF-8 survive for nativePath(), though not for Qt's own file
/// classes.
[[nodiscard]] QString pathFrom(std::string_view bytes);

/// A path as the system's bytes.
[[nodiscard]] std::string nativePath(const QString& path);
[[nodiscard]] std::vector<std::string> nativePaths(const QStringList& paths);

/// A typed path, with the home folder for its leading "~".
[[nodiscard]] QString withHome(const QString& path);

} // namespace pclens
