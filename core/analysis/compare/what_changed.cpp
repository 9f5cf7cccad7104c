#include "core/analysis/compare/what_changed.h"

#include "core/analysis/findings/explain.h"
#include "core/analysis/findings/hot_loop.h"
#include "core/query/run_query.h"
#include "core/support/parallel.h"
#include "core/support/text.h"

#include <fmt/core.h>

namespace pclens {
namespace {

constexpr size_t mostRows = 25;
/// A smaller finding may come or go by chance.
constexpr double leastShare = 0.05;

/// A loop's traits in words. Two loops have the same traits in the same places.
using LoopWords = std::array<std::string, 5>;

LoopWords wordsOf(const HotLoop& loop)
{
    using Pattern = isa::MemoryAccess::Pattern;
    const isa::LoopFacts& facts = loop.facts;
    const auto accesses = [&](auto isIt) { return std::ranges::any_of(facts.accesses, isIt); };
    LoopWords words;
    // Scalable vectors have no width.
    if (facts.computesWithVectors)
        words[0] = facts.vectorBits > 0 ? fmt::format("{}-bit", facts.vectorBits) : "vector";
    else
        words[0] = "scalar";
    words[1] = loop.having(ClassSet{InstructionClass::Call}).empty() ? "no calls" : "calls";
    if (!facts.isFollowed)
        return words;
    words[2] = facts.divisions.empty() ? "no division" : "division";
    if (accesses([](const auto& access) { return access.pattern == Pattern::Chased; }))
        words[3] = "pointer chasing";
    else if (accesses([](const auto& access) {
                 return access.pattern == Pattern::Stepped || (access.pattern == Pattern::Strided && !access.isDense);
             }))
        words[3] = "strided";
    else if (accesses([](const auto& access) { return access.pattern == Pattern::Strided; }))
        words[3] = "sequential";
    words[4] = std::ranges::any_of(facts.decisions, &isa::Decision::onData) ? "branches on data" : "no branch on data";
    return words;
}

bool isDefinitionOf(const ComparedRow& row, const Profile* profile, const Function& function)
{
    return std::ranges::any_of(row.definitions, [&](const auto& known) {
        const auto keyOf = [](const Function& one) {
            return std::tie(one.name, one.module, one.file, one.line, one.start);
        };
        return known.first == profile && keyOf(known.second) == keyOf(function);
    });
}

/// What one run says of the changed functions, which are known by their rows.
struct Side {
    Side(const ComparedRuns& runs, const ComparedRun& run, const Comparison& comparison,
         const std::vector<size_t>& rows, Progress& progress)
        : input(run.input), explanation(explain(runs.lined->all[run.input].dataset, run.scope, progress,
                                                runs.lined->all[run.input].cache.get()))
    {
        const Dataset& dataset = explanation.dataset;
        const CodeMap& code = *dataset.code;
        const auto rowOf = [&](FrameId frame) {
            return std::ranges::find_if(rows, [&](size_t row) {
                return isDefinitionOf(comparison.rows[row], dataset.profile.get(),
                                      code.functions[code.frames[frame].function]);
            });
        };
        const Table table =
            runQuery(run.dataset, {{run.metric}, run.scope, {Key::Function, Key::Line}}, progress, run.cache.get());
        for (const RowId id : table.topRows()) {
            const auto row = rowOf(table.rows[id].site.frame);
            if (row == rows.end() || table.rows[id].children.empty())
                continue;
            if (const Frame& frame = code.frames[table.rows[table.rows[id].children.front()].site.frame];
                frame.file && frame.line > 0)
                lines[*row] = fmt::format("{}:{}", baseName(code.files[frame.file]), frame.line);
        }
        if (!explanation.isConclusive)
            return;
        const RunFacts facts(dataset, run.scope, progress, *runs.lined->all[input].cache);
        for (const HotLoop& loop : hotLoopsOf(facts)) {
            for (FrameId frame = loop.isLoop() ? loop.function->statementOf(loop.loop) : FrameId(); frame;
                 frame = code.frames[frame].inlinedInto) {
                if (const auto row = rowOf(frame); row != rows.end()) {
                    loops.try_emplace(*row, wordsOf(loop));
                    break;
                }
            }
        }
    }

