#include "widgets/views/metrics/metrics_panel.h"

#include "widgets/common/colours.h"
#include "widgets/common/controls.h"
#include "widgets/common/diagnostic_list.h"
#include "widgets/common/flow_layout.h"
#include "widgets/common/keyboard.h"
#include "widgets/common/run_words.h"
#include "widgets/common/words.h"
#include "widgets/views/metrics/metric_editor.h"

#include <QAction>
#include <QBoxLayout>
#include <QHeaderView>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QToolButton>
#include <QTreeWidget>

namespace pclens {
namespace {

enum MetricColumn : uint8_t { NameColumn, CheckColumn };

/// Names an item across rebuilds: a metric's key, "builtin:NAME" or "group:NAME".
constexpr int keyRole = Qt::UserRole;
constexpr QLatin1StringView builtinPrefix("builtin:");

QString keyOf(const QTreeWidgetItem* item)
{
    return item->data(NameColumn, keyRole).toString();
}

bool isOpenAtFirst(const QTreeWidgetItem& item)
{
    return item.parent() == nullptr &&
           (keyOf(&item) == "group:events" || keyOf(&item) == "group:derived" || item.childCount() < 10);
}

/// Gives a row as many lines as its text needs, since the panel is narrower than most native names.
class WrappingDelegate : public QStyledItemDelegate {
public:
    explicit WrappingDelegate(QTreeWidget* tree) : QStyledItemDelegate(tree), tree_(tree) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyleOptionViewItem placed = option;
        const bool spans = tree_->isFirstColumnSpanned(index.row(), index.parent());
        placed.rect = {0, 0, spans ? tree_->viewport()->width() : tree_->columnWidth(NameColumn), 1};
        for (QModelIndex level = index; level.isValid(); level = level.parent())
            placed.rect.adjust(tree_->indentation(), 0, 0, 0);
        return QStyledItemDelegate::sizeHint(placed, index);
    }

private:
    QTreeWidget* tree_;
};

void showCheck(QTreeWidgetItem* item, const PeriodCheck& check)
{
    item->setText(CheckColumn, phraseOf(check.word()));
    item->setToolTip(CheckColumn, plainTip(explanationOf(check)));
}

} // namespace

MetricsPanel::MetricsPanel(Controller& controller, QWidget* parent)
    : QWidget(parent), controller_(controller), tree_(new QTreeWidget), new_(new QAction(tr("&New Metric…"), this)),
      edit_(new QAction(tr("&Edit Metric…"), this)), remove_(new QAction(tr("&Remove Metric"), this))
{
    tree_->setObjectName("metrics");
    tree_->setAccessibleName(tr("Metrics"));
    setColumns(*tree_, {{tr("Metric"), tr("A tick gives a metric a column in the tables. The current one is bold.")},
                        {tr("Period"), tr("The period check: whether all samples have the same period.")}});
    tree_->header()->setStretchLastSection(false);
    tree_->header()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);
    tree_->header()->setSectionResizeMode(CheckColumn, QHeaderView::ResizeToContents);
    tree_->setIndentation(fontMetrics().height() * 3 / 4);
    tree_->setWordWrap(true);
    tree_->setItemDelegateForColumn(NameColumn, new WrappingDelegate(tree_));
    connect(tree_->header(), &QHeaderView::sectionResized, tree_, &QTreeView::doItemsLayout, Qt::QueuedConnection);
    tree_->setExpandsOnDoubleClick(false);

    tree_->setContextMenuPolicy(Qt::ActionsContextMenu);
    tree_->addActions(commands());

    new_->setObjectName("newMetric");
    new_->setShortcut(QKeySequence("Ctrl+M"));
    new_->setIconText(tr("New…"));
    edit_->setObjectName("editMetric");
    edit_->setShortcut(QKeySequence("F2"));
    edit_->setIconText(tr("Edit…"));
    remove_->setObjectName("removeMetric");
    remove_->setShortcut(QKeySequence("Ctrl+Shift+M"));
    remove_->setIconText(tr("Remove"));
    auto* row = new FlowLayout;
    for (QAction* command : commands()) {
        auto* button = new QToolButton;
        button->setDefaultAction(command);
        row->addWidget(button);
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 4, 4, 4);
    column->addLayout(row);
    column->addWidget(tree_);

    connect(new_, &QAction::triggered, this, [this] { edit({}); });
    connect(edit_, &QAction::triggered, this, [this] { edit({currentDerived()->name, currentDerived()->expression}); });
    connect(remove_, &QAction::triggered, this,
            [this] { controller_.removeMetric(std::string(currentDerived()->name)); });
    connect(tree_, &QTreeWidget::itemDoubleClicked, this, &MetricsPanel::activateCurrent);
    onKeys(tree_, {Qt::Key_Return, Qt::Key_Enter}, [this] { activateCurrent(); });
    onPaletteChange(this, [this] {
        if (controller_.dataset())
            rebuild();
    });
    connect(tree_, &QTreeWidget::currentItemChanged, this, &MetricsPanel::updateCommands);
    connect(tree_, &QTreeWidget::itemChanged, this, &MetricsPanel::tick);
    connect(&controller, &Controller::changed, this, [this](unsigned what) {
        if ((what & Controller::NewData) != 0)
            tree_->clear();
        if ((what & Controller::NewMetrics) != 0)
            rebuild();
    });
    updateCommands();
}

