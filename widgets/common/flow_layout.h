#pragma once

#include <QBoxLayout>

namespace pclens {

/// Sets its items side by side like words, and starts a new line when one is full. A label stays with its buddy, and an
/// item with a stretch takes what is left of its line.
class FlowLayout : public QHBoxLayout {
public:
    FlowLayout() { setContentsMargins({}); }

    [[nodiscard]] bool hasHeightForWidth() const override { return true; }
    [[nodiscard]] int heightForWidth(int width) const override;
    [[nodiscard]] int minimumHeightForWidth(int width) const override { return heightForWidth(width); }
    [[nodiscard]] QSize sizeHint() const override { return minimumSize(); }
    [[nodiscard]] QSize minimumSize() const override;
    [[nodiscard]] QSize maximumSize() const override { return {QLAYOUTSIZE_MAX, QLAYOUTSIZE_MAX}; }
    [[nodiscard]] Qt::Orientations expandingDirections() const override { return {}; }
    void setGeometry(const QRect& area) override;

private:
    struct Place {
        QLayoutItem* item;
        QRect box;
        bool stretches;
    };

    [[nodiscard]] std::vector<std::vector<Place>> linesWithin(int width) const;
    [[nodiscard]] std::vector<Place> placesWithin(int width) const;
    [[nodiscard]] int widthOf(int index) const;
};

} // namespace pclens
