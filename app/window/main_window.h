#pragma once

#include "app/window/document.h"

#include <QMainWindow>

class QComboBox;
class QLabel;
class QLineEdit;
class QStackedWidget;

namespace pclens {

class FilterBar;
class RecordAgain;
class Recovery;
class View;
class Workbench;

/// The shell around the views. main_window_menus.cpp holds its menus and toolbar.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// `paths`, if any, are opened and merged.
    explicit MainWindow(const ReadOptions& options = {}, const QStringList& paths = {});
    ~MainWindow() override;

    /// Takes the place that the last window had, or else one that suits the screen.
    void place(int windowsBefore);

    [[nodiscard]] Controller& controller() { return controller_; }
    [[nodiscard]] Document& document() { return document_; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void follow(unsigned what);
    void showState();
    void showDetail();
    [[nodiscard]] View& currentView() const;

    /// `enabled` is asked whenever anything changes; without it the action needs only an open profile.
    QAction* addCommand(QMenu& menu, const char* name, const QString& text, const QKeySequence& keys,
                        const std::function<void()>& act, const std::function<bool()>& enabled = {});
    void addFileMenu();
    void addExportCommands(QMenu& menu);
    void addEditMenu();
    void addViewMenu();
    void addTabCommands(QMenu& menu);
    void addFilterMenu();
    void addMetricsMenu();
    void addHelpMenu();
    void addToolBars();
    void listMetrics();
    void listBaselines();
    void chooseBaseline(int index);

    Controller controller_;
    Document document_;
    QStackedWidget* pages_;
    Workbench* workbench_;
    FilterBar* filterBar_;
    QLabel* banner_;
    Recovery* recovery_;
    RecordAgain* recordAgain_;

    QComboBox* metric_;
    QComboBox* baseline_;
    QLineEdit* search_;

    std::vector<std::pair<QAction*, std::function<bool()>>> commands_;
    bool mayClose_ = false;
};

} // namespace pclens
