#pragma once

#include <QPixmap>
#include <QWidget>

namespace pclens {

/// Shows a sheet of charts, which is painted once, under marks that follow the pointer.
class SheetCanvas : public QWidget {
protected:
    SheetCanvas();

    /// Lays the sheet out for the present size, font and palette, and has it painted again.
    void redraw();

    virtual void layOut() = 0;
    virtual void paintSheet(QPainter& painter) const = 0;
    virtual void paintPointer(QPainter& painter) const = 0;
    virtual void forgetPointer() = 0;

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QPixmap backdrop_;
};

} // namespace pclens
