#include "core/symbols/line_table.h"

#include "core/symbols/byte_cursor.h"

#include <dwarf.h>

namespace pclens::symbols {
namespace {

/// The state machine of section 6.2 in DWARF 5, less the registers that a profile has no use for.
class LineMachine {
public:
    LineMachine(const ElfFile& elf, ByteCursor header, uint64_t version) : elf_(elf), instructionSize_(header.fixed(1))
    {
        header.take(version >= 4 ? 2 : 1);
        lineBase_ = (header.fixed(1) ^ 0x80U) - 0x80U;
        lineRange_ = header.fixed(1);
        opcodeBase_ = header.fixed(1);
        operandCounts_ = header.take(opcodeBase_ - 1);
    }

    std::vector<LineTable::Row> run(ByteCursor program) &&
    {
        while (!program.atEnd() && lineRange_ != 0) {
            const uint64_t opcode = program.fixed(1);
            if (opcode == 0) {
                extended(program);
            } else if (opcode < opcodeBase_) {
                standard(opcode, program);
            } else {
                address_ += (opcode - opcodeBase_) / lineRange_ * instructionSize_;
                line_ += lineBase_ + (opcode - opcodeBase_) % lineRange_;
                emit();
            }
        }
        return std::move(rows_);
    }

private:
    void emit()
    {
        if (open_ && !discarded_ && open_->range.start < address_)
            rows_.push_back({{open_->range.start, address_}, open_->file, open_->line});
        open_ = LineTable::Row{{address_, address_}, static_cast<uint32_t>(file_), static_cast<uint32_t>(line_)};
    }

    void extended(ByteCursor& program)
    {
        const uint64_t size = program.unsignedLeb();
        ByteCursor operands = program.part(size);
        const uint64_t opcode = operands.fixed(1);
        if (opcode == DW_LNE_set_address) {
            address_ = operands.fixed(size - 1);
            discarded_ = !elf_.isCode(address_) || (open_ && discarded_);
        } else if (opcode == DW_LNE_end_sequence) {
            emit();
            open_.reset();
            discarded_ = true;
            address_ = 0;
            file_ = 1;
            line_ = 1;
        }
    }

    void standard(uint64_t opcode, ByteCursor& program)
    {
        switch (opcode) {
        case DW_LNS_copy: emit(); break;
        case DW_LNS_advance_pc: address_ += program.unsignedLeb() * instructionSize_; break;
        case DW_LNS_advance_line: line_ += program.signedLeb(); break;
        case DW_LNS_set_file: file_ = program.unsignedLeb(); break;
        case DW_LNS_const_add_pc: address_ += (255 - opcodeBase_) / lineRange_ * instructionSize_; break;
        case DW_LNS_fixed_advance_pc: address_ += program.fixed(2); break;
        default:
            for (int i = 0; opcode <= operandCounts_.size() && i < operandCounts_[opcode - 1]; ++i)
                program.unsignedLeb();
        }
    }

    const ElfFile& elf_;
    uint64_t instructionSize_;
    uint64_t lineBase_ = 0;
    uint64_t lineRange_ = 0;
    uint64_t opcodeBase_ = 0;
    std::string_view operandCounts_;
    uint64_t address_ = 0;
    uint64_t file_ = 1;
    uint64_t line_ = 1;
    bool discarded_ = true;
    std::optional<LineTable::Row> open_;
    std::vector<LineTable::Row> rows_;
};

} // namespace

LineTable::LineTable(const ElfFile& file, uint64_t offset)
{
    const Section* section = file.debugSection("line");
    ByteCursor all(section ? section->bytes() : "", file.bigEndian());
    all.take(offset);
    const uint64_t length = all.fixed(4);
    const bool wide = length == UINT32_MAX;
    ByteCursor unit = all.part(wide ? all.fixed(8) : length);
    const uint64_t version = unit.fixed(2);
    if (version < 2 || version > 5)
        return;
    unit.take(version == 5 ? 2 : 0);
    const ByteCursor header = unit.part(unit.fixed(wide ? 8 : 4));
    rows_ = LineMachine(file, header, version).run(unit);

    std::vector<RangeMap::Entry> entries;
    entries.reserve(rows_.size());
    for (const Row& row : rows_)
        entries.push_back({row.range, static_cast<uint32_t>(entries.size())});
    map_ = RangeMap(std::move(entries));
}

LineTable::Row LineTable::at(uint64_t address) const
{
    const RangeMap::Entry entry = map_.at(address);
    if (entry.value == RangeMap::none)
        return {entry.range};
    return {entry.range, rows_[entry.value].file, rows_[entry.value].line};
}

} // namespace pclens::symbols
