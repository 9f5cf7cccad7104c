#pragma once

#include "core/model/profile.h"
#include "core/record/recording.h"

#include <QDialog>
#include <QElapsedTimer>
#include <QStringDecoder>

class QLabel;
class QPlainTextEdit;
class QProcess;

namespace pclens {

class DiagnosticList;
class RecordForm;

/// Runs perf and shows its output. It closes when a recording went well, and stays if it has a warning to show.
class RecordDialog : public QDialog {
    Q_OBJECT

public:
    explicit RecordDialog(QWidget* parent = nullptr);
    /// Stops a recording that is running, and keeps its file.
    ~RecordDialog() override;

    void setPlan(const Plan& plan);
    /// Records `count` more runs like `profile`, each into a new file. It starts at once if this dialog made that
    /// profile. Otherwise the command comes from a file, so it is shown and waits for the user.
    void repeat(const Profile& profile, size_t count);
    [[nodiscard]] bool isRecording() const { return recording_ != nullptr; }

    /// While it records, this stops it instead.
    void reject() override;

signals:
    void recorded(const QString& path);
    /// In place of recorded(), for the runs of repeat() that went well.
    void repeated(const QStringList& paths);
    /// The user wants to choose ratios. Answer with setPlan().
    void planRequested();

private:
    void start(bool overwrite);
    void run(RecordRequest request, const QString& folder);
    void finishRepeat(const QString& path, bool wentWell);
    void askToReplace(const QString& path);
    void stop();
    void readOutput();
    void finish(const PerfExit& exit);
    void showState(const QString& status);

    RecordForm* form_;
    DiagnosticList* notes_;
    QLabel* status_;
    QPlainTextEdit* output_;
    QPushButton* start_;
    QPushButton* stop_;
    QProcess* perf_;
    std::unique_ptr<Recording> recording_;
    QStringDecoder decoder_{QStringDecoder::System};
    QElapsedTimer elapsed_;
    size_t stops_ = 0;
    RecordRequest last_;
    QStringList madeByLast_; ///< The files that were recorded by `last_`.
    size_t repeatsWanted_ = 0;
    QStringList repeats_;
};

} // namespace pclens
