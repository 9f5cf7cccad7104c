#include "core/query/caveats.h"

#include "core/query/contents.h"
#include "core/query/term_tests.h"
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
    PCLENS_TEXT("Shares are of the size of the net total, so a loss is negative and a share can pass 100%.")};

bool asksFor(const Query& query, const std::vector<Term>& terms, Key key, Term::Kind kind)
{
    return std::ranges::count(query.keys, key) > 0 || std::ranges::count(terms, kind, &Term::kind) > 0;
}

bool canMatch(const Dataset& dataset, const Term& term)
{
    const Glob glob(term.glob);
    const auto any = [&](const auto& table) {
        return std::ranges::any_of(table, [&](const auto& entry) { return matches(glob, entry); });
    };
    switch (term.kind) {
    case Term::Kind::Function:
    case Term::Kind::Under: return any(dataset.code->functions);
    case Term::Kind::Module: return any(dataset.profile->modules);
    case Term::Kind::File: return any(dataset.code->files) || glob.matches(unknownName);
    case Term::Kind::Thread:
    case Term::Kind::Process:
    case Term::Kind::Source:
    case Term::Kind::Label:
        return std::ranges::any_of(dataset.profile->threads, [&](const Thread& thread) {
            return matches(glob, term.kind, *dataset.profile, thread);
        });
    default: return true;
    }
}

void addLacks(Diagnostics& caveats, const Dataset& dataset, const Contents& contents, const Query& query,
              const std::vector<Term>& terms)
{
    constexpr std::array<std::pair<Key, Term::Kind>, 10> needs{{
        {Key::Module, Term::Kind::Module},
        {Key::File, Term::Kind::File},
        {Key::Line, Term::Kind::Line},
        {Key::Pc, Term::Kind::Address},
        {Key::Class, Term::Kind::Class},
        {Key::Thread, Term::Kind::Thread},
        {Key::Process, Term::Kind::Process},
        {Key::Label, Term::Kind::Label},
        {Key::Cpu, Term::Kind::Cpu},
        {Key::Slice, Term::Kind::Time},
    }};
    // A tree of the code has every level, whether or not the input does.
    const bool isOutline = query.keys.size() > 2;
    for (const std::pair<Key, Term::Kind>& need : needs) {
        const Key key = need.first;
        // A selection's filter may name "[unknown]", and that is no mistake.
        const auto isInVain = [&](const Term& term) {
            return term.kind == need.second && (term.glob.empty() || !canMatch(dataset, term));
        };
        if (contents.has(key) ||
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
        const bool showsMoves = query.scope.deskid && (asksFor(query, terms, Key::Pc, Term::Kind::Address) ||
                                                       asksFor(query, terms, Key::Line, Term::Kind::Line));
        if (!showsMoves && !asksFor(query, terms, Key::Class, Term::Kind::Class))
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

    const std::vector<Term> terms = query.terms();
    for (const Term& term : terms) {
        if (!canMatch(dataset, term))
            caveats.add(matchesNothing, {term.text()});
    }
    const Contents contents = contentsOf(dataset);
    addLacks(caveats, dataset, contents, query, terms);
    if (query.keys == std::vector{Key::Class} && contents.has(Key::Class))
        caveats.add(classesOverlap);

    const bool under = std::ranges::count(terms, Term::Kind::Under, &Term::kind) > 0;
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
    const auto asks = [&](Key key, Term::Kind kind) { return asksFor(query, terms, key, kind); };
    const bool functions = asks(Key::Function, Term::Kind::Function) || asks(Key::Pc, Term::Kind::Under);
    const bool lines =
        (functions && query.scope.inlines) || asks(Key::File, Term::Kind::File) || asks(Key::Line, Term::Kind::Line);
    // Skid moves no sample out of its symbol.
    const bool seesMoves = query.scope.deskid && (lines || asks(Key::Pc, Term::Kind::Address));
    return {lines, seesMoves || asks(Key::Class, Term::Kind::Class) || std::ranges::count(query.keys, Key::Pc) > 0};
}

} // namespace pclens
