#include "widgets/compare/compare_view.h"

#include "core/compare/report.h"
#include "core/support/text.h"
#include "widgets/common/controls.h"
#include "widgets/common/diagnostic_list.h"
#include "widgets/common/keyboard.h"
#include "widgets/common/words.h"
#include "widgets/compare/canvas.h"
#include "widgets/compare/compare_controls.h"
#include "widgets/compare/comparison_table.h"
#include "widgets/compare/pictures.h"
#include "widgets/compare/runs_panel.h"
#include "widgets/distribution/distribution_canvas.h"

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

} // namespace

CompareView::CompareView(Controller& controller)
    : View(controller, "compare", Controller::NewFigures | Controller::NewRuns),
      choices_(new CompareControls(controller)), runs_(new RunsPanel(controller)), summary_(plainLabel()),
      caveatsButton_(new QToolButton), tables_(new QSplitter(Qt::Vertical)), table_(new ComparisonTable),
      rollUp_(new ComparisonTable), canvas_(new CompareCanvas), chartArea_(scrollerFor(canvas_)),
      histogramTitle_(headingLabel({})), histograms_(new DistributionCanvas), charts_(new QStackedWidget)
{
    summary_->setObjectName("summary");
    table_->setObjectName("rows");
    rollUp_->setObjectName("roll-up");
    canvas_->setObjectName("chart");
    runs_->hide();
    auto* top = new QVBoxLayout;
    top->addWidget(choices_);
    top->addWidget(runs_);
    controls().addLayout(top, 1);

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
    layout->addWidget(sides, 1);
    layout->addLayout(footer);
    setContent(content);

    connect(&choices_->runsButton(), &QToolButton::toggled, runs_, &QWidget::setVisible);
    connect(choices_, &CompareControls::requestChanged, this, &CompareView::invalidate);
    connect(choices_, &CompareControls::showChanged, this, &CompareView::showChart);
    connect(caveatsButton_, &QToolButton::clicked, this, &CompareView::showCaveats);
    connect(table_, &ComparisonTable::rowPicked, this, [this](const ComparedRow* row) {
        picked_ = row;
        if (choices_->chosenShow() == Show::Histograms)
            showChart();
    });
    connect(&controller, &Controller::changed, this, [this](unsigned what) {
        if ((what & Controller::NewData) != 0) {
            charting_.cancel();
            comparison_.reset();
        }
        if ((what & Controller::NewSearch) == 0)
            return;
        table_->model().setSearch(this->controller().search());
        if (isVisible() && choices_->chosenShow() == Show::Flame)
            showChart();
    });
}

void CompareView::addMenuTo(QWidget* part)
{
    auto* copyPicture = new QAction(tr("&Copy Picture"), part);
    connect(copyPicture, &QAction::triggered, this, &CompareView::copy);
    part->addAction(copyPicture);
    part->setContextMenuPolicy(Qt::ActionsContextMenu);
}

void CompareView::refresh()
{
    choices_->load();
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
    compute([runs, request = choices_->request()](const Snapshot&,
                                                  Progress& progress) { return compareRuns(runs, request, progress); },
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
    table_->model().setSearch(controller().search());
    table_->setSection(comparison_, sections[0], width());
    rollUp_->setSection(comparison_, sections[1], width());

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
