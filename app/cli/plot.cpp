#include "app/cli/commands.h"
#include "app/cli/compare.h"
#include "app/cli/job.h"
#include "app/start_up.h"
#include "core/query/caveats.h"
#include "core/query/flame.h"
#include "core/query/report.h"
#include "widgets/flame/flame_drawing.h"
#include "widgets/plots/chart_widget.h"

#include <QApplication>

namespace pclens::cli {
namespace {

QSize sizeFrom(const std::string& text)
{
    const QStringList sides = QString::fromStdString(text).split('x');
    const QSize size(sides.front().toInt(), sides.back().toInt());
    if (sides.size() != 2 || std::min(size.width(), size.height()) < smallestPictureSide ||
        std::max(size.width(), size.height()) > largestPictureSide)
        throw Error("--size '%1' is not WIDTHxHEIGHT with sides from %2 to %3",
                    {text, std::to_string(smallestPictureSide), std::to_string(largestPictureSide)});
    return size;
}

void review(const Table& table, const Job& job)
{
    warn(allDiagnostics(table));
    warn(job.caveats());
    if (table.samples(totalRow, table.leadingMetric()) == 0)
        throw Error("there is nothing to plot: no sample passes the filters");
}

Picture chartPicture(const Options& options, Job& job)
{
    const ChartKind ratioOrMix = options.plot == "ratio" ? ChartKind::Ratio : ChartKind::Mix;
    ChartRequest request{options.plot == "histogram" ? ChartKind::Histogram : ratioOrMix, job.metrics(), job.scope()};
    if (request.metrics.empty())
        request.metrics.push_back(defaultMetric(request.kind, job.catalog()));
    const bool overTime = request.kind != ChartKind::Mix && job.input().profile().hasTime();
    request.by = keyNamed(options.by).value_or(overTime ? Key::Slice : Key::Function);
    const bool countsRows = request.kind != ChartKind::Histogram && request.by != Key::Slice;
    request.count = countsRows ? static_cast<uint32_t>(options.top.value_or(0)) : options.bins;

    const Dataset dataset = job.input().resolve(detailFor(chartQuery(job.input().profile(), request)), job.progress());
    const auto chart = std::make_shared<const Chart>(makeChart(dataset, request, job.progress()));
    review(chart->table, job);
    return pictureOf(chart);
}

Picture flamePicture(const Options& options, Job& job)
{
    const std::vector<Metric>& metrics = job.metrics();
    if (metrics.size() > 2)
        throw Error("a flame graph takes at most two metrics: its width, then its colour");
    for (const Metric& metric : metrics) {
        if (!metric.hasValue())
            throw Error(metric.diagnostics.all().front().message());
    }
    Query query = flameQuery(job.input().profile(),
                             metrics.empty() ? defaultMetric(ChartKind::Mix, job.catalog()) : metrics.front(),
                             metrics.size() > 1 ? std::optional(metrics.back()) : std::nullopt, job.scope(),
                             options.inverted, {options.prune / 100});
    const Dataset dataset = job.input().resolve(detailFor(query), job.progress());
    const auto table = std::make_shared<const Table>(runQuery(dataset, std::move(query), job.progress()));
    review(*table, job);
    return pictureOfFlame(table, totalRow, {});
}

Picture profilePicture(const Options& options)
{
    Job job(options);
    return options.plot == "flame" ? flamePicture(options, job) : chartPicture(options, job);
}

} // namespace

void plot(const Options& options)
{
    checkPicturePath(options.output);
    QSize size = sizeFrom(options.size);
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    const std::unique_ptr<QApplication> application = startApplication();
    const Picture picture = options.plot == "compare" ? comparisonPicture(options) : profilePicture(options);
    if (options.size == Options().size)
        size.setHeight(std::clamp(picture.leastHeight, size.height(), largestPictureSide));
    savePicture(picture, options.output, size);
}

} // namespace pclens::cli
