#include "core/present/report_parts.h"

#include "core/present/report.h"
#include "core/query/contents.h"

namespace pclens {

std::vector<LabelField> extraFields(const Table& table)
{
    const auto has = [&](Key key) { return std::ranges::count(table.query.keys, key) > 0; };
    if ((has(Key::Thread) || has(Key::Process)) && !table.dataset.profile->origins.empty())
        return {{"source", &RowLabel::source}, {"id", &RowLabel::id}};
    if (has(Key::Thread) || has(Key::Process))
        return {{"id", &RowLabel::id}};
    if (table.dataset.profile->holdsTimings && !contentsOf(table.dataset).modules)
        return {};
    if (has(Key::Pc))
        return {
            {"module", &RowLabel::module}, {"instruction", &RowLabel::instruction}, {"function", &RowLabel::function}};
    if (has(Key::Function) || has(Key::File) || has(Key::Line))
        return {{"module", &RowLabel::module}};
    return {};
}

std::vector<RowId> withTotal(std::span<const RowId> rows)
{
    std::vector<RowId> all{totalRow};
    all.insert(all.end(), rows.begin(), rows.end());
    return all;
}

Diagnostics allDiagnostics(const Table& table)
{
    Diagnostics all = table.dataset.profile->diagnostics;
    all.add(table.dataset.code->diagnostics);
    all.add(table.diagnostics);
    return all;
}

} // namespace pclens
