#include "tests/core/query/stack_oracle.h"

#include "core/query/row_label.h"
#include "tests/support/text_profile.h"

#include <fmt/core.h>

namespace pclens::test {
namespace {

enum Amount : uint8_t { Clock, IoCalls, IoBytes, OffCpu, ClockInLoads };

std::string pick(std::mt19937& random, const std::vector<const char*>& choices)
{
    return choices[random() % choices.size()];
}

struct Call {
    std::string function;
    std::string module;
    std::string file;
    uint32_t line;
    uint64_t address;
    size_t depth; ///< Calls that were inlined into each other have the same.
};

/// One sample with its stack written out, from the outermost call to the leaf.
class Unfolded {
public:
    Unfolded(const Dataset& dataset, const Query& query, const Event& event, size_t index)
        : profile_(*dataset.profile), query_(query), thread_(profile_.threads[event.samples.thread[index]]),
          cpu_(event.samples.cpu[index]), time_(event.samples.time[index] - profile_.firstTime)
    {
        const CodeMap& code = *dataset.code;
        size_t depth = 0;
        for (StackId stack = event.samples.stack[index]; stack; stack = profile_.stacks[stack].parent, ++depth) {
            Location location = code.locations[locationOf(profile_.stacks[stack].pc)];
            if (depth == 0 && query.scope.deskid && event.hasSkid && location.previous)
                location = code.locations[location.previous];
            if (depth == 0)
                classes_ = location.classes;
            for (FrameId id = location.frame; id; id = code.frames[id].inlinedInto) {
                const Frame& frame = code.frames[id];
                if (query.scope.inlines || !frame.inlinedInto)
                    recorded_.insert(recorded_.begin(), {code.functions[frame.function].name,
                                                         profile_.modules[profile_.pcs[location.pc].module].name,
                                                         code.files[frame.file], frame.line, location.address, depth});
            }
        }
        calls_ = recorded_;
    }

    /// Returns whether the sample still counts.
    bool edit()
    {
        using enum StackEdit::Kind;
        for (const StackEdit::Kind kind : {Drop, Focus, Collapse, Merge}) {
            for (const StackEdit& edit : query_.scope.edits) {
                if (edit.kind == kind && !apply(kind, edit.function.term.glob))
                    return false;
            }
        }
        return query_.scope.where.passes([&](const Term& term) { return holds(term); });
    }

    [[nodiscard]] bool isLoad() const { return classes_.has(InstructionClass::Load); }

    void charge(Counted& counted) const
    {
        const Key key = query_.keys.front();
        std::string path;
        if (key == Key::Class) {
            for (size_t i = 0; i < instructionClassNames.size(); ++i) {
                if (classes_.has(static_cast<InstructionClass>(i)))
                    counted.self.insert(";" + std::string(instructionClassNames[i]));
            }
            counted.inclusive = counted.self;
        } else if (query_.shape == Shape::Self || isContextKey(key)) {
            for (const Key level : query_.keys)
                counted.self.insert(path += nameOf(level, calls_.back()));
            counted.inclusive = counted.self;
        } else if (query_.shape == Shape::BottomUp) {
            for (size_t i = calls_.size(); i-- > 0;)
                counted.self.insert(path += nameOf(key, calls_[i]));
            counted.inclusive = counted.self;
        } else if (query_.shape == Shape::TopDown) {
            for (const Call& call : calls_)
                counted.inclusive.insert(path += nameOf(key, call));
            counted.self.insert(path);
        } else {
            chargeAroundPivot(counted);
        }
    }

private:
    bool apply(StackEdit::Kind kind, const std::string& function)
    {
        const auto isNamed = [&](const Call& call) { return call.function == function; };
        const auto outermost = std::ranges::find_if(calls_, isNamed);
        if (outermost == calls_.end())
            return kind != StackEdit::Kind::Focus;
        if (kind == StackEdit::Kind::Focus)
            calls_.erase(calls_.begin(), outermost);
        else if (kind == StackEdit::Kind::Collapse)
            calls_.erase(outermost, std::ranges::find_if(calls_.rbegin(), calls_.rend(), isNamed).base() - 1);
        else if (kind == StackEdit::Kind::Merge)
            calls_.erase(std::remove_if(calls_.begin() + 1, calls_.end(), isNamed), calls_.end());
        return kind != StackEdit::Kind::Drop;
    }

