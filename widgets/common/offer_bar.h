#pragma once

#include <QFrame>

#include <functional>

class QLabel;

namespace pclens {

/// A strip across the window with a question and its buttons, which may wait for its answer.
class OfferBar : public QFrame {
public:
    explicit OfferBar(const char* name);

    void setText(const QString& text);
    void addButton(const char* name, const QString& text, const std::function<void()>& act);

private:
    QLabel* text_;
};

} // namespace pclens
