#include "core/formats/callgrind/warnings.h"

namespace pclens::callgrind {
namespace {

constexpr DiagnosticKind estimatedStacks{
    "estimated-stacks", Severity::Note,
    PCLENS_TEXT("The file holds calls between pairs of functions, not stacks. Self cost, inclusive cost and direct "
                "callers and callees are as recorded, but how cost divides over longer paths is estimated."),
    PCLENS_TEXT("Callgrind's --separate-callers=N records longer paths.")};

constexpr DiagnosticKind callCycles{
    "call-cycles", Severity::Warning,
    PCLENS_TEXT(
        "Functions that call each other in a cycle, and whose inclusive cost, callers and callees are therefore "
        "estimated: %1. The costliest is %2."),
    PCLENS_TEXT("Their self cost is exact. Callgrind's --separate-callers=N breaks cycles up.")};

constexpr DiagnosticKind unbalancedCalls{
    "unbalanced-calls", Severity::Note,
    PCLENS_TEXT("Functions that cost less than the calls to them claim: %1. The most is missing in %2: %3 of %4."),
    PCLENS_TEXT("The difference is left out of their callers' inclusive cost, so that none exceeds the total.")};

} // namespace

void Warnings::report(Profile& profile, const CodeMap& code) const
{
    if (profile.stacksAreEstimated)
        profile.diagnostics.add(estimatedStacks);
    if (inCycles_.worst)
        profile.diagnostics.add(callCycles, {code.functions[inCycles_.worst].name}, inCycles_.all.size());
    if (overclaimed_.worst)
        profile.diagnostics.add(
            unbalancedCalls,
            {code.functions[overclaimed_.worst].name, std::to_string(missing_), profile.events[event_].name},
            overclaimed_.all.size());
}

} // namespace pclens::callgrind
