#pragma once

// A chart of distributions with its axes, legends and notes, the same on the screen and in an exported picture.

#include "widgets/views/distribution/distribution_marks.h"
#include "widgets/views/distribution/distribution_text.h"

#include <QCoreApplication>
#include <QFontMetricsF>
#include <QPalette>

namespace pclens {

class DistributionSheet {
    Q_DECLARE_TR_FUNCTIONS(DistributionSheet)

public:
    /// Lays a panel for each overlay out in `area`. `chart` and `viewports` must outlive the sheet.
    DistributionSheet(const DistributionChart& chart, std::span<const Viewport> viewports, const QRectF& area,
                      const QFont& font, const QPalette& palette);

    /// The least height at which the panels stay readable.
    [[nodiscard]] static int heightFor(const DistributionChart& chart);

    void paint(QPainter& painter) const;
    /// Marks what lies under `point`, and writes its figures beside it.
    void paintReadOut(QPainter& painter, QPointF point) const;
    [[nodiscard]] std::optional<ReadOut> readOutAt(QPointF point) const;

    [[nodiscard]] std::optional<size_t> panelAt(QPointF point) const;
    [[nodiscard]] const PlotArea& areaOf(size_t panel) const { return panels_[panel].area; }

private:
    /// An entry of a legend: a series or a marker.
    struct Entry {
        QString text;
        std::optional<Marker> marker{};
        size_t number = 0;
        QRectF box{};
    };

    struct Panel {
        QRectF cell;
        PlotArea area{};
        std::vector<Entry> legend{};
    };

    [[nodiscard]] bool showsMarker(size_t panel, Marker marker) const;
    [[nodiscard]] std::vector<Entry> legendOf(size_t panel) const;
    [[nodiscard]] std::vector<std::pair<double, QString>> ticksOf(size_t panel, bool upright, double most) const;
    void layOut(size_t index);

    void text(QPainter& painter, const QRectF& box, int alignment, const QString& words, const QColor& colour) const;
    void paintLegend(QPainter& painter, const Panel& panel) const;
    void paintAxes(QPainter& painter, size_t panel) const;
    void paintMarkers(QPainter& painter, size_t panel, size_t layer) const;

    const DistributionChart& chart_;
    std::span<const Viewport> viewports_;
    bool inOrder_;
    QFont font_;
    QFontMetricsF metrics_;
    double line_;
    QColor ink_;
    QColor paper_;
    QColor dim_;
    QString note_;
    QRectF noteBox_;
    std::vector<Panel> panels_;
};

} // namespace pclens
