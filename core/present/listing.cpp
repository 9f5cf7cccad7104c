#include "core/present/listing.h"

#include "core/align/line_matcher.h"
#include "core/code/decoded_routine.h"
#include "core/present/branch_remarks.h"
#include "core/present/listing_loops.h"
#include "core/query/short_name.h"
#include "core/support/text.h"

namespace pclens {
namespace {

constexpr size_t mostRoutines = 8;

/// A line's own cost makes it hot; that of its calls only where no line has any.
std::pair<double, double> heatOfRow(const Table& table, RowId row, size_t metric)
{
    return {table.weight(row, metric, Cost::Self), table.weight(row, metric, Cost::Inclusive)};
}

void findHottest(ListingPane& pane, size_t metric)
{
    std::pair<double, double> highest(-1, -1);
    for (size_t i = 0; i < pane.lines.size(); ++i) {
        if (const RowId row = pane.lines[i].row; row && heatOfRow(pane.table, row, metric) > highest) {
            highest = heatOfRow(pane.table, row, metric);
            pane.hottest = i;
        }
    }
}

/// Each jump takes the lowest lane above those of the shorter jumps that it overlaps.
void assignLanes(std::vector<Jump>& jumps, size_t lineCount)
{
    std::ranges::sort(jumps, {}, [](const Jump& jump) {
        return std::pair(std::max(jump.from, jump.to) - std::min(jump.from, jump.to), jump.from);
    });
    std::vector<size_t> freeLane(lineCount);
    for (Jump& jump : jumps) {
        const auto lines = std::span(freeLane).subspan(std::min(jump.from, jump.to),
                                                       std::max(jump.from, jump.to) - std::min(jump.from, jump.to) + 1);
        jump.lane = std::ranges::max(lines);
        std::ranges::fill(lines, jump.lane + 1);
    }
}

/// Gives the rows that only the baseline has their lines, and puts the lines that were removed where they were.
void addBaselineLines(Listing& listing, const LineDiff& diff)
{
    ListingPane& pane = listing.source;
    std::map<uint32_t, RowId> removedRows;
    for (const RowId row : pane.table.topRows()) {
        const CodeMap& code = *pane.table.datasetOf(row).code;
        const Frame& frame = code.frames[pane.table.rows[row].site.frame];
        if (pane.table.rows[row].run == 0 || !frame.file || baseName(code.files[frame.file]) != baseName(listing.file))
            continue;
        if (const LineDiff::Line line = diff.of(frame.line); line.removed)
            removedRows[frame.line] = row;
        else if (line.becomes >= 1 && line.becomes <= pane.lines.size() && !pane.lines[line.becomes - 1].row)
            pane.lines[line.becomes - 1].row = row;
    }
    for (auto number = static_cast<uint32_t>(diff.lines.size()); number > 0; --number) {
        const LineDiff::Line& old = diff.lines[number - 1];
        if (!old.removed || trimmed(old.text).empty() || old.becomes > pane.lines.size())
            continue;
        pane.lines.insert(
            pane.lines.begin() + old.becomes,
            {.text = colourSource(old.text, listing.file, 1).front(), .row = removedRows[number], .removed = true});
        if (pane.hottest >= old.becomes)
            pane.hottest = *pane.hottest + 1;
    }
}

/// A row of the run that is listed: the first, unless only another has the function.
RowId rowOfListedRun(const Table& table)
{
    const std::vector<RowId>& rows = table.topRows();
    return rows.empty() ? totalRow : std::ranges::min(rows, {}, [&](RowId row) { return table.rows[row].run; });
}

class Lister {
public:
    Lister(Listing& listing, RowId ofRun, size_t metric)
        : listing_(listing), run_(listing.source.table.rows[ofRun].run),
          dataset_(listing.source.table.datasetOf(ofRun)), code_(*dataset_.code), metric_(metric),
          pivot_(functionsNamedBy(dataset_, listing.source.table.query.pivot)),
          branches_(dataset_, listing.source.table.query.scope)
    {
    }

