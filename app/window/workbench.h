#pragma once

#include "widgets/common/controller.h"

#include <QMainWindow>

class QTabWidget;

namespace pclens {

class MetricsPanel;
class View;

/// The views in their tabs and the panels around them. Its layout is kept in each session, and between starts.
class Workbench : public QMainWindow {
    Q_OBJECT

public:
    explicit Workbench(Controller& controller);

    [[nodiscard]] QTabWidget& tabs() const { return *tabs_; }
    [[nodiscard]] View& currentView() const;
    void showView(const QString& name);
    /// Whether the current view is about several runs rather than the open profile.
    [[nodiscard]] bool showsComparison() const;
    [[nodiscard]] MetricsPanel& metricsPanel() const { return *metricsPanel_; }

    [[nodiscard]] const QList<QDockWidget*>& panels() const { return panels_; }
    /// Shows the panel and gives it the keyboard, or hides it if it has that already.
    void visit(QDockWidget& panel) const;
    void togglePanels();
    void resetLayout();
    /// For a first start on a screen where the panels would leave the views no room.
    void startWithFewPanels();

    /// Takes the layout and the view of a newly opened session, or those that suit the profile.
    void arrangeForData();
    void storeInSession();
    void storeForNextStart() const;

signals:
    /// The current view, or what it can export, has changed.
    void viewChanged();

private:
    void addViews();
    QDockWidget* addPanel(const QString& name, const QString& title, QWidget* content);
    [[nodiscard]] bool wantsTimeline() const;
    /// The panels are about the open profile, so they make way for a comparison.
    void setPanelsAside(bool aside);
    [[nodiscard]] QByteArray layoutState() const;

    Controller& controller_;
    QTabWidget* tabs_;
    MetricsPanel* metricsPanel_;
    QList<QDockWidget*> panels_;
    QDockWidget* metrics_;
    QDockWidget* selection_;
    QDockWidget* timeline_;
    QDockWidget* notes_;
    bool timelineWaits_ = false; ///< It is hidden only because it has nothing to show.
    bool hasShownData_ = false;
    QByteArray layoutAside_; ///< What to bring back, while the panels are set aside.
};

} // namespace pclens
