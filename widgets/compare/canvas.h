#pragma once

#include "widgets/compare/drawings.h"

#include <QWidget>

namespace pclens {

/// Shows one of a comparison's charts, or why there is none.
class CompareCanvas : public QWidget {
public:
    CompareCanvas();

    /// `labels` are for the tooltips.
    void setDrawing(Drawing drawing, std::vector<std::string> labels);
    void setNotice(const QString& text);

private:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;
    [[nodiscard]] QRectF area() const;

    Drawing drawing_;
    std::vector<std::string> labels_;
    QString notice_;
};

} // namespace pclens