void MetricsPanel::activateCurrent()
{
    const std::string key = tree_->currentItem() != nullptr ? keyOf(tree_->currentItem()).toStdString() : "";
    if (edit_->isEnabled())
        edit_->trigger();
    else if (controller_.findMetric(key) != nullptr)
        QMetaObject::invokeMethod(this, [this, key] { controller_.setCurrentMetric(key); }, Qt::QueuedConnection);
}

void MetricsPanel::edit(const MetricDefinition& definition)
{
    (new MetricEditor(controller_, definition, window()))->open();
}

const Metric* MetricsPanel::currentDerived() const
{
    for (const QTreeWidgetItem* item = tree_->currentItem(); item != nullptr; item = item->parent()) {
        if (keyOf(item).startsWith("metric:"))
            return controller_.findMetric(keyOf(item).toStdString());
    }
    return nullptr;
}

void MetricsPanel::updateCommands()
{
    new_->setEnabled(static_cast<bool>(controller_.dataset()));
    edit_->setEnabled(currentDerived() != nullptr);
    // A ratio that is there unasked can only be hidden.
    remove_->setEnabled(
        currentDerived() != nullptr &&
        std::ranges::count(controller_.workspace().metrics, currentDerived()->name, &MetricDefinition::name) > 0);
}

void MetricsPanel::tick(const QTreeWidgetItem* item)
{
    // Later, because the change rebuilds the tree that is still handling the click.
    QMetaObject::invokeMethod(
        this,
        [this, key = keyOf(item), ticked = item->checkState(NameColumn) == Qt::Checked] {
            if (!key.startsWith(builtinPrefix))
                controller_.setShown(key.toStdString(), ticked);
            else if (const MetricDefinition* builtin =
                         controller_.catalog().find(key.mid(builtinPrefix.size()).toStdString()))
                controller_.defineMetric(MetricDefinition(*builtin));
        },
        Qt::QueuedConnection);
}

void MetricsPanel::rebuild()
{
    QHash<QString, bool> expanded;
    for (QTreeWidgetItemIterator item(tree_); *item != nullptr; ++item)
        expanded[keyOf(*item)] = (*item)->isExpanded();
    const QString current = tree_->currentItem() != nullptr ? keyOf(tree_->currentItem()) : QString();
    const int scrolled = tree_->verticalScrollBar()->value();

    const QSignalBlocker quiet(tree_);
    tree_->clear();
    QTreeWidgetItem* events = addGroup(tr("Events"), "events");
    QTreeWidgetItem* derived = addGroup(tr("Derived metrics"), "derived");
    for (const Metric& metric : controller_.metrics())
        addMetric(Controller::keyOf(metric).starts_with("event:") ? events : derived, metric);
    if (derived->childCount() == 0) {
        auto* hint = new QTreeWidgetItem(derived, {tr("Click New, or tick one below")});
        hint->setFlags(Qt::ItemIsEnabled);
        hint->setToolTip(NameColumn, hint->text(NameColumn));
        hint->setForeground(NameColumn, dimColour(palette()));
        hint->setFirstColumnSpanned(true);
    }
    addBuiltins();

    for (QTreeWidgetItemIterator item(tree_); *item != nullptr; ++item) {
        const QString key = keyOf(*item);
        (*item)->setExpanded(key.isEmpty() || expanded.value(key, isOpenAtFirst(**item)));
        if (!key.isEmpty() && key == current)
            tree_->setCurrentItem(*item);
    }
    tree_->verticalScrollBar()->setValue(scrolled);
    updateCommands();
}

