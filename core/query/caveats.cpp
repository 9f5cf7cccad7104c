#include "core/query/caveats.h"

#include "core/metrics/top_down.h"
#include "core/model/name_match.h"
#include "core/query/contents.h"
#include "core/support/text.h"

namespace pclens {
namespace {

constexpr DiagnosticKind matchesNothing{"filter-matches-nothing", Severity::Warning,
                                        PCLENS_TEXT("Nothing in this profile matches %2."),
                                        PCLENS_TEXT("A glob must match the whole name; add * to match a part.")};
constexpr DiagnosticKind skid{
    "skid", Severity::Note,
    PCLENS_TEXT("Instruction classes have skid: %2 is reported a little after the instruction that caused it."),
    PCLENS_TEXT("Correct for skid (--skid previous), or record a precise event such as cycles:pp.")};
constexpr DiagnosticKind deskidded{
    "skid-corrected", Severity::Note,
    PCLENS_TEXT("Samples of %2 were moved to the previous instruction to make up for skid."),
    PCLENS_TEXT("That is an estimate, which a precise event such as cycles:pp does not need. --skid none leaves them "
                "where perf put them.")};
constexpr DiagnosticKind classesOverlap{
    "classes-overlap", Severity::Note,
    PCLENS_TEXT("Classes overlap, so their rows add up to more than the total: an addition from memory is a load too."),
    PCLENS_TEXT("The instruction mix counts each instruction once.")};
constexpr DiagnosticKind estimatedPaths{
    "estimated-paths", Severity::Warning,
    PCLENS_TEXT("Call paths are estimates: the input has the cost of each call from one function to another, but no "
                "whole stacks."),
    PCLENS_TEXT("Self cost is exact. A function that has several callers is taken to behave alike for all of them.")};
constexpr DiagnosticKind differences{
    "negative-samples", Severity::Warning,
    PCLENS_TEXT("%2 has negative values, as the difference of two profiles has, so there are no intervals."),
    PCLENS_TEXT("Shares are relative to the absolute net total, so they can be negative or above 100%.")};

bool asksFor(const Query& query, const std::vector<Term>& terms, Key key)
{
    return std::ranges::count(query.keys, key) > 0 || std::ranges::count(terms, key, &Term::kind) > 0;
}

/// Whether any of the query's keys or of `terms` has this need.
bool needs(const Query& query, const std::vector<Term>& terms, bool Dimension::Needs::* need)
{
    return std::ranges::any_of(termDimensions(), [&](const Dimension& dimension) {
        return (dimension.needs.*need && asksFor(query, terms, dimension.key)) ||
               (dimension.labelNeeds.*need && asksFor(query, {}, dimension.key));
    });
}

bool canMatch(const Dataset& dataset, const Term& term)
{
    const Dimension& dimension = dimensionOf(term.kind);
    if (dimension.operand != Dimension::Operand::Glob)
        return true;
    if (dimension.canMatch != nullptr)
        return dimension.canMatch(dataset, term);
    if (isTaskKey(term.kind)) {
        return std::ranges::any_of(dataset.profile->threads, [&, glob = Glob(term.glob)](const Thread& thread) {
            return matches(glob, term.kind, *dataset.profile, thread);
        });
    }
    const Dimension::Test passes = dimension.testOf(dataset, term);
    if (dimension.basis == Dimension::Basis::Column) {
        const auto count = static_cast<uint32_t>(columnValues(*dataset.profile, term.kind).size());
        return std::ranges::any_of(std::views::iota(0U, count), [&](uint32_t id) { return passes({dataset, id}); });
    }
    const CodeMap& code = *dataset.code;
    for (const LocationId location : code.locations.ids()) {
        for (FrameId frame = code.locations[location].frame; frame; frame = code.frames[frame].inlinedInto) {
            if (passes({dataset, 0, {location, frame}}))
                return true;
        }
    }
    return false;
}

void addLacks(Diagnostics& caveats, const Dataset& dataset, const Contents& contents, const Query& query,
              const std::vector<Term>& terms)
{
    // A tree of the code has every level, whether or not the input does.
    const bool isOutline = query.keys.size() > 2;
    for (const Dimension& dimension : dimensions()) {
        const Key key = dimension.key;
        // A selection's filter may name "[unknown]", and that is no mistake.
        const auto isInVain = [&](const Term& term) {
            return term.kind == key && (term.glob.empty() || !canMatch(dataset, term));
        };
        if (contents.has(key) || !dimension.warnsIfLacking ||
            (std::ranges::none_of(terms, isInVain) && (isOutline || std::ranges::count(query.keys, key) == 0)))
            continue;
        if (Diagnostic lack = lackOf(contents, key); caveats.find(lack.id) == nullptr)
            caveats.add(std::move(lack));
    }
}

std::vector<std::string> eventsWithSkid(const Profile& profile, const Query& query)
{
    std::vector<std::string> names;
    for (const Metric& metric : query.metrics) {
        std::vector<Term> terms;
        query.scope.where.collectTerms(terms);
        metric.collectTerms(terms);
        // Few samples move from one function to another.
        const bool showsMoves = query.scope.deskid && needs(query, terms, &Dimension::Needs::addresses);
        if (!showsMoves && !asksFor(query, terms, Key::Class))
            continue;
        for (const EventId id : metric.events()) {
            if (const Event& event = profile.events[id]; event.hasSkid && std::ranges::count(names, event.name) == 0)
                names.push_back(event.name);
        }
    }
    return names;
}

} // namespace

Diagnostics caveatsOf(const Dataset& dataset, const Query& query)
{
    const Profile& profile = *dataset.profile;
    Diagnostics caveats;
    for (const Metric& metric : query.metrics)
        caveats.add(metric.diagnostics);
    if (profile.sampleCount() == 0)
        return caveats;

    if (std::ranges::any_of(query.metrics,
                            [](const Metric& metric) { return metric.hasValue() && topDownPart(metric.name); }))
        caveats.add(topDownCaveats(profile));

    const std::vector<Term> terms = query.terms();
    for (const Term& term : terms) {
        if (!canMatch(dataset, term))
            caveats.add(matchesNothing, {term.text()});
    }
    const Contents contents = contentsOf(dataset);
    addLacks(caveats, dataset, contents, query, terms);
    if (query.keys == std::vector{Key::Class} && contents.has(Key::Class))
        caveats.add(classesOverlap);

    const bool under = std::ranges::count(terms, Key::Under, &Term::kind) > 0;
    if (((query.shape != Shape::Self && query.shape != Shape::Within) || under) && !contents.stacks)
        caveats.add(lackOfStacks(contents));
    const bool isTree = query.shape == Shape::TopDown || query.shape == Shape::BottomUp;
    if (profile.stacksAreEstimated && contents.stacks && (isTree || under || !query.scope.edits.empty()))
        caveats.add(estimatedPaths);
    std::vector<std::string> signedMetrics;
    for (const Metric& metric : query.metrics) {
        if (hasNegativeSamples(profile, metric) && std::ranges::count(signedMetrics, metric.name) == 0)
            signedMetrics.push_back(metric.name);
    }
    if (!signedMetrics.empty())
        caveats.add(differences, {join(signedMetrics, ", ")});
    if (const std::vector<std::string> names = eventsWithSkid(profile, query);
        !names.empty() && caveats.find("no-classes") == nullptr)
        caveats.add(query.scope.deskid ? deskidded : skid, {join(names, ", ")});
    return caveats;
}

SymbolDetail detailFor(const Query& query)
{
    const std::vector<Term> terms = query.terms();
    using Needs = Dimension::Needs;
    const bool lines = (query.scope.inlines && needs(query, terms, &Needs::functions)) ||
                       needs(query, terms, &Needs::lines) || query.scope.ownCode;
    // Skid moves no sample out of its symbol.
    const bool seesMoves = query.scope.deskid && (lines || needs(query, terms, &Needs::addresses));
    return {lines, seesMoves || needs(query, terms, &Needs::instructions), needs(query, terms, &Needs::loops)};
}

} // namespace pclens
