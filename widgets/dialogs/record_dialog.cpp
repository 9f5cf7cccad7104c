#include "widgets/dialogs/record_dialog.h"

#include "widgets/common/controls.h"
#include "widgets/common/diagnostic_list.h"
#include "widgets/common/words.h"
#include "widgets/dialogs/record_form.h"

#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFontDatabase>
#include <QLabel>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QProcess>
#include <QPushButton>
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
        if (stops_ == 0)
            status_->setText(tr("Recording for %1 s…").arg(QLocale().toString(elapsed_.elapsed() / 1000)));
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

void RecordDialog::reject()
{
    if (isRecording())
        stop();
    else
        QDialog::reject();
}

void RecordDialog::start(bool overwrite)
{
    notes_->setDiagnostics({});
    try {
        RecordRequest request = form_->request();
        request.overwrite = overwrite;
        if (const QString path = QFile::decodeName(request.output.c_str()); !overwrite && QFileInfo(path).isFile()) {
            askToReplace(path);
            return;
        }
        recording_ = std::make_unique<Recording>(std::move(request), thisMachine());
    } catch (const Error& error) {
        showState(tr("Cannot record: %1").arg(translated(error.message())));
        return;
    }
    form_->remember();
    notes_->setDiagnostics(recording_->diagnostics());
    output_->setPlainText("$ " + shown(recording_->commandLine()) + '\n');
    decoder_.resetState();
    stops_ = 0;
    elapsed_.start();
    showState(tr("Starting…"));

    QStringList words;
    for (const std::string& word : recording_->command())
        words += QFile::decodeName(word.c_str());
    perf_->setWorkingDirectory(form_->folder());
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
    if (std::ranges::all_of(recording->diagnostics().all(),
                            [](const Diagnostic& note) { return note.severity == Severity::Note; }))
        accept();
    emit recorded(path);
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
