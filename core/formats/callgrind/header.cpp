#include "core/formats/callgrind/header.h"

#include "core/support/text.h"

namespace pclens::callgrind {
namespace {

constexpr DiagnosticKind derivedEvent{"derived-event", Severity::Note,
                                      PCLENS_TEXT("The file defines %2 by a formula, which is not applied."),
                                      PCLENS_TEXT("Add it as a metric: %2=%3")};

int32_t idIn(std::string_view text)
{
    uint64_t id = 0;
    return Words(text).number(id) && id <= std::numeric_limits<int32_t>::max() ? static_cast<int32_t>(id) : -1;
}

/// The format has no field for a unit, but names end like "(elapsed ns)", "Time_(10ns)" and "Memory_(bytes)".
std::string unitIn(std::string_view name)
{
    for (const std::string unit : {"ns", "10ns", "us", "µs", "ms", "bytes"}) {
        if (name.ends_with("(" + unit + ")") || name.ends_with(" " + unit + ")"))
            return unit == "µs" ? "us" : unit;
    }
    if (name == "Microseconds" || name == "Milliseconds")
        return name == "Microseconds" ? "us" : "ms";
    return name == "Nanoseconds" ? "ns" : "";
}

/// Before version 3, Xdebug left its units unsaid.
std::string unitOfOldXdebug(std::string_view name)
{
    if (name == "Time")
        return "us";
    return name == "Memory" ? "bytes" : "";
}

} // namespace

void Header::read(std::string_view key, std::string_view value)
{
    RunInfo& info = profile_.info;
    if (key == "events") {
        readEvents(Words(value));
    } else if (key == "positions") {
        readPositions(Words(value));
    } else if (key == "event") {
        describeEvent(value);
    } else if (key == "pid") {
        pid_ = idIn(value);
        tid_ = -1;
    } else if (key == "thread") {
        tid_ = idIn(value);
    } else if (key == "cmd" && !value.empty()) {
        program_ = baseName(Words(value).word()).substr(0, 255);
        if (info.command.empty())
            info.command = value;
    } else if (key == "creator") {
        info.recorderVersion = value;
        closingKey_ = value.starts_with("callgrind-") ? "totals" : "";
    } else if (key == "desc" && info.recorderVersion.empty() && value.starts_with("I1 cache:")) {
        info.format = "Cachegrind";
        closingKey_ = "summary";
    } else if (key == "version" && idIn(value) > 1) {
        throw lines_.error(PCLENS_TEXT("this is version %1 of the Callgrind format, and pclens reads version 1"),
                           {std::to_string(idIn(value))});
    }
    hasVersion_ = hasVersion_ || key == "version";
}

bool Header::isCachegrind() const
{
    const RunInfo& info = profile_.info;
    return !hasVersion_ && info.recorderVersion.empty() && !info.command.empty() && !profile_.events.empty() &&
           profile_.events[EventId(0)].name == "Ir";
}

void Header::readEvents(Words words)
{
    columns_.clear();
    while (words.more()) {
        const std::string_view name = words.word();
        const auto index =
            static_cast<uint32_t>(std::ranges::find(profile_.events, name, &Event::name) - profile_.events.begin());
        if (index == maxEvents)
            throw lines_.error(PCLENS_TEXT("there are more than %1 events"), {std::to_string(maxEvents)});
        if (std::ranges::find(columns_, index) != columns_.end())
            throw lines_.error(PCLENS_TEXT("the event %1 is listed twice"), {std::string(name)});
        if (index == profile_.events.size())
            profile_.events.add({.name = std::string(name), .unit = unitIn(name), .sampled = false});
        columns_.push_back(index);
    }
}

void Header::readPositions(Words words)
{
    subpositions_.clear();
    while (words.more()) {
        const std::string_view word = words.word();
        if ((word != "instr" && word != "line" && word != "bb") || subpositions_.size() == 3)
            throw lines_.error(PCLENS_TEXT("positions can only be instr, bb and line"));
        if (word == "bb")
            subpositions_.push_back(Subposition::Other);
        else
            subpositions_.push_back(word == "line" ? Subposition::Line : Subposition::Address);
    }
    if (subpositions_.empty())
        subpositions_.push_back(Subposition::Line);
}

void Header::describeEvent(std::string_view text)
{
    const size_t colon = text.find(':');
    const std::string_view definition = text.substr(0, colon);
    const size_t equals = definition.find('=');
    const std::string name(trimmed(definition.substr(0, equals)));
    if (longNames_.size() >= 2 * maxEvents)
        return;
    const bool isNew =
        longNames_.try_emplace(name, colon == std::string_view::npos ? "" : trimmed(text.substr(colon + 1))).second;
    if (isNew && equals != std::string_view::npos)
        profile_.diagnostics.add(derivedEvent, {name, std::string(trimmed(definition.substr(equals + 1)))});
}

void Header::finish()
{
    for (Event& event : profile_.events) {
        event.genericName = longNames_[event.name];
        if (event.unit.empty())
            event.unit = unitIn(event.genericName);
        if (event.unit.empty() && profile_.info.recorderVersion.starts_with("xdebug"))
            event.unit = unitOfOldXdebug(event.name);
    }
}

ThreadId Header::thread()
{
    ProcessId& process = processes_[{pid_, program_}];
    if (!process)
        process = profile_.processes.add({pid_, program_});
    ThreadId& thread = threads_[{process, tid_}];
    if (!thread)
        thread = tid_ < 0 ? profile_.threads.add({pid_, program_, process})
                          : profile_.threads.add({tid_, "thread " + std::to_string(tid_), process});
    return thread;
}

} // namespace pclens::callgrind
