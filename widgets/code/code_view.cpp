#include "widgets/code/code_view.h"

#include "core/query/contents.h"
#include "core/query/row_label.h"
#include "core/query/short_name.h"
#include "core/session/settings.h"
#include "core/support/text.h"
#include "widgets/code/listing_widget.h"
#include "widgets/common/words.h"
#include "widgets/state/selection_actions.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QFileDialog>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QSplitter>

namespace pclens {
namespace {

/// The function with the most self cost, passing over what has no name if it can.
PcFilter hottestFunction(const Snapshot& now, const Metric& metric, Progress& progress)
{
    const Table table = runQuery(now.dataset, {{metric}, now.scope, {Key::Function}}, progress, now.cache.get());
    if (table.topRows().empty())
        throw Error(PCLENS_TEXT("No sample passes the filters."));
    const auto named =
        std::ranges::find_if(table.topRows(), [&](RowId row) { return nameOf(table, row) != unknownName; });
    return functionFilterOf(table, named == table.topRows().end() ? table.topRows().front() : *named);
}

} // namespace

CodeView::CodeView(Controller& controller)
    : View(controller, "code", Controller::NewFigures | Controller::NewSources), title_(headingLabel({})),
      skid_(new QCheckBox(tr("Correct for skid"))), splitter_(new QSplitter),
      source_(new ListingWidget(controller, false)), assembly_(new ListingWidget(controller, true)),
      problem_(plainLabel()), locate_(new QPushButton(tr("Locate…")))
{
    title_->setObjectName("codeTitle");
    title_->setWordWrap(false);
    controls().addWidget(title_, 1);
    arrangement_ = addChoice(tr("Show:"), "panes",
                             {{tr("Side by side"), "beside"},
                              {tr("One above the other"), "above"},
                              {tr("Source only"), "source"},
                              {tr("Assembly only"), "assembly"}});
    skid_->setToolTip(plainTip(tr("Timers and imprecise events are reported a little late. This moves their samples to "
                                  "the previous instruction.")));
    controls().addWidget(skid_);

    splitter_->addWidget(source_);
    splitter_->addWidget(assembly_);
    splitter_->setSizes({1000, 1000});
    problem_->setObjectName("codeProblem");
    locate_->setObjectName("locate");
    auto* problems = new QHBoxLayout;
    problems->addWidget(problem_, 1);
    problems->addWidget(locate_);
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->addLayout(problems);
    column->addWidget(splitter_, 1);
    setContent(content);

    connectPane(source_);
    connectPane(assembly_);
    connect(locate_, &QPushButton::clicked, this, &CodeView::locate);
    connect(skid_, &QCheckBox::clicked, this,
            [&controller](bool on) { controller.setSetting(settings::deskid, on ? "1" : "0", Controller::NewScope); });
}

void CodeView::connectPane(ListingWidget* pane)
{
    connect(pane, &ListingWidget::rowPicked, this, [this, pane](int row) {
        const uint32_t line = pane->listingModel().lineAt(row).line;
        source_->link(line);
        assembly_->link(line);
        const QScopedValueRollback picking(picking_, true);
        if (const Selection selection = pane->listingModel().selectionAt(row)) {
            function_ = selection.function;
            controller().select(selection);
        }
    });
    pane->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(pane, &QWidget::customContextMenuRequested, this, [this, pane](QPoint point) {
        if (pane->currentIndex().isValid())
            emit pane->rowPicked(pane->currentIndex().row());
        QMenu* menu = selectionMenu(controller(), this);
        menu->addAction(tr("&Copy Lines"), pane, &ListingWidget::copy);
        menu->popup(pane->viewport()->mapToGlobal(point));
    });
}

void CodeView::copy() const
{
    (assembly_->hasFocus() ? assembly_ : source_)->copy();
}

void CodeView::showSelection()
{
    if (picking_)
        return;
    if (controller().selection().function != function_)
        invalidate();
    else if (listing_)
        goToSelection();
}

void CodeView::refresh()
{
    const Contents contents = contentsOf(controller().dataset());
    skid_->setVisible(contents.kind == Contents::Kind::Samples && contents.instructions);
    if (!contents.lines && !contents.addresses) {
        title_->clear();
        showNotice(translated(lackOf(contents, Key::Pc)));
        return;
    }
    function_ = controller().selection().function;
    skid_->setChecked(controller().scope().deskid);
    const std::vector<Metric> metrics = controller().shownMetrics();
    const auto metric = static_cast<size_t>(
        std::ranges::find(metrics, Controller::keyOf(controller().currentMetric()), Controller::keyOf) -
        metrics.begin());
    compute(
        [metrics, metric, function = function_, finder = controller().sourceFinder()](const Snapshot& now,
                                                                                      Progress& progress) {
            Query query{metrics, now.scope};
            query.pivot = function.empty() ? hottestFunction(now, metrics[metric], progress) : parsePcFilter(function);
            return makeListing(now.dataset, std::move(query), metric, finder, progress, now.cache.get());
        },
        [this, metric](const std::shared_ptr<const Listing>& listing) { present(listing, metric); });
}

void CodeView::present(const std::shared_ptr<const Listing>& listing, size_t metric)
{
    listing_ = listing;
    const std::string panes = wordOf(arrangement_);
    const bool hasSource = !listing->source.lines.empty();
    const bool hasAssembly = !listing->assembly.lines.empty();
    splitter_->setOrientation(panes == "above" ? Qt::Vertical : Qt::Horizontal);
    source_->setVisible(hasSource && (panes != "assembly" || !hasAssembly));
    assembly_->setVisible(hasAssembly && (panes != "source" || !hasSource));
    source_->setListing(listing, metric);
    assembly_->setListing(listing, metric);
    const QString file = listing->file.empty() ? QString() : QStringLiteral(" · ") + shown(baseName(listing->file));
    title_->setText(shown(shortName(Key::Function, listing->function, 45)) + file);
    title_->setToolTip(plainTip(shown(listing->function) + '\n' + shown(listing->file)));
    explain();
    // Once the panes have their sizes.
    QMetaObject::invokeMethod(this, &CodeView::goToSelection, Qt::QueuedConnection);
}

void CodeView::explain()
{
    const Listing& listing = *listing_;
    QStringList problems;
    if (listing.file.empty())
        problems << tr("There is no line information. Build with -g, or install the debug package.");
    else if (!listing.fileFound)
        problems << tr("The source file %1 is not here.").arg(shown(listing.file));
    if (listing.fileIsNewer)
        problems << tr("⚠ The source file is newer than the binary, so its lines may not be the ones that ran.");
    if (listing.linesElsewhere > 0)
        problems << tr("Sampled lines that are not in this file: %1.").arg(number(listing.linesElsewhere));
    if (listing.assembly.lines.empty() && !contentsOf(controller().dataset()).addresses)
        problems << tr("There is no assembly, as the input has no addresses.");
    else if (listing.assembly.lines.empty())
        problems << tr("There is no assembly: the binary is missing, or no sample fell in its module.");
    if (listing.routinesLeftOut > 0)
        problems
            << tr("Lighter functions with this code that are not listed: %1.").arg(number(listing.routinesLeftOut));
    problem_->setText(problems.join(' '));
    problem_->setVisible(!problems.isEmpty());
    locate_->setVisible(!listing.file.empty() && (!listing.fileFound || listing.fileIsNewer));

    if (listing.source.table.topRows().empty())
        showNotice(tr("No sample of this function passes the filters."));
    else if (listing.source.lines.empty() && listing.assembly.lines.empty())
        showNotice(problems.join('\n'));
    else
        setCaveats(listing.source.table.diagnostics);
}

void CodeView::goToSelection()
{
    const auto goTo = [this](ListingWidget* pane, int row) {
        pane->goTo(row);
        source_->link(pane->listingModel().lineAt(row).line);
        assembly_->link(pane->listingModel().lineAt(row).line);
    };
    const Selection& selection = controller().selection();
    ListingWidget* own = selection.key == Key::Line ? source_ : assembly_;
    for (int row = 0; selection.key != Key::Function && row < own->listingModel().rowCount({}); ++row) {
        if (own->listingModel().selectionAt(row).name == selection.name) {
            goTo(own, row);
            return;
        }
    }
    ListingWidget* pane = listing_->source.hottest ? source_ : assembly_;
    if (const std::optional<size_t>& hottest = pane->listingModel().pane().hottest)
        goTo(pane, static_cast<int>(*hottest));
}

void CodeView::locate()
{
    const std::string path = listing_->file;
    auto* dialog = new QFileDialog(this, tr("Locate %1").arg(shown(baseName(path))));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, [this, path](const QString& actual) {
        SourceFinder finder = controller().sourceFinder();
        finder.locate(path, QFile::encodeName(actual).toStdString());
        controller().setSetting(settings::sourceFolders, finder.folders, Controller::NewSources);
    });
    dialog->open();
}

} // namespace pclens
