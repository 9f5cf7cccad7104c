#include "core/query/caveats.h"

#include "core/query/term_tests.h"
#include "core/support/text.h"

namespace pclens {
namespace {

constexpr DiagnosticKind matchesNothing{"filter-matches-nothing", Severity::Warning,
                                        PCLENS_TEXT("Nothing in this profile matches %2."),
                                        PCLENS_TEXT("A glob must match the whole name; add * to match a part.")};
constexpr DiagnosticKind noCpus{"no-cpus", Severity::Warning,
                                PCLENS_TEXT("The samples do not say which CPU they ran on."),
                                PCLENS_TEXT("Record with perf record --sample-cpu.")};
constexpr DiagnosticKind noTimes{"no-times", Severity::Warning, PCLENS_TEXT("The samples have no times."),
                                 PCLENS_TEXT("Record with perf record -T.")};
constexpr DiagnosticKind noStacks{"no-stacks", Severity::Warning,
                                  PCLENS_TEXT("The samples have no call stacks, so callers get no cost."),
                                  PCLENS_TEXT("Record with perf record -g or --call-graph dwarf.")};
constexpr DiagnosticKind skid{
    "skid", Severity::Note,
    PCLENS_TEXT("Instruction classes have skid: %2 is reported a little after the instruction that caused it."),
    PCLENS_TEXT("Correct for skid (--skid previous), or record a precise event such as cycles:pp.")};
constexpr DiagnosticKind deskidded{
    "skid-corrected", Severity::Note,
    PCLENS_TEXT("Samples of %2 were moved to the previous instruction to make up for skid."),
    PCLENS_TEXT("That is an estimate; a precise event such as cycles:pp needs none.")};
constexpr DiagnosticKind noClasses{
    "no-classes", Severity::Serious,
    PCLENS_TEXT("No sampled instruction could be read, so every class but unknown is 0."),
    PCLENS_TEXT("Classes need the binaries (--sysroot, --debug-path), for x86 or AArch64.")};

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

bool hasCpus(const Profile& profile)
{
    return std::ranges::any_of(profile.events, [](const Event& event) {
        return event.samples.size() > 0 && (!event.samples.cpu.isConstant() || event.samples.cpu[0] != noCpu);
    });
}

std::vector<std::string> eventsWithSkid(const Profile& profile, const Query& query)
{
    std::vector<std::string> names;
    for (const Metric& metric : query.metrics) {
        std::vector<Term> terms;
        query.scope.where.collectTerms(terms);
        metric.collectTerms(terms);
        if (!query.scope.deskid && !asksFor(query, terms, Key::Class, Term::Kind::Class))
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
    if (asksFor(query, terms, Key::Cpu, Term::Kind::Cpu) && !hasCpus(profile))
        caveats.add(noCpus);
    if (asksFor(query, terms, Key::Slice, Term::Kind::Time) && !profile.hasTime())
        caveats.add(noTimes);
    if (((query.shape != Shape::Self && query.shape != Shape::Within) ||
         std::ranges::count(terms, Term::Kind::Under, &Term::kind) > 0) &&
        !profile.hasCallers())
        caveats.add(noStacks);

    const auto isUnknown = [](const Location& location) { return location.classes.has(InstructionClass::Unknown); };
    if (asksFor(query, terms, Key::Class, Term::Kind::Class) && std::ranges::all_of(dataset.code->locations, isUnknown))
        caveats.add(noClasses);
    else if (const std::vector<std::string> names = eventsWithSkid(profile, query); !names.empty())
        caveats.add(query.scope.deskid ? deskidded : skid, {join(names, ", ")});
    return caveats;
}

SymbolDetail detailFor(const Query& query)
{
    const std::vector<Term> terms = query.terms();
    const auto asks = [&](Key key, Term::Kind kind) { return asksFor(query, terms, key, kind); };
    const bool functions = asks(Key::Function, Term::Kind::Function) || asks(Key::Pc, Term::Kind::Under);
    return {(functions && query.scope.inlines) || asks(Key::File, Term::Kind::File) ||
                asks(Key::Line, Term::Kind::Line),
            query.scope.deskid || asks(Key::Class, Term::Kind::Class) || std::ranges::count(query.keys, Key::Pc) > 0};
}

} // namespace pclens
