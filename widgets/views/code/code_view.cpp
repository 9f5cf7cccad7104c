#include "widgets/views/code/code_view.h"

#include "core/analysis/summary.h"
#include "core/query/contents.h"
#include "core/query/row_label.h"
#include "core/query/short_name.h"
#include "core/session/settings.h"
#include "core/support/text.h"
#include "widgets/common/paths.h"
#include "widgets/common/selection_actions.h"
#include "widgets/common/words.h"
#include "widgets/views/code/listing_widget.h"
#include "widgets/views/finding_list.h"
#include "widgets/views/scope_switches.h"
#include "widgets/views/table_page.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QFileDialog>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QSplitter>
#include <QToolButton>

namespace pclens {
namespace {

constexpr size_t functionsInTheMenu = 20;

struct Results {
    Table functions;
    Listing listing;
};

/// That of the hottest line, or else the hottest in `table`, passing over what has no name if it can.
PcFilter hottestFunction(const Snapshot& now, const Table& table, Progress& progress)
{
    const Table lines = runQuery(now.dataset, {table.metrics(), now.scope, {Key::Line}}, progress, now.cache.get());
    if (!lines.topRows().empty() && nameOf(lines, lines.topRows().front()) != unknownName)
        return functionFilterOf(lines, lines.topRows().front());
    if (table.topRows().empty())
        throw Error(PCLENS_TEXT("No sample passes the filters."));
    const auto named =
        std::ranges::find_if(table.topRows(), [&](RowId row) { return nameOf(table, row) != unknownName; });
    return functionFilterOf(table, named == table.topRows().end() ? table.topRows().front() : *named);
}

} // namespace

CodeView::CodeView(Controller& controller)
    : View(controller, "code", Controller::NewFigures | Controller::NewSources), title_(headingLabel({})),
      skid_(skidSwitch(controller)), splitter_(new QSplitter), source_(new ListingWidget(controller, false)),
      assembly_(new ListingWidget(controller, true)), problem_(plainLabel()), locate_(new QPushButton(tr("Locate…"))),
      findings_(new FindingList(controller, FindingList::Style::Brief)), functionsMenu_(new QMenu(this))
{
    title_->setObjectName("codeTitle");
    title_->setWordWrap(false);
    controls().addWidget(title_, 1);
    addNavigation();
    arrangement_ = addChoice(tr("Show:"), "panes",
                             {{tr("Both"), "both"},
                              {tr("Side by side"), "beside"},
                              {tr("Stacked"), "above"},
                              {tr("Source only"), "source"},
                              {tr("Assembly only"), "assembly"}});
    controls().addWidget(skid_);

    splitter_->addWidget(source_);
    splitter_->addWidget(assembly_);
    splitter_->setSizes({3000, 2000});
    problem_->setObjectName("codeProblem");
    locate_->setObjectName("locate");
    auto* problems = new QHBoxLayout;
    problems->addWidget(problem_, 1);
    problems->addWidget(locate_);
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->addLayout(problems);
    column->addWidget(findings_);
    column->addWidget(splitter_, 1);
    setContent(content);

    connectPane(source_);
    connectPane(assembly_);
    connect(locate_, &QPushButton::clicked, this, &CodeView::locate);
}

void CodeView::addNavigation()
{
    auto* functions = new QToolButton;
    functions->setText(tr("Hot Functions") + ' ');
    functions->setPopupMode(QToolButton::InstantPopup);
    functions->setMenu(functionsMenu_);
    functionsMenu_->setObjectName("hotFunctions");
    connect(functionsMenu_, &QMenu::aboutToShow, this, &CodeView::listHotFunctions);
    controls().addWidget(functions);

    auto* next = new QAction(tr("Next Hot Line"), this);
    next->setObjectName("nextHotLine");
    next->setShortcut(Qt::Key_F4);
    next->setToolTip(tr("Go through this function's lines, from the hottest down (F4)"));
    connect(next, &QAction::triggered, this, [this] {
        if (showsContent())
            activePane().pickNextHotRow();
    });
    auto* button = new QToolButton;
    button->setDefaultAction(next);
    controls().addWidget(button);
}

void CodeView::listHotFunctions()
{
    functionsMenu_->clear();
    if (!functions_)
        return;
    for (const RowId row : functions_->topRows() | std::views::take(functionsInTheMenu)) {
        const Figure figure = figureOf(*functions_, row, 0);
        const Selection function = selectionOf(*functions_, row);
        functionsMenu_->addAction(withoutMnemonic(function.label()) + '\t' + number(figure.shareText()), this,
                                  [this, function] { controller().select(function); });
    }
}

ListingWidget& CodeView::activePane() const
{
    return assembly_->hasFocus() || source_->isHidden() ? *assembly_ : *source_;
}

void CodeView::orientPanes()
{
    const std::string panes = wordOf(arrangement_);
    const QList<int> needed{source_->neededWidth(), assembly_->neededWidth()};
    const bool stacked = panes == "above" || (panes == "both" && width() < needed[0] + needed[1]);
    if (const Qt::Orientation wanted = stacked ? Qt::Vertical : Qt::Horizontal; splitter_->orientation() != wanted) {
        splitter_->setOrientation(wanted);
        splitter_->setSizes(stacked ? QList<int>{3000, 2000} : needed);
    }
}

void CodeView::resizeEvent(QResizeEvent* event)
{
    View::resizeEvent(event);
    orientPanes();
}

void CodeView::connectPane(ListingWidget* pane)
{
    connect(findings_, &FindingList::found, pane, &ListingWidget::setFindings);
    connect(pane, &SheetView::rowPicked, this, [this, pane](size_t row) {
        link(pane->pane().lines[row]);
        const QScopedValueRollback picking(picking_, true);
        if (const Selection selection = pane->selectionAt(row)) {
            function_ = selection.function;
            controller().select(selection);
        }
    });
    connect(pane, &SheetView::menuStarted, this, [this, pane](QMenu* menu) {
        if (const std::optional<size_t> row = pane->currentRow())
            emit pane->rowPicked(*row);
        addSelectionActions(*menu, controller());
    });
}

void CodeView::link(const ListingLine& line)
{
    source_->link(line.line);
    assembly_->link(line.line);
}

void CodeView::copy() const
{
    activePane().copy();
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
    skid_->setVisible(contents.sampled && contents.has(Key::Class));
    if (!contents.has(Key::Line) && !contents.has(Key::Pc)) {
        title_->clear();
        functions_.reset();
        showNotice(translated(lackOf(contents, Key::Pc)));
        return;
    }
    if (showsContent())
        findings_->refresh();
    function_ = controller().selection().function;
    const std::vector<Metric> metrics = controller().shownMetrics();
    const size_t metric = placeOfCurrentMetric(controller());
    compute(
        [metrics, metric, function = function_, finder = controller().sourceFinder()](const Snapshot& now,
                                                                                      Progress& progress) {
            Table functions = runQuery(
                now.dataset, {{additiveFor(*now.dataset.profile, metrics[metric])}, now.scope, {Key::Function}},
                progress, now.cache.get());
            Query query{metrics, now.scope};
            query.pivot = function.empty() ? hottestFunction(now, functions, progress) : parsePcFilter(function);
            return Results{std::move(functions), makeListing(now.dataset, std::move(query), metric, finder, progress,
                                                             now.cache.get(), now.baseline.get())};
        },
        [this, metric](const std::shared_ptr<const Results>& results) {
            functions_ = {results, &results->functions};
            present({results, &results->listing}, metric);
        });
}

void CodeView::present(const std::shared_ptr<const Listing>& listing, size_t metric)
{
    listing_ = listing;
    findings_->setFunction(listing->function);
    findings_->refresh();
    const std::string panes = wordOf(arrangement_);
    const bool hasSource = !listing->source.lines.empty();
    const bool hasAssembly = !listing->assembly.lines.empty();
    source_->setVisible(hasSource && (panes != "assembly" || !hasAssembly));
    assembly_->setVisible(hasAssembly && (panes != "source" || !hasSource));
    source_->setListing(listing, metric);
    assembly_->setListing(listing, metric);
    orientPanes();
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
    const Table& table = listing.source.table;
    const LocationId place = table.topRows().empty() ? LocationId() : table.rows[table.topRows().front()].site.location;
    if (listing.file.empty() && place && table.dataset.profile->pcs[table.dataset.code->locations[place].pc].kernel)
        problems << tr(
            "The kernel's lines and instructions are in its vmlinux file. Install the kernel's debug package.");
    else if (listing.file.empty())
        problems << tr("There is no line information. Build with -g, or install the debug package.");
    else if (!listing.fileFound)
        problems << tr("The source file %1 is not here.").arg(shown(listing.file));
    if (listing.fileIsNewer)
        problems << tr("⚠ The source file is newer than the binary, so its lines may not be the ones that ran.");
    if (listing.linesElsewhere > 0)
        problems << tr("Sampled lines that are not in this file: %1.").arg(number(listing.linesElsewhere));
    if (listing.assembly.lines.empty() && !contentsOf(controller().dataset()).has(Key::Pc))
        problems << tr("There is no assembly, as the input has no addresses.");
    else if (listing.assembly.lines.empty())
        problems << tr("There is no assembly: the binary is missing, or no sample fell in its module.");
    if (listing.routinesLeftOut > 0)
        problems << tr("Further functions that inline this code, with less cost, are not listed: %1.")
                        .arg(number(listing.routinesLeftOut));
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
    const Selection& selection = controller().selection();
    ListingWidget* pane = selection.key == Key::Line ? source_ : assembly_;
    std::optional<size_t> found;
    for (size_t row = 0; selection.key != Key::Function && !found && row < pane->pane().lines.size(); ++row) {
        if (pane->selectionAt(row).name == selection.name)
            found = row;
    }
    if (!found) {
        pane = listing_->source.hottest ? source_ : assembly_;
        found = pane->pane().hottest;
    }
    pane->setCurrentRow(found, QAbstractItemView::PositionAtCenter);
    if (found)
        link(pane->pane().lines[*found]);
}

void CodeView::locate()
{
    const std::string path = listing_->file;
    auto* dialog = new QFileDialog(this, tr("Locate %1").arg(shown(baseName(path))));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, [this, path](const QString& actual) {
        SourceFinder finder = controller().sourceFinder();
        finder.locate(path, nativePath(actual));
        controller().setSetting(settings::sourceFolders, finder.folders, Controller::NewSources);
    });
    dialog->open();
}

} // namespace pclens
