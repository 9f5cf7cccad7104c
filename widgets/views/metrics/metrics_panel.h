#pragma once

#include "widgets/common/controller.h"

#include <QWidget>

class QTreeWidget;
class QTreeWidgetItem;

namespace pclens {

/// The tree of metrics. Each opens to its metric sets and their events; a tick gives it a column.
class MetricsPanel : public QWidget {
    Q_OBJECT

public:
    explicit MetricsPanel(Controller& controller, QWidget* parent = nullptr);

    /// New, Edit and Remove, for a menu.
    [[nodiscard]] QList<QAction*> commands() const { return {new_, edit_, remove_}; }

private:
    void rebuild();
    QTreeWidgetItem* addGroup(const QString& title, const QString& key);
    void addMetric(QTreeWidgetItem* group, const Metric& metric);
    void addSet(QTreeWidgetItem* parent, const SetUse& use);
    void addBuiltins();
    void addDetails(QTreeWidgetItem* item, EventId id);
    void tick(const QTreeWidgetItem* item);
    void activateCurrent();
    void edit(const MetricDefinition& definition);
    void updateCommands();
    /// The derived metric that the current item belongs to, or null.
    [[nodiscard]] const Metric* currentDerived() const;

    Controller& controller_;
    QTreeWidget* tree_;
    QAction* new_;
    QAction* edit_;
    QAction* remove_;
};

} // namespace pclens
