#include "widgets/views/compare/compare_view.h"

#include "core/analysis/baseline.h"
#include "core/analysis/summary.h"
#include "core/model/capabilities.h"
#include "core/present/comparison/plots.h"
#include "core/present/comparison/report.h"
#include "core/present/comparison/summary.h"
#include "core/present/flame.h"
#include "core/query/short_name.h"
#include "core/support/text.h"
#include "widgets/common/controls.h"
#include "widgets/common/diagnostic_list.h"
#include "widgets/common/keyboard.h"
#include "widgets/common/selection_actions.h"
#include "widgets/common/words.h"
#include "widgets/plot/plot_view.h"
#include "widgets/table/sheet_view.h"
#include "widgets/views/compare/compare_controls.h"
#include "widgets/views/compare/open_profile.h"
#include "widgets/views/compare/runs_panel.h"
#include "widgets/views/compare/web_page.h"

#include <QBoxLayout>
#include <QDialog>
#include <QLabel>
#include <QMenu>
#include <QScrollArea>
#include <QSplitter>
#include <QToolButton>

namespace pclens {
namespace {

using Show = CompareControls::Show;

/// More would leave no room for the figures. A button shows them all.
constexpr size_t caveatsInSight = 1;

Diagnostics diagnosticsOf(std::span<const Caveat> caveats)
{
    Diagnostics all;
    for (const auto& [diagnostic, labels] : caveats) {
        if (labels.empty())
            all.add(diagnostic);
        else
            all.add(Diagnostic{diagnostic.id,
                               diagnostic.severity,
                               "%2: %3",
                               "",
                               {join(labels, ", "), translated(diagnostic).toStdString()},
                               1});
    }
    return all;
}

/// `text` after `first`, in a line that starts hidden.
QWidget* lineOf(QWidget* first, QLabel* text)
{
    auto* line = new QWidget;
    auto* row = new QHBoxLayout(line);
    row->setContentsMargins({});
    row->addWidget(first);
    row->addWidget(text, 1);
    line->hide();
    return line;
}

/// The section as the window shows it. Among many figures the outcome comes first, rather than out of sight.
Sheet windowSheetOf(const std::shared_ptr<const Comparison>& comparison, ComparisonSection section)
{
    using Kind = ComparisonColumn::Kind;
    const bool isWide = std::ranges::count_if(section.columns, &ComparisonColumn::isOfLabel) > 3;
    std::ranges::stable_sort(section.columns, {}, [&](ComparisonColumn column) {
        if (column.kind == Kind::Name)
            return 0;
        if (column.isOfLabel())
            return isWide ? 3 : 1;
        // How a loop differs is short, while the name of an operation may differ in many words.
        return column.kind == Kind::Module || (column.kind == Kind::Changed && !comparison->ofCode) ? 4 : 2;
    });
    const auto rows = std::make_shared<const std::vector<const ComparedRow*>>(section.rows);
    Sheet sheet = sheetOf(comparison, std::move(section));
    sheet.pinned =
        comparison->total && !rows->empty() && rows->front() == &*comparison->total ? 1 + comparison->usage.size() : 0;
    // The verdict has its own colour, but does not cover a label in the middle.
    sheet.isMarked = [comparison, rows](size_t row) {
        return (*rows)[row]->highlight && (*rows)[row]->verdict == Verdict::Same;
    };
    sheet.name = [comparison, rows](size_t index) {
        const ComparedRow& row = *(*rows)[index];
        return row.title() + '\t' + row.module + '\t' + row.changed;
    };
    sheet.tip = [comparison, rows](size_t row, size_t column) {
        return column == 0 ? describeRow(*comparison, *(*rows)[row]) : std::vector<Message>();
    };
    return sheet;
}

bool isRowOf(const ComparedFunction& function, const ComparedRow& row)
{
    const auto hasModule = [&](const std::optional<LabelTally>& tally) {
        return tally && tally->module == function.module;
    };
    return row.name == function.name && row.place == function.place &&
           (row.module == function.module || std::ranges::any_of(row.tallies, hasModule));
}

} // namespace

CompareView::CompareView(Controller& controller)
    : View(controller, "compare", Controller::NewFigures | Controller::NewRuns),
      choices_(new CompareControls(controller)), runs_(new RunsPanel(controller)), mismatch_(headingLabel({})),
      within_(plainLabel()), headline_(headingLabel({})), findings_(plainLabel()), summary_(plainLabel()),
      caveatsButton_(new QToolButton), tables_(new QSplitter(Qt::Vertical)), table_(new SheetView),
      rollUp_(new SheetView), chart_(new PlotView)
{
    mismatch_->setObjectName("mismatch");
    within_->setObjectName("within");
    auto* sign = new QLabel;
    sign->setPixmap(iconOf(Severity::Warning).pixmap(fontMetrics().height()));
    auto* back = new QToolButton;
    back->setObjectName("allFunctions");
    back->setText(tr("← All Functions"));
    back->setToolTip(tr("Return to the comparison of functions (Esc)"));
    mismatchLine_ = lineOf(sign, mismatch_);
    withinLine_ = lineOf(back, within_);
    runs_->hide();
    auto* top = new QVBoxLayout;
    for (QWidget* part : std::initializer_list<QWidget*>{choices_, runs_, mismatchLine_, withinLine_})
        top->addWidget(part);
    controls().addLayout(top, 1);
    setContent(makeContent());

    connect(back, &QToolButton::clicked, this, &CompareView::leaveLines);
    connect(&choices_->runsButton(), &QToolButton::toggled, runs_, &QWidget::setVisible);
    connect(runs_, &RunsPanel::readingStarted, this, [this] { choices_->runsButton().setChecked(true); });
    connect(choices_, &CompareControls::requestChanged, this, &CompareView::invalidate);
    connect(choices_, &CompareControls::showChanged, this, [this] {
        showTables();
        showChart();
    });
    connect(caveatsButton_, &QToolButton::clicked, this, &CompareView::showCaveats);
    connectRows();
    connect(&controller, &Controller::changed, this, [this](unsigned what) {
        if ((what & Controller::NewData) != 0) {
            charting_.cancel();
            selecting_.cancel();
            comparison_.reset();
            flame_.reset();
        }
        if ((what & Controller::NewSearch) == 0)
            return;
        table_->setSearch(this->controller().search());
        if (choices_->chosenShow() == Show::Flame)
            showChart();
    });
}

QWidget* CompareView::makeContent()
{
    headline_->setObjectName("headline");
    findings_->setObjectName("findings");
    summary_->setObjectName("summary");
    table_->setObjectName("rows");
    rollUp_->setObjectName("roll-up");
    table_->setAccessibleName(tr("Compared rows"));
    rollUp_->setAccessibleName(tr("Compared totals"));
    chart_->setObjectName("chart");
    tables_->addWidget(table_);
    tables_->addWidget(rollUp_);
    tables_->setChildrenCollapsible(false);
    tables_->setSizes({2000, 1500});
    auto* sides = new QSplitter;
    sides->addWidget(tables_);
    sides->addWidget(chart_);
    sides->setChildrenCollapsible(false);
    sides->setSizes({1000, 3000});
    auto* footer = new QHBoxLayout;
    footer->addWidget(summary_, 1);
    footer->addWidget(caveatsButton_, 0, Qt::AlignTop);
    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins({});
    layout->addWidget(headline_);
    layout->addWidget(findings_);
    layout->addWidget(sides, 1);
    layout->addLayout(footer);
    return content;
}

void CompareView::connectRows()
{
    connect(table_, &SheetView::rowPicked, this, [this](size_t row) {
        const bool isNew = std::exchange(picked_, tableRows_[row]) != tableRows_[row];
        pick(*picked_, false);
        if (isNew && choices_->chosenShow() == Show::Histograms)
            showChart();
    });
    connect(table_, &SheetView::rowActivated, this, [this](size_t row) { pick(*tableRows_[row], true); });
    connect(table_, &SheetView::menuStarted, this, [this](QMenu* menu) {
        if (const std::optional<size_t> row = table_->currentRow())
            addRowActions(*menu, *tableRows_[*row]);
    });
    connect(table_, &SheetView::arranged, this, [this] {
        const std::optional<ComparedFunction> function =
            choices_->within() ? std::nullopt : std::exchange(cameFrom_, {});
        for (size_t row = 0; row < tableRows_.size(); ++row) {
            if (function ? isRowOf(*function, *tableRows_[row]) : tableRows_[row] == picked_ && !table_->currentRow())
                table_->setCurrentRow(row);
        }
    });

    const auto pickItem = [this](PlotItem item, bool closer) {
        if (const std::optional<ComparedRow> row = rowOf(item))
            pick(*row, closer);
    };
    connect(chart_, &PlotView::itemPicked, this, [pickItem](PlotItem item) { pickItem(item, false); });
    connect(chart_, &PlotView::itemActivated, this, [pickItem](PlotItem item) { pickItem(item, true); });
    chart_->setMenu([this] {
        auto* menu = new QMenu(this);
        if (const std::optional<ComparedRow> row = rowOf(chart_->currentItem()))
            addRowActions(*menu, *row);
        menu->addAction(tr("&Copy Picture"), this, &CompareView::copy);
        return menu;
    });
    for (QWidget* rows : std::initializer_list<QWidget*>{table_, chart_})
        onKeys(rows, {Qt::Key_Escape, Qt::Key_Backspace}, [this] { leaveLines(); });
}

std::optional<ComparedRow> CompareView::rowOf(PlotItem item) const
{
    if (!comparison_ || item == noItem || choices_->chosenShow() == Show::Histograms)
        return std::nullopt;
    return flame_ ? comparedRowOf(flame_->table(), RowId(item)) : comparison_->rows.at(item);
}

void CompareView::addRowActions(QMenu& menu, const ComparedRow& row)
{
    if (!comparison_ || !isPlain(row))
        return;
    if (hasLines(row)) {
        menu.setDefaultAction(menu.addAction(
            tr("Compare Its Lines"), this,
            [this, function = ComparedFunction{row.name, row.module, row.place}] { choices_->setWithin(function); }));
        menu.addSeparator();
    }
    pick(row, false);
    addSelectionActions(menu, controller());
}

Key CompareView::shownKey() const
{
    return choices_->chosenShow() == Show::Flame ? Key::Function : comparison_->request.by;
}

bool CompareView::isPlain(const ComparedRow& row) const
{
    const bool isOfRun = (comparison_->total && row.name == comparison_->total->name) ||
                         std::ranges::count(comparison_->usage, row.name, &ComparedRow::name) > 0;
    return !isOfRun || !row.module.empty();
}

bool CompareView::hasLines(const ComparedRow& row) const
{
    return shownKey() == Key::Function && isPlain(row) && capabilitiesOf(*compared_.front().dataset.profile).code;
}

void CompareView::pick(const ComparedRow& row, bool closer)
{
    if (!comparison_ || !isPlain(row))
        return;
    selecting_.start([names = RowNames(*comparison_, row, shownKey()), open = controller().snapshot(),
                      metric = additiveFor(controller().profile(), controller().currentMetric())](
                         Progress& progress) { return selectionOf(names, open, metric, progress); },
                     [this, showsCode = closer && shownKey() == Key::Line,
                      cost = comparison_->request.inclusive ? Cost::Inclusive : Cost::Self](
                         const std::shared_ptr<const Selection>& selection) {
                         // Also where the open profile lacks the row, or an old selection would be taken for it.
                         controller().select(*selection, cost);
                         if (showsCode && *selection)
                             emit controller().detailRequested();
                     },
                     [this](const QString&) { controller().select({}); });
    if (closer && hasLines(row))
        choices_->setWithin(ComparedFunction{row.name, row.module, row.place});
}

void CompareView::leaveLines()
{
    if (!choices_->within())
        return;
    cameFrom_ = choices_->within();
    choices_->setWithin({});
    setFocus();
}

void CompareView::showContext()
{
    mismatch_->setText(choices_->mismatchText());
    mismatchLine_->setVisible(!mismatch_->text().isEmpty());
    const std::optional<ComparedFunction>& function = choices_->within();
    withinLine_->setVisible(function.has_value());
    if (function)
        within_->setText(tr("The lines of %1").arg(shown(shortName(Key::Function, function->name))));
}

void CompareView::refresh()
{
    choices_->load();
    showContext();
    charting_.cancel();
    const std::vector<LabelledRun>& runs = controller().runs();
    if (std::ranges::all_of(runs, [&](const LabelledRun& run) { return run.label == runs.front().label; })) {
        comparison_.reset();
        compared_.clear();
        choices_->runsButton().setChecked(true);
        showNotice(tr("Add a run to see what got slower, and whether that is real.\n\nThe first label is the baseline, "
                      "and the last is judged against it. Runs that share a label are repeats, which show how much "
                      "runs vary by themselves."));
        return;
    }
    if (!comparison_)
        showNotice(tr("Working…"));
    compute(
        [runs, request = choices_->request(), finder = controller().sourceFinder()](const Snapshot& open,
                                                                                    Progress& progress) {
            Comparison comparison = compareRuns(runs, request, progress);
            if (request.within)
                addSourceText(comparison, runs, open.dataset, finder);
            return comparison;
        },
        [this, runs](const std::shared_ptr<const Comparison>& comparison) {
            // The list was opened to get this far, and now the figures need its room.
            if (!comparison_ && !runs_->showsFailure())
                choices_->runsButton().setChecked(false);
            comparison_ = comparison;
            compared_ = runs;
            showComparison();
        });
}

void CompareView::showComparison()
{
    picked_ = nullptr;
    showTables();

    const Message headline = headlineOf(*comparison_);
    headline_->setText(translated(headline.pattern.empty() ? titleOf(*comparison_) : headline));
    QStringList findings;
    for (const Message& line : findingLinesOf(*comparison_))
        findings << translated(line);
    findings_->setText(findings.join('\n'));
    findings_->setVisible(!findings.isEmpty());
    QStringList sentences;
    for (const std::vector<Message>& messages : {summaryOf(*comparison_), comparison_->noise}) {
        for (const Message& message : messages)
            sentences << translated(message);
    }
    summary_->setText((sentences << choices_->filterText()).join(' ').trimmed());
    const std::span<const Caveat> caveats = comparison_->caveats;
    caveatsButton_->setVisible(caveats.size() > caveatsInSight ||
                               (!caveats.empty() && caveats.back().diagnostic.severity == Severity::Note));
    caveatsButton_->setText(tr("Caveats (%1)").arg(number(caveats.size())));
    showChart();
    if (comparison_->rows.empty())
        showNotice(tr("No sample of any run counts towards this metric and passes the filters."));
    setCaveats(diagnosticsOf(caveats.first(std::min(caveats.size(), caveatsInSight))));
}

void CompareView::showTables()
{
    if (!comparison_)
        return;
    const Show show = choices_->chosenShow();
    std::vector<ComparisonSection> sections = sectionsOf(*comparison_);
    sections.resize(2);
    // Beside the histograms the table only chooses their row.
    if (show == Show::Histograms)
        sections[0].columns.resize(1);
    tableRows_ = sections[0].rows;
    tables_->setVisible(show == Show::Table || show == Show::Histograms);
    rollUp_->setVisible(show == Show::Table && !sections[1].rows.empty());
    // Functions of one library start alike, while the name of an operation ends in details.
    table_->setTextElideMode(comparison_->ofCode ? Qt::ElideMiddle : Qt::ElideRight);
    table_->setSheet(windowSheetOf(comparison_, sections[0]));
    // The search that found a function would hide all its lines.
    table_->setSearch(comparison_->request.within ? QString() : controller().search());
    rollUp_->setSheet(windowSheetOf(comparison_, sections[1]));
}

void CompareView::showChart()
{
    charting_.cancel();
    flame_.reset();
    showPlot({.title = {PCLENS_TEXT("Working…")}});
    if (!comparison_ || comparison_->rows.empty())
        return;
    const auto fail = [this](const QString& cause) { showPlot({.title = {"%1", {cause.toStdString()}}}); };
    const Show show = choices_->chosenShow();
    if (show == Show::Histograms) {
        charting_.start(
            [comparison = comparison_, row = picked_](Progress&) {
                return histogramsPlot(*comparison, row != nullptr ? *row : rowForHistograms(*comparison));
            },
            [this](const std::shared_ptr<const Plot>& plot) { showPlot(*plot); }, fail);
    } else if (show == Show::Flame) {
        charting_.start(
            [runs = compared_, request = comparison_->request,
             search = controller().search().toStdString()](Progress& progress) {
                return FlameGraph(std::make_shared<const Table>(callTreeOf(runs, request, progress)), search);
            },
            [this](const std::shared_ptr<const FlameGraph>& flame) {
                flame_ = flame;
                showPlot(flamePlot(*comparison_, flame));
            },
            fail);
    } else {
        showPlot(changesPlot(comparison_));
    }
}

void CompareView::showPlot(Plot plot)
{
    const Show show = choices_->chosenShow();
    chart_->setPlot(std::move(plot));
    chart_->setShowsTitle(show == Show::Histograms);
    chart_->setVisible(show != Show::Table);
    emit contentChanged();
}

void CompareView::showCaveats()
{
    auto* list = new DiagnosticList;
    list->setDiagnostics(diagnosticsOf(comparison_->caveats));
    list->layout()->setAlignment(Qt::AlignTop);
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setWidget(list);
    area->setWidgetResizable(true);
    auto* dialog = new QDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Caveats of the Comparison"));
    (new QVBoxLayout(dialog))->addWidget(area);
    resizeInLines(*dialog, 42, 21);
    dialog->open();
}

std::optional<Picture> CompareView::picture() const
{
    return hasCsv() && !chart_->plot().panels.empty() ? std::optional(chart_->picture()) : std::nullopt;
}

bool CompareView::hasCsv() const
{
    return showsContent() && comparison_;
}

std::string CompareView::csv() const
{
    return csvReport(*comparison_);
}

std::vector<View::Export> CompareView::exports() const
{
    if (!hasCsv())
        return {};
    // The page always has the bars.
    const bool isOther = choices_->chosenShow() == Show::Histograms || choices_->chosenShow() == Show::Flame;
    return {{tr("Markdown (*.md)"), [comparison = comparison_] { return markdownReport(*comparison); }},
            {tr("Web page (*.html)"), [comparison = comparison_, other = isOther ? picture() : std::nullopt] {
                 return pageOf(comparison, other);
             }}};
}

void CompareView::copy() const
{
    if (choices_->chosenShow() != Show::Table)
        View::copy();
    else if (hasCsv())
        (rollUp_->hasFocus() ? rollUp_ : table_)->copy();
}

} // namespace pclens
