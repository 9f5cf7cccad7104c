#pragma once

#include "core/analysis/summary.h"

#include <QWidget>

namespace pclens {

/// One stacked bar of an instruction mix, with a legend of the shares under it. The arrow keys walk along it.
class MixBar : public QWidget {
    Q_OBJECT

public:
    explicit MixBar(QWidget* parent = nullptr);

    void setMix(Mix mix);

    [[nodiscard]] int heightForWidth(int width) const override;
    [[nodiscard]] QSize sizeHint() const override;

signals:
    /// `kind` indexes mixKinds().
    void kindClicked(size_t kind);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Piece {
        size_t kind;
        QRectF bar;
        QRectF legend;
        QString text;
    };

    [[nodiscard]] std::vector<Piece> pieces(int width) const;
    [[nodiscard]] std::optional<size_t> kindAt(QPointF point) const;

    Mix mix_;
    size_t current_ = 0; ///< Of the pieces.
};

} // namespace pclens
