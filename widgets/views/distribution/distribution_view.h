#pragma once

#include "core/present/series/distribution_chart.h"
#include "widgets/views/view.h"

class QCheckBox;
class QMenu;
class QSpinBox;
class QTabWidget;

namespace pclens {

class DistributionCanvas;
class GridModel;
class SeriesList;

/// How the values of any series are distributed: timings, a counter file's intervals or a profile's time slices.
class DistributionView : public View {
    Q_OBJECT

public:
    explicit DistributionView(Controller& controller);

    [[nodiscard]] std::optional<Picture> picture() const override;
    [[nodiscard]] bool hasCsv() const override;
    [[nodiscard]] std::string csv() const override;
    [[nodiscard]] std::vector<Export> exports() const override;
    [[nodiscard]] bool canSearch() const override { return true; }

private:
    /// What one refresh found. The next one keeps what still holds, so that only a new series is sorted.
    struct Findings {
        std::shared_ptr<const ValueSet> set{};
        std::vector<size_t> drawn{};
        std::vector<SharedValues> indexed{}; ///< For each of those.
        DistributionChart chart{};
    };

    void refresh() override;
    void follow(unsigned what);
    void showFindings(const std::shared_ptr<const Findings>& findings);
    void showBins();
    void showMenu(QPoint point);

    void addControls();
    QSpinBox* addNumber(const QString& label, const std::string& key, int most);
    QAction* addOption(const QString& text, const std::string& key);
    QCheckBox* addCheck(const QString& text, const std::string& key);
    void addTable(const QString& title, const QString& name, GridModel* model);
    /// Stores a choice in the session and shows its effect.
    void choose(const std::string& key, const std::string& value);
    void restoreChoices();

    [[nodiscard]] DistributionStyle chosenStyle() const;
    [[nodiscard]] std::vector<Metric> offeredMetrics() const;

    QComboBox* kind_;
    QSpinBox* bins_ = nullptr;
    QSpinBox* skip_ = nullptr;
    QCheckBox* logValues_ = nullptr;
    QCheckBox* logCounts_ = nullptr;
    QMenu* options_;
    std::vector<QAction*> markers_;
    QAction* perCpu_ = nullptr;
    DistributionCanvas* canvas_;
    SeriesList* list_;
    QTabWidget* tabs_;
    GridModel* figures_;
    GridModel* binRows_;
    QStringList provenance_;                   ///< Of what is drawn, which lags behind the filters while it updates.
    std::shared_ptr<const Findings> findings_; ///< Null once the values may have changed.
};

} // namespace pclens
