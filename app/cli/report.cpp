#include "core/present/report.h"
#include "app/cli/commands.h"
#include "app/cli/job.h"
#include "core/analysis/balance.h"
#include "core/present/sharing_sheets.h"
#include "core/present/sheet_writers.h"
#include "core/query/caveats.h"
#include "core/query/contents.h"
#include "core/query/run_query.h"

namespace pclens::cli {

namespace {

/// `result` is `table`, or a balance that holds it.
template <class Result>
void printTable(const Result& result, Table& table, const Job& job, const Options& options)
{
    table.diagnostics.add(job.caveats());
    const Diagnostics diagnostics = allDiagnostics(table);
    warn(diagnostics, options.allWarnings);

    const size_t top = topOf(options);
    std::span<const RowId> rows = table.topRows();
    if (top > 0 && top < rows.size())
        rows = rows.first(top);

    std::string text;
    if (options.format == "json")
        text = jsonReport(result, rows);
    else
        text = options.format == "csv" ? csvReport(result, rows) : textReport(result, rows, terminalWidth());
    printReport(text, diagnostics.all(), options);
}

/// Who uses which bytes of the first cache line.
void printMostContended(Job& job)
{
    const auto lines = std::make_shared<const SharedLines>(sharedLinesOf(job.resolve({}), job.scope(), job.progress()));
    if (lines->lines.empty() || (lines->lines.size() > 1 && lines->lines.front().sharing == Sharing::None))
        return;
    const std::string name = dimensionOf(Key::CacheLine).nameOf({lines->dataset, lines->lines.front().value});
    print("\n" + wrapped("Accesses of the cache line " + name, terminalWidth()) +
          textOf(sheetOfLine(lines, 0), {.width = terminalWidth()}));
}

} // namespace

void report(const Options& options)
{
    const std::optional<Key> over = keyNamed(options.over);
    if (over && options.prune > 0)
        throw Error("--over cannot be combined with --prune; use --top");
    Job job(options);
    Query query{job.metrics().empty() ? job.defaultMetrics() : job.metrics(),
                job.scope(),
                {keyNamed(options.by).value_or(Key::Function)},
                options.inclusive ? Shape::Inclusive : Shape::Self};
    if (job.metrics().empty())
        std::erase_if(query.metrics, [&](const Metric& metric) {
            return !hasRowsOf(job.input().profile(), metric, query.keys.front());
        });
    query.pruning = over ? Pruning() : job.pruning();
    if (query.keys.front() == Key::Slice)
        query.grid = sliceTime(job.input().profile(), query.scope.where, query.metrics);

    const Dataset dataset = job.resolve(detailFor(query));
    if (over) {
        Balance balance = balanceOf(dataset, std::move(query), *over, job.progress());
        printTable(balance, balance.table, job, options);
    } else {
        Table table = runQuery(dataset, std::move(query), job.progress());
        printTable(table, table, job, options);
        if (table.query.keys.front() == Key::CacheLine && options.format == "text" && feedsSharing(dataset))
            printMostContended(job);
    }
}

} // namespace pclens::cli
