#include "widgets/dialogs/event_picker.h"

#include "widgets/common/diagnostic_list.h"
#include "widgets/common/words.h"
#include "widgets/dialogs/picker_parts.h"

#include <QCheckBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace pclens {

EventPicker::EventPicker()
    : tree_(makeTree("events", tr("Events"),
                     {{tr("Event"), tr("Tick an event to count it by itself.")},
                      {tr("Here"), tr("Whether this machine lets you count the event.")},
                      {tr("Description"), tr("What the event counts.")},
                      {tr("Encoding"), tr("How the event is given to perf.")}})),
      search_(makeField("eventSearch", tr("Search names, codes and descriptions"))),
      onlyOpening_(new QCheckBox(tr("&Only those that open here"))), details_(plainLabel()),
      problems_(new DiagnosticList)
{
    auto* top = new QHBoxLayout;
    top->addWidget(search_, 1);
    top->addWidget(onlyOpening_);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(top);
    layout->addWidget(tree_, 1);
    layout->addWidget(details_);
    layout->addWidget(problems_);
    const int letter = fontMetrics().averageCharWidth();
    tree_->setColumnWidth(Name, 42 * letter);
    tree_->setColumnWidth(Status, 14 * letter);
    tree_->setColumnWidth(Encoding, 34 * letter);
    tree_->header()->setStretchLastSection(false);
    tree_->header()->setSectionResizeMode(Description, QHeaderView::Stretch);

    connect(tree_, &QTreeWidget::itemChanged, this, &EventPicker::changed);
    connect(search_, &QLineEdit::textChanged, this, &EventPicker::filter);
    connect(onlyOpening_, &QCheckBox::toggled, this, &EventPicker::filter);
    connect(tree_, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        details_->setText(item == nullptr ? QString() : item->data(Name, Qt::StatusTipRole).toString());
    });
}

void EventPicker::setCpu(const pmu::Cpu& cpu)
{
    cpu_ = &cpu;
    loaded_ = false;
    job_.cancel();
    tree_->clear();
    problems_->setDiagnostics({});
    const bool here = &cpu == &pmu::thisCpu();
    onlyOpening_->setVisible(here);
    tree_->setColumnHidden(Status, !here);
    if (isVisible())
        load();
}

std::vector<Ratio> EventPicker::chosen() const
{
    std::vector<Ratio> counts;
    for (QTreeWidgetItemIterator item(tree_, QTreeWidgetItemIterator::Checked); *item != nullptr; ++item)
        counts.push_back(countOf((*item)->data(Name, Qt::AccessibleTextRole).toString().toStdString()));
    return counts;
}

void EventPicker::showEvent(QShowEvent* /*event*/)
{
    if (loaded_)
        return;
    search_->setFocus();
    load();
}

void EventPicker::load()
{
    loaded_ = true;
    details_->setText(tr("Listing events…"));
    job_.start([cpu = cpu_](Progress&) { return pmu::listEvents(*cpu); }, [this](const auto& pmus) { fill(*pmus); },
               [this](const QString& cause) { details_->setText(cause); });
}

void EventPicker::fill(const std::vector<pmu::ListedPmu>& pmus)
{
    const QSignalBlocker quiet(tree_);
    const QStringList statuses{"", tr("opens"), tr("unsupported"), tr("forbidden")};
    for (const pmu::ListedPmu& pmu : pmus) {
        auto* root = new QTreeWidgetItem(tree_, {translated(pmu.title)});
        root->setFirstColumnSpanned(true);
        root->setExpanded(std::ranges::any_of(pmu.events, &pmu::ListedEvent::plannable));
        QTreeWidgetItem* parent = root;
        for (const pmu::ListedEvent& event : pmu.events) {
            const QString name = shown(event.name);
            const QString description = translated(event.description);
            auto* item =
                new QTreeWidgetItem(event.isMask ? parent : root, {event.isMask ? name.section('.', 1) : name,
                                                                   statuses[static_cast<int>(event.availability)],
                                                                   description, shown(event.encoding)});
            parent = event.isMask ? parent : item;
            // The column past the last is not shown, but is searched.
            item->setText(FullName, name);
            item->setData(Name, Qt::AccessibleTextRole, name);
            item->setData(Name, Qt::StatusTipRole, name + "   " + shown(event.encoding) + '\n' + description);
            item->setData(Name, opensRole, event.availability == pmu::Availability::Opens);
            if (event.plannable)
                item->setCheckState(Name, Qt::Unchecked);
        }
    }
    details_->setText(tr("Tick an event to count it by itself. Select one to read all about it."));
    problems_->setDiagnostics(pmu::whyEventsDoNotOpen(pmus));
    filter();
}

void EventPicker::filter()
{
    showMatches(tree_, search_->text(), onlyOpening_->isChecked() && !onlyOpening_->isHidden());
}

} // namespace pclens
