#pragma once

#include "widgets/views/compare/drawings.h"

#include <QWidget>

namespace pclens {

/// Shows one of a comparison's charts, or why there is none.
class CompareCanvas : public QWidget {
public:
    /// `onClick` gets the row under the pointer, and whether the click was a double one.
    explicit CompareCanvas(std::function<void(const ComparedRow&, bool)> onClick);

    /// `labels` are for the tooltips.
    void setDrawing(Drawing drawing, std::vector<std::string> labels);
    void setNotice(const QString& text);

private:
    void paintEvent(QPaintEvent* event) override;
    /// Qt sends the second press of a double click here too.
    void mousePressEvent(QMouseEvent* event) override;
    bool event(QEvent* event) override;
    [[nodiscard]] QRectF area() const;

    std::function<void(const ComparedRow&, bool)> onClick_;
    Drawing drawing_;
    std::vector<std::string> labels_;
    QString notice_;
};

} // namespace pclens
