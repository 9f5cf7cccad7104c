#pragma once

#include <QScrollBar>

#include <vector>

namespace pclens {

/// A scroll bar that marks where the hot rows are.
class HeatScrollBar : public QScrollBar {
public:
    /// One for each row, from 0 to 1.
    void setHeats(std::vector<double> heats);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<double> heats_;
};

} // namespace pclens
