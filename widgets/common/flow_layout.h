#pragma once

#include <QLayout>

namespace pclens {

/// Sets its items side by side like words, and starts a new line when one is full.
class FlowLayout : public QLayout {
public:
    FlowLayout();
    FlowLayout(const FlowLayout&) = delete;
    FlowLayout& operator=(const FlowLayout&) = delete;
    ~FlowLayout() override;

    void addItem(QLayoutItem* item) override { items_.append(item); }
    [[nodiscard]] int count() const override { return static_cast<int>(items_.size()); }
    [[nodiscard]] QLayoutItem* itemAt(int index) const override { return items_.value(index); }
    QLayoutItem* takeAt(int index) override { return index >= 0 && index < count() ? items_.takeAt(index) : nullptr; }

    [[nodiscard]] bool hasHeightForWidth() const override { return true; }
    [[nodiscard]] int heightForWidth(int width) const override;
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSize() const override { return sizeHint(); }
    void setGeometry(const QRect& area) override;

private:
    [[nodiscard]] QList<QRect> placesWithin(int width) const;

    QList<QLayoutItem*> items_;
};

} // namespace pclens
