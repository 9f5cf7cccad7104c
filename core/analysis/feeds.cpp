#include "core/analysis/feeds.h"

#include "core/query/contents.h"
#include "core/support/wording.h"

namespace pclens {
namespace {

constexpr DiagnosticKind noBalance{
    "no-balance", Severity::Note, PCLENS_TEXT("Balance is hidden, since there is only one thread or source."),
    PCLENS_TEXT("Record a program with threads, or open the files of several ranks or hosts together.")};

} // namespace

bool feedsTable(const Dataset& dataset)
{
    const Contents contents = contentsOf(dataset);
    return contents.names || contents.has(Key::Thread) || contents.has(Key::Process) || contents.has(Key::Source) ||
           contents.has(Key::Cpu);
}

bool feedsCalls(const Dataset& dataset)
{
    return dataset.profile->hasCallers();
}

bool feedsCode(const Dataset& dataset)
{
    const Contents contents = contentsOf(dataset);
    return contents.has(Key::Line) || contents.has(Key::Pc) || contents.has(Key::Class);
}

bool feedsTimeline(const Dataset& dataset)
{
    return dataset.profile->hasTime() && !capabilitiesOf(*dataset.profile).fixedIntervals;
}

bool feedsStates(const Dataset& dataset)
{
    return feedsTimeline(dataset) && capabilitiesOf(*dataset.profile).code;
}

bool feedsWaits(const Dataset& dataset)
{
    return columnValues(*dataset.profile, Key::Wait).size() > 1;
}

bool feedsBalance(const Dataset& dataset)
{
    return dataset.profile->origins.size() > 1 || dataset.profile->threads.size() > 1;
}

Diagnostics unfedViews(const Dataset& dataset)
{
    const Contents contents = contentsOf(dataset);
    Diagnostics notes;
    const auto add = [&](const char* id, const char* text, const Diagnostic& lack) {
        notes.add({id, Severity::Note, text, lack.remedyPattern, {nested(lack.message())}, 1});
    };
    if (!contents.code)
        add("no-code", PCLENS_TEXT("Code and the views of calls are hidden. %t2"), lackOfStacks(contents));
    if (contents.code && !feedsCalls(dataset))
        add("no-calls", PCLENS_TEXT("The views of calls are hidden. %t2"), lackOfStacks(contents));
    if (contents.code && !feedsCode(dataset))
        add("no-code", PCLENS_TEXT("Code is hidden. %t2"), lackOf(contents, Key::Line));
    if (!dataset.profile->hasTime())
        add("no-timeline", PCLENS_TEXT("The timeline is hidden. %t2"), lackOf(contents, Key::Slice));
    if (!feedsBalance(dataset))
        notes.add(noBalance);
    return notes;
}

} // namespace pclens
