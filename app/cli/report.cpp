#include "core/present/report.h"
#include "app/cli/commands.h"
#include "app/cli/job.h"
#include "core/analysis/balance.h"
#include "core/query/caveats.h"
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
    query.pruning = over ? Pruning() : job.pruning();
    if (query.keys.front() == Key::Slice)
        query.grid = sliceTime(job.input().profile(), query.scope.where, query.metrics);

    const Dataset dataset = job.input().resolve(detailFor(query), job.progress());
    if (over) {
        Balance balance = balanceOf(dataset, std::move(query), *over, job.progress());
        printTable(balance, balance.table, job, options);
    } else {
        Table table = runQuery(dataset, std::move(query), job.progress());
        printTable(table, table, job, options);
    }
}

} // namespace pclens::cli
