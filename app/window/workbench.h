#pragma once

#include "widgets/views/mode_tab.h"

#include <QSplitter>

class QTabWidget;

namespace pclens {

class MetricsPanel;

/// The tabs, the timeline under them and the side panel. Its layout is kept in each session, and between starts.
class Workbench : public QSplitter {
    Q_OBJECT

public:
    explicit Workbench(Controller& controller);

    /// Each page is a ModeTab.
    [[nodiscard]] QTabWidget& tabs() const { return *tabs_; }
    [[nodiscard]] ModeTab& tab(int index) const;
    [[nodiscard]] View& currentView() const;
    /// Goes to the tab and the mode of the view called `name`. Returns false if the input cannot feed it.
    bool showView(const QString& name);
    /// Goes to a tab, or to its next mode if it is there already.
    void visitTab(int index);
    /// Whether the current view is about several runs rather than the open profile.
    [[nodiscard]] bool showsComparison() const;

    [[nodiscard]] MetricsPanel& metricsPanel() const { return *metricsPanel_; }
    [[nodiscard]] const QTabWidget& sidePanel() const { return *side_; }
    /// Shows a page of the side panel and gives it the keyboard, or hides the panel if it has that already.
    void visitPage(int index);
    void visitTimeline();
    void togglePanels();
    void resetLayout();
    /// For a first start on a screen where the timeline would leave the views no room.
    void startWithoutTimeline();

    /// Takes the layout and the view of a newly opened session, or those that suit the profile.
    void arrangeForData();
    void storeInSession();
    void storeForNextStart() const;

signals:
    /// The current view, or what it can export, has changed.
    void viewChanged();

private:
    /// The side panel or the timeline, as the user wants it. It also makes way for a view that it does not go with.
    struct Pane {
        int size = 0;
        bool wanted = true;
    };

    void addTabs();
    void addTab(const QString& title, const QString& purpose, std::vector<ModeTab::Mode> modes);
    void followView();
    void offerTabs();
    void visit(Pane& pane, QWidget& content);
    void showPanes();
    [[nodiscard]] QString layoutText() const;
    void restoreLayout(const QString& text);

    Controller& controller_;
    QTabWidget* tabs_;
    QSplitter* column_;
    View* timeline_;
    QTabWidget* side_;
    MetricsPanel* metricsPanel_;
    Pane sidePane_;
    Pane timelinePane_;
    bool pageWasChosen_ = false; ///< Until then, a selection brings its page forward.
};

} // namespace pclens
