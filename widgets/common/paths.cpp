#include "widgets/common/paths.h"

#include <QDir>

namespace pclens {
namespace {

constexpr qsizetype longestCharacter = 4;
/// A byte that is not UTF-8 becomes a lone surrogate from here on, which no text holds.
constexpr int strayBytes = 0xDC00;

} // namespace

QString pathFrom(std::string_view bytes)
{
    QString path;
    for (QByteArrayView rest(bytes); !rest.isEmpty();) {
        qsizetype length = std::min(rest.size(), longestCharacter);
        while (length > 0 && !rest.first(length).isValidUtf8())
            --length;
        path += length > 0 ? QString::fromUtf8(rest.first(length))
                           : QString(QChar(strayBytes + static_cast<unsigned char>(rest.front())));
        rest = rest.sliced(std::max<qsizetype>(length, 1));
    }
    return path;
}

std::string nativePath(const QString& path)
{
    std::string bytes;
    qsizetype done = 0;
    for (qsizetype at = 0; at < path.size(); ++at) {
        if (path[at].isLowSurrogate() && (at == 0 || !path[at - 1].isHighSurrogate())) {
            bytes += path.sliced(done, at - done).toStdString() + static_cast<char>(path[at].unicode() - strayBytes);
            done = at + 1;
        }
    }
    return bytes + path.sliced(done).toStdString();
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
