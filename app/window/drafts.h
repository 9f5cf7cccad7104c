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
    size_t runCount = 0; ///< Of the compared runs, if they are unsaved.
};

/// A place on disk for one window's Draft, as a session without samples and one of its runs. It is locked for as long
/// as this exists, so a file that is not locked was left by a crash.
class DraftFile {
public:
    /// A new place, with nothing in it yet.
    DraftFile();
    explicit DraftFile(const QString& path);

    /// These throw Error. The runs may be large, so they are written only when they change, and read when needed.
    void write(const Draft& draft, const std::optional<std::vector<LabelledRun>>& runs = std::nullopt);
    [[nodiscard]] Draft read() const;
    [[nodiscard]] std::vector<LabelledRun> readRuns(Progress& progress) const;
    void remove();

    /// Takes over the files that crashes have left, the newest first.
    [[nodiscard]] static std::vector<std::shared_ptr<DraftFile>> abandoned();

private:
    [[nodiscard]] QString runsPath() const { return path_ + ".runs"; }

    QString path_;
    QLockFile lock_;
};

} // namespace pclens
