#pragma once

#include "widgets/views/compare/comparison_model.h"

#include <QSplitter>

class QMenu;
class QTableView;

namespace pclens {

/// The names, which stay in sight, beside the figures under their grouped headers.
class ComparisonTable : public QSplitter {
    Q_OBJECT

public:
    ComparisonTable();

    /// `room` is the width that the table will have, which it does not know while it is hidden.
    void setSection(std::shared_ptr<const Comparison> comparison, ComparisonSection section, int room);
    void showFigures(bool shown);
    [[nodiscard]] ComparisonModel& model() const { return *model_; }
    /// The selected rows under their headings, with tabs between the cells; all rows if none is selected.
    [[nodiscard]] QString selectedText() const;
    /// Makes the function's row the current one, if there is one.
    void goTo(const ComparedFunction& function);

signals:
    void rowPicked(const pclens::ComparedRow* row);
    /// By a double click or Return.
    void rowActivated(const pclens::ComparedRow* row);
    /// By Escape or Backspace.
    void backRequested();
    /// A context menu is being made for the current row, which may be null.
    void menuStarted(QMenu* menu, const pclens::ComparedRow* row);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void follow(QTableView* view, QTableView* other);
    [[nodiscard]] int roomForFigures(int room) const;
    void shareWidth(int room);

    ComparisonModel* model_;
    QTableView* names_;
    QTableView* figures_;
    int widestName_ = 0;
};

} // namespace pclens
