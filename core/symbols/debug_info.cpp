#include "core/symbols/debug_info.h"

#include "core/support/hash.h"
#include "core/support/text.h"
#include "core/symbols/dwarf_names.h"
#include "core/symbols/line_table.h"
#include "core/symbols/split_unit.h"

#include <dwarf.h>
#include <elfutils/libdwelf.h>

#include <algorithm>
#include <filesystem>

namespace pclens::symbols {
namespace {

using DwarfHandle = std::unique_ptr<Dwarf, int (*)(Dwarf*)>;
constexpr uint32_t none = RangeMap::none;

DwarfHandle openDwarf(const ElfFile& file)
{
    return {dwarf_begin_elf(file.handle(), DWARF_C_READ, nullptr), dwarf_end};
}

std::optional<uint64_t> number(Dwarf_Die die, unsigned name)
{
    Dwarf_Attribute attribute{};
    Dwarf_Word value = 0;
    return dwarf_formudata(dwarf_attr(&die, name, &attribute), &value) == 0 ? std::optional(value) : std::nullopt;
}

Dwarf_Die originOf(Dwarf_Die die)
{
    Dwarf_Attribute attribute{};
    Dwarf_Die origin{};
    return dwarf_formref_die(dwarf_attr(&die, DW_AT_abstract_origin, &attribute), &origin) ? origin : die;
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

/// One compilation unit. A single walk over it is far cheaper than dwarf_getscopes for each address.
class Unit {
public:
    Unit(Dwarf_Die die, const ElfFile& file, SplitUnits& splitUnits) : folder_(textAttribute(die, DW_AT_comp_dir))
    {
        size_t fileCount = 0;
        if (const auto offset = number(die, DW_AT_stmt_list);
            offset && dwarf_getsrcfiles(&die, &files_, &fileCount) == 0) {
            lines_ = LineTable(file, *offset);
            paths_.resize(fileCount);
        }
        uint8_t type = 0;
        dwarf_cu_info(die.cu, nullptr, &type, nullptr, nullptr, nullptr, nullptr, nullptr);
        const std::optional<Dwarf_Die> split = type == DW_UT_skeleton ? splitUnits.open(die) : std::nullopt;
        lacksSplit_ = type == DW_UT_skeleton && !split;
        findCalls(split.value_or(die), file);
    }

    [[nodiscard]] bool lacksSplit() const { return lacksSplit_; }

    [[nodiscard]] SourcePlace at(uint64_t address, DwarfNames& names)
    {
        const LineTable::Row row = lines_.at(address);
        const RangeMap::Entry innermost = callMap_.at(address);
        SourcePlace place{row.range.within(innermost.range), {path(row.file), row.line}};
        for (uint32_t index = innermost.value; index != none; index = calls_[index].parent) {
            Call& call = calls_[index];
            if (call.described.name.empty())
                call.described = describe(call.die, names);
            place.calls.push_back(call.described);
        }
        std::ranges::reverse(place.calls);
        return place;
    }

private:
    struct Call {
        Dwarf_Die die{};
        uint32_t parent = none;
        InlinedCall described{};
    };

    struct Visit {
        Dwarf_Die die{};
        uint32_t call = none; ///< That it lies in.
        bool live = false;    ///< It lies in a function that has code.
    };

    void findCalls(Dwarf_Die root, const ElfFile& file)
    {
        std::vector<RangeMap::Entry> entries;
        std::vector<Visit> pending{{root}};
        while (!pending.empty()) {
            Visit parent = pending.back();
            pending.pop_back();
            Visit child;
            for (int end = dwarf_child(&parent.die, &child.die); end == 0;
                 end = dwarf_siblingof(&child.die, &child.die)) {
                child.call = parent.call;
                child.live = parent.live;
                if (enter(child, file, entries))
                    pending.push_back(child);
            }
        }
        callMap_ = RangeMap(std::move(entries));
    }

    /// Notes what `visit` contributes, and says whether its children may hold code.
    bool enter(Visit& visit, const ElfFile& file, std::vector<RangeMap::Entry>& entries)
    {
        switch (dwarf_tag(&visit.die)) {
        case DW_TAG_subprogram: {
            if (dwarf_hasattr(&visit.die, DW_AT_declaration) && !dwarf_haschildren(&visit.die))
                return false;
            const std::vector<Range> ranges = liveRanges(visit.die, file);
            visit.call = none;
            visit.live = !ranges.empty();
            if (visit.live)
                outOfLine_.try_emplace(reinterpret_cast<uintptr_t>(originOf(visit.die).addr), ranges.front().start);
            return true;
        }
        case DW_TAG_inlined_subroutine:
            if (!visit.live)
                return false;
            // A call comes after those around it, so the innermost has the highest value.
            calls_.push_back({visit.die, visit.call});
            visit.call = static_cast<uint32_t>(calls_.size() - 1);
            for (const Range range : liveRanges(visit.die, file))
                entries.push_back({range, visit.call});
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

    InlinedCall describe(Dwarf_Die call, DwarfNames& names)
    {
        const Dwarf_Die origin = originOf(call);
        const std::string_view mangled = linkageName(origin);
        const auto copy = outOfLine_.find(reinterpret_cast<uintptr_t>(origin.addr));
        return {{path(number(call, DW_AT_call_file).value_or(none)),
                 static_cast<uint32_t>(number(call, DW_AT_call_line).value_or(0))},
                names.of(origin),
                mangled.empty() ? textAttribute(origin, DW_AT_name) : mangled,
                copy == outOfLine_.end() ? 0 : copy->second};
    }

    std::string_view path(uint64_t index)
    {
        if (index >= paths_.size())
            return {};
        const char* name = paths_[index].empty() ? dwarf_filesrc(files_, index, nullptr, nullptr) : nullptr;
        if (name && std::string_view(name) != "???") {
            // libdw has already put a relative compilation folder in front, where it applies.
            const std::filesystem::path base = folder_.starts_with('/') ? folder_ : "";
            paths_[index] = (base / name).lexically_normal();
        }
        return paths_[index];
    }

    std::string_view folder_;
    Dwarf_Files* files_ = nullptr;
    std::vector<std::string> paths_;
    LineTable lines_;
    std::vector<Call> calls_;
    RangeMap callMap_;
    FlatMap<uintptr_t, uint64_t> outOfLine_;
    bool lacksSplit_ = false;
};

class LibdwInfo final : public DebugInfo {
public:
    explicit LibdwInfo(const ElfFile& file) : file_(file), dwarf_(openDwarf(file)) {}

    bool load(const SymbolOptions& options)
    {
        if (!dwarf_ || !attachAlternate(options))
            return false;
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
        return true;
    }

    SourcePlace at(uint64_t address) override
    {
        const RangeMap::Entry entry = unitMap_.at(address);
        if (entry.value == none)
            return {entry.range};
        std::unique_ptr<Unit>& unit = units_[entry.value];
        if (!unit)
            unit = std::make_unique<Unit>(dies_[entry.value], file_, splitUnits_);
        SourcePlace place = unit->at(address, names_);
        place.range = place.range.within(entry.range);
        return place;
    }

    [[nodiscard]] bool lacksSplitUnit() const override
    {
        return std::ranges::any_of(units_, [](const auto& unit) { return unit && unit->lacksSplit(); });
    }

private:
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
    SplitUnits splitUnits_{file_};
    DwarfNames names_;
};

} // namespace

std::unique_ptr<DebugInfo> DebugInfo::open(const ElfFile& file, const SymbolOptions& options)
{
    auto info = std::make_unique<LibdwInfo>(file);
    return info->load(options) ? std::move(info) : nullptr;
}

} // namespace pclens::symbols
