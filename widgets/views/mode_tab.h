#pragma once

#include "widgets/views/view.h"

#include <QStackedWidget>

class QActionGroup;

namespace pclens {

/// One tab of the window. It shows one of its views, and starts that view's controls with a button for each.
class ModeTab : public QStackedWidget {
    Q_OBJECT

public:
    struct Mode {
        View* view = nullptr;
        QString title{};
        QString purpose{};
        bool (*isFedBy)(const Dataset&) = nullptr; ///< Null if any input will do.
        Cost cost = Cost::Self;                    ///< What its rows stand for, and so what a filter to one keeps.
    };

    explicit ModeTab(std::vector<Mode> modes);

    [[nodiscard]] const Mode& currentMode() const { return modes_[static_cast<size_t>(currentIndex())]; }
    /// One for each mode. Those of hidden modes are invisible.
    [[nodiscard]] QList<QAction*> commands() const;

    /// Hides the modes that `dataset` cannot feed, and returns whether any is left.
    bool offerFor(const Dataset& dataset);
    /// Returns whether it has a view or a view's mode of this name that is not hidden.
    bool showMode(const QString& name);
    void showNextMode();

signals:
    /// The user has asked for one of its modes.
    void chosen();

private:
    std::vector<Mode> modes_;
    QActionGroup* commands_;
    std::vector<QWidget*> buttons_; ///< A row of them in each view.
};

/// A row with a button for each of `commands` that is visible.
[[nodiscard]] QWidget* modeButtons(const QList<QAction*>& commands);

} // namespace pclens
