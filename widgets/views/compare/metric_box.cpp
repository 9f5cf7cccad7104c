#include "widgets/views/compare/metric_box.h"

#include "core/analysis/compare/metric_choice.h"
#include "core/analysis/compare/operations.h"
#include "widgets/common/words.h"

namespace pclens {
namespace {

/// A metric that is not the window's current one.
constexpr const char* ownKey = "compare.metric";
/// "1" once a metric has been chosen, here or in the toolbar.
constexpr const char* isChosenKey = "compare.metric-is-chosen";

/// A name as its bytes, which need not be UTF-8.
QVariant asData(const std::string& name)
{
    return QByteArray::fromStdString(name);
}

} // namespace

MetricBox::MetricBox(Controller& controller) : controller_(controller)
{
    setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(10);
    setMaxVisibleItems(30);
    connect(this, &QComboBox::activated, this, [this] {
        choose(chosen());
        emit chosenChanged();
    });
    connect(&controller, &Controller::changed, this, [this](unsigned what) {
        if ((what & Controller::NewMetrics) == 0)
            return;
        const std::string key = Controller::keyOf(controller_.currentMetric());
        if (std::exchange(currentKey_, key) != key && (what & Controller::NewData) == 0) {
            controller_.setSetting(ownKey, "");
            controller_.setSetting(isChosenKey, "1");
        }
    });
}

std::vector<LabelledRun> MetricBox::runs() const
{
    return controller_.runs().empty() ? std::vector<LabelledRun>{{"", controller_.dataset()}} : controller_.runs();
}

std::string MetricBox::nameOf(const Metric& metric) const
{
    return nameInBaseline(runs(), controller_.profile(), metric);
}

bool MetricBox::makeCurrent(const std::string& name)
{
    const std::vector<Metric>& metrics = controller_.metrics();
    const std::vector<Builtin>& builtins = controller_.catalog().builtins();
    if (std::ranges::count(metrics, name, &Metric::name) == 0 &&
        std::ranges::any_of(builtins, [&](const Builtin& one) { return one.name == name && one.available; }))
        controller_.defineMetric(MetricDefinition(*controller_.catalog().find(name)));
    auto found = std::ranges::find(metrics, name, &Metric::name);
    if (found == metrics.end())
        found = std::ranges::find(metrics, name, [this](const Metric& metric) { return nameOf(metric); });
    if (found != metrics.end())
        controller_.setCurrentMetric(Controller::keyOf(*found));
    return found != metrics.end();
}

void MetricBox::choose(const std::string& name)
{
    const bool isOwn = !name.empty() && !makeCurrent(name);
    controller_.setSetting(ownKey, isOwn ? name : "");
    controller_.setSetting(isChosenKey, name.empty() ? "0" : "1");
}

void MetricBox::load()
{
    const std::vector<LabelledRun> all = runs();
    const Profile& baseline = *all.front().dataset.profile;
    usual_ = usualMetricOf(all);
    if (const std::string own = controller_.setting(ownKey); !own.empty())
        choose(own);
    const bool isChosen = controller_.setting(isChosenKey) == "1";
    // The window starts with a table's first column, even if that only numbers the rows.
    if (const Metric& current = controller_.currentMetric();
        !isChosen && !usual_.empty() && controller_.profile().holdsTimings && current.expression.empty() &&
        !std::ranges::includes(measuredEvents(controller_.profile()), current.events()))
        makeCurrent(usual_);

    clear();
    const auto offer = [&](const std::string& name) {
        if (findData(asData(name)) < 0)
            addItem(shown(name), asData(name));
    };
    const bool hasColumns = usual_.empty() && baseline.holdsTimings;
    if (hasColumns)
        addItem(tr("All columns"), asData(""));
    for (const Event& event : baseline.events)
        offer(event.name);
    for (const MetricDefinition& definition : controller_.workspace().metrics)
        offer(definition.name);
    for (const Builtin& builtin : builtinsFor(baseline)) {
        if (builtin.available && !baseline.holdsTimings)
            offer(builtin.name);
    }

    std::string wanted = controller_.setting(ownKey);
    if ((wanted.empty() || findData(asData(wanted)) < 0) && (isChosen || !hasColumns))
        wanted = nameOf(controller_.currentMetric());
    setCurrentIndex(std::max(0, findData(asData(wanted.empty() ? usual_ : wanted))));
}

std::string MetricBox::chosen() const
{
    return currentData().toByteArray().toStdString();
}

std::string MetricBox::requested() const
{
    // Without a name, each run's event is found whatever its modifiers or its heading.
    return chosen() == usual_ ? "" : chosen();
}

QString MetricBox::mismatch() const
{
    const Metric& current = controller_.currentMetric();
    if (chosen().empty() || chosen() == nameOf(current))
        return {};
    return tr("The runs are compared by %1, while the other views show %2.").arg(shown(chosen()), shown(current.name));
}

} // namespace pclens
