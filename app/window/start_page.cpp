#include "app/window/start_page.h"

#include "app/window/document.h"
#include "app/window/examples.h"
#include "app/window/manual_window.h"
#include "app/window/recording.h"
#include "widgets/common/words.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDateTime>
#include <QDir>
#include <QFileInfo>
#include <QFontDatabase>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QScrollArea>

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

QPushButton* button(const QString& name, const QString& text, const std::function<void()>& act)
{
    auto* made = new QPushButton(text);
    made->setObjectName(name);
    made->setAutoDefault(true);
    made->setMinimumHeight(2 * made->fontMetrics().height());
    QObject::connect(made, &QPushButton::clicked, made, act);
    return made;
}

QLayout* heading()
{
    QLabel* title = headingLabel("pclens");
    auto* icon = new QLabel;
    icon->setPixmap(QApplication::windowIcon().pixmap(3 * title->fontMetrics().height()));
    QFont large = title->font();
    large.setPointSizeF(2.2 * large.pointSizeF());
    title->setFont(large);
    auto* row = new QHBoxLayout;
    row->addWidget(icon);
    row->addWidget(title, 1);
    return row;
}

QLayout* exampleList(Document& document)
{
    auto* grid = new QGridLayout;
    grid->setColumnStretch(1, 1);
    grid->setVerticalSpacing(4);
    for (int row = 0; const Example& example : examples()) {
        grid->addWidget(button(example.name + "Example", example.title,
                               [&document, path = example.path()] { document.open(path); }),
                        row, 0);
        grid->addWidget(plainLabel(example.description), row++, 1);
    }
    return grid;
}

/// Null if perf has left nothing in the current folder.
QPushButton* perfDataButton(Document& document)
{
    const QFileInfo file("perf.data");
    // perf record --threads makes a folder.
    const QFileInfoList parts =
        file.isDir() ? QDir("perf.data").entryInfoList({"data", "data.*"}) : QFileInfoList{file};
    if (parts.isEmpty() || !parts.front().isFile())
        return nullptr;
    qint64 size = 0;
    for (const QFileInfo& part : parts)
        size += part.size();
    QPushButton* open = button("perfDataButton",
                               StartPage::tr("Open ./&perf.data (%1, recorded %2)")
                                   .arg(QLocale().formattedDataSize(size, 1, QLocale::DataSizeSIFormat),
                                        QLocale().toString(file.lastModified(), QLocale::ShortFormat)),
                               [&document] { document.open("perf.data"); });
    open->setToolTip(plainTip(file.absoluteFilePath()));
    QFont bold = open->font();
    bold.setBold(true);
    open->setFont(bold);
    return open;
}

} // namespace

StartPage::StartPage(Document& document, QWidget* parent) : QWidget(parent)
{
    const int line = fontMetrics().height();
    auto* card = new QWidget;
    card->setFixedWidth(40 * line);
    auto* column = new QVBoxLayout(card);
    column->setSpacing(line / 2);
    column->addLayout(heading());
    column->addWidget(plainLabel(tr("See where a program's time goes, why, and how far to trust each number.")));
    QPushButton* here = perfDataButton(document);
    if (here != nullptr)
        column->addWidget(here);
    QPushButton* open = button("openButton", tr("&Open a Profile…"), [&document] { document.askToOpen(); });
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(open);
    buttons->addWidget(button("recordButton", tr("&Record…"), [this, &document] { showRecorder(document, window()); }));
    buttons->addWidget(button("tutorialButton", tr("T&utorial"), [this] { showManual("tutorial.md", window()); }));
    column->addLayout(buttons);
    column->addWidget(headingLabel(tr("Examples")));
    column->addLayout(exampleList(document));
    if (!Document::recentFiles().isEmpty()) {
        column->addWidget(headingLabel(tr("Recent files")));
        column->addWidget(recentList(document));
    }
    column->addWidget(headingLabel(tr("Or record from a terminal, and drop the file here")));
    QLabel* command = plainLabel("perf record --call-graph dwarf ./program");
    command->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    column->addWidget(command);

    auto* sheet = new QWidget;
    auto* centred = new QVBoxLayout(sheet);
    centred->addStretch(2);
    centred->addWidget(card, 0, Qt::AlignHCenter);
    centred->addStretch(3);
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidgetResizable(true);
    scroller->setWidget(sheet);
    auto* page = new QVBoxLayout(this);
    page->setContentsMargins({});
    page->addWidget(scroller);
    setFocusProxy(here != nullptr ? here : open);
}

} // namespace pclens
