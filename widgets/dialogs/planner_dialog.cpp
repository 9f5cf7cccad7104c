#include "widgets/dialogs/planner_dialog.h"

#include "core/record/perf_command.h"
#include "widgets/common/controls.h"
#include "widgets/common/diagnostic_list.h"
#include "widgets/common/flow_layout.h"
#include "widgets/common/words.h"
#include "widgets/dialogs/event_picker.h"
#include "widgets/dialogs/ratio_picker.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QSplitter>
#include <QTabWidget>
#include <QTimer>
#include <QTreeWidget>

namespace pclens {

PlannerDialog::PlannerDialog(QWidget* parent)
    : QDialog(parent), cpu_(new QComboBox), counters_(new QSpinBox),
      watchdog_(new QCheckBox(tr("The NMI &watchdog takes a counter"))), ratios_(new RatioPicker),
      events_(new EventPicker), summary_(plainLabel()), groups_(new QTreeWidget), notes_(new DiagnosticList),
      record_(new QPushButton(tr("&Record…")))
{
    setWindowTitle(tr("Plan Counters"));
    auto* tabs = new QTabWidget;
    tabs->addTab(ratios_, tr("Ra&tios"));
    tabs->addTab(events_, tr("&Events"));
    auto* splitter = new QSplitter;
    splitter->addWidget(tabs);
    splitter->addWidget(makeResults());
    splitter->setChildrenCollapsible(false);
    splitter->setSizes({6500, 3500});

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(record_, QDialogButtonBox::ActionRole);
    record_->setObjectName("record");
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(makeSettings());
    layout->addWidget(splitter, 1);
    layout->addWidget(buttons);
    // Enter belongs to the field that has the focus.
    for (QPushButton* button : findChildren<QPushButton*>())
        button->setAutoDefault(false);
    resizeInLines(*this, 88, 48);

    // Ticking a set changes each of its ratios.
    auto* soon = new QTimer(this);
    soon->setSingleShot(true);
    const auto changed = [soon] { soon->start(0); };
    connect(soon, &QTimer::timeout, this, &PlannerDialog::replan);
    connect(ratios_, &RatioPicker::changed, this, changed);
    connect(events_, &EventPicker::changed, this, changed);
    connect(counters_, &QSpinBox::valueChanged, this, changed);
    connect(watchdog_, &QCheckBox::toggled, this, changed);
    connect(cpu_, &QComboBox::currentIndexChanged, this, &PlannerDialog::useCpu);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(record_, &QPushButton::clicked, this, [this] { emit recordRequested(plan_); });
    useCpu();
}

QLayout* PlannerDialog::makeSettings()
{
    cpu_->setObjectName("cpu");
    for (const pmu::Cpu& each : pmu::knownCpus()) {
        const bool here = &each == &pmu::thisCpu();
        const QString title = translated(Message{each.title});
        cpu_->addItem(here ? tr("%1 (this machine)").arg(title) : title, shown(each.name));
        if (here)
            cpu_->setCurrentIndex(cpu_->count() - 1);
    }
    counters_->setObjectName("counters");
    counters_->setRange(0, 32);
    counters_->setSpecialValueText(tr("All that it can count"));
    counters_->setToolTip(tr("Small virtual machines often have fewer counters than their CPU."));

    auto* row = new FlowLayout;
    row->addWidget(captionFor(cpu_, tr("C&PU:")));
    row->addWidget(cpu_);
    row->addWidget(captionFor(counters_, tr("Events in a &group:")));
    row->addWidget(counters_);
    row->addWidget(watchdog_);
    return row;
}

QWidget* PlannerDialog::makeResults()
{
    summary_->setObjectName("summary");
    groups_->setObjectName("groups");
    groups_->setAccessibleName(tr("Groups"));
    setColumns(*groups_, {{tr("Group"), tr("The events of a group are counted together, so their ratios are exact.")},
                          {tr("Share of the time"), tr("Groups that need the same counters take turns.")}});
    groups_->setTextElideMode(Qt::ElideMiddle);
    groups_->header()->setStretchLastSection(false);
    groups_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    groups_->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);

