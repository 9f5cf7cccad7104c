#include "tests/core/query/oracle.h"

#include "tests/support/text_profile.h"

#include <fmt/core.h>
#include <fnmatch.h>

#include <set>
#include <stdexcept>

namespace pclens::test {
namespace {

std::string pick(std::mt19937& random, const std::vector<const char*>& choices)
{
    return choices[random() % choices.size()];
}

/// One sample with everything about it looked up.
class Facts {
public:
    Facts(const Dataset& dataset, const Query& query, const Event& event, size_t index)
        : profile_(*dataset.profile), code_(*dataset.code), grid_(query.grid),
          thread_(profile_.threads[event.samples.thread[index]]), cpu_(event.samples.cpu[index]),
          time_(event.samples.time[index])
    {
        for (StackId stack = event.samples.stack[index]; stack; stack = profile_.stacks[stack].parent) {
            Location location = code_.locations[locationOf(profile_.stacks[stack].pc)];
            if (places_.empty() && query.scope.deskid && event.hasSkid && location.previous)
                location = code_.locations[location.previous];
            for (; location.frame; location.frame = code_.frames[location.frame].inlinedInto) {
                if (query.scope.inlines || !code_.frames[location.frame].inlinedInto)
                    places_.push_back(location);
            }
        }
    }

    [[nodiscard]] bool passes(const Term& term) const
    {
        const auto matches = [&](const std::string& text) {
            return ::fnmatch(term.glob.c_str(), text.c_str(), 0) == 0;
        };
        const auto inFunction = [&](const Location& place) { return matches(functionOf(place)); };
        const Location& leaf = places_.front();
        const Process& process = profile_.processes[thread_.process];
        switch (term.kind) {
        case Key::Class: return leaf.classes.intersects(term.classes);
        case Key::Kernel: return profile_.pcs[leaf.pc].kernel;
        case Key::User: return !profile_.pcs[leaf.pc].kernel;
        case Key::Function: return inFunction(leaf);
        case Key::Module: return matches(moduleOf(leaf));
        case Key::File: return matches(fileOf(leaf));
        case Key::Under: return std::ranges::any_of(places_, inFunction);
        case Key::Thread: return matches(thread_.name) || matches(std::to_string(thread_.tid));
        case Key::Process: return matches(process.name) || matches(std::to_string(process.pid));
        case Key::Source: return matches(process.origin ? profile_.origins[process.origin] : profile_.info.source);
        case Key::Label: return std::ranges::any_of(thread_.labels, matches);
        case Key::Pc: return term.covers(leaf.address);
        case Key::Line: return term.covers(code_.frames[leaf.frame].line);
        case Key::Cpu: return cpu_ != noCpu && term.covers(static_cast<uint64_t>(cpu_));
        case Key::Slice: break;
        default: throw std::logic_error("the oracle does not know this key");
        }
        return time_ != noTime && term.covers(time_ - profile_.firstTime);
    }

    [[nodiscard]] std::set<std::string> rows(Key key, Shape shape) const
    {
        std::set<std::string> names{""};
        for (size_t i = 0; key == Key::Class && i < instructionClassNames.size(); ++i) {
            if (places_.front().classes.has(static_cast<InstructionClass>(i)))
                names.emplace(instructionClassNames[i]);
        }
        for (size_t i = 0; key != Key::Class && i < (shape == Shape::Self ? 1 : places_.size()); ++i)
            names.insert(rowOf(key, places_[i]));
        return names;
    }

private:
    [[nodiscard]] std::string moduleOf(const Location& place) const
    {
        return profile_.modules[profile_.pcs[place.pc].module].name;
    }

    [[nodiscard]] std::string functionOf(const Location& place) const
    {
        return code_.functions[code_.frames[place.frame].function].name;
    }

    [[nodiscard]] std::string fileOf(const Location& place) const
    {
        const FileId file = code_.frames[place.frame].file;
        return file ? code_.files[file] : "[unknown]";
    }

