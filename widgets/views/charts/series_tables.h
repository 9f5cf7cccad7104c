#pragma once

#include "core/present/charts/series_choice.h"
#include "widgets/common/background_job.h"

#include <QTabWidget>

namespace pclens {

class SheetView;

/// The tables under a histogram: every series with its statistics, where the highlighted ones are those to draw, and
/// the bins in sight.
class SeriesTables : public QTabWidget {
    Q_OBJECT

public:
    SeriesTables();

    /// The statistics follow later, since they take sorting every series. Without a picture there is no table of bins.
    void showSeries(const std::shared_ptr<const ChosenSeries>& series, size_t bins, bool hasPicture);
    void showBins(const std::vector<Interval>& inSight);
    void setSearch(const QString& text);
    /// Of every series, or of the drawn ones, as pclens stats gives them.
    [[nodiscard]] std::vector<SeriesSummary> summaries(bool drawnOnly) const;

signals:
    /// The user wants these drawn. See keysOf().
    void picked(const std::string& keys);

private:
    /// Of a series of the set.
    [[nodiscard]] size_t rowOf(size_t index) const;
    void amend(size_t row, int role, QVariant& answer) const;
    void highlightDrawn();
    void pickHighlighted();

    SheetView* statistics_;
    SheetView* bins_;
    std::shared_ptr<const ChosenSeries> series_;
    std::vector<const ValueSeries*> rows_;
    size_t binCount_ = 0;
    std::shared_ptr<const std::vector<SeriesSummary>> summaries_;
    BackgroundJob job_;
    bool following_ = false; ///< The highlight is being changed by the program.
};

} // namespace pclens
