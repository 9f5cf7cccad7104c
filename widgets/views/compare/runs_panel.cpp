#include "widgets/views/compare/runs_panel.h"

#include "core/present/subtitles.h"
#include "core/query/figure.h"
#include "core/session/open.h"
#include "core/session/run_work.h"
#include "core/support/text.h"
#include "widgets/common/controls.h"
#include "widgets/common/flow_layout.h"
#include "widgets/common/paths.h"
#include "widgets/common/words.h"

#include <QBoxLayout>
#include <QDateTime>
#include <QFileDialog>
#include <QHeaderView>
#include <QInputDialog>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QTimer>
#include <QTreeWidget>

namespace pclens {
namespace {

enum ListColumn : uint8_t { LabelColumn, RoleColumn, WorkColumn, FileColumn };

/// False unless both files are there to tell.
bool isOlder(const Dataset& first, const Dataset& second)
{
    const auto timeOf = [](const Dataset& dataset) {
        return QFileInfo(QFile::decodeName(dataset.profile->info.source.c_str())).lastModified();
    };
    return timeOf(first).isValid() && timeOf(second).isValid() && timeOf(first) < timeOf(second);
}

} // namespace

std::string freshLabel(const Dataset& dataset, const std::vector<LabelledRun>& runs)
{
    std::string name(baseName(dataset.profile->info.source));
    if (name.empty())
        name = "run";
    std::string label = name;
    for (int number = 2; std::ranges::count(runs, label, &LabelledRun::label) > 0; ++number)
        label = name + " " + std::to_string(number);
    return label;
}

ReadRuns readRuns(const QStringList& paths, const std::string& label, const ReadOptions& options, Progress& progress)
{
    ReadRuns read;
    for (const QString& path : paths) {
        try {
            const Input input(nativePath(path), options, progress);
            if (label.empty() && !input.runs().empty())
                read.runs.insert(read.runs.end(), input.runs().begin(), input.runs().end());
            else
                read.runs.push_back({label, input.resolve({}, progress)});
        } catch (const Error& error) {
            read.failures.push_back(error.message());
        }
    }
    return read;
}

std::vector<std::string> labelsOf(const std::vector<LabelledRun>& runs)
{
    std::vector<std::string> labels;
    for (const LabelledRun& run : runs) {
        if (std::ranges::count(labels, run.label) == 0)
            labels.push_back(run.label);
    }
    return labels;
}

RunsPanel::RunsPanel(Controller& controller)
    : controller_(controller), list_(new QTreeWidget), failure_(errorLabel()), progress_(new QProgressBar),
      cancel_(new QPushButton(tr("Cancel")))
{
    list_->setAccessibleName(tr("Runs"));
    setColumns(*list_, {{tr("Label"), tr("Runs with the same label are repeats.")},
                        {tr("Role"), tr("The first label is the baseline, and the last is judged against it.")},
                        {tr("Work"), tr("How many requests or iterations the run did. Costs are compared per unit.")},
                        {tr("File"), tr("The file that the run was read from.")}});
    list_->setRootIsDecorated(false);
    list_->setTextElideMode(Qt::ElideMiddle);
    list_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    list_->header()->setDefaultSectionSize(22 * fontMetrics().averageCharWidth());
    list_->setFixedHeight(6 * (fontMetrics().height() + 2));
    failure_->setObjectName("failure");

    auto* actions = new FlowLayout;
    const auto add = [&](const char* name, const QString& text, const std::function<bool()>& usable, auto act) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        connect(button, &QPushButton::clicked, this, act);
        actions->addWidget(button);
        buttons_.emplace_back(button, usable);
    };
    const auto idle = [this] { return reading_.progress() == nullptr; };
    const auto chosen = [this] { return current() >= 0; };
    const auto relabel = [this] { list_->editItem(list_->currentItem(), LabelColumn); };
    add("addRuns", tr("Add Runs…"), idle, [this] { askFiles({}); });
    add(
        "repeats", tr("Add Repeats…"), [=] { return idle() && chosen(); },
        [this] { askFiles(listed()[static_cast<size_t>(current())].label); });
    add(
        "open", tr("Add Open Profile"),
        [this] {
            return std::ranges::none_of(
                listed(), [&](const LabelledRun& run) { return run.dataset.profile == controller_.dataset().profile; });
        },
        [this] {
            std::vector<LabelledRun> runs = listed();
            runs.push_back({freshLabel(controller_.dataset(), runs), controller_.dataset()});
            commit(runs, static_cast<int>(runs.size()) - 1);
        });
    add("relabel", tr("Relabel"), chosen, relabel);
    add("work", tr("Work…"), [=] { return idle() && chosen(); }, [this] { askWork(); });
    add("remove", tr("Remove"), chosen, [this] {
        std::vector<LabelledRun> runs = listed();
        runs.erase(runs.begin() + current());
        commit(runs, std::min(current(), static_cast<int>(runs.size()) - 1));
    });
    add("up", tr("Up"), [this] { return current() > 0; }, [this] { moveBy(-1); });
    add(
        "down", tr("Down"), [=, this] { return chosen() && current() + 1 < list_->topLevelItemCount(); },
        [this] { moveBy(1); });

