#pragma once

#include "widgets/views/code/listing_model.h"

#include <QTreeView>

namespace pclens {

class HeatScrollBar;

/// Source or assembly in colour, with jump arrows, and with the rows of one source line marked.
class ListingWidget : public QTreeView {
    Q_OBJECT

public:
    ListingWidget(const Controller& controller, bool isAssembly, QWidget* parent = nullptr);

    void setListing(const std::shared_ptr<const Listing>& listing, size_t currentMetric);
    [[nodiscard]] const ListingModel& listingModel() const { return *model_; }

    /// Makes `row` current and brings it to the middle, without telling anyone.
    void goTo(int row);
    /// Picks the next cooler row after the current one, and after the coolest the hottest.
    void pickNextHotRow();
    /// Marks the rows of a source line, 0 for none, and brings the hottest of them into sight.
    void link(uint32_t line);
    [[nodiscard]] uint32_t linkedLine() const { return linked_; }
    void copy() const;

signals:
    void rowPicked(int row);

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitColumns();

    ListingModel* model_;
    HeatScrollBar* heat_;
    size_t metric_ = 0;
    uint32_t linked_ = 0;
    int textWidth_ = 0;
    bool following_ = false;
};

} // namespace pclens
