#include "core/query/row_label.h"

#include "core/isa/instruction.h"
#include "core/query/term_tests.h"

#include <fmt/core.h>

#include <functional>

namespace pclens {
namespace {

/// A row with what it refers to at hand.
struct Subject {
    Subject(const Table& of, RowId id)
        : table(of), profile(*of.dataset.profile), code(*of.dataset.code), row(of.rows[id])
    {
    }

    [[nodiscard]] const Location& location() const { return code.locations[row.site.location]; }
    [[nodiscard]] const Frame& frame() const { return code.frames[row.site.frame]; }
    [[nodiscard]] const Function& function() const { return code.functions[frame().function]; }
    [[nodiscard]] ModuleId moduleId() const { return profile.pcs[location().pc].module; }
    [[nodiscard]] const std::string& module() const { return profile.modules[moduleId()].name; }
    [[nodiscard]] std::string file() const
    {
        return frame().file ? code.files[frame().file] : std::string(unknownName);
    }
    [[nodiscard]] const Thread& thread() const { return profile.threads[ThreadId(row.index)]; }
    [[nodiscard]] const Process& process() const
    {
        return profile.processes[row.key == Key::Thread ? thread().process : ProcessId(row.index)];
    }

    const Table& table;
    const Profile& profile;
    const CodeMap& code;
    const Row& row;
};

std::string orUnknown(const std::string& name)
{
    return name.empty() ? std::string(unknownName) : name;
}

PcFilter named(Term::Kind kind, std::string_view name)
{
    const std::string quoted = Glob::quoted(name);
    return {PcFilter::Op::Term, {kind, {}, quoted.substr(1, quoted.size() - 2)}};
}

PcFilter within(Term::Kind kind, uint64_t low, uint64_t high)
{
    return {PcFilter::Op::Term, {kind, {}, "", low, high}};
}

PcFilter negated(PcFilter filter)
{
    return {PcFilter::Op::Not, {}, {std::move(filter)}};
}

/// Passes the entry of `table` that is called `name`. Globs also match a name's short forms, so "f" would let "f(int)"
/// through, and "a.c" "lib/a.c". `nameOf` gives what tells such an entry from this one, or "" to let it pass.
template <class Entries, class NameOf>
PcFilter exactly(Term::Kind kind, const std::string& name, const Entries& table, NameOf nameOf)
{
    PcFilter filter = named(kind, name);
    const Glob glob(filter.term.glob);
    for (const auto& entry : table) {
        if (!matches(glob, entry))
            continue;
        if (const std::string& other = nameOf(entry); !other.empty() && other != name)
            filter = both(filter, negated(named(kind, other)));
    }
    return filter;
}

/// An id names several programs after an exec, or once it has been used again.
PcFilter taskFilter(const Subject& subject)
{
    const Profile& profile = subject.profile;
    const bool isThread = subject.row.key == Key::Thread;
    const int32_t id = isThread ? subject.thread().tid : subject.process().pid;
    const PcFilter byId = isThread ? exactly(Term::Kind::Thread, std::to_string(id), profile.threads,
                                             [](const Thread& other) { return std::to_string(other.tid); })
                                   : exactly(Term::Kind::Process, std::to_string(id), profile.processes,
                                             [](const Process& other) { return std::to_string(other.pid); });
    const auto namesakes = isThread ? std::ranges::count(profile.threads, id, &Thread::tid)
                                    : std::ranges::count(profile.processes, id, &Process::pid);
    return namesakes > 1 ? both(byId, named(Term::Kind::Process, subject.process().name)) : byId;
}

PcFilter functionFilter(const Subject& subject)
{
    const Function& function = subject.function();
    const auto isNeighbour = [&](const Function& other) {
        return subject.profile.modules[other.module].name == subject.module();
    };
    const auto inside = [](const Function& other) { return within(Term::Kind::Address, other.start, other.end - 1); };
    PcFilter filter = both(exactly(Term::Kind::Function, function.name, subject.code.functions,
                                   [&](const Function& other) { return isNeighbour(other) ? other.name : ""; }),
                           named(Term::Kind::Module, subject.module()));
    if (function.end > function.start)
        return both(filter, inside(function));
    for (const Function& other : subject.code.functions) {
        if (other.end > other.start && other.name == function.name && isNeighbour(other))
            filter = both(filter, negated(inside(other)));
    }
    return filter;
}

PcFilter ownFilter(const Subject& subject)
{
    const Row& row = subject.row;
    const TimeGrid& grid = subject.table.query.grid;
    switch (row.key) {
    case Key::Module: return named(Term::Kind::Module, subject.module());
    case Key::Function: return functionFilter(subject);
    case Key::File:
    case Key::Line: {
        const PcFilter file = exactly(Term::Kind::File, subject.file(), subject.code.files, std::identity());
        if (!subject.frame().file)
            return both(file, named(Term::Kind::Module, subject.module()));
        return row.key == Key::File ? file
                                    : both(file, within(Term::Kind::Line, subject.frame().line, subject.frame().line));
    }
    case Key::Pc:
        return both(within(Term::Kind::Address, subject.location().address, subject.location().address),
                    named(Term::Kind::Module, subject.module()));
    case Key::Class: return {PcFilter::Op::Term, {Term::Kind::Class, {static_cast<InstructionClass>(row.index)}}};
    case Key::Thread:
    case Key::Process: return taskFilter(subject);
    case Key::Cpu:
        return row.index > 0 ? within(Term::Kind::Cpu, row.index - 1, row.index - 1)
                             : negated(within(Term::Kind::Cpu, 0, std::numeric_limits<int32_t>::max()));
    case Key::Slice: break;
    }
    return row.index > 0 ? grid.filter(row.index - 1, row.index - 1) : negated(grid.filter(0, grid.count - 1));
}

} // namespace

std::string nameOf(const Table& table, RowId row)
{
    if (row == totalRow)
        return "[total]";
    const Subject subject(table, row);
    const uint32_t index = subject.row.index;
    switch (subject.row.key) {
    case Key::Module: return subject.module();
    case Key::Function: return subject.function().name;
    case Key::File: return subject.file();
    case Key::Line:
        return subject.frame().file ? fmt::format("{}:{}", subject.file(), subject.frame().line) : subject.file();
    case Key::Pc: return fmt::format("{:#x}", subject.location().address);
    case Key::Class: return std::string(instructionClassNames[index]);
    case Key::Thread: return orUnknown(subject.thread().name);
    case Key::Process: return orUnknown(subject.process().name);
    case Key::Cpu: return orUnknown(index > 0 ? std::to_string(index - 1) : "");
    case Key::Slice: break;
    }
    return orUnknown(index > 0 ? ownFilter(subject).text().substr(std::string_view("time=").size()) : "");
}

RowLabel labelOf(const Table& table, RowId row)
{
    RowLabel label{nameOf(table, row)};
    if (row == totalRow)
        return label;
    const Subject subject(table, row);
    const Key key = subject.row.key;
    if (key < Key::Class && subject.row.oneModule)
        label.module = subject.module();
    if (key == Key::Thread || key == Key::Process)
        label.id = std::to_string(key == Key::Thread ? subject.thread().tid : subject.process().pid);
    if (key == Key::Pc) {
        label.function = subject.function().name;
        const uint64_t address = subject.location().address;
        if (const Routine* routine = subject.code.routineAt(subject.moduleId(), address))
            label.instruction = isa::disassemble(
                routine->architecture, std::span(routine->bytes).subspan(address - routine->address), address);
    }
    return label;
}

PcFilter filterOf(const Table& table, RowId row)
{
    PcFilter filter;
    for (; row != totalRow; row = table.rows[row].parent) {
        for (const PcFilter& part : both(ownFilter({table, row}), {}).operands) {
            if (std::ranges::count(filter.operands, part.text(), &PcFilter::text) == 0)
                filter.operands.push_back(part);
        }
    }
    return filter;
}

} // namespace pclens
