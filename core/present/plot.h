#pragma once

// A chart as data. core/ says what there is to see, and widgets/plot draws it, on screen and into files alike.

#include "core/stats/interval.h"
#include "core/support/message.h"

#include <cstdint>
#include <functional>
#include <optional>
#include <span>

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
        Cool,    ///< As Warm, for the kernel's frames.
        Neutral, ///< A light grey, for a box that has nothing to say.
        Found,   ///< It matches the search.
        Paper,   ///< For a box that only holds its label.
    };

    Kind kind = Kind::Series;
    double value = 0;
    bool faint = false; ///< It rests on few samples, or is there only for comparison. It lets what is under it show.

    bool operator==(const Ink&) const = default;
};

/// Says to the plot's maker which thing was hit: mostly a row of its table.
using PlotItem = uint64_t;
inline constexpr PlotItem noItem = UINT64_MAX;

/// What the values along an axis mean.
struct Scale {
    enum class Kind : uint8_t { Linear, Logarithmic, Categories, Hidden };

    Kind kind = Kind::Linear;
    Message title{};
    std::string unit{};                    ///< As formatValue() takes it.
    std::vector<std::string> categories{}; ///< At 0, 1, 2 and so on.
    std::optional<Interval> range{};       ///< Without one it fits the marks.
    bool reversed = false;
    bool whole = false; ///< Only whole numbers get ticks.
    /// For categories along y: what stands opposite each name, such as its figure, and what a click on the name picks.
    std::vector<Message> remarks{};
    std::vector<PlotItem> items{};
    /// For y: the lines of text that one unit may be high at most, so that few rows stay rows. 0 is no limit.
    double mostLines = 0;
    /// Likewise at least, in place of Plot::leastLines. Rows that do not fit then scroll.
    double leastLines = 0;
};

/// A place in a panel, in the values of its scales.
struct PlotPoint {
    double x = 0;
    double y = 0;
};

/// One point, bar or box. For a point, both ends of a stretch are equal; a NaN breaks a line.
struct Datum {
    Interval x{};
    Interval y{};
    std::optional<Interval> error{}; ///< Along y, or along x where y has categories. A line's is a band.
    PlotItem item = noItem;
    std::optional<Ink> ink{};     ///< In place of the mark's.
    std::string label{};          ///< Drawn in or beside it, where there is room. It may have several lines.
    double weight = 1;            ///< Multiplies the width of a line or an arrow, and the size of a point.
    std::vector<PlotPoint> via{}; ///< What an arrow passes through between its ends.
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
    Message name{}; ///< For the legend, which also lists a mark without data.
    bool dashed = false;
    std::vector<Datum> data{};
    /// The lines of a label that is translated, or costly, or made to fit a number of letters. It is asked only where
    /// there is room. A box that is one line high has the second line at its right end.
    std::function<std::vector<Message>(const Datum& datum, size_t letters)> label{};
};

/// One pair of axes.
struct Panel {
    Message title{};
    Scale x{};
    Scale y{};
    std::vector<Mark> marks{};
    /// For more data than pixels: further marks, made for the stretch of `x` that is in sight.
    std::function<std::vector<Mark>(Interval x, int pixels)> detail{};
    bool zoomsY = false; ///< Both axes zoom, as on a map, and labels are centred in their boxes.
    double weight = 1;   ///< Its height, or its width in a single row, against that of the others.
    /// With `zoomsY`, for a drawing: both axes count lines of text, and keep their proportion. Labels fill their boxes.
    bool isToScale = false;
    /// For more rows than are in sight: further marks, made for the stretches of `x` and `y` that are.
    std::function<std::vector<Mark>(Interval x, Interval y, int pixels)> rows{};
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
    std::vector<Message> notes{}; ///< On how to read it. They stand under it, on screen too.
    int columns = 1;              ///< So many panels stand side by side.
};

/// Whether they are of one kind, unit and range, and have no titles that differ.
[[nodiscard]] bool areAlike(const Scale& one, const Scale& other);
/// The scale's own range, or else one that holds the `marks` along x, or along y.
[[nodiscard]] Interval rangeOf(const Scale& scale, std::span<const Mark* const> marks, bool alongY, bool withErrors);
/// Where a value lies, from 0 at the low end of `range` to 1 at the high one, and the reverse.
[[nodiscard]] double partOf(const Scale& scale, Interval range, double value);
[[nodiscard]] double valueAt(const Scale& scale, Interval range, double part);
/// As formatValue(), with the digits that tell ticks `step` apart and no zeros at the end of the fraction.
[[nodiscard]] std::string tickLabel(double value, double step, std::string_view unit);

} // namespace pclens