    [[nodiscard]] bool holds(const Term& term) const
    {
        switch (term.kind) {
        case Key::Class: return classes_.intersects(term.classes);
        case Key::Function: return calls_.back().function == term.glob;
        case Key::Under: return std::ranges::count(recorded_, term.glob, &Call::function) > 0;
        case Key::Thread: return thread_.name == term.glob;
        case Key::Cpu: return term.covers(static_cast<uint64_t>(cpu_));
        default: return term.covers(time_);
        }
    }

    [[nodiscard]] std::string nameOf(Key key, const Call& call) const
    {
        switch (key) {
        case Key::Module: return ";" + call.module;
        case Key::Function: return fmt::format(";{}@{}", call.function, call.module);
        case Key::File: return ";" + call.file;
        case Key::Line: return fmt::format(";{}:{}", call.file, call.line);
        case Key::Pc: return fmt::format(";{:#x}@{}", call.address, call.module);
        case Key::Thread: return ";" + thread_.name;
        case Key::Process: return ";" + profile_.processes[thread_.process].name;
        case Key::Cpu: return fmt::format(";{}", cpu_);
        default: break;
        }
        for (size_t slice = 0; slice < query_.grid.count; ++slice) {
            if (query_.grid.filter(slice, slice).term.covers(time_))
                return fmt::format(";{}", slice + 1);
        }
        return ";0";
    }

    void chargeAroundPivot(Counted& counted) const
    {
        const size_t leaf = calls_.size() - 1;
        std::string self;
        const auto charge = [&](size_t call, bool isSelf) {
            const std::string path = nameOf(query_.keys.front(), calls_[call]);
            counted.inclusive.insert(path);
            self = isSelf ? path : self;
        };
        for (size_t i = 0; i <= leaf; ++i) {
            if (!query_.pivot.passesAll() && calls_[i].function != query_.pivot.term.glob)
                continue;
            if (query_.shape == Shape::Inclusive)
                charge(i, i == leaf);
            else if (query_.shape == Shape::Within)
                charge(i, calls_[i].depth == calls_[leaf].depth);
            else if (query_.shape == Shape::Callers && i > 0)
                charge(i - 1, i == leaf);
            else if (query_.shape == Shape::Callees && i < leaf)
                charge(i + 1, i + 1 == leaf);
        }
        counted.self.insert(self);
    }

