#include "core/symbols/debug_info.h"

#include "core/support/text.h"
#include "core/symbols/go_table.h"
#include "core/symbols/line_table.h"
#include "core/symbols/split_unit.h"
#include "core/symbols/unit_functions.h"

#include <dwarf.h>
#include <elfutils/libdwelf.h>

#include <algorithm>

namespace pclens::symbols {
namespace {

using DwarfHandle = std::unique_ptr<Dwarf, int (*)(Dwarf*)>;
constexpr uint32_t none = RangeMap::none;

DwarfHandle openDwarf(const ElfFile& file)
{
    file.unpackDebugSections();
    return {dwarf_begin_elf(file.handle(), DWARF_C_READ, nullptr), dwarf_end};
}

std::optional<uint64_t> number(Dwarf_Die die, unsigned name)
{
    Dwarf_Attribute attribute{};
    Dwarf_Word value = 0;
    return dwarf_formudata(dwarf_attr(&die, name, &attribute), &value) == 0 ? std::optional(value) : std::nullopt;
}

/// Leaves out what the linker discarded, which it moves to address 0 or 1 or to the very end.
std::vector<Range> liveRanges(Dwarf_Die die, const ElfFile& file)
{
    std::vector<Range> ranges;
    Dwarf_Addr base = 0;
    Range range;
    for (ptrdiff_t next = 0; (next = dwarf_ranges(&die, next, &base, &range.start, &range.end)) > 0;) {
        if (range.start < range.end && file.isCode(range.start))
            ranges.push_back(range);
    }
    return ranges;
}

/// What the units of one file share.
struct Shared {
    const ElfFile& file;
    SplitUnits splitUnits{file};
    DwarfNames names{};
    SourceFiles files{};
    std::set<DwarfGap> gaps{};
};

/// One compilation unit. A single walk over it is far cheaper than dwarf_getscopes for each address.
class Unit {
public:
    Unit(Dwarf_Die die, Shared& shared)
        : unit_(die.cu), files_(shared.files),
          functions_(shared.names, shared.files, [this, die, &shared] { placeByLines(liveRanges(die, shared.file)); })
    {
        if (const auto offset = number(die, DW_AT_stmt_list))
            lines_ = LineTable(shared.file, *offset);
        uint8_t type = 0;
        dwarf_cu_info(die.cu, nullptr, &type, nullptr, nullptr, nullptr, nullptr, nullptr);
        const std::optional<Dwarf_Die> split = type == DW_UT_skeleton ? shared.splitUnits.open(die) : std::nullopt;
        if (split)
            files_.pair(split->cu, die.cu);
        else if (type == DW_UT_skeleton)
            shared.gaps.insert(shared.splitUnits.whyNotOpened(die));
        findCalls(split.value_or(die), shared.file);
    }

    [[nodiscard]] SourcePlace at(uint64_t address)
    {
        const LineTable::Row row = lines_.at(address);
        const RangeMap::Entry innermost = callMap_.at(address);
        SourcePlace place{row.range.within(innermost.range), {files_.path(unit_, row.file), row.line}};
        for (uint32_t index = innermost.value; index != none; index = calls_[index].parent) {
            Call& call = calls_[index];
            if (!call.described.function)
                call.described = {siteOf(call), &functions_.describe(call.function)};
            place.calls.push_back(call.described);
        }
        std::ranges::reverse(place.calls);
        return place;
    }

    [[nodiscard]] const Definition* functionAt(uint64_t address)
    {
        const uint32_t function = functionMap_.at(address).value;
        return function == none ? nullptr : &functions_.describe(function);
    }

private:
    struct Call {
        Dwarf_Die die{};
        uint32_t parent = none;
        uint32_t function = none;
        InlinedCall described{};
    };

    struct Visit {
        Dwarf_Die die{};
        uint32_t call = none; ///< That it lies in.
        bool live = false;    ///< It lies in a function that has code.
    };

    struct Found {
        std::vector<RangeMap::Entry> calls{};
        std::vector<RangeMap::Entry> functions{};
    };

    void findCalls(Dwarf_Die root, const ElfFile& file)
    {
        Found found;
        std::vector<Visit> pending{{root}};
        while (!pending.empty()) {
            Visit parent = pending.back();
            pending.pop_back();
            Visit child;
            for (int end = dwarf_child(&parent.die, &child.die); end == 0;
                 end = dwarf_siblingof(&child.die, &child.die)) {
                child.call = parent.call;
                child.live = parent.live;
                if (enter(child, file, found))
                    pending.push_back(child);
            }
        }
        callMap_ = RangeMap(std::move(found.calls));
        functionMap_ = RangeMap(std::move(found.functions));
    }

    /// Notes what `visit` contributes, and says whether its children may hold code.
    bool enter(Visit& visit, const ElfFile& file, Found& found)
    {
        switch (dwarf_tag(&visit.die)) {
        case DW_TAG_subprogram: {
            if (dwarf_hasattr(&visit.die, DW_AT_declaration) && !dwarf_haschildren(&visit.die))
                return false;
            const std::vector<Range> ranges = liveRanges(visit.die, file);
            visit.call = none;
            visit.live = !ranges.empty();
            for (const Range range : ranges)
                found.functions.push_back({range, functions_.add(visit.die, range.start)});
            return true;
        }
        case DW_TAG_inlined_subroutine:
            if (!visit.live)
                return false;
            // A call comes after those around it, so the innermost has the highest value.
            calls_.push_back({visit.die, visit.call, functions_.add(visit.die, 0)});
            visit.call = static_cast<uint32_t>(calls_.size() - 1);
            for (const Range range : liveRanges(visit.die, file))
                found.calls.push_back({range, visit.call});
            return true;
        case DW_TAG_namespace:
        case DW_TAG_module:
        case DW_TAG_class_type:
        case DW_TAG_structure_type:
        case DW_TAG_union_type:
        case DW_TAG_enumeration_type:
        case DW_TAG_lexical_block:
        case DW_TAG_try_block:
        case DW_TAG_catch_block: return true;
        default: return false;
        }
    }

