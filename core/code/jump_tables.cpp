#include "core/code/jump_tables.h"

#include "core/code/decoded_routine.h"
#include "core/code/operation.h"

#include <algorithm>

namespace pclens::isa {
namespace {

constexpr size_t mostCases = 4096;
constexpr size_t mostTables = 512;
/// How far before a jump its target is worked out and its index checked, in instructions.
constexpr size_t nearby = 16;
/// The table's address may be loaded ahead of a loop.
constexpr size_t farAway = 4000;

/// A jump goes to `base` plus `factor` times one of the entries.
struct CaseTable {
    uint64_t from = 0;
    uint64_t base = 0;
    uint64_t factor = 0;
    uint64_t address = 0;
    size_t entrySize = 0;
    bool isSigned = false;
    std::optional<size_t> count{};
};

/// Nearly all routines have no indirect jump, and this is much quicker than decoding them.
bool mayJumpIndirectly(const Routine& routine)
{
    return routine.architecture == Architecture::AArch64 ||
           std::ranges::adjacent_find(routine.bytes, [](uint8_t opcode, uint8_t operand) {
               return opcode == 0xFF && (operand == 0x24 || (operand & 0xF8U) == 0xE0);
           }) != routine.bytes.end();
}

/// Follows values backwards in the order of the addresses. What that gets wrong lists no instructions, and is dropped.
class TableFinder {
public:
    explicit TableFinder(const Routine& routine)
        : routine_(routine), decoded_(routine), operations_(decoded_.instructions().size())
    {
    }

    [[nodiscard]] const DecodedRoutine& decoded() const { return decoded_; }

    std::optional<CaseTable> tableOf(size_t jump)
    {
        CaseTable table{decoded_.instructions()[jump].address};
        Register target = 0;
        while (target < reg::none && !at(jump).reads[target])
            ++target;
        return add(table, {.first = target}, jump, 1, 0) && table.entrySize > 0 ? std::optional(table) : std::nullopt;
    }

private:
    const Operation& at(size_t index)
    {
        const uint64_t address = decoded_.instructions()[index].address;
        if (!operations_[index])
            operations_[index] = operationOf(routine_.architecture,
                                             std::span(routine_.bytes).subspan(address - routine_.address), address);
        return *operations_[index];
    }

    /// Passes over the pops with which a path that returns restores the register.
    std::optional<size_t> writerOf(Register name, size_t before)
    {
        bool returns = false;
        for (size_t index = before; index-- > before - std::min(before, farAway);) {
            const Instruction& instruction = decoded_.instructions()[index];
            if (instruction.classes.intersects({InstructionClass::Branch, InstructionClass::Return}))
                returns = instruction.classes.has(InstructionClass::Return);
            if (!returns && at(index).writes[name])
                return index;
        }
        return std::nullopt;
    }

    /// Adds `factor` times `value`, as it is at the instruction `index`, to the table's formula.
    bool add(CaseTable& table, const Linear& value, size_t index, uint64_t factor, int depth)
    {
        table.base += factor * static_cast<uint64_t>(value.constant);
        for (const auto& [name, times] :
             {std::pair(value.first, value.firstFactor), {value.second, value.secondFactor}}) {
            const uint64_t own = factor * static_cast<uint64_t>(times);
            if (name == reg::none || (name == reg::memory && addLoad(table, index, own, depth)))
                continue;
            const std::optional<size_t> writer =
                name != reg::memory && depth < 6 ? writerOf(name, index) : std::nullopt;
            if (!writer)
                return false;
            const Operation& operation = at(*writer);
            table.isSigned = table.isSigned || operation.extendsSign;
            const bool isSum = operation.sum && operation.target == name;
            if (!add(table, isSum ? *operation.sum : Linear{.first = reg::memory}, *writer, own, depth + 1))
                return false;
        }
        return true;
    }

    bool addLoad(CaseTable& table, size_t load, uint64_t factor, int depth)
    {
        const Operation& operation = at(load);
        if (!operation.address || table.entrySize > 0 || operation.bytes > sizeof(uint64_t))
            return false;
        // Either register may be the index, and unoptimised code scales it beforehand.
        const Linear& address = *operation.address;
        for (const auto& [base, index] : {std::pair(address.first, address.second), {address.second, address.first}}) {
            CaseTable start;
            if (index == reg::none || !add(start, {.first = base, .constant = address.constant}, load, 1, depth + 2) ||
                start.entrySize > 0)
                continue;
            table.address = start.base;
            table.factor = factor;
            table.entrySize = operation.bytes;
            table.count = boundOf(index, load);
            return true;
        }
        return false;
    }

    std::optional<size_t> boundOf(Register index, size_t load)
    {
        RegisterSet copies;
        copies.set(index);
        for (size_t earlier = load; earlier-- > load - std::min(load, nearby);) {
            const Operation& operation = at(earlier);
            if (operation.kind == Operation::Kind::Compare && (operation.reads & copies).any())
                return std::clamp<int64_t>(operation.compared, 0, mostCases) + 1;
            if ((operation.writes & copies).any())
                copies = (copies & ~operation.writes) | (operation.latency == 0 ? operation.reads : RegisterSet());
        }
        return std::nullopt;
    }

    const Routine& routine_;
    DecodedRoutine decoded_;
    std::vector<std::optional<Operation>> operations_;
};

uint64_t targetOf(const CaseTable& table, std::string_view entry)
{
    uint64_t value = table.isSigned && (static_cast<uint8_t>(entry.back()) & 0x80U) != 0 ? ~uint64_t{0} : 0;
    for (const char byte : entry | std::views::reverse)
        value = value << 8U | static_cast<uint8_t>(byte);
    return table.base + table.factor * value;
}

} // namespace

std::vector<TableJump> readJumpTables(const Routine& routine, const ReadBytes& read)
{
    if (!routine.whole || !mayJumpIndirectly(routine))
        return {};
    TableFinder finder(routine);
    std::vector<CaseTable> tables;
    for (size_t index = 0, tried = 0; index < finder.decoded().instructions().size() && tried < mostTables; ++index) {
        if (!finder.decoded().instructions()[index].jumpsIndirectly())
            continue;
        ++tried;
        // Any small number would pass for an entry, so such a table needs a bound.
        if (const std::optional<CaseTable> table = finder.tableOf(index);
            table && (table->count || table->entrySize >= 4))
            tables.push_back(*table);
    }

    std::vector<TableJump> jumps;
    for (const CaseTable& table : tables) {
        uint64_t size = table.count.value_or(mostCases) * table.entrySize;
        for (const CaseTable& other : tables)
            size = other.address > table.address ? std::min(size, other.address - table.address) : size;
        const std::string entries = read(table.address, size);
        for (size_t offset = 0; offset + table.entrySize <= entries.size(); offset += table.entrySize) {
            const uint64_t to = targetOf(table, std::string_view(entries).substr(offset, table.entrySize));
            // A case may lie in the function's cold part.
            const bool mayBeCold = table.count && to - routine.address >= routine.bytes.size();
            if (!mayBeCold && !finder.decoded().indexAt(to))
                break;
            jumps.push_back({table.from, to});
        }
    }
    std::ranges::sort(jumps);
    jumps.erase(std::ranges::unique(jumps).begin(), jumps.end());
    return jumps;
}

} // namespace pclens::isa
