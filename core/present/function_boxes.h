#pragma once

#include "core/analysis/tree_rows.h"
#include "core/present/plot.h"

namespace pclens {

/// The metrics of a flame graph or a call graph. A ratio has no size: the event that stands for its size then comes
/// first, and the ratio is the colour.
[[nodiscard]] std::vector<Metric> sizeAndColour(const Profile& profile, const Metric& size,
                                                std::optional<Metric> colour);

/// How the second metric of `row` compares with that of the total: -1 at half or less, 0 when equal and 1 at twice or
/// more. An additive metric is taken per unit of the first. Nothing if there is no value, or too few samples to tell.
[[nodiscard]] std::optional<double> heatOf(const Table& table, RowId row);

/// The colours and the words of boxes that stand for functions, which the flame graph and the call graph share. Boxes
/// are coloured by their changes if the table has any, and otherwise by its second metric if it has one.
class FunctionBoxes {
public:
    /// Functions whose names contain `search`, in any letter case, stand out.
    FunctionBoxes(std::shared_ptr<const Table> table, std::string_view search);

    [[nodiscard]] const Table& table() const { return *table_; }
    [[nodiscard]] bool isFound(RowId row) const { return found_ && found_->has(*table_, row); }
    /// Whether colours are free to say something else.
    [[nodiscard]] bool isPlain() const { return !table_->changes && table_->metrics().size() == 1; }

    /// `plain` is for a function of which there is nothing else to say.
    [[nodiscard]] Ink inkOf(RowId row, Ink plain) const;
    /// Without the namespaces for which `letters` leaves no room.
    [[nodiscard]] Message nameOf(RowId row, size_t letters) const;
    /// The share, or where gains and losses leave no whole to take shares of, the value.
    [[nodiscard]] std::string costOf(RowId row, Cost cost) const;
    /// "" where there is none.
    [[nodiscard]] std::string changeTextOf(RowId row) const;
    [[nodiscard]] std::vector<Message> describe(RowId row) const;
    /// A plot with one panel, which has the legend. `title` has a place for the first metric's name.
    [[nodiscard]] Plot emptyPlot(const char* title) const;

private:
    [[nodiscard]] std::vector<Mark> legend() const;

    std::shared_ptr<const Table> table_;
    bool isSigned_;
    std::optional<FunctionSet> found_;
};

/// An entry of a legend.
[[nodiscard]] inline Mark swatch(Ink ink, Message name)
{
    return {.shape = Mark::Shape::Boxes, .ink = ink, .name = std::move(name)};
}

} // namespace pclens
