#include "widgets/views/call_site.h"

#include "core/analysis/call_site.h"
#include "widgets/common/keyboard.h"
#include "widgets/table/table_view.h"

#include <QMenu>

namespace pclens {
namespace {

/// Lives until the controller changes, which makes its result outdated or has been caused by it.
class CallSiteSearch : public QObject {
public:
    explicit CallSiteSearch(Controller& controller) : QObject(&controller)
    {
        connect(&controller, &Controller::changed, this, [this] {
            job.cancel();
            deleteLater();
        });
    }

    BackgroundJob job;
};

/// The caller and the callee that the current row stands for.
std::optional<std::pair<std::string, std::string>> currentCall(const TableView& view)
{
    const RowId row = view.currentTableRow();
    if (row == totalRow || view.table()->rows[row].run != 0)
        return std::nullopt;
    const Table& table = *view.table();
    const Shape shape = table.query.shape;
    const std::string own = selectionOf(table, row).function;
    std::string other;
    if (shape == Shape::TopDown || shape == Shape::BottomUp)
        other = selectionOf(table, table.rows[row].parent).function;
    else if (shape == Shape::Callers || shape == Shape::Callees)
        other = table.query.pivot.text();
    if (own.empty() || other.empty())
        return std::nullopt;
    return shape == Shape::Callers || shape == Shape::BottomUp ? std::pair(own, other) : std::pair(other, own);
}

} // namespace

void goToCallSite(Controller& controller, const std::string& caller, const std::string& callee)
{
    (new CallSiteSearch(controller))
        ->job.start(
            [now = controller.snapshot(), metric = controller.currentMetric(), caller, callee](Progress& progress) {
                const std::optional<CallSite> site = findCallSite(now.dataset, metric, now.scope, parsePcFilter(caller),
                                                                  parsePcFilter(callee), progress, now.cache.get());
                return site ? selectionOf(site->table, site->row) : Selection();
            },
            [&controller, caller](const std::shared_ptr<const Selection>& found) {
                if (!*found)
                    return;
                Selection selection = *found;
                selection.function = caller;
                controller.select(selection, Cost::Inclusive);
                emit controller.detailRequested();
            },
            [](const QString& cause) { qWarning("%s", qPrintable(cause)); });
}

void offerCallSites(Controller& controller, TableView& view)
{
    const QKeySequence keys("Ctrl+G");
    onKeys(&view, {keys}, [&controller, &view] {
        if (const auto call = currentCall(view))
            goToCallSite(controller, call->first, call->second);
    });
    // The call is noted now, since the menu has selected the row, and a list of callers follows the selection.
    QObject::connect(&view, &SheetView::menuStarted, &view, [&controller, &view, keys](QMenu* menu) {
        if (const auto call = currentCall(view))
            menu->addAction(TableView::tr("&Go to Call Site"), keys, &controller,
                            [&controller, call] { goToCallSite(controller, call->first, call->second); })
                ->setObjectName("callSite");
    });
}

} // namespace pclens
