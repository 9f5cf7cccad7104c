#include "app/window/main_window.h"

#include "app/window/start_page.h"
#include "app/window/status_bar.h"
#include "widgets/balance/balance_view.h"
#include "widgets/code/code_view.h"
#include "widgets/common/words.h"
#include "widgets/compare/compare_view.h"
#include "widgets/counters/counters_view.h"
#include "widgets/distribution/distribution_view.h"
#include "widgets/flame/flame_view.h"
#include "widgets/metrics/metrics_panel.h"
#include "widgets/timeline/timeline_view.h"
#include "widgets/views/calls_view.h"
#include "widgets/views/chart_view.h"
#include "widgets/views/filter_bar.h"
#include "widgets/views/notes_panel.h"
#include "widgets/views/overview.h"
#include "widgets/views/profile_view.h"
#include "widgets/views/selection_panel.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QComboBox>
#include <QDialog>
#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QTabWidget>

namespace pclens {
namespace {

constexpr const char* geometryKey = "geometry";
constexpr const char* layoutKey = "layout";
constexpr const char* viewKey = "view";

const char* firstViewOf(const Controller& controller)
{
    if (controller.runs().size() > 1)
        return "compare";
    if (controller.profile().holdsTimings)
        return "distribution";
    return controller.profile().hasReadings() ? "counters" : "overview";
}

} // namespace

MainWindow::MainWindow(const ReadOptions& options, const QStringList& paths)
    : document_(controller_, options, this, paths), pages_(new QStackedWidget), workbench_(new QMainWindow),
      tabs_(new QTabWidget), filterBar_(new FilterBar(controller_)), banner_(plainLabel()),
      metricsPanel_(new MetricsPanel(controller_)), metric_(new QComboBox), search_(new QLineEdit)
{
    addViews();
    workbench_->setWindowFlags(Qt::Widget);
    workbench_->setCentralWidget(tabs_);
    addDock("metricsDock", tr("Metrics"), metricsPanel_, Qt::LeftDockWidgetArea);
    addDock("selectionDock", tr("Selection"), new SelectionPanel(controller_), Qt::RightDockWidgetArea);
    addDock("timelineDock", tr("Timeline"), new TimelineView(controller_), Qt::BottomDockWidgetArea);
    addDock("notesDock", tr("Notes"), new NotesPanel(controller_), Qt::LeftDockWidgetArea);
    workbench_->tabifyDockWidget(docks_.front(), docks_.back());
    docks_.front()->raise();
    for (const auto& [corner, area] :
         {std::pair(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea), {Qt::BottomRightCorner, Qt::RightDockWidgetArea}})
        workbench_->setCorner(corner, area);

    auto* profilePage = new QWidget;
    auto* column = new QVBoxLayout(profilePage);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(filterBar_);
    banner_->setObjectName("banner");
    banner_->setText(tr("Still reading lines and instructions. Until then, inlined functions count as their callers."));
    banner_->setMargin(4);
    banner_->setAutoFillBackground(true);
    banner_->setBackgroundRole(QPalette::ToolTipBase);
    banner_->setForegroundRole(QPalette::ToolTipText);
    column->addWidget(banner_);
    column->addWidget(workbench_, 1);
    pages_->addWidget(new StartPage(document_));
    pages_->addWidget(profilePage);
    setCentralWidget(pages_);

    auto* status = new StatusBar(controller_, document_);
    setStatusBar(status);
    addFileMenu();
    addEditMenu();
    addViewMenu();
    addMetricsMenu();
    addFilterMenu();
    addHelpMenu();
    addToolBars();

    connect(status, &StatusBar::warningsClicked, this, [this] { showView("overview"); });
    connect(&controller_, &Controller::changed, this, &MainWindow::follow);
    connect(&controller_, &Controller::savedStateChanged, this, &MainWindow::showState);
    connect(&controller_, &Controller::detailRequested, this, [this] { showView("code"); });
    connect(&document_, &Document::stateChanged, this, &MainWindow::showState);
    connect(tabs_, &QTabWidget::currentChanged, this, &MainWindow::showState);
    connect(&document_, &Document::aboutToSave, this, [this] {
        controller_.setSetting(layoutKey, workbench_->saveState().toBase64().toStdString());
        controller_.setSetting(viewKey, currentView().objectName().toStdString());
    });

    if (!restoreGeometry(QSettings().value(geometryKey).toByteArray()))
        resize(QSize(1500, 900).boundedTo(screen()->availableSize()));
    showState();
}

MainWindow::~MainWindow()
{
    // The views refer to the controller, a member, which would otherwise go first.
    tabs_->disconnect(this);
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    delete pages_;
}

void MainWindow::addViews()
{
    const auto add = [this](View* view, const QString& title) {
        tabs_->addTab(view, title);
        connect(view, &View::contentChanged, this, &MainWindow::showState);
    };
    tabs_->setObjectName("views");
    tabs_->setDocumentMode(true);
    add(new Overview(controller_), tr("Overview"));
    add(new ProfileView(controller_), tr("Profile"));
    add(new CallsView(controller_), tr("Calls"));
    add(new FlameView(controller_), tr("Flame"));
    add(new CodeView(controller_), tr("Code"));
    add(new ChartView(controller_, ChartKind::Ratio), tr("Ratios"));
    add(new ChartView(controller_, ChartKind::Histogram), tr("Histogram"));
    add(new ChartView(controller_, ChartKind::Mix), tr("Mix"));
    add(new CountersView(controller_), tr("Counters"));
    add(new DistributionView(controller_), tr("Distribution"));
    add(new BalanceView(controller_), tr("Balance"));
    add(new CompareView(controller_), tr("Compare"));
}

void MainWindow::addDock(const QString& name, const QString& title, QWidget* content, Qt::DockWidgetArea area)
{
    auto* dock = new QDockWidget(title);
    dock->setObjectName(name);
    dock->setWidget(content);
    workbench_->addDockWidget(area, dock);
    docks_.append(dock);
}

View& MainWindow::currentView() const
{
    return *static_cast<View*>(tabs_->currentWidget());
}

void MainWindow::showView(const QString& name)
{
    for (int tab = 0; tab < tabs_->count(); ++tab) {
        if (tabs_->widget(tab)->objectName() == name)
            tabs_->setCurrentIndex(tab);
    }
}

void MainWindow::follow(unsigned what)
{
    if ((what & Controller::NewData) != 0) {
        pages_->setCurrentIndex(1);
        findChild<QDockWidget*>("timelineDock")
            ->setVisible(controller_.profile().hasTime() && !controller_.profile().hasReadings());
        workbench_->restoreState(QByteArray::fromBase64(QByteArray::fromStdString(controller_.setting(layoutKey))));
        showView(QString::fromStdString(controller_.setting(viewKey, firstViewOf(controller_))));
    }
    if ((what & Controller::NewMetrics) != 0)
        listMetrics();
    if (search_->text() != controller_.search())
        search_->setText(controller_.search());
}

void MainWindow::showState()
{
    // Qt takes "[*]" for the place of the unsaved-work mark, and "[*][*]" for the text itself.
    setWindowTitle(document_.name().isEmpty()
                       ? "pclens[*]"
                       : QString(document_.name()).replace("[*]", "[*][*]") + QStringLiteral("[*] – pclens"));
    setWindowModified(controller_.hasUnsavedWork());
    banner_->setVisible(document_.awaitsDetails());
    const bool isOpen = static_cast<bool>(controller_.dataset());
    for (const auto& [action, enabled] : commands_)
        action->setEnabled(enabled ? enabled() : isOpen);
    metric_->setEnabled(isOpen);
    search_->setEnabled(isOpen);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    if (!mayClose_ && (controller_.hasUnsavedWork() || document_.isSaving())) {
        event->ignore();
        document_.afterSavingWork([this] {
            mayClose_ = true;
            close();
        });
        return;
    }
    QSettings().setValue(geometryKey, saveGeometry());
    document_.cancel();
    event->accept();
}

} // namespace pclens
