#include "tests/core/text_formats/figures.h"

#include "core/formats/formats.h"
#include "core/query/row_label.h"
#include "core/query/run_query.h"
#include "core/symbols/symbolize.h"

namespace pclens::test {

Dataset openDataset(const std::string& path, const ReadOptions& options)
{
    Progress progress;
    Dataset dataset = readProfile(InputFile(path, progress), options, progress);
    dataset.code = std::make_shared<CodeMap>(dataset.code ? symbolize(*dataset.profile, *dataset.code, {}, {}, progress)
                                                          : symbolize(*dataset.profile, {}, {}, progress));
    if (const std::string fault = findFault(*dataset.profile) + findFault(*dataset.code, *dataset.profile);
        !fault.empty())
        throw std::logic_error(fault);
    return dataset;
}

QStringList stacksOf(const Dataset& dataset, size_t event)
{
    const CodeMap& code = *dataset.code;
    const Profile& profile = *dataset.profile;
    const Samples& samples = profile.events[EventId(event)].samples;
    QStringList lines;
    for (size_t i = 0; i < samples.size(); ++i) {
        QStringList calls;
        for (StackId stack = samples.stack[i]; stack; stack = profile.stacks[stack].parent) {
            QStringList names;
            for (FrameId frame = code.locations[locationOf(profile.stacks[stack].pc)].frame; frame;
                 frame = code.frames[frame].inlinedInto)
                names.prepend(QString::fromStdString(code.functions[code.frames[frame].function].name));
            calls.prepend(names.join('+'));
        }
        lines << calls.join(';') + " " + QString::number(samples.weight[i], 'g', 15);
    }
    return lines;
}

Metric metricOf(const Dataset& dataset, const std::string& expression, const std::string& name)
{
    return pclens::bind(*dataset.profile, name, parseExpression(expression));
}

Table tableOf(const Dataset& dataset, const Query& query)
{
    Progress progress;
    return runQuery(dataset, query, progress);
}

QStringList rowsOf(const Table& table, size_t metric)
{
    QStringList lines;
    IdVector<RowId, std::string> paths(table.rows.size());
    for (const RowId row : table.rows.ids() | std::views::drop(1)) {
        const RowId parent = table.rows[row].parent;
        paths[row] = (parent == totalRow ? "" : paths[parent] + ";") + nameOf(table, row);
        if (const double value = table.value(row, metric, table.mainCost()).value_or(0); value != 0)
            lines << QString::fromStdString(paths[row]) + "=" + QString::number(value, 'g', 11);
    }
    lines.sort();
    return lines;
}

QString problemsOf(const Dataset& dataset)
{
    QStringList ids;
    for (const Diagnostic& diagnostic : dataset.profile->diagnostics.all())
        ids << QString::fromStdString(diagnostic.id);
    return ids.join(' ');
}

} // namespace pclens::test
