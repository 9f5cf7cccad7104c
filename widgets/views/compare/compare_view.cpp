#include "widgets/views/compare/compare_view.h"

#include "core/analysis/summary.h"
#include "core/present/comparison/report.h"
#include "core/present/comparison/summary.h"
#include "core/query/short_name.h"
#include "core/support/text.h"
#include "widgets/common/controls.h"
#include "widgets/common/diagnostic_list.h"
#include "widgets/common/keyboard.h"
#include "widgets/common/selection_actions.h"
#include "widgets/common/words.h"
#include "widgets/views/compare/canvas.h"
#include "widgets/views/compare/compare_controls.h"
#include "widgets/views/compare/comparison_table.h"
#include "widgets/views/compare/open_profile.h"
#include "widgets/views/compare/pictures.h"
#include "widgets/views/compare/runs_panel.h"
#include "widgets/views/distribution/distribution_canvas.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QDialog>
#include <QLabel>
#include <QMenu>
#include <QScrollArea>
#include <QScrollBar>
#include <QStackedWidget>
#include <QTimer>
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

} // namespace

CompareView::CompareView(Controller& controller)
    : View(controller, "compare", Controller::NewFigures | Controller::NewRuns),
      choices_(new CompareControls(controller)), runs_(new RunsPanel(controller)), mismatch_(headingLabel({})),
      within_(plainLabel()), headline_(headingLabel({})), summary_(plainLabel()), caveatsButton_(new QToolButton),
      tables_(new QSplitter(Qt::Vertical)), table_(new ComparisonTable), rollUp_(new ComparisonTable),
      canvas_(new CompareCanvas([this](const ComparedRow& row, bool twice) { pick(row, twice); })),
      chartArea_(scrollerFor(canvas_)), histogramTitle_(headingLabel({})), histograms_(new DistributionCanvas),
      charts_(new QStackedWidget)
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
    connect(choices_, &CompareControls::showChanged, this, &CompareView::showChart);
    connect(caveatsButton_, &QToolButton::clicked, this, &CompareView::showCaveats);
    connect(table_, &ComparisonTable::rowPicked, this, [this](const ComparedRow* row) {
        picked_ = row;
        pick(*row, false);
        if (choices_->chosenShow() == Show::Histograms)
            showChart();
    });
    connect(table_, &ComparisonTable::rowActivated, this, [this](const ComparedRow* row) { pick(*row, true); });
    connect(table_, &ComparisonTable::backRequested, this, &CompareView::leaveLines);
    connect(table_, &ComparisonTable::menuStarted, this, &CompareView::addRowActions);
    connect(&controller, &Controller::changed, this, [this](unsigned what) {
        if ((what & Controller::NewData) != 0) {
            charting_.cancel();
            selecting_.cancel();
            comparison_.reset();
        }
        if ((what & Controller::NewSearch) == 0)
            return;
        table_->model().setSearch(this->controller().search());
        if (isVisible() && choices_->chosenShow() == Show::Flame)
            showChart();
    });
}

QWidget* CompareView::makeContent()
{
    headline_->setObjectName("headline");
    summary_->setObjectName("summary");
    table_->setObjectName("rows");
    rollUp_->setObjectName("roll-up");
    canvas_->setObjectName("chart");
    auto* titled = new QWidget;
    auto* column = new QVBoxLayout(titled);
    column->setContentsMargins({});
    column->addWidget(histogramTitle_);
    column->addWidget(scrollerFor(histograms_), 1);
    charts_->addWidget(chartArea_);
    charts_->addWidget(titled);
    addMenuTo(canvas_);
    addMenuTo(histograms_);
    tables_->addWidget(table_);
    tables_->addWidget(rollUp_);
    tables_->setChildrenCollapsible(false);
    tables_->setSizes({2000, 1500});
    auto* sides = new QSplitter;
    sides->addWidget(tables_);
    sides->addWidget(charts_);
    sides->setChildrenCollapsible(false);
    sides->setSizes({1000, 3000});
    auto* footer = new QHBoxLayout;
    footer->addWidget(summary_, 1);
    footer->addWidget(caveatsButton_, 0, Qt::AlignTop);
    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins({});
    layout->addWidget(headline_);
    layout->addWidget(sides, 1);
    layout->addLayout(footer);
    return content;
}

void CompareView::addMenuTo(QWidget* part) const
{
    auto* copyPicture = new QAction(tr("&Copy Picture"), part);
    connect(copyPicture, &QAction::triggered, this, &CompareView::copy);
    part->addAction(copyPicture);
    part->setContextMenuPolicy(Qt::ActionsContextMenu);
}

