#include "core/align/join.h"

#include "core/align/line_up.h"
#include "core/model/namesakes.h"
#include "core/query/row_label.h"
#include "core/support/hash.h"
#include "core/support/text.h"

#include <set>

namespace pclens {
namespace {

constexpr DiagnosticKind linesMove{
    "lines-move", Severity::Warning,
    PCLENS_TEXT("The version of %2 that each run was built from is not available, so its lines are matched by number. "
                "Lines below an edit will not line up."),
    PCLENS_TEXT("Compare by function, or save a run as a session before you edit its source.")};

constexpr uint32_t noId = std::numeric_limits<uint32_t>::max();

/// Numbers what the rows of all the tables stand for.
class SharedIds {
public:
    SharedIds(const Runs& runs, const LineMatcher& lines) : runs_(runs), lines_(lines) {}

    /// Returns a provisional number for each row that can be lined up. The tables come in the order of their labels.
    IdVector<RowId, uint32_t> add(const RunTable& of, Progress& progress)
    {
        const Table& table = of.table;
        IdVector<RowId, uint32_t> numbers(table.rows.size(), noId);
        // A tree has each function many times.
        IdVector<FunctionId, uint32_t> ofFunction(table.dataset.code->functions.size(), noId);
        for (const RowId id : table.rows.ids() | std::views::drop(1)) {
            progress.throwIfCancelled();
            const Row& row = table.rows[id];
            if (row.kind != RowKind::Plain)
                continue;
            uint32_t& number = row.key == Key::Function
                                   ? ofFunction[table.dataset.code->frames[row.site.frame].function]
                                   : numbers[id];
            if (number == noId) {
                number = static_cast<uint32_t>(entries_.size());
                entries_.push_back(entryOf(of, id));
                // Rows of different keys are never the same.
                entries_.back().module.append("\n").append(wordOf(row.key));
            }
            numbers[id] = number;
        }
        return numbers;
    }

    /// From provisional numbers to shared ones.
    [[nodiscard]] std::vector<size_t> finish(Diagnostics& diagnostics) const
    {
        if (!guessed_.empty())
            diagnostics.add(linesMove, {guessed_});
        return lineUp(entries_);
    }

private:
    /// What a row is lined up by. Ids mean nothing in another run.
    Entry entryOf(const RunTable& of, RowId id)
    {
        const Runs::Run& run = runs_.all[of.run];
        const Row& row = of.table.rows[id];
        if (row.key == Key::Slice)
            return {run.label, std::to_string(row.index)};
        const RowLabel label = labelOf(of.table, id);
        Entry entry{run.label, label.name, label.module.empty() ? "" : run.modules.at(label.module)};
        if (row.key == Key::Module)
            return {run.label, entry.module};
        if (entry.name == unknownName)
            return entry;
        if (row.key == Key::Function) {
            const FunctionId function = of.table.dataset.code->frames[row.site.frame].function;
            entry.name = std::to_string(runs_.functions.numberOf(of.run, function));
            entry.identity = withPlace(label.name, label.place);
            entry.anchored = isInEveryRun(entry.module);
        } else if (row.key == Key::Loop) {
            const CodeMap& code = *of.table.dataset.code;
            const Loop* loop = loopOf({of.table.dataset, row.index, row.site});
            const FunctionId host = code.frames[code.outermost(loop ? loop->frame : row.site.frame)].function;
            entry.identity = std::to_string(runs_.functions.numberOf(of.run, host)) + ' ' + label.field("depth");
            if (loop == nullptr)
                entry.name = entry.identity;
            else if (code.frames[loop->frame].file && code.frames[loop->frame].line > 0)
                entry.name = entry.identity + ' ' + std::string(baseName(lineOf(of, loop->frame)));
        } else if (row.key == Key::File || row.key == Key::Line) {
            if (row.key == Key::Line)
                entry.name = lineOf(of, row.site.frame);
            // Builds are often made in different folders.
            entry.identity = baseName(entry.name);
            entry.module.clear();
        } else if (row.key == Key::Thread || row.key == Key::Process) {
            for (const auto& [own, common] : run.modules)
                entry.identity = isNamedAfter(entry.name, own) ? common : entry.identity;
        }
        if (!entry.identity.empty())
            entry.identity.append("\n").append(wordOf(row.key));
        return entry;
    }

