#include "app/window/workbench.h"

#include "core/analysis/feeds.h"
#include "core/analysis/sharing.h"
#include "core/metrics/top_down.h"
#include "core/model/capabilities.h"
#include "widgets/views/balance/balance_view.h"
#include "widgets/views/calls_view.h"
#include "widgets/views/charts/charts_view.h"
#include "widgets/views/code/code_view.h"
#include "widgets/views/compare/compare_view.h"
#include "widgets/views/flame/flame_view.h"
#include "widgets/views/graph/graph_view.h"
#include "widgets/views/metrics/metrics_panel.h"
#include "widgets/views/notes_panel.h"
#include "widgets/views/profile_view.h"
#include "widgets/views/selection_panel.h"
#include "widgets/views/sharing_view.h"
#include "widgets/views/summary_view.h"
#include "widgets/views/threads/states_view.h"
#include "widgets/views/threads/waits_view.h"
#include "widgets/views/timeline/timeline_view.h"

#include <QAction>
#include <QActionGroup>
#include <QApplication>
#include <QSettings>
#include <QTabWidget>

namespace pclens {
namespace {

/// Older sessions have the state of dock widgets under "layout", which is left alone.
constexpr const char* layoutKey = "panels";
constexpr const char* viewKey = "view";

const char* firstViewOf(const Controller& controller)
{
    const Capabilities& input = capabilitiesOf(controller.profile());
    if (controller.runs().size() > 1)
        return "compare";
    if (input.singleValues)
        return "distribution";
    if (input.fixedIntervals && !topDownMetrics(controller.catalog()).empty())
        return "topdown";
    return input.fixedIntervals ? "counters" : "overview";
}

/// Gives the keyboard to the largest thing in `parent` that takes it, which is what the rest only controls.
void focusContent(QWidget& parent)
{
    const auto area = [](const QWidget* widget) {
        const bool takesKeys = widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0;
        return takesKeys ? widget->width() * widget->height() : 0;
    };
    const QList<QWidget*> widgets = parent.findChildren<QWidget*>();
    if (const auto largest = std::ranges::max_element(widgets, {}, area);
        largest != widgets.end() && area(*largest) > 0)
        (*largest)->setFocus(Qt::ShortcutFocusReason);
    else
        parent.setFocus(Qt::ShortcutFocusReason);
}

} // namespace

Workbench::Workbench(Controller& controller)
    : controller_(controller), tabs_(new QTabWidget), column_(new QSplitter(Qt::Vertical)),
      timeline_(new TimelineView(controller)), side_(new QTabWidget), metricsPanel_(new MetricsPanel(controller))
{
    tabs_->setObjectName("views");
    tabs_->setAccessibleName(tr("Views"));
    tabs_->setDocumentMode(true);
    addTabs();
    side_->setObjectName("sidePanel");
    side_->setAccessibleName(tr("Side panel"));
    side_->setDocumentMode(true);
    auto* selection = new SelectionPanel(controller);
    side_->addTab(metricsPanel_, tr("Metrics"));
    side_->addTab(selection, tr("Selection"));
    side_->addTab(new NotesPanel(controller), tr("Notes"));

    const auto split = [this](QSplitter* splitter, QWidget* main, QWidget* other, Pane* pane) {
        splitter->addWidget(main);
        splitter->addWidget(other);
        splitter->setStretchFactor(0, 1);
        splitter->setChildrenCollapsible(false);
        connect(splitter, &QSplitter::splitterMoved, this, [=] { pane->size = splitter->sizes().back(); });
    };
    split(column_, tabs_, timeline_, &timelinePane_);
    split(this, column_, side_, &sidePane_);
    resetLayout();
    restoreLayout(QSettings().value(layoutKey).toString());

    connect(tabs_, &QTabWidget::currentChanged, this, &Workbench::followView);
    connect(side_, &QTabWidget::tabBarClicked, this, [this] { pageWasChosen_ = true; });
    connect(&controller, &Controller::changed, this, [this, selection](unsigned what) {
        if ((what & Controller::NewCode) != 0)
            offerTabs();
        if ((what & Controller::NewSelection) != 0 && controller_.selection() && !pageWasChosen_)
            side_->setCurrentWidget(selection);
    });
}

void Workbench::addTabs()
{
    auto* tracks = new TimelineView(controller_);
    tracks->setObjectName("tracks"); // for settings apart from the strip's
    addTab(tr("Summary"), tr("Where the time went, and whether to trust the profile"),
           {{new SummaryView(controller_)}});
    addTab(tr("Functions"), tr("What each function costs, and who calls it"),
           {
               {new ProfileView(controller_), tr("Table"),
                tr("Self cost by function, line, instruction, thread and more"), feedsTable},
               {new CallsView(controller_), tr("Call Tree"), tr("Call trees, callers and callees"), feedsCalls,
                Cost::Inclusive},
               {new FlameView(controller_), tr("Flame Graph"), tr("A flame graph of the call stacks"), feedsCalls,
                Cost::Inclusive},
               {new GraphView(controller_), tr("Call Graph"), tr("Functions as boxes, and their calls as arrows"),
                feedsCalls, Cost::Inclusive},
           });
    addTab(tr("Code"), tr("The selected function's source and assembly"),
           {{.view = new CodeView(controller_), .isFedBy = feedsCode}});
    addTab(tr("Threads"), tr("What each thread did when, and how evenly they share the cost"),
           {
               {new StatesView(controller_), tr("States"), tr("When each thread ran and waited, and its flame chart"),
                feedsStates},
               {new WaitsView(controller_), tr("Waits"), tr("Who waits for whom"), feedsWaits},
               {tracks, tr("Timeline"), tr("A track for each thread, process or CPU"), feedsTimeline},
               {new BalanceView(controller_), tr("Balance"), tr("How evenly threads, ranks or files share the cost"),
                feedsBalance},
               {new SharingView(controller_), tr("Cache Lines"), tr("Which threads read and write the same cache line"),
                feedsSharing},
           });
    addTab(tr("Charts"), tr("Ratios, histograms, distributions and the instruction mix"),
           {{new ChartsView(controller_)}});
    addTab(tr("Compare"), tr("What changed between runs"), {{new CompareView(controller_)}});
}

void Workbench::addTab(const QString& title, const QString& purpose, std::vector<ModeTab::Mode> modes)
{
    for (const ModeTab::Mode& mode : modes)
        connect(mode.view, &View::contentChanged, this, &Workbench::viewChanged);
    auto* added = new ModeTab(std::move(modes));
    tabs_->setTabToolTip(tabs_->addTab(added, title), purpose);
    connect(added, &ModeTab::chosen, this, [this, added] {
        tabs_->setCurrentWidget(added);
        followView();
        currentView().setFocus();
    });
}

ModeTab& Workbench::tab(int index) const
{
    return *static_cast<ModeTab*>(tabs_->widget(index));
}

View& Workbench::currentView() const
{
    return *tab(tabs_->currentIndex()).currentMode().view;
}

bool Workbench::showView(const QString& name)
{
    for (int index = 0; index < tabs_->count(); ++index) {
        if (tab(index).showMode(name)) {
            emit tab(index).chosen();
            return true;
        }
    }
    return false;
}

void Workbench::visitTab(int index)
{
    // The charts are one view, which has modes of its own.
    if (const auto* charts = tab(index).findChild<QActionGroup*>("chartModes");
        charts != nullptr && index == tabs_->currentIndex()) {
        QList<QAction*> modes = charts->actions();
        modes.removeIf([](const QAction* mode) { return !mode->isVisible(); });
        if (!modes.isEmpty())
            modes[(modes.indexOf(charts->checkedAction()) + 1) % modes.size()]->trigger();
    } else if (index == tabs_->currentIndex()) {
        tab(index).showNextMode();
    }
    emit tab(index).chosen();
}

bool Workbench::showsComparison() const
{
    return currentView().objectName() == "compare";
}

void Workbench::followView()
{
    showPanes();
    controller_.setSelectedCost(tab(tabs_->currentIndex()).currentMode().cost);
    emit viewChanged();
}

void Workbench::offerTabs()
{
    for (int index = 0; index < tabs_->count(); ++index) {
        const bool isFed = tab(index).offerFor(controller_.dataset());
        if (!isFed && index == tabs_->currentIndex())
            tabs_->setCurrentIndex(0);
        tabs_->setTabVisible(index, isFed);
    }
    followView();
}

void Workbench::showPanes()
{
    // Both are about the open profile, so they make way for a comparison.
    side_->setVisible(sidePane_.wanted && !showsComparison());
    const bool hasOwnTracks = currentView().objectName() == "tracks" || currentView().objectName() == "states";
    timeline_->setVisible(timelinePane_.wanted && !showsComparison() && !hasOwnTracks && controller_.dataset() &&
                          feedsTimeline(controller_.dataset()));
    // The first of each pair stretches.
    setSizes({1, sidePane_.size});
    column_->setSizes({1, timelinePane_.size});
}

void Workbench::visit(Pane& pane, QWidget& content)
{
    pane.wanted = !content.isVisible() || !content.isAncestorOf(QApplication::focusWidget());
    showPanes();
    if (content.isVisible())
        focusContent(content);
    else
        currentView().setFocus();
}

void Workbench::visitPage(int index)
{
    pageWasChosen_ = true;
    if (index != side_->currentIndex())
        currentView().setFocus(); // or the new page would inherit the focus, and count as visited already
    side_->setCurrentIndex(index);
    visit(sidePane_, *side_->currentWidget());
}

void Workbench::visitTimeline()
{
    visit(timelinePane_, *timeline_);
}

void Workbench::togglePanels()
{
    sidePane_.wanted = timelinePane_.wanted = !side_->isVisible() && !timeline_->isVisible();
    showPanes();
}

void Workbench::resetLayout()
{
    sidePane_ = {.size = 50 * fontMetrics().averageCharWidth()};
    timelinePane_ = {.size = timeline_->sizeHint().height()};
    side_->setCurrentIndex(0);
    showPanes();
}

void Workbench::startWithoutTimeline()
{
    timelinePane_.wanted = false;
}

QString Workbench::layoutText() const
{
    const auto textOf = [](const Pane& pane) { return QString::number(pane.wanted ? pane.size : -pane.size); };
    return textOf(sidePane_) + ' ' + textOf(timelinePane_);
}

void Workbench::restoreLayout(const QString& text)
{
    for (int field = 0; Pane* pane : {&sidePane_, &timelinePane_}) {
        if (const int size = text.section(' ', field, field).toShort(); size != 0)
            *pane = {.size = std::abs(size), .wanted = size > 0};
        ++field;
    }
}

void Workbench::arrangeForData()
{
    restoreLayout(QString::fromStdString(controller_.setting(layoutKey)));
    offerTabs();
    if (!showView(QString::fromStdString(controller_.setting(viewKey))))
        showView(firstViewOf(controller_));
}

void Workbench::storeInSession()
{
    controller_.setSetting(layoutKey, layoutText().toStdString());
    controller_.setSetting(viewKey, currentView().objectName().toStdString());
}

void Workbench::storeForNextStart() const
{
    QSettings().setValue(layoutKey, layoutText());
}

} // namespace pclens
