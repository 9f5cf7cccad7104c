#include "app/cli/commands.h"
#include "app/cli/compare.h"
#include "app/cli/job.h"
#include "app/cli/stats.h"
#include "app/start_up.h"
#include "core/analysis/feeds.h"
#include "core/metrics/top_down.h"
#include "core/model/capabilities.h"
#include "core/present/charts/distribution_plot.h"
#include "core/present/flame.h"
#include "core/present/graph_plot.h"
#include "core/present/report.h"
#include "core/present/subtitles.h"
#include "core/present/threads/flame_chart.h"
#include "core/query/caveats.h"
#include "widgets/plot/plot_view.h"

#include <QApplication>

namespace pclens::cli {
namespace {

constexpr DiagnosticKind notDrawn{"series-not-drawn", Severity::Warning, "Only the first %2 of %3 series are drawn.",
                                  "Choose with --series."};
constexpr DiagnosticKind notPositive{"not-positive", Severity::Warning,
                                     "Values of 0 or less, which a logarithmic axis leaves out: %1.", ""};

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

void review(const Table& table, const Job& job, const Options& options)
{
    Diagnostics diagnostics = allDiagnostics(table);
    diagnostics.add(job.caveats());
    warn(diagnostics, options.allWarnings);
    if (table.samples(totalRow, table.leadingMetric()) == 0)
        throw Error("there is nothing to plot: no sample passes the filters");
}

ChartRequest requestFor(ChartKind kind, const Options& options, const Job& job)
{
    ChartRequest request{kind, job.metrics(), job.scope()};
    if (kind == ChartKind::TopDown)
        request.metrics = topDownMetrics(job.catalog());
    else if (request.metrics.empty())
        request.metrics.push_back(defaultMetric(kind, job.catalog()));
    const Profile& profile = job.input().profile();
    const bool prefersRows = kind == ChartKind::Mix || (kind == ChartKind::TopDown && capabilitiesOf(profile).code);
    const bool overTime = !prefersRows && profile.hasTime();
    request.by = keyNamed(options.by).value_or(overTime ? Key::Slice : Key::Function);
    request.count = request.by == Key::Slice ? options.bins : static_cast<uint32_t>(options.top.value_or(0));
    return request;
}

Picture chartPicture(const Options& options, Job& job)
{
    const ChartKind stacked = options.plot == "mix" ? ChartKind::Mix : ChartKind::TopDown;
    const ChartRequest request = requestFor(options.plot == "ratio" ? ChartKind::Ratio : stacked, options, job);
    const Dataset dataset = job.resolve(detailFor(chartQuery(job.input().profile(), request)));
    ChartPlot chart = chartPlot(dataset, request, job.progress());
    review(*chart.table, job, options);
    return pictureOf(std::move(chart.plot));
}

Query stacksQuery(const Options& options, Job& job)
{
    const std::vector<Metric>& metrics = job.metrics();
    if (metrics.size() > 2)
        throw Error(options.plot == "flame" ? "a flame graph takes at most two metrics: its width, then its colour"
                                            : "a call graph takes at most two metrics: its sizes, then its colour");
    for (const Metric& metric : metrics) {
        if (!metric.hasValue())
            throw Error(metric.diagnostics.all().front().message());
    }
    return flameQuery(job.input().profile(),
                      metrics.empty() ? defaultMetric(ChartKind::Mix, job.catalog()) : metrics.front(),
                      metrics.size() > 1 ? std::optional(metrics.back()) : std::nullopt, job.scope(), options.inverted,
                      job.pruning());
}

Picture flamePicture(const Options& options, Job& job)
{
    Query query = stacksQuery(options, job);
    const Dataset dataset = job.resolve(detailFor(query));
    Table table = runQuery(dataset, std::move(query), job.progress());
    review(table, job, options);
    return pictureOf(flamePlot(std::move(table)));
}

/// A flame chart is that of the busiest thread that passes the filters.
Picture threadsPicture(const Options& options, Job& job)
{
    if (!job.metrics().empty() || !options.by.empty() || options.top || options.bins > 0 || options.prune ||
        options.inverted)
        throw Error("plot %1 draws time as it passed; choose its threads and its time with --where", {options.plot});
    const Query query{.metrics = {}, .scope = job.scope(), .keys = {Key::Line}};
    const Dataset dataset = job.resolve(detailFor(query));
    if (!feedsStates(dataset))
        throw Error("there is nothing to plot: plot %1 needs samples that have times", {options.plot});
    Diagnostics diagnostics = caveatsOf(dataset, {.metrics = {}, .scope = job.scope()});
    for (const Diagnostics& more : {dataset.profile->diagnostics, dataset.code->diagnostics, job.caveats()})
        diagnostics.add(more);
    warn(diagnostics, options.allWarnings);
    const auto tracks =
        std::make_shared<const ThreadTracks>(threadTracksOf(dataset, job.scope(), Folding::Automatic, job.progress()));
    if (tracks->tracks.empty())
        throw Error("there is nothing to plot: no sample passes the filters");
    if (options.plot == "threads")
        return pictureOf(stacked({runningPlot(tracks), tracksPlot(tracks)}));
    Plot plot = flameChartPlot(std::make_shared<const FlameChart>(tracks, tracks->busiest(), job.progress()));
    plot.panels.front().title = {};
    return pictureOf(std::move(plot));
}

/// Without --size, `size` grows until the names can be read.
Picture graphPicture(const Options& options, Job& job, QSize& size)
{
    GraphExtent extent = options.top ? GraphExtent{.mostFunctions = *options.top, .leastShare = 0} : GraphExtent{};
    if (!options.around.empty())
        extent.centre = {PcFilter::Op::Term, {Key::Function, {}, options.around}};
    Query query = stacksQuery(options, job);
    const Dataset dataset = job.resolve(detailFor(query));
    const auto graph =
        std::make_shared<const CallGraph>(callGraphOf(dataset, std::move(query), extent, nullptr, job.progress()));
    review(graph->table, job, options);
    if (extent.centre && !graph->centre)
        throw Error("--around '%1' matches no function of the samples that pass the filters", {options.around});
    Plot plot = graphPlot(graph, {}, job.progress());
    if (options.size == Options().size) {
        constexpr double linePixels = 16;
        const Panel& panel = plot.panels.front();
        size = QSize(qRound(linePixels * panel.x.range->high), qRound(linePixels * (panel.y.range->high + 8)))
                   .expandedTo(size)
                   .boundedTo({largestPictureSide, largestPictureSide});
    }
    return pictureOf(std::move(plot));
}

/// Timings and values over time are those of pclens stats.
ValueSet histogramValues(const Options& options, Job& job, bool ofSeries)
{
    const Profile& profile = job.input().profile();
    const bool singleValues = capabilitiesOf(profile).singleValues;
    const ChartRequest request = requestFor(ChartKind::Histogram, options, job);
    if (ofSeries || (singleValues ? options.by.empty() : request.by == Key::Slice)) {
        const bool takesAll = job.metrics().empty() && (singleValues || !options.series.empty());
        return chosenValues(options, job, takesAll ? job.defaultMetrics() : request.metrics);
    }
    const Dataset dataset = job.resolve(detailFor(chartQuery(profile, request)));
    ValueSet set =
        valueSetOf(dataset, {.metrics = request.metrics, .scope = request.scope, .by = request.by}, 0, job.progress());
    for (const Diagnostics& more : {profile.diagnostics, dataset.code->diagnostics, job.caveats()})
        set.diagnostics.add(more);
    warn(set.diagnostics, options.allWarnings);
    return set;
}

Picture distributionPicture(const Options& options, Job& job, bool ofSeries)
{
    ValueSet set = histogramValues(options, job, ofSeries);
    std::erase_if(set.series, [](const ValueSeries& series) { return series.values.empty(); });
    if (set.series.empty())
        throw Error("there is nothing to plot: no series has a value");

    DistributionStyle style{DistributionStyle::kindNamed(options.style), options.bins, options.logX, options.logY};
    // In run order the values run upwards, and there are no counts.
    style.logValues |= style.kind == DistributionStyle::Kind::Order && options.logY;
    style.apart = !ofSeries && (!options.by.empty() || !capabilitiesOf(job.input().profile()).singleValues);
    Diagnostics omissions;
    if (set.series.size() > mostSeries)
        omissions.add(notDrawn, {std::to_string(mostSeries), std::to_string(set.series.size())});
    DistributionPlot chart = distributionPlot(std::move(set.series), style);
    if (chart.leftOut > 0)
        omissions.add(notPositive, {}, chart.leftOut);
    warn(omissions);
    const Profile& profile = job.input().profile();
    std::vector<Message>& subtitles = chart.plot.subtitles = warningSubtitles(set.diagnostics.all());
    subtitles.insert(subtitles.begin(), {runSubtitle(profile), filterSubtitle(profile, job.scope())});
    return pictureOf(std::move(chart.plot));
}

Picture profilePicture(const Options& options, QSize& size)
{
    const bool ofSeries = !options.style.empty() || options.logX || options.logY || !options.series.empty();
    if (ofSeries && options.plot != "histogram")
        throw Error("--style, --series, --log-x and --log-y do not apply to plot %1", {options.plot});
    if (options.style == "histograms" || options.style == "flame")
        throw Error("the --style of a histogram is bars, cumulative or order, not %1", {options.style});
    if (ofSeries && !options.by.empty() && keyNamed(options.by) != Key::Slice)
        throw Error("--style, --series, --log-x and --log-y draw timings or values over time, not --by %1",
                    {options.by});

    Job job(options);
    if (options.plot == "histogram")
        return distributionPicture(options, job, ofSeries);
    if (options.plot == "threads" || options.plot == "flame-chart")
        return threadsPicture(options, job);
    if (options.plot == "graph")
        return graphPicture(options, job, size);
    return options.plot == "flame" ? flamePicture(options, job) : chartPicture(options, job);
}

} // namespace

void plot(const Options& options)
{
    if (!options.around.empty() && options.plot != "graph")
        throw Error("--around does not apply to plot %1", {options.plot});
    if (!options.per.empty() && (options.plot != "histogram" || (!options.by.empty() && options.by != "time")))
        throw Error("--per applies only to plot histogram over time");
    if (options.plot == "graph" && (options.inverted || options.prune))
        throw Error("--inverted and --prune do not apply to plot graph; choose its functions with --top and --around");
    checkPicturePath(options.output);
    checkOutput(options.output, outputKindOf(options.output), options.files, options);
    QSize size = sizeFrom(options.size);
    const std::unique_ptr<QApplication> application = startForPictures();
    const Picture picture = options.plot == "compare" ? comparisonPicture(options) : profilePicture(options, size);
    if (options.size == Options().size)
        size.setHeight(std::clamp(picture.leastHeight, size.height(), largestPictureSide));
    commandProgress().begin("Drawing");
    savePicture(picture, options.output, size);
}

} // namespace pclens::cli
