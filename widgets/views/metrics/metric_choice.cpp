#include "widgets/views/metrics/metric_choice.h"

#include "widgets/common/words.h"

#include <QAbstractItemView>

namespace pclens {

MetricChoice::MetricChoice(Controller& controller, std::string settingKey, Kinds kinds)
    : controller_(controller), settingKey_(std::move(settingKey)), kinds_(kinds)
{
    setObjectName("metric");
    setAccessibleName(tr("Metric"));
    setMaxVisibleItems(30);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(14);
    connect(this, &QComboBox::activated, this,
            [this] { controller_.setSetting(settingKey_, currentData().toString().toStdString()); });
}

std::optional<Metric> MetricChoice::fill()
{
    clear();
    std::optional<Metric> picked;
    const auto offer = [&](const Metric& metric) {
        if (kinds_ == Additive && !metric.additive)
            return;
        const std::string key = Controller::keyOf(metric);
        addItem(shown(metric.name), QString::fromStdString(key));
        setItemData(count() - 1, metricTip(controller_.profile(), metric), Qt::ToolTipRole);
        if (key == controller_.setting(settingKey_))
            picked = metric;
    };
    std::ranges::for_each(controller_.metrics(), offer);
    insertSeparator(count());
    const Catalog& catalog = controller_.catalog();
    for (const Builtin& builtin : catalog.builtins()) {
        if (builtin.available && std::ranges::count(catalog.definitions(), builtin.name, &MetricDefinition::name) == 0)
            offer(catalog.metric({builtin.name, builtin.expression}));
    }
    view()->setMinimumWidth(std::min(view()->sizeHintForColumn(0) + 30, 500));
    return picked;
}

Metric MetricChoice::resolve(const Metric& fallback)
{
    Metric metric = fill().value_or(fallback);
    setCurrentIndex(findData(QString::fromStdString(Controller::keyOf(metric))));
    return metric;
}

std::optional<Metric> MetricChoice::resolve(const QString& nothing)
{
    std::optional<Metric> metric = fill();
    insertItem(0, nothing, QString());
    setCurrentIndex(metric ? findData(QString::fromStdString(Controller::keyOf(*metric))) : 0);
    return metric;
}

} // namespace pclens