    auto* waiting = new QHBoxLayout;
    waiting->addWidget(progress_, 1);
    waiting->addWidget(cancel_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(list_);
    layout->addLayout(actions);
    layout->addLayout(waiting);
    layout->addWidget(failure_);

    connect(cancel_, &QPushButton::clicked, this, [this] {
        reading_.cancel();
        showState();
    });
    connect(list_, &QTreeWidget::currentItemChanged, this, &RunsPanel::showState);
    connect(list_, &QTreeWidget::itemActivated, this, relabel);
    connect(list_, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem* item) {
        const int row = list_->indexOfTopLevelItem(item);
        std::vector<LabelledRun> runs = listed();
        if (const QString label = item->text(LabelColumn).trimmed(); !label.isEmpty())
            runs[static_cast<size_t>(row)].label = label.toStdString();
        // Later, because the list is made anew and still needs this item.
        QTimer::singleShot(0, this, [this, runs, row] { commit(runs, row); });
    });
    connect(&controller, &Controller::changed, this, [this](unsigned what) {
        if ((what & Controller::NewData) != 0) {
            reading_.cancel();
            offersOpenProfile_ = true;
            failure_->hide();
        }
        if ((what & (Controller::NewData | Controller::NewRuns)) != 0)
            showRuns();
    });
    showRuns();
}

std::vector<LabelledRun> RunsPanel::listed() const
{
    if (controller_.runs().empty() && offersOpenProfile_ && controller_.dataset())
        return {{freshLabel(controller_.dataset(), {}), controller_.dataset()}};
    return controller_.runs();
}

bool RunsPanel::showsFailure() const
{
    return !failure_->isHidden();
}

int RunsPanel::current() const
{
    return list_->currentIndex().row();
}

void RunsPanel::commit(std::vector<LabelledRun> runs, int selected)
{
    offersOpenProfile_ = false;
    controller_.setRuns(std::move(runs));
    list_->setCurrentItem(list_->topLevelItem(selected));
}

void RunsPanel::moveBy(int step)
{
    std::vector<LabelledRun> runs = listed();
    const int target = current() + step;
    std::swap(runs[static_cast<size_t>(current())], runs[static_cast<size_t>(target)]);
    commit(runs, target);
}

void RunsPanel::askFiles(const std::string& label)
{
    auto* dialog = new QFileDialog(this, label.empty() ? tr("Add Runs") : tr("Add Repeats of %1").arg(shown(label)),
                                   QFileInfo(QFile::decodeName(controller_.profile().info.source.c_str())).path());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFiles);
    connect(dialog, &QFileDialog::filesSelected, this,
            [this, label](const QStringList& paths) { addFiles(paths, label); });
    dialog->open();
}