    SourceLine siteOf(const Call& call)
    {
        return {files_.path(unit_, number(call.die, DW_AT_call_file).value_or(none)),
                static_cast<uint32_t>(number(call.die, DW_AT_call_line).value_or(0))};
    }

    /// An inlined function lies where its own instructions and its calls do.
    void placeByLines(const std::vector<Range>& ranges)
    {
        for (const Range range : ranges) {
            for (uint64_t address = range.start; address < range.end;) {
                const RangeMap::Entry call = callMap_.at(address);
                const LineTable::Row row = call.value == none ? LineTable::Row{call.range} : lines_.at(address);
                if (call.value != none)
                    functions_.addLine(calls_[call.value].function, files_.path(unit_, row.file), row.line);
                address = std::max(address + 1, row.range.within(call.range).end);
            }
        }
        for (const Call& call : calls_) {
            if (const SourceLine site = siteOf(call); call.parent != none)
                functions_.addLine(calls_[call.parent].function, site.file, site.line);
        }
    }

    Dwarf_CU* unit_;
    SourceFiles& files_;
    LineTable lines_;
    std::vector<Call> calls_;
    RangeMap callMap_;
    UnitFunctions functions_;
    RangeMap functionMap_;
};

class LibdwInfo final : public DebugInfo {
public:
    explicit LibdwInfo(const ElfFile& file) : file_(file), dwarf_(openDwarf(file)) {}

    void load(const SymbolOptions& options)
    {
        if (!dwarf_ || !attachAlternate(options)) {
            shared_.gaps.insert(dwarf_ && !alternateFile_ ? DwarfGap::NoAlternate : DwarfGap::Unreadable);
            return;
        }
        // Clang writes no .debug_aranges, so the units themselves are asked.
        Dwarf_CU* unit = nullptr;
        Dwarf_Die die{};
        uint8_t type = 0;
        while (dwarf_get_units(dwarf_.get(), unit, &unit, nullptr, &type, &die, nullptr) == 0) {
            if (type == DW_UT_compile || type == DW_UT_skeleton)
                dies_.push_back(die);
        }
        // Of the units that claim a shared inline function, the linker kept the first one's copy.
        std::ranges::reverse(dies_);
        std::vector<RangeMap::Entry> entries;
        for (uint32_t index = 0; index < dies_.size(); ++index) {
            for (const Range range : liveRanges(dies_[index], file_))
                entries.push_back({range, index});
        }
        unitMap_ = RangeMap(std::move(entries));
        units_.resize(dies_.size());
        if (dies_.empty())
            shared_.gaps.insert(DwarfGap::Unreadable);
    }

    SourcePlace at(uint64_t address) override
    {
        const RangeMap::Entry entry = unitMap_.at(address);
        if (entry.value == none)
            return {entry.range};
        SourcePlace place = unitNumbered(entry.value).at(address);
        place.range = place.range.within(entry.range);
        return place;
    }

    const Definition* functionAt(uint64_t address) override
    {
        const uint32_t index = unitMap_.at(address).value;
        return index == none ? nullptr : unitNumbered(index).functionAt(address);
    }

    [[nodiscard]] const std::set<DwarfGap>& gaps() const override { return shared_.gaps; }

private:
    Unit& unitNumbered(uint32_t index)
    {
        std::unique_ptr<Unit>& unit = units_[index];
        if (!unit)
            unit = std::make_unique<Unit>(dies_[index], shared_);
        return *unit;
    }

    /// Left to itself, libdw would take any file of the linked name without checking its build id.
    bool attachAlternate(const SymbolOptions& options)
    {
        const char* name = nullptr;
        const void* id = nullptr;
        const ssize_t length = dwelf_dwarf_gnu_debugaltlink(dwarf_.get(), &name, &id);
        if (length <= 0)
            return length == 0;
        alternateFile_ = findAlternate(
            file_, name, hexadecimal({static_cast<const char*>(id), static_cast<size_t>(length)}), options);
        if (alternateFile_)
            alternate_ = openDwarf(*alternateFile_);
        if (alternate_)
            dwarf_setalt(dwarf_.get(), alternate_.get());
        return alternate_ != nullptr;
    }

    const ElfFile& file_;
    std::unique_ptr<ElfFile> alternateFile_;
    DwarfHandle alternate_{nullptr, dwarf_end};
    DwarfHandle dwarf_;
    std::vector<Dwarf_Die> dies_;
    std::vector<std::unique_ptr<Unit>> units_;
    RangeMap unitMap_;
    Shared shared_{file_};
};

} // namespace

std::unique_ptr<DebugInfo> DebugInfo::open(const ElfFile& file, const SymbolOptions& options)
{
    if (!file.debugSection("info") && hasGoTable(file))
        return openGoLines(file);
    auto info = std::make_unique<LibdwInfo>(file);
    info->load(options);
    return info;
}

} // namespace pclens::symbols
