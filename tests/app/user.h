#pragma once

#include "app/window/main_window.h"
#include "tests/support/workshop.h"
#include "widgets/views/view.h"

#include <QAbstractItemView>

class QMessageBox;

namespace pclens::test {

/// Saves datasetFrom(`text`) as drawn.pclens, and returns its path.
std::string sessionOf(const Workshop& shop, const std::string& text);

/// Starts the application in English, with its settings and its unsaved work in `home`.
void prepareApplicationIn(const Workshop& home);

/// Works a real MainWindow as a person would. Each step returns once the window has finished what it set off.
/// Where something is not there to be used, the step throws, which fails the test.
class User {
public:
    User();

    [[nodiscard]] MainWindow& window() { return window_; }
    [[nodiscard]] Controller& controller() { return window_.controller(); }

    /// The visible widget of this type and object name; any name if it is empty.
    template <class Widget>
    [[nodiscard]] Widget& find(const QString& name = {}, QWidget* within = nullptr)
    {
        for (Widget* widget : (within != nullptr ? within : &window_)->findChildren<Widget*>()) {
            if (widget->isVisible() && (name.isEmpty() || widget->objectName() == name))
                return *widget;
        }
        fail(QString("no visible %1 called '%2'").arg(Widget::staticMetaObject.className(), name));
    }

    static void settle();
    void trigger(const QString& action);
    [[nodiscard]] View& view();
    /// Switches to the tab and the mode of a view, and returns the view.
    QWidget* show(const QString& name);
    /// Clicks a tab of the side panel, and returns its page.
    QWidget* showPanel(const QString& title);
    /// The names of the views whose tabs and modes are not hidden.
    [[nodiscard]] QStringList offeredViews();
    static void click(QWidget& widget, QPoint point = {});
    static void clickRow(QAbstractItemView& view, const QString& text, bool twice = false);
    static void type(QWidget& widget, const QString& text);
    void choose(QWidget* view, const QString& comboBox, const QString& text);
    /// Answers the open file dialog.
    void giveFile(const std::string& path);
    void open(const std::string& path);
    void addFilter(const QString& filter);
    [[nodiscard]] QMessageBox& message();
    /// What the Profile view shows; empty if it has no such row or column.
    [[nodiscard]] QString costOf(const QString& function, const QString& metric);

    /// The first cell, at any depth, that reads `text`; invalid if there is none.
    [[nodiscard]] static QModelIndex rowOf(const QAbstractItemView& view, const QString& text);
    /// What the row with the name `row` shows under the header `column`.
    [[nodiscard]] static QString cell(const QAbstractItemView& view, const QString& row, const QString& column);

private:
    [[noreturn]] static void fail(const QString& why);

    MainWindow window_;
};

} // namespace pclens::test
