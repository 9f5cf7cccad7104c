#include "core/symbols/line_table.h"

#include <dwarf.h>

#include <algorithm>

namespace pclens::symbols {
namespace {

using State = LineTable::State;
using Row = LineTable::Row;

constexpr size_t rowsInStretch = 128;

/// Ends the open row at the current address, and returns it unless it is empty or discarded.
[[gnu::always_inline]] inline std::optional<Row> emit(State& state)
{
    const std::optional<Row> ended = std::exchange(
        state.open,
        Row{{state.address, state.address}, static_cast<uint32_t>(state.file), static_cast<uint32_t>(state.line)});
    if (!ended || state.discarded || ended->range.start >= state.address)
        return std::nullopt;
    return Row{{ended->range.start, state.address}, ended->file, ended->line};
}

std::optional<Row> runExtended(const LineHeader& header, State& state)
{
    const uint64_t size = state.program.unsignedLeb();
    ByteCursor operands = state.program.part(size);
    const uint64_t opcode = operands.fixed(1);
    if (opcode == DW_LNE_set_address) {
        state.address = operands.fixed(size - 1);
        state.discarded = !header.elf.isCode(state.address) || (state.open && state.discarded);
    } else if (opcode == DW_LNE_end_sequence) {
        const std::optional<Row> last = emit(state);
        state = {state.program};
        return last;
    }
    return std::nullopt;
}

[[gnu::always_inline]] inline std::optional<Row> runOne(const LineHeader& header, State& state)
{
    ByteCursor& program = state.program;
    const uint32_t opcode = program.byte();
    if (opcode == 0)
        return runExtended(header, state);
    const auto special = [&](uint32_t code) {
        const auto adjusted = static_cast<uint8_t>(code - header.opcodeBase);
        const auto range = static_cast<uint8_t>(header.lineRange);
        return std::div_t{adjusted / range, adjusted % range};
    };
    if (opcode >= header.opcodeBase) {
        const std::div_t advance = special(opcode);
        state.address += static_cast<uint64_t>(advance.quot) * header.instructionSize;
        state.line += header.lineBase + static_cast<uint64_t>(advance.rem);
        return emit(state);
    }
    switch (opcode) {
    case DW_LNS_copy: return emit(state);
    case DW_LNS_advance_pc: state.address += program.unsignedLeb() * header.instructionSize; break;
    case DW_LNS_advance_line: state.line += program.signedLeb(); break;
    case DW_LNS_set_file: state.file = program.unsignedLeb(); break;
    case DW_LNS_const_add_pc: state.address += static_cast<uint64_t>(special(255).quot) * header.instructionSize; break;
    case DW_LNS_fixed_advance_pc: state.address += program.fixed(2); break;
    default:
        for (int i = 0; opcode <= header.operandCounts.size() && i < header.operandCounts[opcode - 1]; ++i)
            program.unsignedLeb();
    }
    return std::nullopt;
}

/// The state machine of section 6.2 in DWARF 5. It runs up to the next row, if there is one.
std::optional<Row> nextRow(const LineHeader& header, State& state)
{
    while (!state.program.atEnd()) {
        if (const std::optional<Row> row = runOne(header, state))
            return row;
    }
    return std::nullopt;
}

/// A field of an entry in one of DWARF 5's lists: a text or a number.
std::pair<std::string_view, uint64_t> readField(const LineHeader& header, ByteCursor& in, uint64_t form)
{
    switch (form) {
    case DW_FORM_string: return {in.terminated(), 0};
    case DW_FORM_line_strp:
    case DW_FORM_strp: {
        const Section* section = header.elf.debugSection(form == DW_FORM_strp ? "str" : "line_str");
        ByteCursor texts(section ? section->bytes() : "", false);
        texts.take(in.fixed(header.offsetSize));
        return {texts.terminated(), 0};
    }
    case DW_FORM_udata: return {"", in.unsignedLeb()};
    case DW_FORM_data1: return {"", in.fixed(1)};
    case DW_FORM_data2: return {"", in.fixed(2)};
    case DW_FORM_data4: return {"", in.fixed(4)};
    case DW_FORM_data8: return {"", in.fixed(8)};
    case DW_FORM_data16: in.take(16); break;
    case DW_FORM_block: in.take(in.unsignedLeb()); break;
    default: in.take(UINT64_MAX); // Nothing says how long it is.
    }
    return {};
}

/// Each path with the number of its folder.
std::vector<std::pair<std::string_view, uint64_t>> readList(const LineHeader& header, ByteCursor& in)
{
    std::vector<std::pair<uint64_t, uint64_t>> fields(in.fixed(1));
    for (auto& [content, form] : fields) {
        content = in.unsignedLeb();
        form = in.unsignedLeb();
    }
    std::vector<std::pair<std::string_view, uint64_t>> entries;
    for (uint64_t count = in.unsignedLeb(); count > 0 && !in.atEnd() && !fields.empty(); --count) {
        auto& entry = entries.emplace_back();
        for (const auto& [content, form] : fields) {
            const auto [text, number] = readField(header, in, form);
            entry = {content == DW_LNCT_path ? text : entry.first,
                     content == DW_LNCT_directory_index ? number : entry.second};
        }
    }
    return entries;
}

} // namespace

LineHeader::LineHeader(const ElfFile& file, uint64_t offset) : elf(file)
{
    const Section* section = file.debugSection("line");
    ByteCursor all(section ? section->bytes() : "", file.bigEndian());
    all.take(offset);
    const uint64_t length = all.fixed(4);
    offsetSize = length == UINT32_MAX ? 8 : 4;
    ByteCursor unit = all.part(length == UINT32_MAX ? all.fixed(8) : length);
    version = unit.fixed(2);
    if (version < 2 || version > 5)
        return;
    unit.take(version == 5 ? 2 : 0);
    lists = unit.part(unit.fixed(offsetSize));
    instructionSize = lists.fixed(1);
    lists.take(version >= 4 ? 2 : 1);
    lineBase = (lists.fixed(1) ^ 0x80U) - 0x80U;
    lineRange = lists.fixed(1);
    opcodeBase = lists.fixed(1);
    operandCounts = lists.take(opcodeBase - 1);
    if (lineRange != 0)
        program = unit;
}

std::vector<LineHeader::File> LineHeader::files(std::string_view unitFolder) const
{
    ByteCursor in = lists;
    std::vector<std::pair<std::string_view, uint64_t>> folders{{unitFolder, 0}};
    std::vector<std::pair<std::string_view, uint64_t>> names(1);
    if (version == 5) {
        folders = readList(*this, in);
        names = readList(*this, in);
    } else {
        for (std::string_view folder = in.terminated(); !folder.empty(); folder = in.terminated())
            folders.emplace_back(folder, 0);
        for (std::string_view name = in.terminated(); !name.empty(); name = in.terminated()) {
            names.emplace_back(name, in.unsignedLeb());
            in.unsignedLeb(); // its time
            in.unsignedLeb(); // its size
        }
    }
    std::vector<File> all;
    all.reserve(names.size());
    for (const auto& [name, folder] : names)
        all.push_back({folder < folders.size() ? folders[folder].first : "", name});
    return all;
}

LineTable::LineTable(const ElfFile& file, uint64_t offset) : header_(file, offset)
{
    std::vector<RangeMap::Entry> entries;
    State state{header_.program};
    for (State before = state; const std::optional<Row> row = nextRow(header_, state); before = state) {
        if (entries.empty() || entries.back().range.end != row->range.start ||
            stretches_.back().count == rowsInStretch) {
            entries.push_back({row->range, static_cast<uint32_t>(stretches_.size())});
            stretches_.push_back({before});
        }
        entries.back().range.end = row->range.end;
        ++stretches_.back().count;
    }
    map_ = RangeMap(std::move(entries));
}

LineTable::Row LineTable::at(uint64_t address)
{
    const RangeMap::Entry entry = map_.at(address);
    if (entry.value == RangeMap::none)
        return {entry.range};
    Stretch& stretch = stretches_[entry.value];
    if (stretch.rows.empty()) {
        stretch.rows.resize(stretch.count);
        std::ranges::generate(stretch.rows, [&] { return *nextRow(header_, stretch.start); });
    }
    const Row& row = *std::ranges::upper_bound(stretch.rows, address, {}, [](const Row& one) { return one.range.end; });
    return {row.range.within(entry.range), row.file, row.line};
}

} // namespace pclens::symbols
