#pragma once

#include "core/session/analysis.h"
#include "widgets/common/selection.h"

#include <QObject>

namespace pclens {

/// The window's Analysis, which tells of its changes by signals. Views read it and ask it for changes; they never talk
/// to each other.
class Controller : public QObject, public Analysis {
    Q_OBJECT

public:
    using QObject::QObject;

    [[nodiscard]] const Selection& selection() const { return selection_; }
    /// `cost` is the one that its row shows.
    void select(const Selection& selection, Cost cost = Cost::Self);
    /// For when another view comes to show the selection.
    void setSelectedCost(Cost cost) { selectedCost_ = cost; }
    /// The filter that keeps, or else removes, the samples that the selection's row shows.
    [[nodiscard]] FilterStep filterForSelection(bool keep) const;
    /// Replaces timeRange().
    void setTimeRange(const std::optional<Term>& time);

    [[nodiscard]] const QString& search() const { return search_; }
    void setSearch(const QString& text);

signals:
    /// `what` combines values of News.
    void changed(unsigned what);
    void savedStateChanged();
    /// The user wants a closer look at the selection.
    void detailRequested();

private:
    void notify(unsigned what) override;

    Dataset shown_; ///< Held so that the last one is freed off the UI thread.
    Selection selection_;
    Cost selectedCost_ = Cost::Self;
    QString search_;
};

} // namespace pclens