void RunsPanel::askWork()
{
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Work"));
    dialog->setLabelText(tr("The requests or iterations in each run of this label, or the path of this run's benchmark "
                            "JSON.\nLeave it empty to compare whole runs."));
    connect(dialog, &QInputDialog::textValueSelected, this,
            [this](const QString& text) { setWorkOfCurrent(text.trimmed()); });
    dialog->open();
}

void RunsPanel::setWorkOfCurrent(const QString& text)
{
    bool isNumber = false;
    const double amount = QLocale().toDouble(text, &isNumber);
    const std::string given = nativePath(isNumber ? QString::number(amount, 'g', 17) : withHome(text));
    reading_.start(
        [runs = listed(), row = static_cast<size_t>(current()), given, isNumber](Progress& progress) {
            std::vector<LabelledRun> changed = runs;
            changed[row].work = 0;
            if (!given.empty())
                setWork(changed[row], given, progress);
            for (LabelledRun& run : changed) {
                if (run.label == runs[row].label && (isNumber || given.empty()))
                    run.work = changed[row].work;
            }
            return changed;
        },
        [this, row = current()](const std::shared_ptr<const std::vector<LabelledRun>>& runs) { commit(*runs, row); },
        [this](const QString& cause) { showFailure(cause); });
    showFailure({});
}

void RunsPanel::showFailure(const QString& cause)
{
    failure_->setText(cause);
    failure_->setVisible(!cause.isEmpty());
    showState();
}

void RunsPanel::addFiles(const QStringList& paths, const std::string& label)
{
    const auto fail = [this](const QString& cause) { showFailure(cause); };
    reading_.start([paths, label, options = controller_.readOptions()](
                       Progress& progress) { return readRuns(paths, label, options, progress); },
                   [this, fail](const std::shared_ptr<const ReadRuns>& read) {
                       std::vector<LabelledRun> runs = listed();
                       for (const auto& [given, dataset, work, usage] : read->runs)
                           runs.push_back({given.empty() ? freshLabel(dataset, runs) : given, dataset, work, usage});
                       // People open the new run and then add the old one.
                       if (controller_.runs().empty() && runs.size() == 2 && read->runs.size() == 1 &&
                           isOlder(runs[1].dataset, runs[0].dataset))
                           std::swap(runs[0], runs[1]);
                       if (!read->runs.empty())
                           commit(runs, static_cast<int>(runs.size()) - 1);
                       QStringList causes;
                       for (const Message& failure : read->failures)
                           causes << translated(failure);
                       fail(causes.join('\n'));
                   },
                   fail);
    fail({});
    emit readingStarted();
}

void RunsPanel::showRuns()
{
    const std::vector<LabelledRun> runs = listed();
    const std::vector<std::string> labels = labelsOf(runs);
    list_->clear();
    for (const auto& [label, dataset, work, usage] : runs) {
        QString role = label == labels.back() ? tr("judged") : tr("shown beside");
        if (label == labels.front())
            role = tr("baseline");
        auto* item = new QTreeWidgetItem({shown(label), role, work > 0 ? number(formatValue(work, "")) : QString(),
                                          shown(dataset.profile->info.source)});
        item->setFlags(item->flags() | Qt::ItemIsEditable);
        item->setToolTip(LabelColumn, plainTip(shown(label)));
        item->setToolTip(FileColumn, plainTip(translated(runSubtitle(*dataset.profile))));
        list_->addTopLevelItem(item);
    }
    list_->setCurrentItem(list_->topLevelItem(0));
    showState();
}

void RunsPanel::showState()
{
    for (const auto& [button, usable] : buttons_)
        button->setEnabled(controller_.dataset() && usable());
    const Progress* progress = reading_.progress();
    progress_->setVisible(progress != nullptr);
    cancel_->setVisible(progress != nullptr);
    if (progress == nullptr)
        return;
    progress_->setFormat(translated(Message{progress->stage()}) + " %p%");
    progress_->setValue(static_cast<int>(100 * progress->fraction()));
    QTimer::singleShot(100, this, &RunsPanel::showState);
}

} // namespace pclens
