#pragma once

#include "widgets/plot/panel_layout.h"

#include <QFont>
#include <QPalette>

#include <memory>

class QPaintDevice;

namespace pclens {

/// The ranges that a panel shows in place of all.
struct PanelZoom {
    std::optional<Interval> x{};
    std::optional<Interval> y{};
};

/// How a plot is to be laid out.
struct PlotPage {
    enum class Heading : uint8_t { None, Title, All };

    QSize size{};
    QFont font{};
    QPalette palette{};
    Heading heading = Heading::None;
    std::vector<PanelZoom> zoom{}; ///< By panel, or empty.
    /// For a plot that is taller than `size`: the pixels that are out of sight before its first row.
    int scrolled = 0;
    /// Otherwise panels are squeezed to fit, and a note counts the rows that are left out.
    bool scrolls = false;
    /// If set, the pixels for the names along y, so that plots in several widgets have their x axes in line.
    int nameWidth = 0;
};

/// Lays plots out and draws them with QCustomPlot, for the screen and for files alike.
class PlotCanvas {
public:
    PlotCanvas();
    ~PlotCanvas();

    /// `plot` must live until the next call.
    void layOut(const Plot& plot, const PlotPage& page);
    [[nodiscard]] const std::vector<PanelLayout>& panels() const;
    /// The pixels of its height that did not fit.
    [[nodiscard]] int overflow() const;
    /// Whether scrolling starts at the bottom.
    [[nodiscard]] bool growsUpwards() const;
    /// A `vector` device gets no bitmaps.
    void paint(QPaintDevice& device, double scale, bool vector);

private:
    class Drawing;
    std::unique_ptr<Drawing> drawing_;
};

/// The height that a plot gives to a line of text.
[[nodiscard]] int plotLineHeight(const QFont& font);

} // namespace pclens
