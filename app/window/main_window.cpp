#include "app/window/main_window.h"

#include "app/window/download_offer.h"
#include "app/window/record_again.h"
#include "app/window/recovery.h"
#include "app/window/start_page.h"
#include "app/window/status_bar.h"
#include "app/window/workbench.h"
#include "core/query/contents.h"
#include "widgets/common/words.h"
#include "widgets/views/filter_bar.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QTabWidget>

namespace pclens {
namespace {

constexpr const char* geometryKey = "geometry";

/// Empty unless all that is dragged is files on this machine.
QStringList filesIn(const QMimeData& dragged)
{
    QStringList paths;
    for (const QUrl& url : dragged.urls()) {
        if (!url.isLocalFile())
            return {};
        paths << url.toLocalFile();
    }
    return paths;
}

QWidget* columnOf(std::initializer_list<QWidget*> bars, QWidget* rest)
{
    auto* widget = new QWidget;
    auto* column = new QVBoxLayout(widget);
    column->setContentsMargins({});
    column->setSpacing(0);
    for (QWidget* bar : bars)
        column->addWidget(bar);
    column->addWidget(rest, 1);
    return widget;
}

} // namespace

MainWindow::MainWindow(const ReadOptions& options, const QStringList& paths)
    : document_(controller_, options, this, paths), pages_(new QStackedWidget), workbench_(new Workbench(controller_)),
      filterBar_(new FilterBar(controller_)), banner_(plainLabel()), recovery_(new Recovery(controller_, document_)),
      recordAgain_(new RecordAgain(controller_, document_)), metric_(new QComboBox), baseline_(new QComboBox),
      search_(new QLineEdit)
{
    banner_->setObjectName("banner");
    banner_->setText(tr("Still reading lines and instructions. Until then, inlined functions count as their callers."));
    banner_->setMargin(4);
    banner_->setAutoFillBackground(true);
    banner_->setBackgroundRole(QPalette::ToolTipBase);
    banner_->setForegroundRole(QPalette::ToolTipText);
    pages_->addWidget(new StartPage(document_));
    pages_->addWidget(columnOf({downloadOffer(controller_, document_), recordAgain_, filterBar_, banner_}, workbench_));
    setCentralWidget(columnOf({recovery_}, pages_));
    setAcceptDrops(true);
    // Less than the panels ask for: Wayland ends a program whose maximised window is larger than the screen.
    setMinimumSize(480, 300);
    pages_->currentWidget()->setFocus();

    auto* status = new StatusBar(controller_, document_);
    setStatusBar(status);
    addFileMenu();
    addEditMenu();
    addViewMenu();
    addMetricsMenu();
    addFilterMenu();
    addHelpMenu();
    addToolBars();

    connect(status, &StatusBar::warningsClicked, this, [this] { workbench_->showView("overview"); });
    connect(recordAgain_, &RecordAgain::comparisonRequested, this, [this] { workbench_->showView("compare"); });
    connect(&controller_, &Controller::changed, this, &MainWindow::follow);
    connect(&controller_, &Controller::savedStateChanged, this, &MainWindow::showState);
    connect(&controller_, &Controller::detailRequested, this, &MainWindow::showDetail);
    connect(&document_, &Document::stateChanged, this, &MainWindow::showState);
    connect(workbench_, &Workbench::viewChanged, this, &MainWindow::showState);
    connect(&document_, &Document::aboutToSave, workbench_, &Workbench::storeInSession);

    showState();
}

MainWindow::~MainWindow()
{
    // The views refer to the controller, a member, which would otherwise go first.
    workbench_->tabs().disconnect();
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    delete centralWidget();
}

void MainWindow::place(int windowsBefore)
{
    constexpr QSize usualSize(1500, 900);
    constexpr int leastHeightForPanels = 560;
    if (!restoreGeometry(QSettings().value(geometryKey).toByteArray())) {
        // The available size may count neither the desktop's panels nor the title bar.
        const QSize room = screen()->availableSize().shrunkBy({0, 64, 0, 0});
        resize(usualSize.boundedTo(room));
        if (size() != usualSize)
            setWindowState(Qt::WindowMaximized);
        if (room.height() < leastHeightForPanels)
            workbench_->startWithoutTimeline();
    }
    // Or several would be at the one remembered place, and look like one.
    if (windowsBefore > 0) {
        setWindowState(Qt::WindowNoState);
        move(pos() + QPoint(32, 32) * windowsBefore);
    }
}

View& MainWindow::currentView() const
{
    return workbench_->currentView();
}

void MainWindow::showDetail()
{
    const Contents contents = contentsOf(controller_.dataset());
    if (contents.singleValues)
        workbench_->showView("distribution");
    else if (contents.has(Key::Line) || contents.has(Key::Class) || document_.awaitsDetails() ||
             !workbench_->showView("calls"))
        workbench_->showView("code");
}

void MainWindow::follow(unsigned what)
{
    if ((what & Controller::NewData) != 0) {
        pages_->setCurrentIndex(1);
        workbench_->arrangeForData();
    }
    if ((what & Controller::NewMetrics) != 0)
        listMetrics();
    if ((what & Controller::NewRuns) != 0)
        listBaselines();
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
    filterBar_->findChild<QLabel*>("coverage")->setVisible(!workbench_->showsComparison());
    const bool isOpen = static_cast<bool>(controller_.dataset());
    for (const auto& [action, enabled] : commands_)
        action->setEnabled(enabled ? enabled() : isOpen);
    metric_->setEnabled(isOpen);
    baseline_->setEnabled(isOpen && !document_.canCancel());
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
    workbench_->storeForNextStart();
    document_.cancel();
    event->accept();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    // Never as a move, after which the source would delete the file.
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(!filesIn(*event->mimeData()).isEmpty());
}

void MainWindow::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    document_.open(filesIn(*event->mimeData()));
}

} // namespace pclens
