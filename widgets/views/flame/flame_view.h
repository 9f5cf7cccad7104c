#pragma once

#include "widgets/views/view.h"

namespace pclens {

class FlameWidget;
class MetricChoice;

/// A flame graph whose width is the current metric and whose colour can be another.
class FlameView : public View {
    Q_OBJECT

public:
    explicit FlameView(Controller& controller);

    [[nodiscard]] std::optional<Picture> picture() const override;
    [[nodiscard]] bool canSearch() const override { return true; }

protected:
    void refresh() override;
    void showSelection() override;

private:
    FlameWidget* flame_;
    QComboBox* direction_;
    MetricChoice* colour_;
    QLabel* summary_;
};

} // namespace pclens