    std::string lineOf(const RunTable& of, FrameId id)
    {
        const CodeMap& code = *of.table.dataset.code;
        const Frame& frame = code.frames[id];
        const std::string& path = code.files[frame.file];
        const LineDiff& diff = lines_.diffOf(of.run, path);
        if (diff.guessed && guessed_.empty())
            guessed_ = baseName(path);
        const LineDiff::Line line = diff.of(frame.line);
        return path + (line.removed ? ":removed " + std::to_string(frame.line) : ":" + std::to_string(line.becomes));
    }

    bool isInEveryRun(const std::string& module)
    {
        const auto [known, isNew] = inEveryRun_.try_emplace(module);
        if (isNew) {
            known->second = std::ranges::all_of(runs_.all, [&](const Runs::Run& run) {
                return run.modules.contains(module) ||
                       std::ranges::any_of(run.modules, [&](const auto& names) { return names.second == module; });
            });
        }
        return known->second;
    }

    const Runs& runs_;
    const LineMatcher& lines_;
    std::vector<Entry> entries_;
    std::map<std::string, bool> inEveryRun_;
    std::string guessed_; ///< The first file whose lines could not be followed.
};

class Joiner {
public:
    /// `shared` turns the numbers that are given later into shared ids.
    Joiner(Table shown, std::vector<size_t> shared)
        : joined_{std::move(shown)}, shared_(std::move(shared)), rowsShown_(joined_.table.rows.size())
    {
    }

    /// `keys` are those of the other tables.
    void indexShownRows(const IdVector<RowId, uint32_t>& numbers, const std::vector<Key>& keys)
    {
        const Table& table = joined_.table;
        joined_.ids = IdVector<RowId, uint32_t>(rowsShown_, noId);
        joined_.matched = IdVector<RowId, bool>(rowsShown_, true);
        // Pruning puts rows under others that only gather them.
        IdVector<RowId, RowId> plain(rowsShown_, totalRow);
        for (const RowId id : table.rows.ids() | std::views::drop(1)) {
            const Row& row = table.rows[id];
            const RowId parent = plain[row.parent];
            plain[id] = row.kind == RowKind::Plain ? id : parent;
            if (row.kind == RowKind::Rule)
                gatherers_.try_emplace(parent, id);
            if (row.kind == RowKind::Deeper)
                cutOff_.insert(parent);
            joined_.matched[id] = row.kind == RowKind::Plain && std::ranges::count(keys, row.key) > 0;
            if (!joined_.matched[id])
                continue;
            joined_.ids[id] = static_cast<uint32_t>(shared_[numbers[id]]);
            if (const auto [first, isNew] = rows_.try_emplace({parent, joined_.ids[id]}, id); !isNew)
                doubtful_.insert({first->second, id});
        }
    }

    /// Returns where each row of `table` went.
    IdVector<RowId, RowId> addRows(const Table& table, const IdVector<RowId, uint32_t>& numbers, uint32_t run)
    {
        IdVector<RowId, RowId> places(table.rows.size());
        places[totalRow] = totalRow;
        for (const RowId id : table.rows.ids() | std::views::drop(1)) {
            const Row& row = table.rows[id];
            const RowId parent = places[row.parent];
            if (parent && row.kind == RowKind::Deeper)
                cutOff_.insert(parent);
            if (!parent || numbers[id] == noId || cutOff_.contains(parent))
                continue;
            const auto shared = static_cast<uint32_t>(shared_[numbers[id]]);
            if (const auto known = rows_.find({parent, shared}); known != rows_.end()) {
                places[id] = known->second;
            } else if (table.samples(id, 0, table.mainCost()) > 0 && (row.key != Key::Slice || rowsShown_ == 1)) {
                Row added = row;
                added.parent = parentFor(parent, table.share(id, 0, table.mainCost()));
                added.run = run;
                places[id] = rows_[{parent, shared}] = joined_.table.addRow(added);
                joined_.ids.add(shared);
                joined_.matched.add(true);
            }
        }
        return places;
    }