    const Profile& profile_;
    const Query& query_;
    const Thread& thread_;
    int32_t cpu_;
    uint64_t time_;
    ClassSet classes_;
    std::vector<Call> recorded_;
    std::vector<Call> calls_;
};

} // namespace

Dataset randomStacks(std::mt19937& random)
{
    std::string text;
    const std::array events{"cpu-clock", "io-calls", "io-bytes", "off-cpu"};
    for (size_t line = 0; line < 70; ++line) {
        text += "main";
        for (auto depth = random() % 5; depth > 0; --depth)
            text += pick(random, {";f", ";g", ";f+g", ";g+h+g", ";lib.so!f", ";lib.so!sin+h"});
        text += pick(random, {"", "", "", "", "", ";pthread_create", ";pthread_create;h", ";pthread_mutex_lock",
                              ";read", ";i", ";j", ";k"});
        const size_t event = line < events.size() || random() % 2 == 0 ? line % events.size() : 0;
        text += fmt::format(" {}", 1 + random() % 2);
        text += fmt::format(" event={} period={}", events[event], 100'000 + random() % 1'000'000);
        text += pick(random, {"", "", " class=load", " class=load", " class=load,float", " class=store,float"});
        text += line == 0 ? " thread=worker:2" : pick(random, {"", "", " thread=worker:2", " thread=idle:3"});
        text += pick(random, {" cpu=0", " cpu=1", " cpu=5"});
        text += pick(random, {" time=5\n", " time=5.5\n", " time=6\n", " time=7\n", " time=9.25\n"});
    }
    TextProfile drawn(text);
    drawn.profile.events[EventId(Clock)].hasSkid = true;
    drawn.profile.threads[ThreadId(0)].process = drawn.profile.processes.add({2, "child"});
    const std::array files{drawn.code.files.add("x.c"), drawn.code.files.add("y.c")};
    for (Frame& frame : drawn.code.frames) {
        frame.file = files[random() % files.size()];
        frame.line = static_cast<uint32_t>(1 + random() % 9);
    }
    for (Location& location : drawn.code.locations) {
        const LocationId other(random() % drawn.code.locations.size());
        if (!drawn.profile.pcs[drawn.code.locations[other].pc].returnAddress)
            location.previous = other;
    }
    return drawn.dataset();
}

Query randomQuery(const Dataset& dataset, std::mt19937& random, unsigned turn)
{
    using enum Key;
    std::vector<std::pair<Shape, std::vector<Key>>> forms{
        {Shape::TopDown, {Function}},           {Shape::BottomUp, {Function}}, {Shape::Callers, {Function}},
        {Shape::Callees, {Function}},           {Shape::Within, {Line}},       {Shape::Within, {Pc}},
        {Shape::TopDown, {Function}},           {Shape::Self, {Function}},     {Shape::Inclusive, {Function}},
        {Shape::Self, {Thread, Slice}},         {Shape::Self, {Cpu, Slice}},   {Shape::Self, {Process, Slice}},
        {Shape::Self, {Module, Function, Line}}};
    for (const Key key : {Module, Function, File, Line, Pc, Class, Thread, Process, Cpu}) {
        forms.push_back({Shape::Self, {key}});
        forms.push_back({Shape::Inclusive, {key}});
    }
    Query query;
    std::tie(query.shape, query.keys) = forms[turn % forms.size()];
    for (const std::string text :
         {"cpu-clock", "io-calls", "io-bytes", "off-cpu", "cpu-clock{load}", "io-bytes / io-calls"})
        query.metrics.push_back(pclens::bind(*dataset.profile, text, parseExpression(text)));

    const auto someFunction = [&] {
        return PcFilter{PcFilter::Op::Term, {Key::Function, {}, pick(random, {"f", "f", "g", "g", "h", "main"})}};
    };
    if (random() % 2 == 0)
        query.scope.where = parsePcFilter(pick(random, {"not load", "not function=f", "under=g or cpu=0",
                                                        "not thread=idle", "time=0.5..2 or function=g"}));
    query.scope.inlines = random() % 3 != 0;
    query.scope.deskid = random() % 2 == 0;
    for (auto edits = random() % 4; edits > 0; --edits)
        query.scope.edits.push_back({static_cast<StackEdit::Kind>(random() % 4), someFunction()});
    if (query.shape >= Shape::Callers || (query.shape == Shape::Inclusive && random() % 4 == 0))
        query.pivot = someFunction();
    query.grid = sliceTime(*dataset.profile, query.scope.where, query.metrics, 4);
    return query;
}

std::vector<Counted> countedBy(const Dataset& dataset, const Query& query)
{
    std::vector<Counted> samples;
    for (const EventId id : dataset.profile->events.ids()) {
        const Event& event = dataset.profile->events[id];
        for (size_t i = 0; i < event.samples.size(); ++i) {
            Unfolded sample(dataset, query, event, i);
            if (!sample.edit())
                continue;
            Counted counted{dataset.profile->threads[event.samples.thread[i]].tid};
            counted.amounts[id.index()] = event.samples.weight[i];
            counted.amounts[ClockInLoads] = sample.isLoad() ? counted.amounts[Clock] : 0;
            sample.charge(counted);
            samples.push_back(std::move(counted));
        }
    }
    return samples;
}

std::map<std::string, Amounts> sumsOf(const std::vector<Counted>& samples, Cost cost)
{
    std::map<std::string, Amounts> sums;
    for (const Counted& sample : samples) {
        for (const std::string& row : sample.rows(cost))
            std::ranges::transform(sums[row], sample.amounts, sums[row].begin(), std::plus());
    }
    return sums;
}

std::string pathOf(const Table& table, RowId row)
{
    std::string path;
    for (; row != totalRow; row = table.rows[row].parent) {
        if (table.rows[row].kind != RowKind::Plain)
            continue;
        const Key key = table.rows[row].key;
        const RowLabel label = labelOf(table, row);
        const std::string name = key == Key::Slice ? std::to_string(table.rows[row].index) : label.name;
        path.insert(0, ";" + name + (key == Key::Function || key == Key::Pc ? "@" + label.module : ""));
    }
    return path;
}

std::map<std::string, PruneRule> expectedRules(const Dataset& dataset, const Query& query)
{
    const std::vector<Counted> samples = countedBy(dataset, {{}, query.scope, {Key::Function}, Shape::Inclusive});
    auto self = sumsOf(samples, Cost::Self);
    std::map<std::string, PruneRule> rules;
    for (const auto& [path, sums] : sumsOf(samples, Cost::Inclusive)) {
        const bool idle = path == ";pthread_mutex_lock@a.out" || (path == ";read@a.out" && sums[IoBytes] == 0);
        if (query.pruning.threadSetUp && path == ";pthread_create@a.out")
            rules[path] = PruneRule::ThreadSetUp;
        else if (query.pruning.idleCalls && idle && sums[OffCpu] == 0)
            rules[path] = PruneRule::IdleCall;
        else if ((sums[Clock] + sums[OffCpu]) / self[path][IoCalls] < query.pruning.callFloor)
            rules[path] = PruneRule::ShortCall;
    }
    return rules;
}

std::vector<double> lossesWith(const std::vector<Counted>& samples, Cost cost, const Paths& folded)
{
    std::map<std::pair<int32_t, size_t>, std::pair<double, double>> lostAndAll;
    for (const Counted& sample : samples) {
        const bool lost = std::ranges::any_of(sample.rows(cost), [&](const auto& row) { return folded.contains(row); });
        for (size_t metric = 0; metric < additiveMetrics; ++metric) {
            auto& account = lostAndAll[{sample.tid, metric}];
            account.first += lost ? sample.amounts[metric] : 0;
            account.second += sample.amounts[metric];
        }
    }
    std::vector<double> losses(additiveMetrics);
    for (const auto& [key, account] : lostAndAll)
        losses[key.second] = std::max(losses[key.second], account.first > 0 ? account.first / account.second : 0);
    return losses;
}

bool isWithinBudget(const std::vector<double>& losses, const Pruning& pruning)
{
    return std::max({losses[Clock], losses[OffCpu], losses[ClockInLoads]}) <= pruning.budget &&
           losses[IoCalls] <= pruning.ioCalls.value_or(pruning.budget) &&
           losses[IoBytes] <= pruning.ioBytes.value_or(pruning.budget);
}

Paths foldedByDefinition(const std::vector<Counted>& samples, Cost cost, const Pruning& pruning,
                         const std::map<std::string, PruneRule>& rules)
{
    const auto sums = sumsOf(samples, cost);
    std::set<std::tuple<bool, double, std::string>> order;
    for (const auto& [path, amounts] : sums | std::views::drop(1)) {
        double size = 0;
        for (size_t metric = 0; metric < additiveMetrics; ++metric)
            size += amounts[metric] > 0 ? amounts[metric] / sums.at("")[metric] : 0;
        order.emplace(!rules.contains(path), size, path);
    }
    Paths folded;
    for (const auto& [withoutRule, size, path] : order) {
        folded.insert(path);
        if (!isWithinBudget(lossesWith(samples, cost, folded), pruning))
            folded.erase(path);
    }
    return folded;
}

} // namespace pclens::test
