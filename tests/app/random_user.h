#pragma once

#include "tests/app/user.h"

#include <QRandomGenerator>

class QMenu;

namespace pclens::test {

/// Does whatever the window offers, in an order that follows from a seed. It opens and writes no file, and records
/// nothing.
class RandomUser : public User {
public:
    /// With `isTraced` it tells each action on standard error before it takes it, where a crash leaves it.
    RandomUser(quint32 seed, bool isTraced) : random_(seed), isTraced_(isTraced) {}

    /// It often does not wait for what the action before has set off.
    void act();
    /// Closes menus and dialogs, and waits until the window is idle.
    void rest();

private:
    int below(qsizetype count) { return random_.bounded(static_cast<int>(count)); }

    template <class List>
    auto anyOf(const List& list)
    {
        return *std::next(std::begin(list), below(std::ssize(list)));
    }

    void trace(const QObject& object, const QString& what) const;
    void triggerOneOf(QList<QAction*> actions);
    void useOneIn(QWidget& area);
    void use(QWidget& widget);
    void point(QWidget& widget);
    void press(QWidget& widget);

    QRandomGenerator random_;
    bool isTraced_;
};

} // namespace pclens::test
