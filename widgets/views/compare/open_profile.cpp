#include "widgets/views/compare/open_profile.h"

#include "core/align/names.h"
#include "core/query/row_label.h"
#include "core/query/run_query.h"
#include "core/support/text.h"

namespace pclens {
namespace {

/// Whether a function of the open profile is the one of `row`, rather than a namesake.
bool isDefinitionOf(const RowNames& row, const Table& table, RowId id)
{
    const Dataset& open = table.dataset;
    const Function& own = open.code->functions[open.code->frames[table.rows[id].site.frame].function];
    const auto known =
        std::ranges::find(row.definitions, open.profile.get(), &decltype(row.definitions)::value_type::first);
    if (known == row.definitions.end())
        return labelOf(table, id).place.empty() || std::ranges::any_of(row.definitions, [&](const auto& other) {
                   return baseName(other.second.file) == baseName(own.file) && other.second.line == own.line;
               });
    const Function& wanted = known->second;
    return plainFunctionName(own.name) == wanted.name && (own.file == wanted.file || own.file.empty()) &&
           own.line == wanted.line && (wanted.end == 0 || own.start == wanted.start);
}

} // namespace

RowNames::RowNames(const Comparison& comparison, const ComparedRow& row, Key ofKey)
    : key(ofKey), names{row.name}, modules{row.module.empty() ? std::string(unknownName) : row.module},
      definitions(row.definitions)
{
    for (const auto& [profile, function] : definitions)
        names.push_back(function.name);
    for (const auto& [before, after] : comparison.renamedModules) {
        if (row.module == before || row.module == after)
            modules.insert(modules.end(), {before, after});
    }
    for (const std::optional<LabelTally>& tally : row.tallies) {
        if (tally) {
            names.push_back(tally->name);
            modules.push_back(tally->module);
        }
    }
}

Selection selectionOf(const RowNames& row, const Snapshot& open, const Metric& metric, Progress& progress)
{
    const Scope scope = open.scope.unfiltered();
    // Self cost is quicker to find, but a caller may have none.
    for (const Shape shape : {Shape::Self, Shape::Inclusive}) {
        const Table table = runQuery(open.dataset, {{metric}, scope, {row.key}, shape}, progress, open.cache.get());
        for (const RowId id : table.topRows()) {
            const RowLabel label = labelOf(table, id);
            const std::string_view plain = row.key == Key::Function ? plainFunctionName(label.name) : label.name;
            const bool needsModule = row.key == Key::Function || (label.name == unknownName && !label.module.empty());
            if (std::ranges::count(row.names, plain) > 0 &&
                (!needsModule || std::ranges::count(row.modules, label.module) > 0) &&
                (row.definitions.empty() || isDefinitionOf(row, table, id)))
                return selectionOf(table, id);
        }
        if (!isSiteKey(row.key) || !open.dataset.profile->hasCallers())
            break;
    }
    return {};
}

void addSourceText(Comparison& comparison, const std::vector<LabelledRun>& runs, const Dataset& open,
                   const SourceFinder& finder)
{
    const auto run = std::ranges::find(runs, open.profile, [](const LabelledRun& one) { return one.dataset.profile; });
    if (run == runs.end())
        return;
    const auto label =
        static_cast<size_t>(std::ranges::find(comparison.labels, run->label) - comparison.labels.begin());
    struct File {
        std::shared_ptr<const SourceText> source;
        std::vector<std::string_view> lines;
    };
    std::map<std::string, File> files;
    for (ComparedRow& row : comparison.rows) {
        const std::optional<LabelTally>& tally = row.tallies[label];
        const std::string& name = tally && !tally->name.empty() ? tally->name : row.name;
        const size_t colon = name.rfind(':');
        if (!tally || colon == std::string::npos)
            continue;
        const size_t line = QByteArray::fromStdString(name.substr(colon + 1)).toUInt();
        const auto [entry, isNew] = files.try_emplace(name.substr(0, colon));
        File& file = entry->second;
        if (isNew)
            file.source = finder.find(entry->first);
        if (isNew && file.source)
            file.lines = split(file.source->text, '\n');
        if (line >= 1 && line <= file.lines.size())
            row.remark = {"%1", {std::string(trimmed(file.lines[line - 1]))}};
    }
}

} // namespace pclens