    size_t input;
    Explanation explanation;
    std::map<size_t, std::string> lines;
    std::map<size_t, LoopWords> loops;
};

void compareLoops(const Side& before, const Side& after, Comparison& comparison)
{
    for (const auto& [index, old] : before.loops) {
        const auto now = after.loops.find(index);
        ComparedRow& row = comparison.rows[index];
        std::vector<std::string> differences;
        for (size_t i = 0; now != after.loops.end() && i < old.size(); ++i) {
            if (old[i] != now->second[i] && !old[i].empty() && !now->second[i].empty())
                differences.push_back(old[i] + " → " + now->second[i]);
        }
        if (differences.empty())
            continue;
        if (!row.changed.empty() && !std::exchange(row.followsRename, false))
            differences.push_back(row.changed);
        row.changed = join(differences, ", ");
    }
}

/// Adds the findings of `side` that `other` lacks as `kind`, and with Came also those that both have.
void addFindings(const Side& side, const Side& other, FindingChange::Kind kind, const Runs& runs,
                 Comparison& comparison)
{
    const auto keyOf = [&](const Side& of, const Finding& finding) {
        const CodeMap& code = *of.explanation.dataset.code;
        return std::pair(finding.kind, finding.place
                                           ? runs.functions.numberOf(of.input, code.frames[finding.place].function)
                                           : SIZE_MAX);
    };
    const CodeMap& code = *side.explanation.dataset.code;
    for (const Finding& finding : side.explanation.findings) {
        const bool stays = std::ranges::any_of(other.explanation.findings, [&](const Finding& theirs) {
            return keyOf(other, theirs) == keyOf(side, finding);
        });
        if (stays ? kind == FindingChange::Kind::Went
                  : finding.share.value < leastShare || !other.explanation.isConclusive)
            continue;
        FindingChange& change = comparison.findings.emplace_back(
            FindingChange{stays ? FindingChange::Kind::Stayed : kind, std::string(finding.kind)});
        if (finding.place) {
            const Frame& frame = code.frames[finding.place];
            change.function = code.functions[frame.function].name;
            change.file = frame.file ? code.files[frame.file] : "";
            change.line = frame.line;
        }
    }
}

} // namespace

void explainChanges(const ComparedRuns& runs, Comparison& comparison, Progress& progress)
{
    const auto hasChanged = [&](const ComparedRow& row) {
        return row.isFinding() || row.isSlight() || (row.verdict != Verdict::Same && comparison.isSizeable(row));
    };
    if (!comparison.ofCode || comparison.request.by != Key::Function ||
        std::ranges::none_of(comparison.judgedRows(), [&](const ComparedRow* row) { return hasChanged(*row); }))
        return;
    std::vector<size_t> rows;
    for (size_t row = 0; row < comparison.rows.size() && rows.size() < mostRows; ++row) {
        if (hasChanged(comparison.rows[row]))
            rows.push_back(row);
    }
    std::array<std::optional<Side>, 2> sides;
    parallelFor(sides.size(), [&](size_t side) {
        const auto run = std::ranges::find(runs.all, side == 0 ? 0 : runs.labels.size() - 1, &ComparedRun::label);
        Progress own(&progress);
        sides[side].emplace(runs, *run, comparison, rows, own);
    });
    const Side& before = *sides[0];
    const Side& after = *sides[1];
    comparison.lines = after.lines;
    comparison.lines.insert(before.lines.begin(), before.lines.end());
    compareLoops(before, after, comparison);
    addFindings(before, after, FindingChange::Kind::Went, *runs.lined, comparison);
    addFindings(after, before, FindingChange::Kind::Came, *runs.lined, comparison);
}

} // namespace pclens
