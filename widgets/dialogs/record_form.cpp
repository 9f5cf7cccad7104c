#include "widgets/dialogs/record_form.h"

#include "core/model/perf_invocation.h"
#include "core/support/parsing.h"
#include "core/support/shell.h"
#include "widgets/common/paths.h"
#include "widgets/common/words.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCompleter>
#include <QFileDialog>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>
#include <unistd.h>

namespace pclens {
namespace {

constexpr const char* commandKey = "record/command";
constexpr const char* folderKey = "record/folder";

QSpinBox* numberBox(int low, int high, unsigned value, const QString& unit)
{
    auto* box = new QSpinBox;
    box->setRange(low, high);
    box->setValue(static_cast<int>(value));
    box->setSuffix(' ' + unit);
    return box;
}

QWidget* sideBySide(QWidget* field, QWidget* button)
{
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(field, 1);
    layout->addWidget(button);
    row->setFocusProxy(field);
    return row;
}

} // namespace

RecordForm::RecordForm()
    : grid_(new QGridLayout(this)), target_(new QComboBox), command_(new QLineEdit), folder_(new QLineEdit),
      process_(new QComboBox), seconds_(numberBox(0, 86'400, 0, tr("s", "seconds"))), mode_(new QComboBox),
      events_(plainLabel()), stacks_(new QComboBox),
      frequency_(numberBox(1, 100'000, RecordRequest().frequency, tr("samples a second"))),
      offCpu_(new QCheckBox(tr("Also record where threads &wait"))),
      interval_(numberBox(10, 3'600'000, RecordRequest().interval, tr("ms"))),
      perCpu_(new QCheckBox(tr("Count each CPU &apart"))), output_(new QLineEdit)
{
    grid_->setContentsMargins({});
    grid_->setColumnStretch(1, 1);
    addTargetRows();
    addMethodRows();
    addRow(tr("&Output:"), withBrowser(output_, tr("Choose Where to Record")));
    for (const auto& [widget, name] : std::initializer_list<std::pair<QWidget*, const char*>>{{target_, "target"},
                                                                                              {command_, "command"},
                                                                                              {folder_, "folder"},
                                                                                              {process_, "process"},
                                                                                              {mode_, "mode"},
                                                                                              {output_, "output"}})
        widget->setObjectName(name);

    connect(target_, &QComboBox::currentIndexChanged, this, [this](int target) {
        if (target == Attach)
            listProcesses();
        showRelevantRows();
    });
    connect(mode_, &QComboBox::currentIndexChanged, this, &RecordForm::showRelevantRows);
    showRelevantRows();
    setFocusProxy(command_);
}

void RecordForm::addRow(const QString& title, QWidget* field)
{
    auto* label = new QLabel(title);
    label->setBuddy(field);
    const int row = grid_->rowCount();
    grid_->addWidget(label, row, 0);
    grid_->addWidget(field, row, 1);
}

void RecordForm::showRow(QWidget* field, bool visible)
{
    grid_->itemAt(grid_->indexOf(field) - 1)->widget()->setVisible(visible);
    field->setVisible(visible);
}

void RecordForm::addTargetRows()
{
    target_->addItems({tr("Launch a program"), tr("Attach to a running process"), tr("The whole system")});
    command_->setText(QSettings().value(commandKey).toString());
    command_->setPlaceholderText(tr("./program arguments"));
    folder_->setText(QSettings().value(folderKey, QDir::currentPath()).toString());
    process_->setEditable(true);
    process_->setInsertPolicy(QComboBox::NoInsert);
    process_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    process_->lineEdit()->setPlaceholderText(tr("A process id, or part of its command"));
    process_->completer()->setFilterMode(Qt::MatchContains);
    process_->completer()->setCompletionMode(QCompleter::PopupCompletion);
    seconds_->setSpecialValueText(tr("Until it is stopped"));
    addRow(tr("&Target:"), target_);
    addRow(tr("Co&mmand:"), withBrowser(command_, tr("Choose a Program")));
    addRow(tr("Pro&cess:"), process_);
    addRow(tr("&Duration:"), seconds_);
    addRow(tr("&Folder:"), withBrowser(folder_, tr("Choose a Folder")));
}

void RecordForm::addMethodRows()
{
    mode_->addItems({tr("Sample: find where in the code events happen"), tr("Count: follow exact ratios over time")});
    stacks_->addItems({tr("None"), tr("Frame pointers: small, if the code keeps them"),
                       tr("DWARF: works for any code, in larger files"), tr("LBR: needs a recent Intel CPU")});
    stacks_->setCurrentIndex(static_cast<int>(RecordRequest().stacks));
    auto* plan = new QPushButton(tr("&Plan…"));
    auto* reset = new QPushButton(tr("Reset"));
    reset->setObjectName("resetPlan");
    reset->setToolTip(tr("Go back to the usual events"));
    connect(plan, &QPushButton::clicked, this, &RecordForm::planRequested);
    connect(reset, &QPushButton::clicked, this, [this] { setPlan({}); });
    QWidget* events = sideBySide(events_, plan);
    events->layout()->addWidget(reset);
    addRow(tr("Met&hod:"), mode_);
    addRow(tr("Events:"), events);
    addRow(tr("Stac&ks:"), stacks_);
    addRow(tr("Fre&quency:"), frequency_);
    addRow(tr("Off-CPU:"), offCpu_);
    addRow(tr("&Interval:"), interval_);
    addRow(tr("CPUs:"), perCpu_);
}

QWidget* RecordForm::withBrowser(QLineEdit* field, const QString& title)
{
    auto* button = new QPushButton(tr("Browse…"));
    button->setAccessibleName(title);
    connect(button, &QPushButton::clicked, this, [this, field, title] {
        auto* dialog = new QFileDialog(this, title, folder());
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        if (field == output_) {
            dialog->setAcceptMode(QFileDialog::AcceptSave);
            dialog->setOption(QFileDialog::DontConfirmOverwrite); // Starting asks.
        } else {
            dialog->setFileMode(field == folder_ ? QFileDialog::Directory : QFileDialog::ExistingFile);
        }
        connect(dialog, &QFileDialog::fileSelected, this, [this, field](const QString& path) {
            field->setText(field == command_ ? QString::fromStdString(shellLine({path.toStdString()})) : path);
        });
        dialog->open();
    });
    return sideBySide(field, button);
}

void RecordForm::listProcesses()
{
    process_->clear();
    for (const QFileInfo& entry :
         QDir("/proc").entryInfoList({"[0-9]*"}, QDir::Dirs, QDir::Unsorted | QDir::Reversed)) {
        QFile file(entry.filePath() + "/cmdline");
        if ((entry.ownerId() != ::geteuid() && ::geteuid() != 0) || !file.open(QFile::ReadOnly))
            continue;
        if (const QByteArray command = file.read(200).replace('\0', ' '); !command.isEmpty())
            process_->addItem(entry.fileName() + "  " + shown(command.toStdString()));
    }
    process_->setCurrentIndex(-1);
}

void RecordForm::showRelevantRows()
{
    const int target = target_->currentIndex();
    const auto mode = static_cast<RecordMode>(mode_->currentIndex());
    const bool counting = mode == RecordMode::Count;
    showRow(command_->parentWidget(), target == Launch);
    showRow(process_, target == Attach);
    showRow(seconds_, target != Launch);
    for (QWidget* field : std::initializer_list<QWidget*>{stacks_, frequency_, offCpu_})
        showRow(field, !counting);
    showRow(interval_, counting);
    showRow(perCpu_, counting && target == System);
    output_->setPlaceholderText(tr("%1 in the folder").arg(shown(defaultOutput(mode))));

    QStringList ratios;
    for (const PlannedGroup& group : plan_.groups) {
        for (const std::string& name : group.ratios)
            ratios += shown(name);
    }
    constexpr qsizetype named = 3;
    if (ratios.isEmpty())
        events_->setText(counting ? tr("The usual ratios for this CPU") : tr("Cycles"));
    else if (ratios.size() <= named + 1)
        events_->setText(ratios.join(", "));
    else
        events_->setText(
            tr("%1 and %2 more")
                .arg(ratios.first(named).join(", "), number(static_cast<uint64_t>(ratios.size() - named))));
    findChild<QPushButton*>("resetPlan")->setVisible(!ratios.isEmpty());
}

void RecordForm::setPlan(Plan plan)
{
    // Several groups take turns, which suits counting better.
    if (plan.groups.size() > 1 && plan_.groups.empty())
        mode_->setCurrentIndex(static_cast<int>(RecordMode::Count));
    plan_ = std::move(plan);
    showRelevantRows();
}

void RecordForm::takeOver(const Profile& profile)
{
    const std::optional<PerfInvocation> perf = perfInvocationOf(profile.info);
    if (!perf || perf->program.empty())
        return;
    target_->setCurrentIndex(Launch);
    // As it is shown, so that the user sees all that will run.
    command_->setText(shown(perf->program));
    command_->setCursorPosition(0);
    const QFileInfo source(QFile::decodeName(profile.info.source.c_str()));
    const bool startsHere = QFileInfo::exists(command_->text().section(' ', 0, 0));
    folder_->setText(source.exists() && (!startsHere || source.isAbsolute()) ? source.absolutePath()
                                                                             : QDir::currentPath());
    output_->setText(source.isFile() ? source.absoluteFilePath() : QString());

    const std::string method = perf->valueOf({"--call-graph"}).value_or(perf->valueOf({"-g"}) ? "fp" : "");
    constexpr std::array methods{"", "fp", "dwarf", "lbr"};
    const auto* found = std::ranges::find(methods, method.substr(0, method.find(',')));
    stacks_->setCurrentIndex(static_cast<int>(found == methods.end() ? 0 : found - methods.begin()));
    if (const int frequency = QByteArray::fromStdString(perf->valueOf({"-F", "--freq"}).value_or("")).toInt();
        frequency > 0)
        frequency_->setValue(frequency);

    // What is recorded for findings comes with the usual events alone.
    const bool isUsual = std::ranges::any_of(perf->options, [](const auto& option) {
        return option.second.find("name=context-switches/") != npos || option.second.find("name=page-faults/") != npos;
    });
    // Those have switches too. Off-CPU adds a clock to their two events.
    const auto events = std::ranges::count_if(perf->options, [](const auto& option) { return option.first == "-e"; });
    offCpu_->setChecked(perf->valueOf({"--switch-events"}) && (!isUsual || events > 2));
    PlanRequest request{{}, &pmu::thisCpu()};
    for (const Event& event : profile.events) {
        if (!isUsual && !event.computed && !event.name.starts_with("context-switches") &&
            !event.name.starts_with("sched:"))
            request.ratios.push_back(countOf(event.name));
    }
    try {
        plan_ = makePlan(request, {});
    } catch (const Error&) {
        plan_ = {}; // The form shows the usual events in their place.
    }
    mode_->setCurrentIndex(static_cast<int>(RecordMode::Sample));
    showRelevantRows();
}

QString RecordForm::folder() const
{
    return QDir(withHome(folder_->text())).absolutePath();
}

RecordRequest RecordForm::request() const
{
    const QDir base(folder());
    if (!base.exists())
        throw Error(PCLENS_TEXT("%1: there is no such folder"), {nativePath(folder())});
    RecordRequest request{static_cast<RecordMode>(mode_->currentIndex()), plan_};
    if (plan_.groups.empty() && request.mode == RecordMode::Count) {
        Diagnostics ofOtherSets;
        const pmu::Cpu& cpu = pmu::thisCpu();
        request.plan =
            makePlan({defaultRatios(setsFor(ratioSets(ofOtherSets), cpu)), &cpu, 0, expectWatchdog(cpu)}, {});
    }

    const int target = target_->currentIndex();
    if (target == Launch) {
        std::vector<std::string>& words = request.command = shellWords(nativePath(command_->text()));
        if (words.empty())
            throw Error(PCLENS_TEXT("Enter the command to run."));
        if (words.front().find('/') != std::string::npos)
            words.front() = nativePath(base.absoluteFilePath(withHome(QFile::decodeName(words.front().c_str()))));
    } else {
        request.seconds = static_cast<unsigned>(seconds_->value());
    }
    if (target == Attach) {
        request.pids = {process_->currentText().trimmed().section(' ', 0, 0).toInt()};
        if (request.pids.front() <= 0)
            throw Error(PCLENS_TEXT("Choose a process from the list, or enter its id."));
    }
    request.wholeSystem = target == System;
    request.stacks = static_cast<Stacks>(stacks_->currentIndex());
    request.offCpu = offCpu_->isChecked();
    request.frequency = static_cast<unsigned>(frequency_->value());
    request.interval = static_cast<unsigned>(interval_->value());
    request.perCpu = perCpu_->isChecked() && request.wholeSystem;
    const QString output = output_->text().isEmpty() ? shown(defaultOutput(request.mode)) : withHome(output_->text());
    request.output = nativePath(base.absoluteFilePath(output));
    return request;
}

void RecordForm::remember() const
{
    QSettings().setValue(commandKey, command_->text());
    QSettings().setValue(folderKey, folder_->text());
}

} // namespace pclens
