#pragma once

#include "core/formats/read_options.h"
#include "core/session/session.h"

#include <QLockFile>
#include <QStringList>

namespace pclens {

/// Unsaved work, and how to read again what it was done on.
struct Draft {
    QString name{};
    QStringList paths{}; ///< Empty for a pipe.
    ReadOptions options{};
    Workspace work{};
};

/// A place on disk for one window's Draft, as a session without samples. It is locked for as long as this exists, so
/// a file that is not locked was left by a crash.
class DraftFile {
public:
    /// A new place, with nothing in it yet.
    DraftFile();
    explicit DraftFile(const QString& path);

    /// Both throw Error.
    void write(const Draft& draft);
    [[nodiscard]] Draft read() const;
    void remove();

    /// Takes over the files that crashes have left, the newest first.
    [[nodiscard]] static std::vector<std::shared_ptr<DraftFile>> abandoned();

private:
    QString path_;
    QLockFile lock_;
};

} // namespace pclens
