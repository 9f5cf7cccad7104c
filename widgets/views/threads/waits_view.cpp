#include "widgets/views/threads/waits_view.h"

#include "core/present/subtitles.h"
#include "widgets/common/controls.h"
#include "widgets/common/selection_actions.h"
#include "widgets/common/words.h"
#include "widgets/table/sheet_picture.h"
#include "widgets/table/sheet_view.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>

namespace pclens {

WaitsView::WaitsView(Controller& controller)
    : View(controller, "waits", Controller::NewData | Controller::NewScope), sheet_(new SheetView)
{
    sheet_->setAccessibleName(tr("Who waits for whom"));
    sheet_->setSortable(true);
    sheet_->setDropsColumns(true);
    controls().addWidget(asideLabel(tr("Double-click for the line that waits")), 1);
    setContent(sheet_);

    connect(sheet_, &SheetView::rowPicked, this, [this](size_t row) { select(table_->pairs[row].site); });
    connect(sheet_, &SheetView::rowActivated, this, [this](size_t row) {
        if (table_->pairs[row].site.frame)
            emit this->controller().detailRequested();
    });
    connect(sheet_, &SheetView::menuStarted, this, [this](QMenu* menu) {
        const std::optional<size_t> row = sheet_->currentRow();
        if (const Site waker = row ? table_->pairs[*row].wakerSite : Site(); waker.frame) {
            menu->addAction(tr("Show the Waker's Code"), this, [this, waker] {
                select(waker);
                emit this->controller().detailRequested();
            });
        }
        addSelectionActions(*menu, this->controller());
    });
    connect(&controller, &Controller::changed, this, [this](unsigned what) {
        if ((what & Controller::NewSearch) != 0)
            sheet_->setSearch(this->controller().search());
    });
}

void WaitsView::select(Site site)
{
    if (!site.frame) {
        controller().select({});
        return;
    }
    const Key key = table_->dataset.code->frames[site.frame].file ? Key::Line : Key::Function;
    controller().select(selectionOf(table_->dataset, {.key = key, .site = site}), Cost::Inclusive);
}

void WaitsView::refresh()
{
    compute(
        [](const Snapshot& now, Progress& progress) {
            return waitTableOf(now.dataset, now.scope, now.baseline.get(), progress, now.cache.get());
        },
        [this](const std::shared_ptr<const WaitTable>& table) {
            table_ = table;
            sheet_->setSheet(sheetOf(table));
            if (table->pairs.empty())
                showNotice(tr("No sample passes the filters."));
        });
}

std::optional<Picture> WaitsView::picture() const
{
    if (!showsContent() || !table_)
        return std::nullopt;
    QStringList subtitles;
    for (const Message& line : usualSubtitles(table_->dataset, controller().scope(), {}))
        subtitles << translated(line);
    return pictureOf(*sheet_, tr("Who waits for whom"), subtitles);
}

std::string WaitsView::csv() const
{
    return sheet_->csv();
}

void WaitsView::copy() const
{
    sheet_->copy();
}

} // namespace pclens
