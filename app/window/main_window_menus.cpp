#include "app/window/examples.h"
#include "app/window/exports.h"
#include "app/window/jump_dialog.h"
#include "app/window/jump_targets.h"
#include "app/window/main_window.h"
#include "app/window/manual_window.h"
#include "app/window/preferences_dialog.h"
#include "app/window/reading_dialog.h"
#include "app/window/record_again.h"
#include "app/window/recording.h"
#include "app/window/recovery.h"
#include "app/window/workbench.h"
#include "core/session/settings.h"
#include "widgets/common/controls.h"
#include "widgets/common/selection_actions.h"
#include "widgets/common/words.h"
#include "widgets/views/compare/runs_panel.h"
#include "widgets/views/filter_bar.h"
#include "widgets/views/metrics/metrics_panel.h"

#include "widgets/views/scope_switches.h"

#include <QAbstractButton>
#include <QActionGroup>
#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QMessageBox>
#include <QPainter>
#include <QStyle>
#include <QTabWidget>
#include <QToolBar>

namespace pclens {
namespace {

bool always()
{
    return true;
}

/// Qt's own media icons are black, and vanish in the dark.
QIcon recordIcon()
{
    QPixmap dot(64, 64);
    dot.fill(Qt::transparent);
    QPainter painter(&dot);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0xD5, 0x3E, 0x30));
    painter.drawEllipse(10, 10, 44, 44);
    painter.end();
    return dot;
}

} // namespace

QAction* MainWindow::addCommand(QMenu& menu, const char* name, const QString& text, const QKeySequence& keys,
                                const std::function<void()>& act, const std::function<bool()>& enabled)
{
    QAction* action = menu.addAction(text, this, act);
    action->setObjectName(name);
    action->setShortcut(keys);
    commands_.emplace_back(action, enabled);
    return action;
}

void MainWindow::addFileMenu()
{
    QMenu& menu = *menuBar()->addMenu(tr("&File"));
    addCommand(
        menu, "open", tr("&Open…"), QKeySequence::Open, [this] { document_.askToOpen(); }, always)
        ->setIcon(QIcon::fromTheme("document-open", style()->standardIcon(QStyle::SP_DirOpenIcon)));
    QMenu* recent = menu.addMenu(tr("Open &Recent"));
    connect(&menu, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& path : Document::recentFiles())
            recent->addAction(withoutMnemonic(path), this, [this, path] { document_.open(path); });
        recent->setEnabled(!recent->isEmpty());
    });
    QMenu& exampleMenu = *menu.addMenu(tr("Open an E&xample"));
    for (const Example& example : examples()) {
        addCommand(exampleMenu, "", example.title, {}, [this, path = example.path()] { document_.open(path); }, always);
    }
    exampleMenu.actions().front()->setShortcut(QKeySequence("Ctrl+Shift+O"));
    menu.addAction(recovery_->command());
    addCommand(
        menu, "openBaseline", tr("Open a Baseline…"), QKeySequence("Ctrl+Shift+D"),
        [this] { document_.askForBaseline(); }, [this] { return controller_.dataset() && !document_.canCancel(); });
    addCommand(menu, "compareWith", tr("Compare &With…"), QKeySequence("Ctrl+D"), [this] {
        workbench_->showView("compare");
        currentView().findChild<QAbstractButton*>("addRuns")->click();
    });
    addCommand(menu, "showRuns", tr("Show the Runs"), {}, [this] {
        workbench_->showView("compare");
        currentView().findChild<QAbstractButton*>("runs")->setChecked(true);
    });
    addCommand(
        menu, "reload", tr("Reloa&d"), QKeySequence::Refresh, [this] { document_.reload(); },
        [this] { return document_.canReload(); });
    addCommand(
        menu, "readingOptions", tr("Readin&g Options…"), {}, [this] { askReadingOptions(document_, this); }, always);
    menu.addSeparator();
    addCommand(
        menu, "record", tr("R&ecord…"), QKeySequence("Ctrl+R"), [this] { showRecorder(document_, this); }, always)
        ->setIcon(QIcon::fromTheme("media-record", recordIcon()));
    addCommand(
        menu, "recordAgain", tr("Record Aga&in"), QKeySequence(Qt::Key_F12), [this] { recordAgain_->start(); },
        [this] { return recordAgain_->canStart(); });
    addCommand(
        menu, "plan", tr("P&lan Counters…"), QKeySequence("Ctrl+Shift+R"), [this] { showPlanner(document_, this); },
        always);
    menu.addSeparator();
    const auto canSave = [this] { return controller_.dataset() && document_.progress() == nullptr; };
    addCommand(menu, "save", tr("&Save Session"), QKeySequence::Save, [this] { document_.save(); }, canSave);
    addCommand(
        menu, "saveAs", tr("Save Session &As…"), QKeySequence("Ctrl+Shift+S"), [this] { document_.saveAs(); }, canSave);
    QAction* sources = addCommand(menu, "keepSources", tr("&Keep Source Files in the Session"), {}, [this] {
        controller_.setSetting(settings::keepSources, controller_.setting(settings::keepSources) == "0" ? "1" : "0");
    });
    sources->setCheckable(true);
    connect(&menu, &QMenu::aboutToShow, sources,
            [this, sources] { sources->setChecked(controller_.setting(settings::keepSources) != "0"); });
    menu.addSeparator();
    addExportCommands(menu);
    menu.addSeparator();
    addCommand(menu, "close", tr("&Close Window"), QKeySequence("Ctrl+W"), [this] { close(); }, always);
    addCommand(menu, "quit", tr("&Quit"), QKeySequence("Ctrl+Q"), QApplication::closeAllWindows, always);
}

