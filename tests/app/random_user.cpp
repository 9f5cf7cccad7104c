#include "tests/app/random_user.h"

#include "app/window/workbench.h"
#include "widgets/common/background_job.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QDeadlineTimer>
#include <QDialog>
#include <QMenu>
#include <QMenuBar>
#include <QPointer>
#include <QTest>
#include <QToolButton>

namespace pclens::test {
namespace {

constexpr std::array typedTexts{"",
                                "0",
                                "1",
                                "-3",
                                "50",
                                "1e300",
                                "a",
                                "main",
                                "*",
                                "<b>&%1",
                                "(",
                                "user",
                                "not load",
                                "kernel",
                                "time=0.1..0.6",
                                "time=900..901",
                                "thread=\"w*\"",
                                "function=\"*a*\"",
                                "under=main",
                                "cpu=0",
                                "cycles / instructions",
                                "cpu-clock{load} / cpu-clock",
                                "1 / 0",
                                "-samples",
                                "log(samples - 3)"};

constexpr std::array pressedKeys{Qt::Key_Up,     Qt::Key_Down,     Qt::Key_Left,     Qt::Key_Right, Qt::Key_Home,
                                 Qt::Key_End,    Qt::Key_PageDown, Qt::Key_Return,   Qt::Key_Plus,  Qt::Key_Minus,
                                 Qt::Key_Escape, Qt::Key_Delete,   Qt::Key_Asterisk, Qt::Key_0,     Qt::Key_Backspace};

/// User::settle() sleeps between its turns, which thousands of actions have no time for.
void waitForJobs()
{
    const QDeadlineTimer deadline(120'000);
    for (int quietTurns = 0; quietTurns < 2; quietTurns = BackgroundJob::allIdle() ? quietTurns + 1 : 0) {
        if (deadline.hasExpired())
            qFatal("the window stays busy");
        QCoreApplication::processEvents(BackgroundJob::allIdle() ? QEventLoop::AllEvents
                                                                 : QEventLoop::WaitForMoreEvents);
    }
}

/// The dialog in front, if any. Those that lead to files, to perf or to the settings are closed instead.
QDialog* dialogToUse()
{
    QDialog* found = nullptr;
    for (QWidget* widget : QApplication::topLevelWidgets()) {
        auto* dialog = qobject_cast<QDialog*>(widget);
        if (dialog == nullptr || !dialog->isVisible())
            continue;
        if (dialog->inherits("pclens::MetricEditor") || dialog->inherits("QInputDialog") ||
            dialog->objectName() == "ownCodeDialog")
            found = dialog;
        else
            dialog->reject();
    }
    return found;
}

bool isControl(const QWidget& widget)
{
    const auto* area = qobject_cast<const QAbstractScrollArea*>(widget.parentWidget());
    const auto* button = qobject_cast<const QToolButton*>(&widget);
    const QAction* action = button != nullptr ? button->defaultAction() : nullptr;
    if (action != nullptr && (action->objectName() == "open" || action->objectName() == "record"))
        return false;
    if (area != nullptr && area->viewport() == &widget)
        return !area->inherits("QScrollArea");
    return std::ranges::any_of(std::array{"QAbstractButton", "QAbstractSlider", "QAbstractSpinBox", "QComboBox",
                                          "QLineEdit", "QSplitterHandle", "QTabBar"},
                               [&](const char* type) { return widget.inherits(type); });
}

} // namespace

void RandomUser::trace(const QObject& object, const QString& what) const
{
    if (isTraced_)
        qInfo("%s '%s' in %s: %s", object.metaObject()->className(), qPrintable(object.objectName()),
              object.parent() != nullptr ? object.parent()->metaObject()->className() : "", qPrintable(what));
}

void RandomUser::act()
{
    QDialog* dialog = dialogToUse();
    // Without a window manager the keyboard does not come back from a dialog.
    if (dialog == nullptr && QApplication::activePopupWidget() == nullptr && !window().isActiveWindow()) {
        window().activateWindow();
        QCoreApplication::processEvents();
    }
    const int kind = below(100);
    if (const QPointer<QWidget> popup = QApplication::activePopupWidget()) {
        triggerOneOf(popup->actions());
        if (popup)
            popup->close();
    } else if (dialog != nullptr) {
        useOneIn(*dialog);
    } else if (kind < 8) {
        const QString name = anyOf(offeredViews());
        trace(window(), "show " + name);
        find<Workbench>().showView(name);
    } else if (kind < 20) {
        // All menus but File and Help.
        const QList<QAction*> menus = window().menuBar()->actions();
        triggerOneOf(menus.sliced(1, menus.size() - 2));
    } else if (kind < 21) {
        trace(window(), "resize");
        window().resize(480 + below(800), 300 + below(420));
    } else if (kind < 23) {
        trace(view(), "export");
        static_cast<void>(view().hasCsv() ? view().csv() : "");
        view().copy();
    } else {
        useOneIn(kind < 75 ? static_cast<QWidget&>(view()) : window());
    }

    if (below(3) == 0)
        QCoreApplication::processEvents();
    else
        waitForJobs();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

void RandomUser::rest()
{
    waitForJobs();
    while (QWidget* popup = QApplication::activePopupWidget())
        popup->close();
    while (QDialog* dialog = dialogToUse())
        dialog->reject();
    waitForJobs();
}

void RandomUser::triggerOneOf(QList<QAction*> actions)
{
    actions.removeIf([](const QAction* action) {
        return !action->isEnabled() || !action->isVisible() || action->isSeparator() ||
               action->objectName() == "jumpTo";
    });
    if (actions.empty())
        return;
    QAction* action = anyOf(actions);
    trace(*action, action->text());
    if (QMenu* menu = action->menu()) {
        emit menu->aboutToShow();
        triggerOneOf(menu->actions());
    } else {
        action->trigger();
    }
}

void RandomUser::useOneIn(QWidget& area)
{
    QList<QWidget*> controls;
    for (QWidget* widget : area.findChildren<QWidget*>()) {
        if (!widget->isVisible() || !widget->isEnabled() || widget->size().isEmpty() || !isControl(*widget))
            continue;
        // Tables and plots have many more things to do than a button.
        controls.insert(controls.size(), widget->height() > 80 && widget->width() > 80 ? 12 : 1, widget);
    }
    if (!controls.empty())
        use(*anyOf(controls));
}

void RandomUser::use(QWidget& widget)
{
    if ((widget.focusPolicy() & Qt::ClickFocus) != 0)
        widget.setFocus(Qt::MouseFocusReason);
    const auto* tool = qobject_cast<QToolButton*>(&widget);
    if (auto* box = qobject_cast<QComboBox*>(&widget); box != nullptr && box->count() > 0) {
        trace(widget, "step");
        QTest::keyClick(box, anyOf(std::array{Qt::Key_Down, Qt::Key_Down, Qt::Key_Up, Qt::Key_Home, Qt::Key_End}));
    } else if (QMenu* menu = tool != nullptr ? tool->menu() : widget.findChild<QMenu*>({}, Qt::FindDirectChildrenOnly);
               menu != nullptr && widget.inherits("QAbstractButton")) {
        // The button would wait for its menu in an event loop of its own.
        triggerOneOf({menu->menuAction()});
    } else if (auto* button = qobject_cast<QAbstractButton*>(&widget)) {
        trace(widget, "click " + button->text());
        if (button->objectName() != "qt_toolbar_ext_button")
            button->click();
    } else if (widget.inherits("QLineEdit") || widget.inherits("QAbstractSpinBox")) {
        const QString text = anyOf(typedTexts);
        trace(widget, "type " + text);
        QTest::keyClick(&widget, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClick(&widget, Qt::Key_Delete);
        QTest::keyClicks(&widget, text + '\r');
    } else if (below(4) == 0) {
        press(widget);
    } else {
        point(widget);
    }
}

void RandomUser::press(QWidget& widget)
{
    const Qt::Key key = anyOf(pressedKeys);
    trace(widget, "press " + QKeySequence(key).toString());
    QTest::keyClick(widget.focusProxy() != nullptr ? widget.focusProxy() : &widget, key,
                    below(6) == 0 ? Qt::ShiftModifier : Qt::NoModifier);
}

void RandomUser::point(QWidget& widget)
{
    const QPoint from(below(widget.width()), below(widget.height()) / (1 + below(3)));
    const QPoint to(below(widget.width() + 40) - 20, below(widget.height() + 40) - 20);
    const QPoint onScreen = widget.mapToGlobal(from);
    const Qt::KeyboardModifiers held =
        anyOf(std::array{Qt::NoModifier, Qt::NoModifier, Qt::NoModifier, Qt::ShiftModifier, Qt::ControlModifier});
    const auto send = [target = QPointer(&widget)](QEvent&& event) {
        if (target)
            QApplication::sendEvent(target, &event);
    };
    const auto mouse = [&, corner = widget.mapToGlobal(QPoint())](QEvent::Type type, QPoint place, bool isDown) {
        send(QMouseEvent(type, place, corner + place, type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                         isDown ? Qt::LeftButton : Qt::NoButton, held));
    };
    const QString gesture = anyOf(std::array{"click", "click", "double click", "drag", "wheel", "menu", "hover"});
    trace(widget, gesture);
    if (gesture == "wheel") {
        send(QWheelEvent(from, onScreen, {}, {0, 120 * (below(13) - 4)}, Qt::NoButton, held, Qt::NoScrollPhase, false));
    } else if (gesture == "menu") {
        // Those of Qt's own widgets wait in an event loop of their own.
        if (widget.parentWidget()->inherits("pclens::SheetView") || widget.parentWidget()->inherits("pclens::PlotView"))
            send(QContextMenuEvent(QContextMenuEvent::Mouse, from, onScreen));
    } else if (gesture == "hover") {
        mouse(QEvent::MouseMove, from, false);
        send(QHelpEvent(QEvent::ToolTip, from, onScreen));
    } else {
        mouse(QEvent::MouseButtonPress, from, true);
        if (gesture == "drag")
            mouse(QEvent::MouseMove, to, true);
        mouse(QEvent::MouseButtonRelease, gesture == "drag" ? to : from, false);
        if (gesture == "double click") {
            mouse(QEvent::MouseButtonDblClick, from, true);
            mouse(QEvent::MouseButtonRelease, from, false);
        }
    }
}

} // namespace pclens::test
