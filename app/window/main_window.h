#pragma once

#include "app/window/document.h"

#include <QMainWindow>

class QComboBox;
class QLabel;
class QLineEdit;
class QStackedWidget;
class QTabWidget;

namespace pclens {

class FilterBar;
class MetricsPanel;
class View;

/// The shell around the views. main_window_menus.cpp holds its menus and toolbar.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// `paths`, if any, are opened and merged.
    explicit MainWindow(const ReadOptions& options = {}, const QStringList& paths = {});
    ~MainWindow() override;

    [[nodiscard]] Controller& controller() { return controller_; }
    [[nodiscard]] Document& document() { return document_; }

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void addViews();
    void addDock(const QString& name, const QString& title, QWidget* content, Qt::DockWidgetArea area);
    void follow(unsigned what);
    void showState();
    void showView(const QString& name);
    [[nodiscard]] View& currentView() const;

    /// `enabled` is asked whenever anything changes; without it the action needs only an open profile.
    QAction* addCommand(QMenu& menu, const char* name, const QString& text, const QKeySequence& keys,
                        const std::function<void()>& act, const std::function<bool()>& enabled = {});
    void addFileMenu();
    void addEditMenu();
    void addViewMenu();
    void addFilterMenu();
    void addMetricsMenu();
    void addHelpMenu();
    void addToolBars();
    void listMetrics();

    Controller controller_;
    Document document_;
    QStackedWidget* pages_;
    QMainWindow* workbench_; ///< Holds the docks and the views, so that the filter bar can span them all.
    QTabWidget* tabs_;
    FilterBar* filterBar_;
    QLabel* banner_;
    MetricsPanel* metricsPanel_;
    QComboBox* metric_;
    QLineEdit* search_;
    QList<QDockWidget*> docks_;
    std::vector<std::pair<QAction*, std::function<bool()>>> commands_;
    bool mayClose_ = false;
};

} // namespace pclens
