#include "core/analysis/call_site.h"

#include "core/model/name_match.h"

#include <set>

namespace pclens {

std::optional<CallSite> findCallSite(const Dataset& dataset, const Metric& metric, const Scope& scope,
                                     const PcFilter& caller, const PcFilter& callee, Progress& progress,
                                     ScanCache* cache)
{
    // Other callers may share the line, as the instances of a template do.
    Query query{.metrics = {metric}, .scope = scope};
    query.scope.edits.push_back({StackEdit::Kind::Focus, caller});
    const auto heaviest = [&](Shape shape, Key key, const auto& isWanted) -> std::optional<CallSite> {
        query.shape = shape;
        query.keys = {key};
        query.pivot = shape == Shape::Callers ? callee : caller;
        Table table = runQuery(dataset, query, progress, cache);
        for (const RowId row : table.topRows()) {
            if (isWanted(table.rows[row].site))
                return CallSite{std::move(table), row};
        }
        return std::nullopt;
    };

    const CodeMap& code = *dataset.code;
    const IdVector<FunctionId, bool> isCaller = functionsNamedBy(dataset, caller);
    std::set<std::pair<FileId, uint32_t>> lines;
    for (const Frame& frame : code.frames) {
        if (isCaller[frame.function] && frame.file && frame.line > 0)
            lines.emplace(frame.file, frame.line);
    }
    std::optional<CallSite> found = heaviest(Shape::Callers, Key::Line, [&](Site site) {
        return lines.contains({code.frames[site.frame].file, code.frames[site.frame].line});
    });
    if (found)
        return found;

    // A stack has the address after the call, and a listing has the call's own.
    const std::optional<CallSite> after = heaviest(Shape::Callers, Key::Pc, [&](Site site) {
        return isCaller[code.frames[site.frame].function] && code.locations[site.location].address != noAddress;
    });
    if (after) {
        found = heaviest(Shape::Within, Key::Pc,
                         [&](Site site) { return site.location == after->table.rows[after->row].site.location; });
    }
    return found ? found : heaviest(Shape::Inclusive, Key::Function, [](Site /*site*/) { return true; });
}

} // namespace pclens
