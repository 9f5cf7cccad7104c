#include "app/window/start_page.h"

#include "app/window/document.h"
#include "app/window/recording.h"
#include "widgets/common/words.h"

#include <QApplication>
#include <QBoxLayout>
#include <QFontDatabase>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace pclens {
namespace {

QWidget* recentList(Document& document)
{
    auto* list = new QListWidget;
    list->setObjectName("recent");
    list->setAccessibleName(StartPage::tr("Recent files"));
    list->setTextElideMode(Qt::ElideMiddle);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setSpacing(2);
    list->addItems(Document::recentFiles());
    list->setFixedHeight(list->count() * (list->sizeHintForRow(0) + 4) + 2 * list->frameWidth());
    const auto open = [&document](const QListWidgetItem* item) {
        if (document.progress() == nullptr)
            document.open(item->text());
    };
    QObject::connect(list, &QListWidget::itemClicked, &document, open);
    QObject::connect(list, &QListWidget::itemActivated, &document, open);
    return list;
}

} // namespace

StartPage::StartPage(Document& document, QWidget* parent) : QWidget(parent)
{
    const int line = fontMetrics().height();
    auto* icon = new QLabel;
    icon->setPixmap(QApplication::windowIcon().pixmap(4 * line));
    QLabel* title = headingLabel("pclens");
    QFont large = title->font();
    large.setPointSizeF(2.2 * large.pointSizeF());
    title->setFont(large);
    auto* heading = new QHBoxLayout;
    heading->addWidget(icon);
    heading->addWidget(title, 1);

    auto* buttons = new QHBoxLayout;
    const auto addButton = [&](const char* name, const QString& text, const std::function<void()>& act) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        button->setAutoDefault(true);
        button->setMinimumHeight(5 * line / 2);
        connect(button, &QPushButton::clicked, &document, act);
        buttons->addWidget(button);
    };
    addButton("openButton", tr("&Open a Profile…"), [&document] { document.askToOpen(); });
    addButton("recordButton", tr("&Record…"), [this, &document] { showRecorder(document, window()); });
    addButton("exampleButton", tr("Open the E&xample"), [&document] { document.openExample(); });

    auto* card = new QWidget;
    card->setFixedWidth(34 * line);
    auto* column = new QVBoxLayout(card);
    column->setSpacing(line * 2 / 3);
    column->addLayout(heading);
    column->addWidget(plainLabel(tr("See where a program's time goes, why, and how far to trust each number.")));
    column->addLayout(buttons);
    if (!Document::recentFiles().isEmpty()) {
        column->addWidget(headingLabel(tr("Recent files")));
        column->addWidget(recentList(document));
    }
    column->addWidget(headingLabel(tr("To record from a terminal")));
    QLabel* commands = plainLabel("perf record -g -e cycles,instructions ./program\npclens perf.data");
    commands->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    column->addWidget(commands);

    auto* page = new QVBoxLayout(this);
    page->addStretch(2);
    page->addWidget(card, 0, Qt::AlignHCenter);
    page->addStretch(3);
}

} // namespace pclens
