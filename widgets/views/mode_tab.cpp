#include "widgets/views/mode_tab.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QPainter>
#include <QToolButton>

namespace pclens {
namespace {

/// In a dark theme a pressed button looks like the others, so this one is underlined too.
class ModeButton : public QToolButton {
    void paintEvent(QPaintEvent* event) override
    {
        QToolButton::paintEvent(event);
        if (isChecked())
            QPainter(this).fillRect(2, height() - 4, width() - 4, 3, palette().highlight());
    }
};

} // namespace

QWidget* modeButtons(const QList<QAction*>& commands)
{
    auto* buttons = new QWidget;
    auto* row = new QHBoxLayout(buttons);
    row->setContentsMargins(0, 0, 12, 0);
    row->setSpacing(0);
    for (QAction* command : commands) {
        auto* button = new ModeButton;
        button->setObjectName(command->objectName());
        button->setDefaultAction(command);
        row->addWidget(button);
        QObject::connect(command, &QAction::visibleChanged, button, [=] { button->setVisible(command->isVisible()); });
    }
    return buttons;
}

ModeTab::ModeTab(std::vector<Mode> modes) : modes_(std::move(modes)), commands_(new QActionGroup(this))
{
    for (const Mode& mode : modes_) {
        QAction* command = commands_->addAction(mode.title);
        command->setObjectName(mode.view->objectName() + "Mode");
        command->setToolTip(mode.purpose);
        command->setCheckable(true);
        connect(command, &QAction::triggered, this, [this, index = addWidget(mode.view)] {
            setCurrentIndex(index);
            emit chosen();
        });
    }
    commands().front()->setChecked(true);
    connect(this, &QStackedWidget::currentChanged, commands_, [this](int index) {
        if (index >= 0)
            commands().at(index)->setChecked(true);
    });
    for (size_t mode = 0; modes_.size() > 1 && mode < modes_.size(); ++mode)
        modes_[mode].view->controls().insertWidget(0, buttons_.emplace_back(modeButtons(commands())));
}

QList<QAction*> ModeTab::commands() const
{
    return commands_->actions();
}

bool ModeTab::offerFor(const Dataset& dataset)
{
    for (int index = 0; const Mode& mode : modes_)
        commands().at(index++)->setVisible(mode.isFedBy == nullptr || mode.isFedBy(dataset));
    const auto offered = std::ranges::count_if(commands(), &QAction::isVisible);
    for (QWidget* buttons : buttons_)
        buttons->setVisible(offered > 1);
    if (!commands().at(currentIndex())->isVisible())
        showNextMode();
    return offered > 0;
}

bool ModeTab::showMode(const QString& name)
{
    for (int index = 0; index < count(); ++index) {
        View& view = *modes_[static_cast<size_t>(index)].view;
        if (commands().at(index)->isVisible() && (view.objectName() == name || view.showMode(name))) {
            setCurrentIndex(index);
            return true;
        }
    }
    return false;
}

void ModeTab::showNextMode()
{
    for (int step = 1; step < count(); ++step) {
        if (const int index = (currentIndex() + step) % count(); commands().at(index)->isVisible()) {
            setCurrentIndex(index);
            return;
        }
    }
}

} // namespace pclens
