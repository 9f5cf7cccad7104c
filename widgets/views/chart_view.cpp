#include "widgets/views/chart_view.h"

#include "core/analysis/summary.h"
#include "widgets/common/controls.h"
#include "widgets/common/selection_actions.h"
#include "widgets/common/words.h"
#include "widgets/plot/chart_widget.h"
#include "widgets/views/metrics/metric_choice.h"
#include "widgets/views/scope_switches.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QMenu>
#include <QSpinBox>

namespace pclens {
namespace {

QString nameOf(ChartKind kind)
{
    constexpr std::array names{"histogram", "ratio", "mix"};
    return names.at(static_cast<size_t>(kind));
}

} // namespace

ChartView::ChartView(Controller& controller, ChartKind kind)
    : View(controller, nameOf(kind)), kind_(kind), chart_(new ChartWidget),
      metric_(new MetricChoice(controller, settingKey("metric"),
                               kind == ChartKind::Mix ? MetricChoice::Additive : MetricChoice::Any)),
      countLabel_(new QLabel), count_(new QSpinBox)
{
    controls().addWidget(captionFor(metric_, tr("Metric:")));
    controls().addWidget(metric_);
    connect(metric_, &QComboBox::activated, this, [this] {
        plotted_.reset();
        invalidate();
    });
    connect(&controller, &Controller::changed, this, [this](unsigned what) {
        if ((what & (Controller::NewData | Controller::NewMetrics)) != 0)
            plotted_.reset();
    });

    std::vector<std::pair<QString, QString>> keys;
    for (const Key key : {Key::Slice, Key::Function, Key::Module, Key::File, Key::Line, Key::Thread, Key::Process,
                          Key::Cpu, Key::Source, Key::Label})
        keys.emplace_back(titleOf(key), shown(pclens::wordOf(key)));
    if (kind == ChartKind::Mix)
        std::swap(keys[0], keys[1]);
    by_ = addChoice(tr("Per:"), "by", keys);
    addCountControl();
    if (kind == ChartKind::Mix)
        controls().addWidget(skidSwitch(controller));
    if (kind == ChartKind::Histogram)
        controls().addWidget(asideLabel(tr("Which rows have which values? A click on a bin selects them.")), 1);

    setContent(chart_);
    chart_->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(chart_, &QWidget::customContextMenuRequested, this, &ChartView::showMenu);
    connect(chart_, &ChartWidget::rowPicked, this,
            [this](RowId row) { this->controller().select(selectionOf(chart_->chart()->table, row)); });
}

void ChartView::addCountControl()
{
    count_->setObjectName("count");
    count_->setRange(0, 1000);
    count_->setSpecialValueText(tr("auto"));
    count_->setKeyboardTracking(false);
    countLabel_->setBuddy(count_);
    controls().addWidget(countLabel_);
    controls().addWidget(count_);
    connect(count_, &QSpinBox::valueChanged, this, [this](int count) {
        controller().setSetting(settingKey("count." + wordOf(by_)), std::to_string(count));
        invalidate();
    });
}

Metric ChartView::fallbackMetric() const
{
    const Metric& current = controller().currentMetric();
    if (kind_ == ChartKind::Mix)
        return additiveFor(controller().profile(), current);
    if (kind_ == ChartKind::Histogram || !current.additive)
        return current;
    const auto& metrics = controller().metrics();
    const auto ratio =
        std::ranges::find_if(metrics, [](const Metric& metric) { return !metric.additive && metric.hasValue(); });
    return ratio != metrics.end() ? *ratio : defaultMetric(kind_, controller().catalog());
}

void ChartView::refresh()
{
    if (controller().profile().sampleCount() == 0) {
        explainIfEmpty({});
        return;
    }
    if (!controller().profile().hasTime() && controller().setting(settingKey("by")).empty())
        by_->setCurrentIndex(by_->findData(shown(pclens::wordOf(Key::Function))));
    const Key by = keyNamed(wordOf(by_)).value_or(Key::Slice);
    const QString slicesOrRows = by == Key::Slice ? tr("Slices:") : tr("Rows:");
    countLabel_->setText(kind_ == ChartKind::Histogram ? tr("Bins:") : slicesOrRows);
    count_->setAccessibleName(countLabel_->text().chopped(1));
    {
        const QSignalBlocker quiet(count_);
        count_->setValue(QString::fromStdString(controller().setting(settingKey("count." + wordOf(by_)))).toInt());
    }
    if (!plotted_)
        plotted_ = metric_->resolve(fallbackMetric());
    compute(
        [request = ChartRequest{kind_, {*plotted_}, controller().scope(), by, static_cast<uint32_t>(count_->value())}](
            const Snapshot& now, Progress& progress) {
            return makeChart(now.dataset, request, progress, now.cache.get());
        },
        [this](const std::shared_ptr<const Chart>& chart) {
            chart_->setChart(chart);
            if (auto* skid = findChild<QCheckBox*>())
                skid->setVisible(skidMatters(chart->table.diagnostics));
            showSelection();
            explainIfEmpty(chart->table);
        });
}

void ChartView::showSelection()
{
    chart_->highlight(controller().selection());
}

void ChartView::showMenu(QPoint point)
{
    QMenu* menu = selectionMenu(controller(), this);
    menu->addAction(tr("&Copy Picture"), this, &ChartView::copy);
    menu->addAction(tr("&Reset Zoom"), chart_, &ChartWidget::resetZoom);
    menu->popup(chart_->mapToGlobal(point));
}

std::optional<Picture> ChartView::picture() const
{
    return showsContent() && chart_->chart() ? std::optional(chart_->picture()) : std::nullopt;
}

std::string ChartView::csv() const
{
    return chartCsv(*chart_->chart());
}

} // namespace pclens