    auto* results = new QWidget;
    auto* grid = new QGridLayout(results);
    grid->setContentsMargins(fontMetrics().height() / 2, 0, 0, 0);
    grid->addWidget(summary_, 0, 0, 1, 3);
    grid->addWidget(groups_, 1, 0, 1, 3);
    grid->addWidget(notes_, 2, 0, 1, 3);
    grid->setRowStretch(1, 1);
    for (const RecordMode mode : {RecordMode::Count, RecordMode::Sample}) {
        const bool counting = mode == RecordMode::Count;
        auto* line = commands_.at(static_cast<size_t>(mode)) = new QLineEdit;
        line->setObjectName(counting ? "countCommand" : "sampleCommand");
        line->setReadOnly(true);
        auto* copy = new QPushButton(tr("Copy"));
        copy->setAccessibleName(counting ? tr("Copy the perf stat command") : tr("Copy the perf record command"));
        copy->setEnabled(false);
        connect(copy, &QPushButton::clicked, this, [line] { QApplication::clipboard()->setText(line->text()); });
        connect(line, &QLineEdit::textChanged, copy,
                [copy](const QString& text) { copy->setEnabled(!text.isEmpty()); });
        const int row = grid->rowCount();
        grid->addWidget(captionFor(line, counting ? tr("To cou&nt:") : tr("To &sample:")), row, 0);
        grid->addWidget(line, row, 1);
        grid->addWidget(copy, row, 2);
    }
    return results;
}

const pmu::Cpu& PlannerDialog::cpu() const
{
    return pmu::knownCpus().at(static_cast<size_t>(cpu_->currentIndex()));
}

void PlannerDialog::useCpu()
{
    watchdog_->setChecked(expectWatchdog(cpu()));
    events_->setCpu(cpu());
    ratios_->setCpu(cpu());
}

void PlannerDialog::replan()
{
    const auto counters = static_cast<unsigned>(counters_->value());
    watchdog_->setEnabled(counters == 0);
    PlanRequest request{ratios_->chosen(), &cpu(), counters, watchdog_->isChecked(), ratios_->all()};
    for (const Ratio& count : events_->chosen())
        request.ratios.push_back(count);
    if (request.ratios.empty()) {
        job_.cancel();
        showPlan({}, tr("Tick the ratios or the events that you want."));
        return;
    }
    showPlan({}, tr("Searching for the fewest groups…"));
    job_.start([request](Progress& progress) { return makePlan(request, progress); },
               [this](const auto& plan) {
                   const QString text = plan->optimal ? tr("Groups: %1, proven to be the fewest.")
                                                      : tr("Groups: %1, perhaps not the fewest.");
                   showPlan(*plan, text.arg(number(plan->groups.size())));
               },
               [this](const QString& cause) { showPlan({}, cause); });
}

void PlannerDialog::showPlan(Plan plan, const QString& summary)
{
    plan_ = std::move(plan);
    summary_->setText(summary);
    notes_->setDiagnostics(plan_.diagnostics);
    groups_->clear();
    for (uint64_t count = 0; const PlannedGroup& group : plan_.groups) {
        auto* item = new QTreeWidgetItem(groups_, {tr("Group %1 on %2").arg(number(++count), shown(group.pmu)),
                                                   tr("%1%").arg(qRound(100 * group.share))});
        QFont bold = font();
        bold.setBold(true);
        item->setFont(0, bold);
        auto* ratios = new QTreeWidgetItem(item, {tr("Ratios")});
        for (const std::string& name : group.ratios)
            new QTreeWidgetItem(ratios, {shown(name)});
        auto* events = new QTreeWidgetItem(item, {tr("Events")});
        for (const PlannedEvent& event : group.events) {
            auto* row = new QTreeWidgetItem(events, {shown(event.name)});
            row->setFirstColumnSpanned(true);
            row->setToolTip(0, plainTip(shown(event.perfEvent)));
        }
    }
    groups_->expandAll();

    for (const RecordMode mode : {RecordMode::Count, RecordMode::Sample}) {
        QLineEdit* line = commands_.at(static_cast<size_t>(mode));
        const std::string command = commandFor(plan_, mode);
        line->setMaxLength(std::max(static_cast<int>(command.size()), 1));
        line->setText(QString::fromStdString(command));
        line->setCursorPosition(0);
    }
    const bool here = &cpu() == &pmu::thisCpu() || cpu().ids.empty();
    record_->setEnabled(here && !plan_.groups.empty());
    record_->setToolTip(here ? QString() : tr("This plan is for another CPU. Copy a command and run it there."));
}

} // namespace pclens
