#include "app/window/workbench.h"

#include "widgets/views/balance/balance_view.h"
#include "widgets/views/calls_view.h"
#include "widgets/views/chart_view.h"
#include "widgets/views/code/code_view.h"
#include "widgets/views/compare/compare_view.h"
#include "widgets/views/counters/counters_view.h"
#include "widgets/views/distribution/distribution_view.h"
#include "widgets/views/flame/flame_view.h"
#include "widgets/views/metrics/metrics_panel.h"
#include "widgets/views/notes_panel.h"
#include "widgets/views/overview.h"
#include "widgets/views/profile_view.h"
#include "widgets/views/selection_panel.h"
#include "widgets/views/timeline/timeline_view.h"

#include <QApplication>
#include <QDockWidget>
#include <QSettings>
#include <QTabBar>
#include <QTabWidget>

namespace pclens {
namespace {

constexpr const char* layoutKey = "layout";
constexpr const char* timelineKey = "timeline";
constexpr const char* viewKey = "view";

const char* firstViewOf(const Controller& controller)
{
    if (controller.runs().size() > 1)
        return "compare";
    if (controller.profile().holdsTimings)
        return "distribution";
    return controller.profile().hasReadings() ? "counters" : "overview";
}

bool feedsTimeline(const Controller& controller)
{
    return !controller.dataset() || (controller.profile().hasTime() && !controller.profile().hasReadings());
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
    : controller_(controller), tabs_(new QTabWidget), metricsPanel_(new MetricsPanel(controller)),
      metrics_(addPanel("metricsDock", tr("Metrics"), metricsPanel_)),
      selection_(addPanel("selectionDock", tr("Selection"), new SelectionPanel(controller))),
      timeline_(addPanel("timelineDock", tr("Timeline"), new TimelineView(controller))),
      notes_(addPanel("notesDock", tr("Notes"), new NotesPanel(controller)))
{
    setWindowFlags(Qt::Widget);
    addViews();
    setCentralWidget(tabs_);
    resetLayout();
    connect(tabs_, &QTabWidget::currentChanged, this, [this] {
        setPanelsAside(showsComparison());
        const QString view = currentView().objectName();
        controller_.setSelectedCost(view == "calls" || view == "flame" ? Cost::Inclusive : Cost::Self);
        emit viewChanged();
    });
}

void Workbench::addViews()
{
    // The tab widget's own bar would be squeezed between the panels. This one spans them.
    auto* bar = new QTabBar;
    bar->setObjectName("viewBar");
    bar->setAccessibleName(tr("Views"));
    bar->setDocumentMode(true);
    bar->setExpanding(false);
    setMenuWidget(bar);
    tabs_->setObjectName("views");
    tabs_->setDocumentMode(true);
    tabs_->tabBar()->hide();
    tabs_->setFocusPolicy(Qt::NoFocus);
    const auto add = [this, bar](View* view, const QString& title, const QString& purpose) {
        tabs_->addTab(view, title);
        bar->setTabToolTip(bar->addTab(title), purpose);
        connect(view, &View::contentChanged, this, &Workbench::viewChanged);
    };
    add(new Overview(controller_), tr("Overview"), tr("Where the time went, and whether to trust the profile"));
    add(new ProfileView(controller_), tr("Profile"), tr("Self cost by function, line, instruction, thread and more"));
    add(new CallsView(controller_), tr("Calls"), tr("Call trees, callers and callees"));
    add(new FlameView(controller_), tr("Flame"), tr("A flame graph of the call stacks"));
    add(new CodeView(controller_), tr("Code"), tr("The selected function's source and assembly"));
    add(new ChartView(controller_, ChartKind::Ratio), tr("Ratios"), tr("One metric over time or by function"));
    add(new ChartView(controller_, ChartKind::Histogram), tr("Histogram"),
        tr("How a metric varies between time slices or functions"));
    add(new ChartView(controller_, ChartKind::Mix), tr("Mix"), tr("Cost by kind of instruction"));
    add(new CountersView(controller_), tr("Counters"), tr("Several ratios side by side"));
    add(new DistributionView(controller_), tr("Distribution"), tr("Percentiles and run order of single measurements"));
    add(new BalanceView(controller_), tr("Balance"), tr("How evenly threads, ranks or files share the cost"));
    add(new CompareView(controller_), tr("Compare"), tr("What changed between runs"));
    connect(bar, &QTabBar::currentChanged, tabs_, &QTabWidget::setCurrentIndex);
    connect(tabs_, &QTabWidget::currentChanged, bar, &QTabBar::setCurrentIndex);
}

QDockWidget* Workbench::addPanel(const QString& name, const QString& title, QWidget* content)
{
    auto* panel = new QDockWidget(title, this);
    panel->setObjectName(name);
    panel->setWidget(content);
    panels_.append(panel);
    return panel;
}

View& Workbench::currentView() const
{
    return *static_cast<View*>(tabs_->currentWidget());
}

void Workbench::showView(const QString& name)
{
    for (int tab = 0; tab < tabs_->count(); ++tab) {
        if (tabs_->widget(tab)->objectName() == name)
            tabs_->setCurrentIndex(tab);
    }
    currentView().setFocus();
}

bool Workbench::showsComparison() const
{
    return currentView().objectName() == "compare";
}

void Workbench::visit(QDockWidget& panel) const
{
    if (panel.isVisible() && panel.isAncestorOf(QApplication::focusWidget())) {
        panel.hide();
        currentView().setFocus();
        return;
    }
    panel.show();
    panel.raise();
    panel.activateWindow();
    focusContent(*panel.widget());
}

void Workbench::togglePanels()
{
    const bool anyShown = std::ranges::any_of(panels_, &QWidget::isVisible);
    for (QDockWidget* panel : std::as_const(panels_))
        panel->setVisible(!anyShown && (panel != timeline_ || feedsTimeline(controller_)));
    metrics_->raise();
}

void Workbench::resetLayout()
{
    layoutAside_.clear();
    for (QDockWidget* panel : std::as_const(panels_)) {
        panel->setFloating(false);
        removeDockWidget(panel);
    }
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    addDockWidget(Qt::LeftDockWidgetArea, metrics_);
    addDockWidget(Qt::RightDockWidgetArea, selection_);
    addDockWidget(Qt::BottomDockWidgetArea, timeline_);
    tabifyDockWidget(metrics_, notes_);
    for (QDockWidget* panel : std::as_const(panels_))
        panel->setVisible(panel != timeline_ || feedsTimeline(controller_));
    timelineWaits_ = !feedsTimeline(controller_);
    metrics_->raise();
    resizeDocks({metrics_, selection_}, {metrics_->sizeHint().width(), selection_->sizeHint().width()}, Qt::Horizontal);
    resizeDocks({timeline_}, {timeline_->sizeHint().height()}, Qt::Vertical);
}

void Workbench::startWithFewPanels()
{
    selection_->hide();
    QSettings().setValue(timelineKey, false);
}

bool Workbench::wantsTimeline() const
{
    return timelineWaits_ || !timeline_->isHidden();
}

void Workbench::setPanelsAside(bool aside)
{
    if (aside && layoutAside_.isEmpty()) {
        layoutAside_ = saveState();
        timelineWaits_ = wantsTimeline();
        for (QDockWidget* panel : std::as_const(panels_))
            panel->hide();
    } else if (!aside && !layoutAside_.isEmpty()) {
        restoreState(std::exchange(layoutAside_, {}));
        timelineWaits_ = timelineWaits_ && timeline_->isHidden();
    }
}

QByteArray Workbench::layoutState() const
{
    return layoutAside_.isEmpty() ? saveState() : layoutAside_;
}

void Workbench::arrangeForData()
{
    setPanelsAside(false);
    // A remembered layout waits for the first profile, or a floating panel would appear over the start page.
    const bool isFirst = !std::exchange(hasShownData_, true);
    const bool wanted = isFirst ? QSettings().value(timelineKey, true).toBool() : wantsTimeline();
    if (isFirst)
        restoreState(QSettings().value(layoutKey).toByteArray());
    timeline_->setVisible(wanted && feedsTimeline(controller_));
    timelineWaits_ = wanted && !feedsTimeline(controller_);
    restoreState(QByteArray::fromBase64(QByteArray::fromStdString(controller_.setting(layoutKey))));
    showView(QString::fromStdString(controller_.setting(viewKey, firstViewOf(controller_))));
    setPanelsAside(showsComparison());
}

void Workbench::storeInSession()
{
    controller_.setSetting(layoutKey, layoutState().toBase64().toStdString());
    controller_.setSetting(viewKey, currentView().objectName().toStdString());
}

void Workbench::storeForNextStart() const
{
    if (!hasShownData_)
        return;
    QSettings settings;
    settings.setValue(layoutKey, layoutState());
    settings.setValue(timelineKey, wantsTimeline());
}

} // namespace pclens
