#include "core/query/row_label.h"

#include "core/code/instruction.h"
#include "core/query/name_match.h"
#include "core/query/namesakes.h"
#include "core/query/short_name.h"
#include "core/query/tasks.h"
#include "core/support/text.h"

#include <fmt/core.h>

namespace pclens {
namespace {

/// A row with what it refers to at hand.
struct RowFacts {
    RowFacts(const Table& of, RowId id)
        : table(of), profile(*of.dataset.profile), code(*of.dataset.code), row(of.rows[id])
    {
    }

    [[nodiscard]] const Location& location() const { return code.locations[row.site.location]; }
    [[nodiscard]] uint64_t address() const { return location().address - row.index; }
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

PcFilter within(Term::Kind kind, uint64_t low, uint64_t high)
{
    return {PcFilter::Op::Term, {kind, {}, "", low, high}};
}

/// A glob also matches a file by its base name, so "a.c" would let "lib/a.c" through.
PcFilter onlyFile(const std::string& path, const CodeMap& code)
{
    PcFilter filter = named(Term::Kind::File, path);
    const Glob glob(filter.term.glob);
    for (const std::string& other : code.files) {
        if (other != path && matches(glob, other))
            filter = both(filter, negated(named(Term::Kind::File, other)));
    }
    return filter;
}

PcFilter functionFilter(const RowFacts& facts)
{
    return onlyFunction(facts.table.dataset, facts.frame().function);
}

/// Passes what has no address in the row's module.
PcFilter addresslessFilter(const RowFacts& facts)
{
    uint64_t low = noAddress;
    uint64_t high = 0;
    for (const Location& location : facts.code.locations) {
        if (location.address != noAddress &&
            facts.profile.modules[facts.profile.pcs[location.pc].module].name == facts.module()) {
            low = std::min(low, location.address);
            high = std::max(high, location.address);
        }
    }
    const PcFilter module = named(Term::Kind::Module, facts.module());
    return low > high ? module : both(module, negated(within(Term::Kind::Address, low, high)));
}

PcFilter ownFilter(const RowFacts& facts)
{
    const Row& row = facts.row;
    const TimeGrid& grid = facts.table.query.grid;
    switch (row.key) {
    case Key::Module: return named(Term::Kind::Module, facts.module());
    case Key::Function: return functionFilter(facts);
    case Key::File:
    case Key::Line: {
        const PcFilter file = onlyFile(facts.file(), facts.code);
        if (!facts.frame().file)
            return both(file, named(Term::Kind::Module, facts.module()));
        return row.key == Key::File ? file
                                    : both(file, within(Term::Kind::Line, facts.frame().line, facts.frame().line));
    }
    case Key::Pc:
        if (facts.location().address == noAddress)
            return addresslessFilter(facts);
        return both(within(Term::Kind::Address, facts.address(), facts.address()),
                    named(Term::Kind::Module, facts.module()));
    case Key::Class: return {PcFilter::Op::Term, {Term::Kind::Class, {static_cast<InstructionClass>(row.index)}}};
    case Key::Thread:
    case Key::Process:
    case Key::Source:
    case Key::Label: return taskFilter(facts.profile, row.key, row.index);
    case Key::Cpu:
        return row.index > 0 ? within(Term::Kind::Cpu, row.index - 1, row.index - 1)
                             : negated(within(Term::Kind::Cpu, 0, std::numeric_limits<int32_t>::max()));
    case Key::Slice: break;
    }
    return row.index > 0 ? grid.filter(row.index - 1, row.index - 1) : negated(grid.filter(0, grid.count - 1));
}

const char* specialName(const Row& row)
{
    constexpr std::array rules{PCLENS_TEXT("[small]"), PCLENS_TEXT("[thread set-up]"),
                               PCLENS_TEXT("[never waited or moved a byte]"), PCLENS_TEXT("[short calls]")};
    if (row.kind == RowKind::Rule)
        return rules.at(row.index);
    return row.kind == RowKind::Folded ? PCLENS_TEXT("[insignificant]")
                                       : PCLENS_TEXT("[more callers: filter to see them]");
}

} // namespace

std::string RowLabel::title() const
{
    return withPlace(name, place);
}

std::string RowLabel::shortTitle(Key key, size_t room) const
{
    return withPlace(shortName(key, name, room), place);
}

std::string nameOf(const Table& table, RowId row)
{
    if (row == totalRow)
        return PCLENS_TEXT("[total]");
    const RowFacts facts(table, row);
    if (facts.row.kind != RowKind::Plain)
        return std::string(specialName(facts.row));
    const uint32_t index = facts.row.index;
    switch (facts.row.key) {
    case Key::Module: return facts.module();
    case Key::Function: return facts.function().name;
    case Key::File: return facts.file();
    case Key::Line: return facts.frame().file ? fmt::format("{}:{}", facts.file(), facts.frame().line) : facts.file();
    case Key::Pc:
        return facts.location().address == noAddress ? PCLENS_TEXT("[no address]")
                                                     : fmt::format("{:#x}", facts.address());
    case Key::Class: return std::string(instructionClassNames[index]);
    case Key::Thread: return orUnknown(facts.thread().name);
    case Key::Process: return orUnknown(facts.process().name);
    case Key::Source: return sourceName(facts.profile, OriginId(index));
    case Key::Label:
        return facts.thread().labels.empty() ? PCLENS_TEXT("[no labels]") : join(facts.thread().labels, ", ");
    case Key::Cpu: return orUnknown(index > 0 ? std::to_string(index - 1) : "");
    case Key::Slice: break;
    }
    return orUnknown(index > 0 ? ownFilter(facts).text().substr(std::string_view("time=").size()) : "");
}

RowLabel labelOf(const Table& table, RowId row)
{
    RowLabel label{nameOf(table, row)};
    if (row == totalRow || table.rows[row].kind != RowKind::Plain)
        return label;
    const RowFacts facts(table, row);
    const Key key = facts.row.key;
    if (key < Key::Class && facts.row.oneModule)
        label.module = facts.module();
    if (key == Key::Function) {
        label.file = facts.function().file;
        label.place = placeOf(table.dataset, facts.frame().function);
    }
    if (key == Key::Thread || key == Key::Process) {
        if (const int32_t id = key == Key::Thread ? facts.thread().tid : facts.process().pid; id >= 0)
            label.id = std::to_string(id);
        if (const OriginId origin = facts.process().origin)
            label.source = facts.profile.origins[origin];
    }
    if (key == Key::Pc && facts.location().address != noAddress) {
        label.function = withPlace(facts.function().name, placeOf(table.dataset, facts.frame().function));
        const uint64_t address = facts.address();
        if (const Routine* routine = facts.code.routineAt(facts.moduleId(), address))
            label.instruction = isa::disassemble(
                routine->architecture, std::span(routine->bytes).subspan(address - routine->address), address);
    }
    return label;
}

PcFilter filterOf(const Table& table, RowId row)
{
    PcFilter filter;
    const bool nested = table.query.shape == Shape::Self;
    for (; row != totalRow; row = nested ? table.rows[row].parent : totalRow) {
        if (table.rows[row].kind != RowKind::Plain)
            continue;
        for (const PcFilter& part : both(ownFilter({table, row}), {}).operands) {
            if (std::ranges::count(filter.operands, part.text(), &PcFilter::text) == 0)
                filter.operands.push_back(part);
        }
    }
    return filter;
}

PcFilter functionFilterOf(const Table& table, RowId row)
{
    return functionFilter({table, row});
}

} // namespace pclens