void CompareView::addRowActions(QMenu* menu, const ComparedRow* row)
{
    if (row == nullptr || !comparison_ || !isPlain(*row))
        return;
    if (hasLines(*row)) {
        menu->setDefaultAction(menu->addAction(tr("Compare Its Lines"), this,
                                               [this, function = ComparedFunction{row->name, row->module, row->place}] {
                                                   choices_->setWithin(function);
                                               }));
        menu->addSeparator();
    }
    pick(*row, false);
    addSelectionActions(*menu, controller());
}

Key CompareView::shownKey() const
{
    return choices_->chosenShow() == Show::Flame ? Key::Function : comparison_->request.by;
}

bool CompareView::isPlain(const ComparedRow& row) const
{
    return !comparison_->total || row.name != comparison_->total->name || !row.module.empty();
}

bool CompareView::hasLines(const ComparedRow& row) const
{
    const Profile& baseline = *compared_.front().dataset.profile;
    return shownKey() == Key::Function && isPlain(row) && !baseline.holdsTimings && !baseline.hasReadings();
}

void CompareView::pick(const ComparedRow& row, bool closer)
{
    if (!comparison_ || !isPlain(row))
        return;
    selecting_.start([names = RowNames(row, shownKey()), open = controller().snapshot(),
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
        within_->setText(tr("The lines of %1. They are matched by number, so an edit makes those after it differ.")
                             .arg(shown(shortName(Key::Function, function->name))));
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
    std::vector<ComparisonSection> sections = sectionsOf(*comparison_);
    sections.resize(2);
    // The search that found a function would hide all its lines.
    table_->model().setSearch(comparison_->request.within ? QString() : controller().search());
    table_->setSection(comparison_, sections[0], width());
    rollUp_->setSection(comparison_, sections[1], width());

    if (const std::optional<ComparedFunction> function = std::exchange(cameFrom_, {}))
        table_->goTo(*function);

    const Message headline = headlineOf(*comparison_);
    headline_->setText(translated(headline.pattern.empty() ? titleOf(*comparison_) : headline));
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

void CompareView::showChart()
{
    charting_.cancel();
    chart_.reset();
    const Show show = choices_->chosenShow();
    tables_->setVisible(show == Show::Table || show == Show::Histograms);
    table_->showFigures(show == Show::Table);
    rollUp_->setVisible(show == Show::Table && rollUp_->model().rowCount() > 0);
    charts_->setVisible(show != Show::Table);
    charts_->setCurrentWidget(chartArea_);
    if (!comparison_ || comparison_->rows.empty())
        return;
    const auto draw = [this](const Drawing& drawing) {
        canvas_->setDrawing(drawing, comparison_->labels);
        chart_ = pictureOf(drawing, *comparison_);
    };
    canvas_->setNotice(tr("Working…"));
    if (show == Show::Histograms) {
        showHistograms();
    } else if (show == Show::Flame) {
        charting_.start([runs = compared_, request = comparison_->request](
                            Progress& progress) { return flameDifferenceOf(runs, request, progress); },
                        [this, draw](const std::shared_ptr<const FlameDifference>& flame) {
                            draw(flameOf(flame, *comparison_, controller().search()));
                            // Its root is at the bottom, which is only known once it has been laid out.
                            QTimer::singleShot(0, this, [this] { chartArea_->ensureVisible(0, canvas_->height()); });
                            emit contentChanged();
                        },
                        [this](const QString& cause) { canvas_->setNotice(cause); });
    } else {
        draw(barsOf(comparison_, usualBarCount));
        chartArea_->verticalScrollBar()->setValue(0);
    }
    emit contentChanged();
}

void CompareView::showHistograms()
{
    charting_.start(
        [comparison = comparison_, row = picked_](Progress&) {
            return histogramsFor(*comparison, row != nullptr ? *row : rowForHistograms(*comparison));
        },
        [this](const std::shared_ptr<const Histograms>& histograms) {
            histogramTitle_->setText(histograms->picture.title);
            histograms_->setChart(histograms->chart);
            charts_->setCurrentIndex(1);
            chart_ = histograms->picture;
            emit contentChanged();
        },
        [this](const QString& cause) { canvas_->setNotice(cause); });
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
    return hasCsv() ? chart_ : std::nullopt;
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
            {tr("Web page (*.html)"), [comparison = comparison_, other = isOther ? chart_ : std::nullopt] {
                 return pageOf(comparison, other);
             }}};
}

void CompareView::copy() const
{
    if (choices_->chosenShow() != Show::Table)
        View::copy();
    else if (hasCsv())
        QApplication::clipboard()->setText(
            (rollUp_->isAncestorOf(QApplication::focusWidget()) ? rollUp_ : table_)->selectedText());
}

} // namespace pclens
