#pragma once

// A chart as data. core/ says what there is to see, and widgets/plot draws it, on screen and into files alike.

#include "core/stats/interval.h"
#include "core/support/message.h"

#include <cstdint>
#include <functional>
#include <optional>

namespace pclens {

/// A colour by its meaning. The theme or the paper decides what it looks like.
struct Ink {
    enum class Kind : uint8_t {
        Text,
        Dim,
        Series,    ///< `value` numbers the series.
        Mix,       ///< `value` indexes mixKinds().
        Warm,      ///< One of the flame graph's warm tones; `value` is from 0 to 1.
        Intensity, ///< From little, 0, to much, 1.
        Diverging, ///< From better or lower, -1, through grey to worse or higher, 1.
        Warning,
    };

    Kind kind = Kind::Series;
    double value = 0;
    bool faint = false; ///< It rests on few samples, or is there only for comparison.
};

struct Scale {
    enum class Kind : uint8_t { Linear, Logarithmic, Categories, Hidden };

    Kind kind = Kind::Linear;
    Message title{};
    std::string unit{};                    ///< As formatValue() takes it.
    std::vector<std::string> categories{}; ///< At 0, 1, 2 and so on.
    std::optional<Interval> range{};       ///< Without one it fits the marks.
    bool reversed = false;
};

/// Says to the plot's maker which thing was hit: mostly a row of its table.
using PlotItem = uint64_t;
inline constexpr PlotItem noItem = UINT64_MAX;

/// One point, bar or box. For a point, both ends of a stretch are equal; a NaN breaks a line.
struct Datum {
    Interval x{};
    Interval y{};
    std::optional<Interval> error{}; ///< Along the axis of values.
    PlotItem item = noItem;
    std::optional<Ink> ink{}; ///< In place of the mark's.
    std::string label{};      ///< Drawn in or beside it, where there is room.
};

/// Data that are drawn in one way.
struct Mark {
    enum class Shape : uint8_t {
        Line,
        Steps,
        Points,
        Boxes,  ///< Bars, the cells of a heat map, the frames of a flame graph and the nodes of a graph.
        Rules,  ///< Lines across the panel at `x`, or at `y` where `x` is unbounded.
        Arrows, ///< From the low ends of `x` and `y` to the high ones.
    };

    Shape shape = Shape::Line;
    Ink ink{};
    Message name{}; ///< For the legend.
    bool dashed = false;
    std::vector<Datum> data{};
};

/// One pair of axes.
struct Panel {
    Message title{};
    Scale x{};
    Scale y{};
    std::vector<Mark> marks{};
    /// For more data than pixels: further marks, made for the stretch of `x` that is in sight.
    std::function<std::vector<Mark>(Interval x, int pixels)> detail{};
};

/// Panels one under another, which zoom together where their x scales are alike.
struct Plot {
    Message title{};
    /// For pictures: the run, the metric, the filters, and the warnings that bear on it.
    std::vector<Message> subtitles{};
    std::vector<Panel> panels{};
    int leastLines = 0; ///< The height that it needs to show everything, in lines of text.
    /// The lines of an item's tooltip. The first is its heading.
    std::function<std::vector<Message>(PlotItem item)> describe{};
};

} // namespace pclens
