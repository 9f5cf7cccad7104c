#include "widgets/common/paths.h"

#include <QDir>

#include <unicode/utf8.h>

namespace pclens {
namespace {

/// A byte that is not UTF-8 becomes a lone surrogate from here on, which no text holds.
constexpr int strayBytes = 0xDC00;

} // namespace

QString pathFrom(std::string_view bytes)
{
    QString path;
    const auto* data = reinterpret_cast<const uint8_t*>(bytes.data());
    for (size_t start = 0, end = 0; end < bytes.size(); start = end) {
        UChar32 code = 0;
        U8_NEXT(data, end, bytes.size(), code); // NOLINT(bugprone-inc-dec-in-conditions): ICU's macro
        if (code < 0) {
            code = strayBytes + data[start];
            end = start + 1;
        }
        path += QChar::fromUcs4(static_cast<char32_t>(code));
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
