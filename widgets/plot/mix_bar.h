#pragma once

#include "core/analysis/summary.h"
#include "widgets/plot/plot_view.h"

namespace pclens {

/// One stacked bar of an instruction mix, under a legend of the shares. It is as tall as those need.
class MixBar : public PlotView {
    Q_OBJECT

public:
    explicit MixBar(QWidget* parent = nullptr);

    void setMix(const Mix& mix);
    [[nodiscard]] QSize minimumSizeHint() const override { return {}; }

signals:
    /// `kind` indexes mixKinds().
    void kindClicked(size_t kind);

protected:
    void resizeEvent(QResizeEvent* event) override;
    /// The wheel scrolls the page that it is on.
    void wheelEvent(QWheelEvent* event) override;

private:
    void fitHeight();
};

} // namespace pclens
