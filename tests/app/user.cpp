#include "tests/app/user.h"

#include "app/start_up.h"
#include "app/window/workbench.h"
#include "tests/support/text_profile.h"
#include "widgets/table/table_view.h"

#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QTabWidget>
#include <QTest>

namespace pclens::test {

std::string sessionOf(const Workshop& shop, const std::string& text)
{
    Progress progress;
    saveSession({datasetFrom(text)}, shop.path("drawn.pclens"), progress);
    return shop.path("drawn.pclens");
}

void prepareApplicationIn(const Workshop& home)
{
    qputenv("XDG_CONFIG_HOME", home.path("config").c_str());
    qputenv("XDG_DATA_HOME", home.path("data").c_str());
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates));
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    prepareApplication();
}

User::User()
{
    window_.resize(1500, 900);
    window_.show();
    if (!QTest::qWaitForWindowActive(&window_))
        fail("the window did not appear");
}

void User::fail(const QString& why)
{
    qWarning("%s", qPrintable(why));
    throw std::runtime_error(why.toStdString());
}

void User::settle()
{
    // One result often starts the next job a turn of the event loop later.
    int quietTurns = 0;
    if (!QTest::qWaitFor([&] { return (quietTurns = BackgroundJob::allIdle() ? quietTurns + 1 : 0) > 3; }, 120'000))
        fail("the window stays busy");
}

void User::trigger(const QString& action)
{
    auto* found = window_.findChild<QAction*>(action);
    if (found == nullptr || !found->isEnabled())
        fail("no enabled action " + action);
    found->trigger();
    settle();
}

View& User::view()
{
    return find<Workbench>().currentView();
}

QWidget* User::show(const QString& name)
{
    if (!find<Workbench>().showView(name))
        fail("no view " + name);
    settle();
    return &view();
}

QWidget* User::showPanel(const QString& title)
{
    auto& side = find<QTabWidget>("sidePanel");
    for (int page = 0; page < side.count(); ++page) {
        if (side.tabText(page) == title)
            click(*side.tabBar(), side.tabBar()->tabRect(page).center());
    }
    if (side.tabText(side.currentIndex()) != title)
        fail("no panel " + title);
    return side.currentWidget();
}

QStringList User::offeredViews()
{
    QStringList names;
    const auto& bench = find<Workbench>();
    for (int tab = 0; tab < bench.tabs().count(); ++tab) {
        for (int mode = 0; bench.tabs().isTabVisible(tab) && mode < bench.tab(tab).count(); ++mode) {
            if (bench.tab(tab).commands().at(mode)->isVisible())
                names << bench.tab(tab).widget(mode)->objectName();
        }
    }
    return names;
}

void User::click(QWidget& widget, QPoint point)
{
    QTest::mouseClick(&widget, Qt::LeftButton, {}, point);
    settle();
}

void User::clickRow(QAbstractItemView& view, const QString& text, bool twice)
{
    const QModelIndex index = rowOf(view, text);
    if (!index.isValid())
        fail("no row " + text);
    view.scrollTo(index);
    const QPoint point = view.visualRect(index).center();
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, point);
    if (twice)
        QTest::mouseDClick(view.viewport(), Qt::LeftButton, {}, point);
    settle();
}

void User::type(QWidget& widget, const QString& text)
{
    widget.setFocus();
    QTest::keyClicks(&widget, text);
    settle();
}

void User::choose(QWidget* view, const QString& comboBox, const QString& text)
{
    auto& box = find<QComboBox>(comboBox, view);
    if (box.findText(text) < 0)
        fail("no choice " + text);
    box.setCurrentText(text);
    emit box.activated(box.currentIndex());
    settle();
}

void User::giveFile(const std::string& path)
{
    auto& dialog = find<QFileDialog>();
    dialog.setOption(QFileDialog::DontConfirmOverwrite); // Its own question would block.
    find<QLineEdit>("fileNameEdit", &dialog).setText(QString::fromStdString(path));
    static_cast<QDialog&>(dialog).accept();
    settle();
}

void User::open(const std::string& path)
{
    trigger("open");
    giveFile(path);
}

void User::addFilter(const QString& filter)
{
    auto& edit = find<QLineEdit>("filterEdit");
    edit.setText(filter);
    QTest::keyClick(&edit, Qt::Key_Return);
    settle();
}

QMessageBox& User::message()
{
    return find<QMessageBox>();
}

QString User::costOf(const QString& function, const QString& metric)
{
    const auto& table = find<TableView>({}, show("profile"));
    for (int column = 0; column < table.model()->columnCount(); ++column) {
        if (table.model()->headerData(column, Qt::Horizontal).toString().startsWith(metric))
            return rowOf(table, function).siblingAtColumn(column).data().toString();
    }
    return {};
}

QModelIndex User::rowOf(const QAbstractItemView& view, const QString& text)
{
    const QAbstractItemModel& model = *view.model();
    return model.match(model.index(0, 0), Qt::DisplayRole, text, 1, Qt::MatchExactly | Qt::MatchRecursive).value(0);
}

QString User::cell(const QAbstractItemView& view, const QString& row, const QString& column)
{
    for (int section = 0; section < view.model()->columnCount(); ++section) {
        if (view.model()->headerData(section, Qt::Horizontal).toString().replace('\n', ' ') == column)
            return rowOf(view, row).siblingAtColumn(section).data().toString();
    }
    fail("no column " + column);
}

} // namespace pclens::test
