#include "widgets/dialogs/record_dialog.h"

#include "widgets/common/controls.h"
#include "widgets/common/diagnostic_list.h"
#include "widgets/common/paths.h"
#include "widgets/common/words.h"
#include "widgets/dialogs/record_form.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QFontDatabase>
#include <QLabel>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QProcess>
#include <QPushButton>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTimer>
#include <QVBoxLayout>
#include <unistd.h>

#include <array>
#include <csignal>

namespace pclens {
namespace {

constexpr int keptLetters = 200'000;
constexpr int tickMs = 100;

/// Like "perf.2.data" for "perf.data", with the first number that is free.
std::string numberedOutput(const std::string& path)
{
    static const QRegularExpression number(R"(\.\d+$)");
    const QFileInfo file(QFile::decodeName(path.c_str()));
    const QString stem = file.dir().filePath(file.completeBaseName().remove(number));
    for (int next = 2;; ++next) {
        const QString name =
            stem + '.' + QString::number(next) + '.' + (file.suffix().isEmpty() ? "data" : file.suffix());
        if (!QFileInfo::exists(name))
            return nativePath(name);
    }
}

} // namespace

RecordDialog::RecordDialog(QWidget* parent)
    : QDialog(parent), form_(new RecordForm), notes_(new DiagnosticList), status_(plainLabel()),
      output_(new QPlainTextEdit), start_(new QPushButton(tr("&Record"))), stop_(new QPushButton),
      perf_(new QProcess(this))
{
    setWindowTitle(tr("Record"));
    status_->setObjectName("status");
    start_->setObjectName("start");
    stop_->setObjectName("stop");
    output_->setReadOnly(true);
    output_->setUndoRedoEnabled(false);
    output_->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    output_->setPlaceholderText(tr("The output of the program and of perf appears here."));
    output_->setAccessibleName(tr("Output"));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(start_, QDialogButtonBox::ActionRole);
    buttons->addButton(stop_, QDialogButtonBox::ActionRole);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(form_);
    layout->addWidget(output_, 1);
    layout->addWidget(notes_);
    layout->addWidget(status_);
    layout->addWidget(buttons);
    for (QPushButton* button : findChildren<QPushButton*>())
        button->setAutoDefault(false);
    start_->setDefault(true);
    resizeInLines(*this, 46, 38);

    // In a group of their own, perf and the program can be stopped together, as Ctrl+C would.
    perf_->setChildProcessModifier([] {
        ::setpgid(0, 0);
        for (const int number : {SIGINT, SIGXFSZ})
            std::signal(number, SIG_DFL);
    });
    perf_->setProcessChannelMode(QProcess::MergedChannels);
    perf_->setStandardInputFile(QProcess::nullDevice());
    connect(perf_, &QProcess::finished, this, [this](int status, QProcess::ExitStatus how) {
        finish(how == QProcess::NormalExit ? PerfExit{.code = status} : PerfExit{.signal = status});
    });
    connect(perf_, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error != QProcess::FailedToStart)
            return;
        recording_.reset();
        showState(tr("perf did not start: %1").arg(perf_->errorString()));
    });

    // Output is shown in ticks, so that a flood of it cannot block the window.
    auto* clock = new QTimer(this);
    connect(perf_, &QProcess::started, clock, [clock] { clock->start(tickMs); });
    connect(perf_, &QProcess::finished, clock, &QTimer::stop);
    connect(clock, &QTimer::timeout, this, [this] {
        readOutput();
        const QString seconds = QLocale().toString(elapsed_.elapsed() / 1000);
        if (stops_ == 0)
            status_->setText(
                repeatsWanted_ > 1
                    ? tr("Recording run %1 of %2 for %3 s…").arg(repeats_.size() + 1).arg(repeatsWanted_).arg(seconds)
                    : tr("Recording for %1 s…").arg(seconds));
    });
    connect(start_, &QPushButton::clicked, this, [this] { start(false); });
    connect(stop_, &QPushButton::clicked, this, &RecordDialog::stop);
    connect(buttons, &QDialogButtonBox::rejected, this, &RecordDialog::reject);
    connect(form_, &RecordForm::planRequested, this, &RecordDialog::planRequested);
    notes_->setDiagnostics({});
    showState({});
    form_->setFocus();
}

RecordDialog::~RecordDialog()
{
    perf_->disconnect();
    if (!isRecording())
        return;
    do
        stop();
    while (!perf_->waitForFinished(3000) && perf_->state() != QProcess::NotRunning && stops_ < 3);
    try {
        recording_->finish({});
    } catch (const std::exception& error) {
        qWarning("%s", error.what());
    }
}

void RecordDialog::setPlan(const Plan& plan)
{
    form_->setPlan(plan);
}

void RecordDialog::repeat(const Profile& profile, size_t count)
{
    if (isRecording())
        return;
    repeatsWanted_ = count;
    repeats_.clear();
    if (madeByLast_.contains(QFile::decodeName(profile.info.source.c_str()))) {
        run(last_, perf_->workingDirectory());
        return;
    }
    form_->takeOver(profile);
    notes_->setDiagnostics({});
    showState(tr(
        "Check the command, which may come from the file. Record runs it, and writes a new file beside the output."));
    form_->setFocus();
}