void MainWindow::addExportCommands(QMenu& menu)
{
    addCommand(
        menu, "exportPicture", tr("Export &Picture…"), QKeySequence("Ctrl+E"),
        [this] { exportPicture(currentView(), document_, this); },
        [this] { return currentView().picture().has_value(); });
    addCommand(
        menu, "exportCsv", tr("Export &Table as CSV…"), QKeySequence("Ctrl+Shift+E"),
        [this] { exportCsv(currentView(), document_, this); }, [this] { return currentView().hasCsv(); });
    addCommand(
        menu, "exportReport", tr("Export Report as &HTML or Markdown…"), {},
        [this] { exportDocument(currentView(), document_, this); },
        [this] { return !currentView().exports().empty(); });
    addCommand(
        menu, "exportStacks", tr("Export Stacks as pprof or &Folded…"), {},
        [this] { exportStacks(controller_, document_, this); },
        [this] { return controller_.dataset() && document_.progress() == nullptr; });
}

void MainWindow::addEditMenu()
{
    QMenu& menu = *menuBar()->addMenu(tr("&Edit"));
    for (const bool back : {true, false}) {
        addCommand(
            menu, back ? "undo" : "redo", back ? tr("&Undo") : tr("&Redo"),
            QKeySequence(back ? "Ctrl+Z" : "Ctrl+Shift+Z"), [this, back] { controller_.undo(back); },
            [this, back] { return controller_.canUndo(back); });
    }
    menu.actions().back()->setShortcuts({QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")});
    menu.addSeparator();
    addCommand(menu, "copy", tr("&Copy Rows or Picture"), QKeySequence::Copy, [this] { currentView().copy(); });
    addCommand(menu, "find", tr("&Find"), QKeySequence::Find, [this] {
        search_->setFocus();
        search_->selectAll();
    });
    addCommand(
        menu, "deselect", tr("Select &Nothing"), QKeySequence("Ctrl+Shift+A"), [this] { controller_.select({}); },
        [this] { return static_cast<bool>(controller_.selection()); });
    menu.addSeparator();
    addCommand(
        menu, "settings", tr("&Settings…"), QKeySequence("Ctrl+,"), [this] { askPreferences(document_, this); },
        always);
}

void MainWindow::addViewMenu()
{
    QMenu& menu = *menuBar()->addMenu(tr("&View"));
    addCommand(
        menu, "jumpTo", tr("&Go to Anything…"), QKeySequence("Ctrl+P"),
        [this] { askWhereToJump(controller_, *menuBar(), this); }, always);
    for (const bool back : {true, false}) {
        addCommand(
            menu, back ? "back" : "forward", back ? tr("&Back") : tr("&Forward"),
            back ? QKeySequence::Back : QKeySequence::Forward, [this, back] { controller_.navigate(back); },
            [this, back] { return controller_.canNavigate(back); })
            ->setIcon(QIcon::fromTheme(back ? "go-previous" : "go-next",
                                       style()->standardIcon(back ? QStyle::SP_ArrowBack : QStyle::SP_ArrowForward)));
    }
    menu.addSeparator();
    addTabCommands(menu);
    menu.addSeparator();
    const QTabWidget& side = workbench_->sidePanel();
    const auto hasPanels = [this] { return controller_.dataset() && !workbench_->showsComparison(); };
    for (int page = 0; page < side.count(); ++page) {
        addCommand(
            menu, "", tr("%1 Panel").arg(side.tabText(page)), QKeySequence(Qt::Key_F6 + page),
            [this, page] { workbench_->visitPage(page); }, hasPanels);
    }
    addCommand(
        menu, "timelinePanel", tr("%1 Panel").arg(tr("Timeline")), QKeySequence(Qt::Key_F9),
        [this] { workbench_->visitTimeline(); }, hasPanels);
    addCommand(
        menu, "panels", tr("Hide or Show All &Panels"), QKeySequence("F11"), [this] { workbench_->togglePanels(); },
        hasPanels);
    addCommand(menu, "resetLayout", tr("&Reset Layout"), {}, [this] { workbench_->resetLayout(); });
}

void MainWindow::addTabCommands(QMenu& menu)
{
    const QTabWidget& tabs = workbench_->tabs();
    for (int tab = 0; tab < tabs.count(); ++tab) {
        addCommand(
            menu, "", tabs.tabText(tab), QKeySequence("Ctrl+" + QString::number(tab + 1)),
            [this, tab] { workbench_->visitTab(tab); },
            [this, tab] { return controller_.dataset() && workbench_->tabs().isTabVisible(tab); });
    }
    QMenu& modes = *menu.addMenu(tr("&Mode"));
    commands_.emplace_back(modes.menuAction(), nullptr);
    for (int tab = 0; tab < tabs.count(); ++tab) {
        ModeTab* page = &workbench_->tab(tab);
        // The charts are one view, which has modes of its own.
        const auto* charts = page->findChild<QActionGroup*>("chartModes");
        if (charts != nullptr)
            connect(charts, &QActionGroup::triggered, page, &ModeTab::chosen);
        if (charts != nullptr || page->count() > 1) {
            modes.addSeparator();
            modes.addActions(charts != nullptr ? charts->actions() : page->commands());
        }
    }
}

void MainWindow::addMetricsMenu()
{
    QMenu& menu = *menuBar()->addMenu(tr("&Metrics"));
    menu.addActions(workbench_->metricsPanel().commands());
    addCommand(menu, "chooseMetric", tr("Choose the Current Metric"), {}, [this] {
        // A comparison has a box of its own where the runs offer more than the open profile.
        auto* own = workbench_->showsComparison() ? currentView().findChild<QComboBox*>("metric") : nullptr;
        (own != nullptr && own->isVisible() ? own : metric_)->showPopup();
    });
    addCommand(menu, "nextMetric", tr("Ne&xt Metric"), QKeySequence("Ctrl+]"), [this] {
        controller_.setCurrentMetric(
            metric_->itemData((metric_->currentIndex() + 1) % metric_->count()).toString().toStdString());
    });
    menu.addSeparator();
    const auto addSwitch = [&](const char* key, const QString& text, const QKeySequence& keys, bool Scope::* member) {
        QAction* action = addCommand(menu, key, text, keys, [this, key, member] {
            controller_.setSetting(key, controller_.scope().*member ? "0" : "1", Controller::NewScope);
        });
        action->setCheckable(true);
        connect(&controller_, &Controller::changed, action,
                [this, action, member] { action->setChecked(controller_.scope().*member); });
    };
    addSwitch(settings::inlines, tr("Show &Inlined Functions"), QKeySequence("Ctrl+Shift+N"), &Scope::inlines);
    addSwitch(settings::deskid, tr("Correct for &Skid"), QKeySequence("Ctrl+K"), &Scope::deskid);
    addSwitch(settings::ownCode, tr("Charge Cost to M&y Code"), QKeySequence("Ctrl+Shift+Y"), &Scope::ownCode);
    addCommand(menu, "editOwnCode", tr("&What Is My Code…"), {}, [this] { editOwnCode(controller_, this); });
}

void MainWindow::addFilterMenu()
{
    QMenu& menu = *menuBar()->addMenu(tr("Fi&lter"));
    commands_.emplace_back(menu.menuAction(), nullptr);
    addCommand(menu, "typeFilter", tr("Type a &Filter"), QKeySequence("Ctrl+L"), [this] { filterBar_->setFocus(); });
    FilterBar::addReadyFilters(menu, controller_);
    menu.addSeparator();
    addSelectionActions(menu, controller_);
    menu.addSeparator();
    addCommand(
        menu, "clearFilters", tr("&Remove All Filters"), QKeySequence("Ctrl+Shift+L"),
        [this] { controller_.setFilters({}); }, [this] { return !controller_.workspace().filters.empty(); });
}

void MainWindow::addHelpMenu()
{
    QMenu& menu = *menuBar()->addMenu(tr("&Help"));
    const auto about = [this] {
        QMessageBox::about(
            this, tr("About pclens"),
            tr("<b>pclens %1</b><p>A viewer for PC-sampled profiles.<p>It is free software under the GNU "
               "General Public License, version 3 or later, and comes with no warranty.")
                .arg(QApplication::applicationVersion()));
    };
    addCommand(
        menu, "manual", tr("&Manual"), QKeySequence::HelpContents, [this] { showManual("README.md", this); }, always);
    addCommand(menu, "tutorial", tr("&Tutorial"), {}, [this] { showManual("tutorial.md", this); }, always);
    addCommand(menu, "about", tr("&About pclens"), {}, about, always);
}

void MainWindow::addToolBars()
{
    QToolBar& bar = *addToolBar(tr("Toolbar"));
    bar.setMovable(false);
    bar.setIconSize(QSize(16, 16));
    bar.setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar.toggleViewAction()->setVisible(false);
    for (const char* name : {"open", "record", "back", "forward"}) {
        auto* action = findChild<QAction*>(name);
        action->setIconText(plainText(*action));
        bar.addAction(action);
    }
    for (const char* name : {"back", "forward"})
        findChild<QAction*>(name)->setPriority(QAction::LowPriority); // shown as an icon alone
    bar.addSeparator();

    const auto addBox = [&](QComboBox* box, const char* name, const QString& caption, const QString& tip) {
        box->setObjectName(name);
        box->setToolTip(tip);
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setMinimumContentsLength(18);
        QLabel* label = captionFor(box, caption);
        label->setContentsMargins(8, 0, 4, 0);
        bar.addWidget(label);
        bar.addWidget(box);
    };
    addBox(metric_, "currentMetric", tr("Metric:"), tr("The metric that views are ordered and sized by"));
    bar.addSeparator();
    QAction* shown = bar.addWidget(ownCodeSwitch(controller_));
    shown->setVisible(false);
    connect(&controller_, &Controller::changed, shown,
            [this, shown] { shown->setVisible(controller_.dataset() && capabilitiesOf(controller_.profile()).code); });
    addBox(baseline_, "baseline", tr("Baseline:"), tr("The runs that every view shows the change from"));
    connect(baseline_, &QComboBox::activated, this, &MainWindow::chooseBaseline);
    connect(metric_, &QComboBox::activated, this,
            [this] { controller_.setCurrentMetric(metric_->currentData().toString().toStdString()); });

    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar.addWidget(gap);
    search_->setObjectName("search");
    search_->setAccessibleName(tr("Search"));
    search_->setPlaceholderText(tr("Search names (Ctrl+F)"));
    search_->setClearButtonEnabled(true);
    search_->setMaximumWidth(19 * fontMetrics().height());
    bar.addWidget(search_);
    connect(search_, &QLineEdit::textChanged, this, [this](const QString& text) {
        if (!text.isEmpty() && !currentView().canSearch()) {
            workbench_->showView("profile");
            search_->setFocus();
        }
        controller_.setSearch(text);
    });
}

void MainWindow::listBaselines()
{
    std::vector<std::string> labels = labelsOf(controller_.runs());
    for (const LabelledRun& run : controller_.runs()) {
        if (run.dataset.profile == controller_.dataset().profile)
            std::erase(labels, run.label);
    }
    baseline_->clear();
    baseline_->addItem(tr("None", "no baseline"), QByteArray());
    for (const std::string& label : labels)
        baseline_->addItem(shown(label), QByteArray::fromStdString(label));
    baseline_->addItem(plainText(*findChild<QAction*>("openBaseline")));
    baseline_->setCurrentIndex(
        std::max(0, baseline_->findData(QByteArray::fromStdString(controller_.baselineLabel()))));
}

void MainWindow::chooseBaseline(int index)
{
    if (index + 1 < baseline_->count()) {
        controller_.setBaseline(baseline_->itemData(index).toByteArray().toStdString());
        return;
    }
    listBaselines(); // The choice stays what it was until files have been read.
    document_.askForBaseline();
}

void MainWindow::listMetrics()
{
    metric_->clear();
    for (const Metric& metric : controller_.metrics())
        metric_->addItem(shown(metric.name), QString::fromStdString(Controller::keyOf(metric)));
    metric_->setCurrentIndex(metric_->findData(QString::fromStdString(Controller::keyOf(controller_.currentMetric()))));
}

} // namespace pclens
