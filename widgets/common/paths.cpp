#include "widgets/common/paths.h"

#include <QDir>

namespace pclens {

std::string nativePath(const QString& path)
{
    return QFile::encodeName(path).toStdString();
}

std::vector<std::string> nativePaths(const QStringList& paths)
{
    std::vector<std::string> native;
    for (const QString& path : paths)
        native.push_back(nativePath(path));
    return native;
}

QString withHome(const QString& path)
{
    return path == "~" || path.startsWith("~/") ? QDir::homePath() + path.mid(1) : path;
}

} // namespace pclens
