#pragma once

#include "core/analysis/call_graph.h"
#include "widgets/views/view.h"

class QAbstractButton;

namespace pclens {

class MetricChoice;
class PlotView;

/// The call graph around the function that was selected elsewhere. A click in it selects and moves nothing. A double
/// click puts a function at the centre, shows the code of the one that is there, or goes to the call site of an edge.
class GraphView : public View {
    Q_OBJECT

public:
    explicit GraphView(Controller& controller);

    [[nodiscard]] std::optional<Picture> picture() const override;
    [[nodiscard]] bool canSearch() const override { return true; }
    /// Null until the first is shown.
    [[nodiscard]] const CallGraph* graph() const { return graph_.get(); }

protected:
    void refresh() override;
    void showSelection() override;

private:
    /// `function` is as Selection::function, or "" for the whole graph.
    void centreOn(const std::string& function);
    /// Null if `row` is not that of an edge.
    [[nodiscard]] const CallGraph::Edge* edgeAt(RowId row) const;
    void activate(RowId row);

    PlotView* plot_;
    MetricChoice* colour_;
    QAbstractButton* whole_;
    std::shared_ptr<const CallGraph> graph_;
    std::string followed_; ///< The selected function, as last seen or as selected here.
    std::string centre_;
};

} // namespace pclens
