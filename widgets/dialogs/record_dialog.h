#pragma once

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
    [[nodiscard]] bool isRecording() const { return recording_ != nullptr; }

    /// While it records, this stops it instead.
    void reject() override;

signals:
    void recorded(const QString& path);
    /// The user wants to choose ratios. Answer with setPlan().
    void planRequested();

private:
    void start(bool overwrite);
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
};

} // namespace pclens
