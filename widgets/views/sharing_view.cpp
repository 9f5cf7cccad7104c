#include "widgets/views/sharing_view.h"

#include "core/present/sharing_sheets.h"
#include "core/present/subtitles.h"
#include "widgets/common/words.h"
#include "widgets/table/sheet_picture.h"
#include "widgets/table/sheet_view.h"

#include <QLabel>
#include <QSplitter>
#include <QVBoxLayout>

namespace pclens {

SharingView::SharingView(Controller& controller)
    : View(controller, "sharing"), list_(new SheetView), heading_(headingLabel({})), uses_(new SheetView)
{
    list_->setObjectName("cacheLines");
    list_->setAccessibleName(tr("Cache Lines"));
    uses_->setObjectName("lineUses");
    uses_->setAccessibleName(tr("Accesses of the cache line"));
    controls().addStretch();

    auto* lower = new QWidget;
    auto* column = new QVBoxLayout(lower);
    column->setContentsMargins({});
    column->addWidget(heading_);
    column->addWidget(uses_, 1);
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(list_);
    splitter->addWidget(lower);
    splitter->setChildrenCollapsible(false);
    splitter->setSizes({400, 600});
    setContent(splitter);

    connect(list_, &SheetView::arranged, this, [this] { list_->setCurrentRow(current_); });
    connect(list_, &SheetView::rowPicked, this, [this](size_t line) { this->controller().select(selectionFor(line)); });
    connect(uses_, &SheetView::rowActivated, this, [this](size_t use) {
        const KeyValue at{lines_->dataset, 0, lines_->lines[current_].uses[use].site};
        const Dimension& key = dimensionOf(at.frame().file ? Key::Line : Key::Pc);
        this->controller().select({{key.key, key.nameOf(at), at.module(), key.filterOf(at).text(),
                                    dimensionOf(Key::Function).filterOf(at).text()}});
        emit this->controller().detailRequested();
    });
}

Selection SharingView::selectionFor(size_t line) const
{
    const KeyValue value{lines_->dataset, lines_->lines[line].value};
    const Dimension& key = dimensionOf(Key::CacheLine);
    return {{key.key, key.nameOf(value), "", both(key.filterOf(value), {}).text()}};
}

void SharingView::refresh()
{
    compute([](const Snapshot& now, Progress& progress) { return sharedLinesOf(now.dataset, now.scope, progress); },
            [this](const std::shared_ptr<const SharedLines>& lines) {
                lines_ = lines;
                if (lines->lines.empty()) {
                    showNotice(tr("No memory sample passes the filters."));
                    return;
                }
                list_->setSheet(sheetOf(lines));
                showLine(0);
                showSelection();
            });
}

void SharingView::showSelection()
{
    const Selection& selection = controller().selection();
    for (size_t line = 0; lines_ && selection.key == Key::CacheLine && line < lines_->lines.size(); ++line) {
        if (selectionFor(line).name == selection.name)
            showLine(line);
    }
}

void SharingView::showLine(size_t line)
{
    current_ = line;
    if (list_->isUpToDate())
        list_->setCurrentRow(line);
    heading_->setText(tr("Accesses of the cache line %1").arg(shown(selectionFor(line).name)));
    uses_->setSheet(sheetOfLine(lines_, line));
}

std::optional<Picture> SharingView::picture() const
{
    if (!hasCsv())
        return std::nullopt;
    QStringList subtitles;
    for (const Message& line : usualSubtitles(lines_->dataset, controller().scope(), {}))
        subtitles << translated(line);
    return pictureOf(*uses_, heading_->text(), subtitles);
}

std::string SharingView::csv() const
{
    return (list_->hasFocus() ? list_ : uses_)->csv();
}

} // namespace pclens