void RecordDialog::reject()
{
    if (isRecording()) {
        stop();
        return;
    }
    if (std::exchange(repeatsWanted_, 0) > 0)
        showState({});
    QDialog::reject();
}

void RecordDialog::start(bool overwrite)
{
    notes_->setDiagnostics({});
    try {
        RecordRequest request = form_->request();
        request.overwrite = overwrite;
        if (const QString path = QFile::decodeName(request.output.c_str());
            !overwrite && repeatsWanted_ == 0 && QFileInfo(path).isFile()) {
            askToReplace(path);
            return;
        }
        madeByLast_.clear();
        run(std::move(request), form_->folder());
    } catch (const Error& error) {
        showState(tr("Cannot record: %1").arg(translated(error.message())));
    }
    if (isRecording())
        form_->remember();
}

void RecordDialog::run(RecordRequest request, const QString& folder)
{
    last_ = request;
    if (repeatsWanted_ > 0)
        request.output = numberedOutput(request.output);
    try {
        recording_ = std::make_unique<Recording>(std::move(request), thisMachine());
    } catch (const Error& error) {
        showState(tr("Cannot record: %1").arg(translated(error.message())));
        return;
    }
    notes_->setDiagnostics(recording_->diagnostics());
    output_->setPlainText("$ " + shown(recording_->commandLine()) + '\n');
    decoder_.resetState();
    stops_ = 0;
    elapsed_.start();
    showState(tr("Starting…"));

    QStringList words;
    for (const std::string& word : recording_->command())
        words += QFile::decodeName(word.c_str());
    perf_->setWorkingDirectory(folder);
    perf_->start(words.front(), words.mid(1));
}

void RecordDialog::askToReplace(const QString& path)
{
    auto* box = new QMessageBox(QMessageBox::Question, windowTitle(),
                                tr("%1 exists already. Replace it with the new recording?").arg(path),
                                QMessageBox::Cancel, this);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    QPushButton* replace = box->addButton(tr("&Replace"), QMessageBox::DestructiveRole);
    replace->setObjectName("replace");
    box->setDefaultButton(QMessageBox::Cancel);
    connect(replace, &QPushButton::clicked, this, [this] { start(true); }, Qt::QueuedConnection);
    box->open();
}

void RecordDialog::stop()
{
    constexpr std::array escalation{SIGINT, SIGTERM, SIGKILL};
    if (perf_->state() == QProcess::Starting)
        perf_->waitForStarted();
    if (const auto pid = static_cast<pid_t>(perf_->processId()); pid > 0) {
        ::kill(-pid, escalation.at(std::min(stops_++, escalation.size() - 1)));
        showState(tr("Waiting for perf to finish its file…"));
    }
}

void RecordDialog::readOutput()
{
    const QString text = decoder_(perf_->readAll().right(keptLetters / 4));
    if (text.isEmpty())
        return;
    QScrollBar* bar = output_->verticalScrollBar();
    const bool atEnd = bar->value() == bar->maximum();
    QTextCursor cursor(output_->document());
    cursor.setPosition(std::max(0, output_->document()->characterCount() - keptLetters), QTextCursor::KeepAnchor);
    cursor.removeSelectedText();
    cursor.movePosition(QTextCursor::End);
    cursor.insertText(text);
    if (atEnd)
        bar->setValue(bar->maximum());
}

void RecordDialog::finish(const PerfExit& exit)
{
    readOutput();
    const std::unique_ptr<Recording> recording = std::move(recording_);
    QString path;
    try {
        path = QFile::decodeName(recording->finish(stops_ > 0 ? PerfExit() : exit).c_str());
    } catch (const Error& error) {
        showState(translated(error.message()));
        return;
    }
    notes_->setDiagnostics(recording->diagnostics());
    showState(tr("Recorded %1.").arg(path));
    madeByLast_ << path;
    if (repeatsWanted_ > 0) {
        // A command that failed or was stopped has not done the same work.
        finishRepeat(path, stops_ > 0 ? last_.command.empty() : exit.status() == 0);
        return;
    }
    if (std::ranges::all_of(recording->diagnostics().all(),
                            [](const Diagnostic& note) { return note.severity == Severity::Note; }))
        accept();
    emit recorded(path);
}

void RecordDialog::finishRepeat(const QString& path, bool wentWell)
{
    if (wentWell)
        repeats_ << path;
    if (wentWell && stops_ == 0 && std::cmp_less(repeats_.size(), repeatsWanted_)) {
        run(last_, perf_->workingDirectory());
        return;
    }
    if (!wentWell)
        showState(tr("The command did not end well, so %1 is not compared.").arg(path));
    if (repeats_.isEmpty())
        return;
    repeatsWanted_ = 0;
    if (wentWell)
        accept();
    emit repeated(std::exchange(repeats_, {}));
}

void RecordDialog::showState(const QString& status)
{
    status_->setText(status);
    status_->setVisible(!status.isEmpty());
    form_->setEnabled(!isRecording());
    start_->setEnabled(!isRecording());
    stop_->setEnabled(isRecording());
    stop_->setText(isRecording() && stops_ > 0 ? tr("Force &Stop") : tr("&Stop"));
    if (isRecording())
        stop_->setFocus();
}

} // namespace pclens
