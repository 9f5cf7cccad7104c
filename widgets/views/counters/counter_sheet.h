#pragma once

// A sheet of small charts, one for each metric, that look the same on the screen and in an exported picture.

#include "core/analysis/series/ratios.h"

#include <QCoreApplication>
#include <QFontMetricsF>
#include <QPalette>

class QPainter;

namespace pclens {

/// What a sheet shows.
struct CounterCharts {
    enum class Kind : uint8_t { Lines, HeatMap, Scatter };

    Kind kind = Kind::Lines;
    SeriesSet set; ///< A scatter has only its dataset and scope.
    std::vector<Scatter> scatters{};

    [[nodiscard]] size_t size() const { return kind == Kind::Scatter ? scatters.size() : set.series.size(); }
    [[nodiscard]] const Series& series(size_t panel) const
    {
        return kind == Kind::Scatter ? scatters[panel].ratio : set.series[panel];
    }
};

struct SheetSpot {
    size_t panel = 0;
    size_t index = 0;              ///< The slice, or a scatter's dot.
    std::optional<size_t> place{}; ///< In a heat map.

    bool operator==(const SheetSpot&) const = default;
};

class CounterSheet {
    Q_DECLARE_TR_FUNCTIONS(CounterSheet)

public:
    /// Lays the panels out in `area`. `charts` must outlive the sheet.
    CounterSheet(const CounterCharts& charts, const QRectF& area, const QFont& font, const QPalette& palette);

    /// The least height at which the charts stay readable.
    [[nodiscard]] static int heightFor(const CounterCharts& charts, int width);

    void paint(QPainter& painter) const;
    /// Marks the slices from `first` to `last` in every panel, or in a scatter one dot, and shows the values at `last`.
    void paintCursor(QPainter& painter, const SheetSpot& first, const SheetSpot& last) const;

    [[nodiscard]] std::optional<SheetSpot> spotAt(QPointF point) const;
    [[nodiscard]] QRectF boundsOf(const SheetSpot& spot) const;

private:
    /// Maps values to 0..1. A logarithmic one keeps its first tenth for 0.
    struct Scale {
        double low = 0;
        double high = 1;
        bool logarithmic = false;

        /// From 0, or the least of `values`, to the greatest.
        [[nodiscard]] static Scale covering(const std::vector<double>& values, bool logarithmic = false);
        [[nodiscard]] double at(double value) const;
        [[nodiscard]] std::vector<double> ticks(double most) const;
    };

    struct Panel {
        QRectF heading;
        QRectF plot;
        Scale x{};
        Scale y{}; ///< In a heat map, that of the colours.

        [[nodiscard]] double xOf(double value) const { return plot.left() + x.at(value) * plot.width(); }
        [[nodiscard]] double yOf(double value) const { return plot.bottom() - y.at(value) * plot.height(); }
    };

    /// More CPUs than this would be a tangle of lines, so they become a band.
    static constexpr size_t mostLines = 5;

    /// Beside single CPUs, the sum of a count would only flatten them.
    [[nodiscard]] static bool showsCombined(const Series& series);
    /// Of the points that share a few pixels, the one that must not be missed.
    [[nodiscard]] static Point worstOf(std::span<const std::vector<Point>> rows, size_t first, size_t end,
                                       bool higherIsBetter);

    void chooseScales(size_t index);
    [[nodiscard]] double edgeOf(size_t slice) const;
    [[nodiscard]] QRectF stripOf(const Panel& panel, size_t first, size_t end) const;
    [[nodiscard]] QString legend() const;

    void text(QPainter& painter, const QRectF& box, int alignment, const QString& words, const QColor& colour) const;
    void paintHeading(QPainter& painter, size_t index, const QString& figure, bool warns) const;
    void paintLegend(QPainter& painter) const;
    void paintXAxis(QPainter& painter, const Panel& panel, const std::string& unit) const;
    void paintYAxis(QPainter& painter, const Panel& panel, const std::string& unit) const;
    void paintSteps(QPainter& painter, const Panel& panel, const std::vector<Point>& points, const QColor& colour,
                    double width) const;
    void paintBands(QPainter& painter, const Panel& panel, const Series& series) const;
    void paintLines(QPainter& painter, const Panel& panel, const Series& series) const;
    void paintHeatMap(QPainter& painter, const Panel& panel, const Series& series) const;
    void paintColourBar(QPainter& painter, const Panel& panel, const Series& series) const;
    void paintScatter(QPainter& painter, const Panel& panel, const Scatter& scatter) const;

    const CounterCharts& charts_;
    const SeriesSet& set_;
    QFont font_;
    QFontMetricsF metrics_;
    double line_;
    bool ofRuns_;
    QColor ink_;
    QColor paper_;
    QColor dim_;
    QColor gap_;
    QColor warning_;
    QRectF legend_;
    std::vector<Panel> panels_;
};

/// A value of `series`, or a dash.
[[nodiscard]] QString valueText(const Series& series, std::optional<double> value);

} // namespace pclens