    [[nodiscard]] std::string rowOf(Key key, const Location& place) const
    {
        const Frame& frame = code_.frames[place.frame];
        switch (key) {
        case Key::Module: return moduleOf(place);
        case Key::Function: return functionOf(place) + "@" + moduleOf(place);
        case Key::File: return frame.file ? fileOf(place) : "[unknown]@" + moduleOf(place);
        case Key::Line:
            return frame.file ? fmt::format("{}:{}", fileOf(place), frame.line) : "[unknown]@" + moduleOf(place);
        case Key::Pc: return fmt::format("{:#x}@{}", place.address, moduleOf(place));
        case Key::Thread: return thread_.name;
        case Key::Process: return profile_.processes[thread_.process].name;
        case Key::Source: return profile_.origins[profile_.processes[thread_.process].origin];
        case Key::Label: return thread_.labels.empty() ? "[no labels]" : thread_.labels.front();
        case Key::Cpu: return cpu_ == noCpu ? "[unknown]" : std::to_string(cpu_);
        case Key::Slice: break;
        default: throw std::logic_error("the oracle does not know this key");
        }
        for (size_t slice = 0; slice < grid_.count; ++slice) {
            if (const Term term = grid_.filter(slice, slice).term; passes(term))
                return term.text().substr(5);
        }
        return "[unknown]";
    }

    const Profile& profile_;
    const CodeMap& code_;
    TimeGrid grid_;
    const Thread& thread_;
    int32_t cpu_;
    uint64_t time_;
    std::vector<Location> places_; ///< From the leaf outwards, one for each function.
};

} // namespace

Dataset randomDataset(std::mt19937& random)
{
    std::string text = "main 1 event=a period=10 time=5\nmain 1 event=b thread=worker:2\n";
    for (int line = 0; line < 40; ++line) {
        text += "main";
        for (auto depth = random() % 4; depth > 0; --depth)
            text += pick(random, {";f", ";g", ";f+g", ";g+h+g", ";lib.so!f", ";lib.so!sin+h"});
        text += pick(random, {" 1", " 2", " 5"});
        text += pick(random, {" event=a period=10", " event=a period=10", " event=b period=3", " event=b period=70"});
        text += pick(random, {"", " class=load", " class=load,float", " class=store,call", " class=unknown"});
        text += pick(random, {"", " line=x.c:1", " line=x.c:2", " line=y.c:1"});
        text += pick(random, {"", " thread=worker:2", " thread=idle:3"});
        text += pick(random, {"", " cpu=0", " cpu=1", " cpu=5"});
        text += pick(random, {"", " time=5", " time=5.5", " time=6", " time=7", " time=9.25"});
        text += pick(random, {"\n", "\n", " kernel\n"});
    }
    TextProfile drawn(text);
    drawn.profile.events[EventId(0)].hasSkid = true;
    drawn.profile.threads[ThreadId(1)].process = drawn.profile.processes.add({2, "child"});
    drawn.profile.threads[ThreadId(1)].labels = {"k=1"};
    for (Process& process : drawn.profile.processes)
        process.origin = drawn.profile.origins.add(process.name + ".data");
    for (Location& location : drawn.code.locations) {
        if (random() % 2 == 0)
            location.previous = LocationId(random() % drawn.code.locations.size());
    }
    return drawn.dataset();
}

std::string randomFilter(std::mt19937& random, int depth)
{
    if (depth == 0 || random() % 4 == 0)
        return pick(random, {"load",
                             "memory",
                             "float",
                             "other",
                             "unknown",
                             "kernel",
                             "user",
                             "function=f",
                             "function=\"?\"",
                             "module=\"lib*\"",
                             "file=x.c",
                             "line=1",
                             "address=0x20..0x100",
                             "under=g",
                             "under=h",
                             "thread=worker",
                             "thread=3",
                             "process=child",
                             "source=\"child*\"",
                             "label=\"k=*\"",
                             "cpu=0",
                             "cpu=1..5",
                             "time=0.5..1",
                             "time=1..2",
                             "time=0"});
    std::string text = pick(random, {"(", "(", "not ("});
    text += randomFilter(random, depth - 1);
    text += pick(random, {" and ", " or ", " or not "});
    return text + randomFilter(random, depth - 1) + ")";
}

std::map<std::string, double> bruteForce(const Dataset& dataset, const Query& query, EventId event,
                                         const PcFilter& filter)
{
    std::map<std::string, double> sums;
    const Event& source = dataset.profile->events[event];
    for (size_t i = 0; i < source.samples.size(); ++i) {
        const Facts facts(dataset, query, source, i);
        const auto holds = [&](const Term& term) { return facts.passes(term); };
        if (!query.scope.where.passes(holds) || !filter.passes(holds))
            continue;
        for (const std::string& row : facts.rows(query.keys.front(), query.shape))
            sums[row] += source.samples.weight[i];
    }
    return sums;
}

} // namespace pclens::test
