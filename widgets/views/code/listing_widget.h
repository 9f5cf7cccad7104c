#pragma once

#include "core/analysis/findings/finding.h"
#include "core/present/listing.h"
#include "widgets/common/controller.h"
#include "widgets/table/sheet_view.h"

namespace pclens {

/// Source or assembly in colour, with jump arrows, and with the rows of one source line marked.
class ListingWidget : public SheetView {
    Q_OBJECT

public:
    ListingWidget(const Controller& controller, bool isAssembly, QWidget* parent = nullptr);

    void setListing(const std::shared_ptr<const Listing>& listing, size_t currentMetric);
    /// Marks their lines in the margin, and the instructions that are their evidence.
    void setFindings(std::shared_ptr<const Explanation> explanation);
    [[nodiscard]] const ListingPane& pane() const { return isAssembly_ ? listing_->assembly : listing_->source; }
    /// Nothing for a heading.
    [[nodiscard]] Selection selectionAt(size_t row) const;
    /// What it takes to show the current metric and the code.
    [[nodiscard]] int neededWidth() const;

    /// Picks the next cooler row after the current one, and after the coolest the hottest.
    void pickNextHotRow();
    /// Marks the rows of a source line, 0 for none, and brings the hottest of them into sight.
    void link(uint32_t line);
    [[nodiscard]] uint32_t linkedLine() const { return linked_; }

protected:
    [[nodiscard]] std::string textOf(std::span<const size_t> rows, char separator) const override;
    [[nodiscard]] int widthFor(int column) const override;
    void initViewItemOption(QStyleOptionViewItem* option) const override;
    void drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    void amend(size_t row, size_t column, int role, QVariant& answer) const;
    [[nodiscard]] const Finding* findingAt(const ListingLine& line) const;
    [[nodiscard]] int codeWidth() const;

    const Controller& controller_;
    bool isAssembly_;
    std::shared_ptr<const Listing> listing_;
    std::shared_ptr<const Explanation> explanation_;
    Selection function_;
    std::vector<double> heats_;
    size_t metric_ = 0;
    int codeColumn_ = 0;
    uint32_t linked_ = 0;
};

} // namespace pclens