    void listSource(const SourceFinder& finder)
    {
        ListingPane& pane = listing_.source;
        const Table& table = pane.table;
        std::map<uint32_t, RowId> rows;
        ModuleId module;
        uint32_t hottestLine = 0;
        for (const RowId row : byHeat(table)) {
            const Frame& frame = code_.frames[table.rows[row].site.frame];
            module = code_.functions[frame.function].module;
            listing_.function = code_.functions[frame.function].name;
            file_ = file_ ? file_ : frame.file;
            hottestLine = hottestLine == 0 && frame.file == file_ ? frame.line : hottestLine;
            if (frame.file && frame.file == file_ && frame.line > 0)
                rows[frame.line] = row;
            else if (frame.file)
                ++listing_.linesElsewhere;
        }
        if (!file_)
            return;

        listing_.file = code_.files[file_];
        const std::shared_ptr<const SourceText> source = finder.find(listing_.file);
        listing_.fileFound = source != nullptr;
        if (source) {
            listing_.fileIsNewer =
                code_.binaries[module].modified > 0 && source->modified > code_.binaries[module].modified;
            for (ColouredText& text : colourSource(source->text, listing_.file, hottestLine))
                pane.lines.push_back({std::move(text), {}, static_cast<uint32_t>(pane.lines.size() + 1)});
        }
        for (const auto& [line, row] : rows) {
            if (!source)
                pane.lines.push_back({{}, row, line});
            else if (line <= pane.lines.size())
                pane.lines[line - 1].row = row;
            else
                ++listing_.linesElsewhere;
        }
        findHottest(pane, metric_);
    }

    /// Its line in the listed file, or that of the call that it was inlined at; 0 if it has none.
    [[nodiscard]] uint32_t lineOf(FrameId innermost) const
    {
        const FrameId frame = pivotFrame(innermost);
        return frame && file_ && code_.frames[frame].file == file_ ? code_.frames[frame].line : 0;
    }

    /// `loops` may be null.
    void listAssembly(ListedLoops* loops)
    {
        ListingPane& pane = listing_.assembly;
        std::vector<const Routine*> routines;
        std::map<const Routine*, std::map<uint64_t, RowId>> rows;
        for (const RowId id : byHeat(pane.table)) {
            const Row& row = pane.table.rows[id];
            const Location& location = code_.locations[row.site.location];
            const uint64_t address = location.address - row.index;
            const Routine* routine = code_.routineAt(dataset_.profile->pcs[location.pc].module, address);
            if (routine == nullptr)
                continue;
            const auto [sampled, isNew] = rows.try_emplace(routine);
            if (isNew)
                routines.push_back(routine);
            // An inlined function can be in thousands of routines, of which only the first are listed.
            if (isNew ? routines.size() <= mostRoutines : !sampled->second.empty())
                sampled->second[address] = id;
        }
        for (const Routine* routine : routines | std::views::take(mostRoutines))
            listRoutine(*routine, rows[routine], routines.size() > 1, loops);
        listing_.routinesLeftOut = routines.size() - std::min(routines.size(), mostRoutines);
        findHottest(pane, metric_);
    }

private:
    [[nodiscard]] std::vector<RowId> byHeat(const Table& table) const
    {
        std::vector<std::pair<std::pair<double, double>, RowId>> heats;
        for (const RowId row : table.topRows()) {
            if (table.rows[row].run == run_)
                heats.emplace_back(heatOfRow(table, row, metric_), row);
        }
        std::ranges::sort(heats, std::greater());
        std::vector<RowId> rows;
        std::ranges::copy(heats | std::views::values, std::back_inserter(rows));
        return rows;
    }

    /// The pivot's own frame among those that `frame` was inlined into, or none.
    [[nodiscard]] FrameId pivotFrame(FrameId frame) const
    {
        if (frame && !listing_.source.table.query.scope.inlines)
            frame = code_.outermost(frame);
        while (frame && !pivot_[code_.frames[frame].function])
            frame = code_.frames[frame].inlinedInto;
        return frame;
    }

    /// Nothing unless a sample lies where the shared decoding sees the middle of an instruction.
    static std::optional<isa::DecodedRoutine> decodedAgain(const Routine& routine,
                                                           const std::map<uint64_t, RowId>& sampled)
    {
        const auto addresses = std::views::keys(sampled);
        if (std::ranges::all_of(addresses, [&](uint64_t at) { return isa::decoded(routine).indexAt(at).has_value(); }))
            return std::nullopt;
        return isa::DecodedRoutine(routine, std::vector<uint64_t>(addresses.begin(), addresses.end()));
    }