    void addCells(const Table& table, const IdVector<RowId, RowId>& places)
    {
        Table cells = emptyCells(table, joined_.table.rows.size());
        IdVector<RowId, RowId>& origins = joined_.origins.emplace_back(joined_.table.rows.size());
        for (const RowId id : table.rows.ids()) {
            const RowId place = places[id];
            if (!place)
                continue;
            origins[place] = origins[place] ? origins[place] : id;
            addParts(cells.parts(place, Cost::Self), table.parts(id, Cost::Self));
            if (!cells.inclusive.empty())
                addParts(cells.parts(place, Cost::Inclusive), table.parts(id, Cost::Inclusive));
        }
        joined_.table.runs.push_back(std::move(cells));
    }

    JoinedTable finish() &&
    {
        const Table& table = joined_.table;
        IdVector<RowId, bool> inDoubt(table.rows.size());
        for (const RowId id : table.rows.ids() | std::views::drop(1)) {
            const RowId parent = table.rows[id].parent;
            inDoubt[id] = inDoubt[parent] || cutOff_.contains(parent) || doubtful_.contains(id);
            joined_.matched[id] = joined_.matched[id] && !inDoubt[id];
        }
        return std::move(joined_);
    }

private:
    /// What pruning would have folded away joins the rows that it did.
    [[nodiscard]] RowId parentFor(RowId parent, std::optional<double> share) const
    {
        const auto gatherer = gatherers_.find(parent);
        const bool isSmall = std::abs(share.value_or(0)) <= joined_.table.query.pruning.budget;
        return gatherer != gatherers_.end() && isSmall ? gatherer->second : parent;
    }

    JoinedTable joined_;
    std::vector<size_t> shared_;
    size_t rowsShown_;
    FlatMap<std::tuple<RowId, uint32_t>, RowId> rows_;
    FlatMap<RowId, RowId> gatherers_;
    std::set<RowId> cutOff_;
    std::set<RowId> doubtful_;
};

} // namespace

Table emptyCells(const Table& table, size_t rows)
{
    Table cells{.dataset = table.dataset,
                .query = table.query,
                .measures = table.measures,
                .offsets = table.offsets,
                .diagnostics = table.diagnostics};
    cells.self.resize(rows * table.offsets.back());
    if (table.mainCost() == Cost::Inclusive)
        cells.inclusive.resize(cells.self.size());
    return cells;
}

JoinedTable joinTables(const Runs& runs, RunTable shown, std::span<const RunTable> tables, const LineMatcher& lines,
                       Progress& progress)
{
    SharedIds ids(runs, lines);
    std::vector<IdVector<RowId, uint32_t>> numbers;
    for (const RunTable& table : tables)
        numbers.push_back(ids.add(table, progress));
    const IdVector<RowId, uint32_t> ofShown = ids.add(shown, progress);
    std::vector<size_t> shared = ids.finish(shown.table.diagnostics);

    Joiner joiner(std::move(shown.table), std::move(shared));
    joiner.indexShownRows(ofShown, tables.front().table.query.keys);
    std::vector<IdVector<RowId, RowId>> places;
    for (uint32_t run = 0; run < tables.size(); ++run) {
        progress.throwIfCancelled();
        places.push_back(joiner.addRows(tables[run].table, numbers[run], run + 1));
    }
    for (size_t run = 0; run < tables.size(); ++run)
        joiner.addCells(tables[run].table, places[run]);
    JoinedTable joined = std::move(joiner).finish();
    Table& table = joined.table;
    for (const RowId id : table.rows.ids() | std::views::drop(1)) {
        const Row& row = table.rows[id];
        if (row.kind != RowKind::Plain || row.key != Key::Function)
            continue;
        const FunctionId function = table.datasetOf(id).code->frames[row.site.frame].function;
        const size_t run = row.run == 0 ? shown.run : tables[row.run - 1].run;
        if (const std::string& place = runs.functions.placeOf(runs.functions.numberOf(run, function)); !place.empty())
            table.places.try_emplace({row.run, function}, place);
    }
    return joined;
}

} // namespace pclens
