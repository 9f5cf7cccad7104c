#include "app/cli/commands.h"
#include "app/cli/job.h"
#include "app/start_up.h"
#include "core/query/caveats.h"
#include "core/query/report.h"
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
    warn(allDiagnostics(chart->table));
    warn(job.caveats());
    if (chart->table.samples(totalRow, chart->table.leadingMetric()) == 0)
        throw Error("there is nothing to plot: no sample passes the filters");
    return pictureOf(chart);
}

} // namespace

void plot(const Options& options)
{
    checkPicturePath(options.output);
    const QSize size = sizeFrom(options.size);
    Job job(options);

    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    const std::unique_ptr<QApplication> application = startApplication();
    savePicture(chartPicture(options, job), options.output, size);
}

} // namespace pclens::cli