    void listRoutine(const Routine& routine, const std::map<uint64_t, RowId>& sampled, bool oneOfSeveral,
                     ListedLoops* loops)
    {
        ListingPane& pane = listing_.assembly;
        const FunctionId owner = code_.frames[code_.outermost(routine.lines.front().frame)].function;
        if (oneOfSeveral || !pivot_[owner])
            pane.lines.push_back({{{Syntax::Comment, shortName(Key::Function, code_.functions[owner].name) + ":"}}});

        const std::optional<isa::DecodedRoutine> own = decodedAgain(routine, sampled);
        const isa::DecodedRoutine& decoding = own ? *own : isa::decoded(routine);
        const size_t first = pane.lines.size();
        for (const isa::Instruction& instruction : decoding.instructions()) {
            const FrameId frame = pivotFrame(routine.frameAt(instruction.address));
            const auto row = sampled.find(instruction.address);
            if (instruction.target && instruction.classes.has(InstructionClass::Branch)) {
                if (const std::optional<size_t> to = decoding.indexAt(*instruction.target))
                    pane.jumps.push_back({pane.lines.size(), first + *to});
            }
            pane.lines.push_back({colourInstruction(isa::disassemble(routine, instruction.address)),
                                  row == sampled.end() ? RowId() : row->second, lineOf(frame), instruction.address,
                                  instruction.classes, !frame});
            if (const Routine* callee =
                    instruction.target ? code_.routineAt(routine.module, *instruction.target) : nullptr;
                callee != nullptr && callee != &routine) {
                const FunctionId function = code_.frames[code_.outermost(callee->lines.front().frame)].function;
                pane.lines.back().text.emplace_back(
                    Syntax::Comment, "  " + shortName(Key::Function, code_.functions[function].name, 40));
            }
        }
        addBranchRemarks(dataset_, branches_.through(routine), std::span(pane.lines).subspan(first));
        if (loops != nullptr)
            loops->add(routine, pane, first);
    }

    Listing& listing_;
    uint32_t run_;
    const Dataset& dataset_;
    const CodeMap& code_;
    size_t metric_;
    IdVector<FunctionId, bool> pivot_;
    BranchFlow branches_;
    FileId file_;
};

} // namespace

Listing makeListing(const Dataset& dataset, Query query, size_t metric, const SourceFinder& finder, Progress& progress,
                    ScanCache* cache, const Baseline* baseline)
{
    query.keys = {Key::Line};
    query.shape = Shape::Within;
    query.pruning = {}; // A listing has a place for every line.
    Table lines = runQuery(dataset, std::move(query), baseline, metric, progress, cache);
    // Against a baseline, the pieces of a function are one.
    query = lines.query;
    query.keys = {Key::Pc};
    Table instructions = runQuery(lines.dataset, query, progress, cache);

    Listing listing{.source = {std::move(lines)}, .assembly = {std::move(instructions)}};
    const Table& table = listing.source.table;
    const RowId listed = rowOfListedRun(table);
    Lister lister(listing, listed, metric);
    const bool isOwn = table.rows[listed].run == 0;
    lister.listSource(isOwn ? finder : SourceFinder{table.datasetOf(listed).code->sources, finder.folders});
    if (baseline != nullptr && table.changes && isOwn && listing.fileFound)
        addBaselineLines(listing, diffOf(*baseline, listing.file));
    std::optional<ListedLoops> loops;
    if (query.keys = {Key::Loop}; isOwn && !table.dataset.code->loops.empty())
        loops.emplace(runQuery(table.dataset, std::move(query), progress, cache), metric,
                      [&](FrameId frame) { return lister.lineOf(frame); });
    lister.listAssembly(loops ? &*loops : nullptr);
    if (loops)
        loops->insertInto(listing);
    for (ListingPane* pane : {&listing.source, &listing.assembly})
        assignLanes(pane->jumps, pane->lines.size());
    return listing;
}

} // namespace pclens