QTreeWidgetItem* MetricsPanel::addGroup(const QString& title, const QString& key)
{
    auto* group = new QTreeWidgetItem(tree_, {title});
    group->setData(NameColumn, keyRole, "group:" + key);
    group->setToolTip(NameColumn, plainTip(title));
    group->setFirstColumnSpanned(true);
    group->setFlags(Qt::ItemIsEnabled);
    group->setForeground(NameColumn, dimColour(palette()));
    return group;
}

void MetricsPanel::addDetails(QTreeWidgetItem* item, EventId id)
{
    const Event& event = controller_.profile().events[id];
    const QString count = countedSamples(controller_.profile(), event.samples.totalCount());
    const QString samples = count.isEmpty() ? tr("sums") : count;
    const QString period = tr("period %1").arg(periodText(checkPeriods(controller_.profile(), {id}), event.unit));
    const QString size = event.unit.empty()
                             ? tr("%1, a count", "how many samples; the event has no unit").arg(samples)
                             : tr("%1, in %2", "how many samples, and the unit").arg(samples, shown(event.unit));
    for (const QString& text : {size, event.sampled ? period : QString()}) {
        if (text.isEmpty())
            continue;
        auto* line = new QTreeWidgetItem(item, {text});
        line->setFirstColumnSpanned(true);
        line->setForeground(NameColumn, dimColour(palette()));
        line->setToolTip(NameColumn,
                         plainTip(tr("As recorded, before any filter. The period is how much one sample stands for.")));
    }
}

void MetricsPanel::addMetric(QTreeWidgetItem* group, const Metric& metric)
{
    const std::string key = Controller::keyOf(metric);
    auto* item = new QTreeWidgetItem(group, {shown(metric.name)});
    item->setData(NameColumn, keyRole, QString::fromStdString(key));
    item->setCheckState(NameColumn, controller_.isShown(metric) ? Qt::Checked : Qt::Unchecked);
    item->setToolTip(NameColumn, metricTip(controller_.profile(), metric));
    if (!metric.diagnostics.all().empty())
        item->setIcon(NameColumn, iconOf(metric.diagnostics.all().front().severity));
    QFont font = tree_->font();
    font.setBold(key == Controller::keyOf(controller_.currentMetric()));
    item->setFont(NameColumn, font);
    showCheck(item, metric.period);
    if (metric.expression.empty()) {
        if (!metric.events().empty())
            addDetails(item, metric.events().front());
        return;
    }

    auto* native = new QTreeWidgetItem(item, {"= " + shown(metric.nativeName)});
    native->setFirstColumnSpanned(true);
    native->setToolTip(NameColumn, plainTip(tr("Native name: %1").arg(shown(metric.nativeName))));
    for (const SetUse& use : metric.sets)
        addSet(item, use);
}

void MetricsPanel::addSet(QTreeWidgetItem* parent, const SetUse& use)
{
    const Profile& profile = controller_.profile();
    const auto add = [&](QTreeWidgetItem* under, const MetricSet& events, const std::string& suffix) {
        const std::string name = nativeName(profile, events) + suffix;
        auto* item = new QTreeWidgetItem(under, {shown(name)});
        const bool one = events.size() == 1;
        item->setToolTip(NameColumn, one ? metricTip(profile, rawMetric(profile, events.front()))
                                         : plainTip(tr("%1 selects %2").arg(shown(use.text), shown(name))));
        showCheck(item, checkPeriods(profile, events));
        if (one)
            addDetails(item, events.front());
        return item;
    };
    QTreeWidgetItem* set = add(parent, use.events, use.filter.passesAll() ? "" : "{" + use.filter.text() + "}");
    for (const EventId event : use.events.size() > 1 ? use.events : MetricSet())
        add(set, {event}, "");
}

void MetricsPanel::addBuiltins()
{
    const Catalog& catalog = controller_.catalog();
    QTreeWidgetItem* group = nullptr;
    for (const Builtin& builtin : catalog.builtins()) {
        if (!builtin.available || controller_.findMetric("metric:" + builtin.name) != nullptr)
            continue;
        if (group == nullptr || keyOf(group) != "group:" + shown(builtin.group))
            group = addGroup(tr("Built in: %1").arg(phraseOf(builtin.group)), shown(builtin.group));
        auto* item = new QTreeWidgetItem(group, {shown(builtin.name)});
        item->setData(NameColumn, keyRole, builtinPrefix + shown(builtin.name));
        item->setCheckState(NameColumn, Qt::Unchecked);
        item->setFirstColumnSpanned(true);
        item->setToolTip(NameColumn, plainTip(phraseOf(builtin.description) + '\n' + shown(builtin.expression)));
    }
}

} // namespace pclens
