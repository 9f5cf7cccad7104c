#pragma once

#include "core/session/open.h"
#include "core/session/overwrite.h"
#include "widgets/common/background_job.h"
#include "widgets/common/controller.h"

#include <QWidget>

namespace pclens {

/// Opens files into the controller and saves it as a session, off the UI thread. What is open stays open until
/// something else has been read whole, and unsaved work is never dropped unasked.
class Document : public QObject {
    Q_OBJECT

public:
    /// Starts to read `paths` at once, so that building the window and reading overlap.
    Document(Controller& controller, ReadOptions options, QWidget* window, const QStringList& paths = {});

    void askToOpen();
    void open(const QString& path) { open(QStringList{path}); }
    /// Several files are merged. `then` runs once they are shown.
    void open(const QStringList& paths, const std::function<void()>& then = {});
    /// Asks for files, which become the first runs and the baseline. Several are repeats.
    void askForBaseline();
    /// Reads each file as a run, with the progress in the status bar. `failure` heads the message if that fails.
    void readRuns(const QStringList& paths, const QString& failure,
                  const std::function<void(std::vector<LabelledRun>)>& then);
    /// Shows another recording that has been read whole, and keeps the work and the user's place.
    void showInstead(const Dataset& recording);

    /// Reads again what is open, and keeps its metrics, filters, notes, runs and undo history. A recording that has
    /// since been saved as a session is a recording again, while a session is read from where it was last saved.
    void reload() { load(opened_, true); }
    [[nodiscard]] bool canReload() const { return canReadAgain(opened_); }
    /// Whether reading again could find other symbols.
    [[nodiscard]] bool readsBinaries() const { return !isSession_ && canReload() && !openedSession_; }
    /// Reads again what was last asked for, which may have failed.
    void retry();
    /// Follows the stored Preferences, and with `findSymbols` reads an open recording again.
    void usePreferences(bool findSymbols);
    /// They hold for whatever is read from now on.
    [[nodiscard]] const ReadOptions& options() const { return options_; }
    void setOptions(ReadOptions options)
    {
        options_ = std::move(options);
        optionsAreNew_ = true;
    }

    /// `then` runs if it was saved.
    void save(const std::function<void()>& then = {});
    void saveAs(const std::function<void()>& then = {});
    /// Runs `write` on `path` as a save would run, and then tells what it returns.
    void writeInBackground(const QString& path,
                           const std::function<Diagnostics(const std::string& file, Progress&)>& write);
    /// Runs `then` at once if no work is unsaved, and otherwise once the user has saved it or let it go.
    void afterSavingWork(const std::function<void()>& then);

    /// The reading or saving under way, or null.
    [[nodiscard]] const Progress* progress() const { return canCancel() ? job_.progress() : details_.progress(); }
    [[nodiscard]] bool canCancel() const { return job_.progress() != nullptr; }
    /// A large profile is shown as soon as its functions have names. Lines, inlined functions and instructions follow.
    [[nodiscard]] bool awaitsDetails() const { return unfinished_ != nullptr; }
    [[nodiscard]] bool isSaving() const { return saving_ && canCancel(); }
    void cancel();

    /// What the window's title calls it; empty if nothing is open.
    [[nodiscard]] const QString& name() const { return name_; }
    /// What to open to get the same profile with the work last saved; empty if it came from a pipe.
    [[nodiscard]] QStringList origin() const { return origin_; }
    /// A name beside the open file, without a suffix, for something made from it.
    [[nodiscard]] QString suggestedPath() const;
    /// The files that the open profile and the compared runs were read from.
    [[nodiscard]] std::vector<std::string> inputs() const;
    [[nodiscard]] static QStringList recentFiles();

signals:
    /// Work has started or ended, or the name has changed.
    void stateChanged();
    /// The last chance to put settings into the controller.
    void aboutToSave();
    void told(const QString& news);

private:
    [[nodiscard]] bool canReadAgain(const QStringList& paths) const;
    void load(const QStringList& paths, bool keepWork, const std::function<void()>& then = {});
    void addBaseline(const std::vector<LabelledRun>& added);
    void readDetails(std::shared_ptr<const Input> input);
    /// `known` is what the user has seen of the file there; with none it is replaced whatever it holds.
    void saveTo(const QString& path, const std::optional<Session>& known, const std::function<void()>& then);
    void askAboutLoss(const QString& path, const Overwrite& overwrite, const Session& known,
                      const std::function<void()>& then);
    void adopt(const QStringList& paths, bool isSession);

    Controller& controller_;
    ReadOptions options_;
    bool optionsAreNew_ = true; ///< No file has been read with them yet.
    QWidget* window_;
    QStringList asked_;
    QStringList opened_;
    bool openedSession_ = false; ///< Unlike `isSession_`, saving does not change it.
    QStringList origin_;
    QString path_;
    QString name_;
    bool isSession_ = false;
    bool saving_ = false;
    BackgroundJob job_;
    std::shared_ptr<const Input> unfinished_;
    BackgroundJob details_;
};

} // namespace pclens
