#include "core/symbols/debug_info.h"

#include "core/support/parallel.h"
#include "core/support/text.h"
#include "core/symbols/byte_cursor.h"
#include "core/symbols/go_table.h"
#include "core/symbols/line_table.h"
#include "core/symbols/split_unit.h"
#include "core/symbols/unit_functions.h"

#include <dwarf.h>
#include <elfutils/libdwelf.h>

#include <algorithm>

#include <atomic>
#include <deque>

namespace pclens::symbols {
namespace {

constexpr uint32_t none = RangeMap::none;

std::optional<uint64_t> number(Dwarf_Die die, unsigned name)
{
    Dwarf_Attribute attribute{};
    Dwarf_Word value = 0;
    return dwarf_formudata(dwarf_attr(&die, name, &attribute), &value) == 0 ? std::optional(value) : std::nullopt;
}

/// Also for a .dwo file, which libdw opens itself.
std::string_view rangeListsIn(Elf* elf)
{
    for (const Section& section : sectionsOf(elf)) {
        if (section.name.find("debug_rnglists") != std::string_view::npos)
            return section.bytes();
    }
    return {};
}

/// libdw 0.188 follows an entry in the table of range lists unchecked. In 64-bit DWARF one can point before its
/// section.
bool hasWildRanges(Dwarf_Die die, const ElfFile& file)
{
    Dwarf_Attribute ranges{};
    Dwarf_Die unit{};
    uint8_t offsetSize = 0;
    if (!dwarf_diecu(&die, &unit, nullptr, &offsetSize) || offsetSize != 8 ||
        !dwarf_attr(&die, DW_AT_ranges, &ranges) || ranges.form != DW_FORM_rnglistx)
        return false;
    // Without a base in the unit, libdw takes the size of the table's header, or 0 if that is damaged.
    const uint64_t base = number(unit, DW_AT_rnglists_base).value_or(0);
    const std::vector<uint64_t> bases = base > 0 ? std::vector{base} : std::vector<uint64_t>{0, 12, 20};
    const std::string_view own = rangeListsIn(dwarf_getelf(dwarf_cu_getdwarf(die.cu)));
    return std::ranges::any_of(bases, [&](uint64_t start) {
        ByteCursor table(own.empty() ? rangeListsIn(file.handle()) : own, file.bigEndian());
        table.take(start);
        table.take(8 * number(die, DW_AT_ranges).value_or(0));
        return table.fixed(8) >> 62U != 0;
    });
}

/// Leaves out what the linker discarded, which it moves to address 0 or 1 or to the very end.
std::vector<Range> liveRanges(Dwarf_Die die, const ElfFile& file)
{
    std::vector<Range> ranges;
    if (hasWildRanges(die, file))
        return ranges;
    Dwarf_Addr base = 0;
    Range range;
    for (ptrdiff_t next = 0; (next = dwarf_ranges(&die, next, &base, &range.start, &range.end)) > 0;) {
        if (range.start < range.end && file.isCode(range.start))
            ranges.push_back(range);
    }
    return ranges;
}

/// What the units that one thread reads share. libdw's handles are for one thread at a time, so it has its own.
struct Shared {
    const ElfFile& file;
    DwarfHandle alternate{nullptr, dwarf_end};
    DwarfHandle dwarf = file.openDwarf();
    SplitUnits splitUnits{file};
    DwarfNames names{};
    SourceFiles files{};
    std::set<DwarfGap> gaps{};
};

/// One compilation unit. Most of it is types and functions without samples, so it is walked only as far as it is asked
/// about. That is far cheaper than dwarf_getscopes for each address.
class Unit {
public:
    Unit(Dwarf_Die die, Shared& shared)
        : unit_(die.cu), file_(shared.file), files_(shared.files),
          lines_(shared.file, number(die, DW_AT_stmt_list).value_or(UINT64_MAX)),
          functions_(
              shared.names, shared.files, [this] { walkAll(); }, [this, die] { placeByLines(liveRanges(die, file_)); })
    {
        uint8_t type = 0;
        dwarf_cu_info(die.cu, nullptr, &type, nullptr, nullptr, nullptr, nullptr, nullptr);
        const std::optional<Dwarf_Die> split = type == DW_UT_skeleton ? shared.splitUnits.open(die) : std::nullopt;
        if (split)
            files_.pair(split->cu, die.cu);
        else if (type == DW_UT_skeleton)
            shared.gaps.insert(shared.splitUnits.whyNotOpened(die));
        Dwarf_Die root = split.value_or(die);
        const int language = dwarf_srclang(&root);
        isCpp_ =
            language == DW_LANG_C_plus_plus || language == DW_LANG_C_plus_plus_11 || language == DW_LANG_C_plus_plus_14;
        walk({root}, Depth::Functions);
    }

    [[nodiscard]] SourcePlace at(uint64_t address)
    {
        const LineTable::Row row = lines_.at(address);
        const RangeMap::Entry innermost = callAt(address);
        SourcePlace place{row.range.within(innermost.range), {files_.path(unit_, row.file), row.line}};
        for (uint32_t index = innermost.value; index != none; index = calls_[index].parent) {
            if (!calls_[index].described.function) {
                const InlinedCall described{siteOf(calls_[index]), &functions_.describe(calls_[index].function)};
                calls_[index].described = described;
            }
            place.calls.push_back(calls_[index].described);
        }
        std::ranges::reverse(place.calls);
        return place;
    }

    [[nodiscard]] const Definition* functionAt(uint64_t address)
    {
        const uint32_t body = bodyAt(address).value;
        return body == none ? nullptr : &functions_.describe(bodies_[body].function);
    }

private:
    enum class Depth : uint8_t {
        Functions, ///< Not into those with code, nor into what seldom holds any.
        Calls,     ///< Not into the latter.
        All,
    };

    struct Call {
        Dwarf_Die die{};
        uint32_t parent = none;
        uint32_t function = none;
        InlinedCall described{};
    };

    /// A function's out-of-line copy.
    struct Body {
        Dwarf_Die die{};
        const void* end = nullptr; ///< See Visit::end.
        uint32_t function = none;
        bool isWalked = false;
        std::vector<uint32_t> calls{};
        std::optional<RangeMap> callMap{};
    };

    struct Visit {
        Dwarf_Die die{};
        uint32_t body = none; ///< That it lies in, if that has code.
        uint32_t call = none; ///< Likewise.
        /// Where the entry after it starts, or null. In a damaged file that may be among its own children, which would
        /// then be walked once more for each entry around them.
        const void* end = nullptr;
    };

    RangeMap::Entry bodyAt(uint64_t address)
    {
        if (std::exchange(mapped_, bodyRanges_.size()) != bodyRanges_.size())
            bodyMap_ = RangeMap(bodyRanges_);
        if (const RangeMap::Entry body = bodyMap_.at(address); body.value != none || std::exchange(isAllWalked_, true))
            return body;
        walkAll();
        while (!skipped_.empty()) {
            const Visit visit = skipped_.back();
            skipped_.pop_back();
            walk(visit, Depth::All);
        }
        return bodyAt(address);
    }

    RangeMap::Entry callAt(uint64_t address)
    {
        const RangeMap::Entry around = bodyAt(address);
        if (around.value == none)
            return around;
        walkBody(around.value);
        Body& body = bodies_[around.value];
        if (!body.callMap) {
            // A call comes after those around it, so the innermost has the highest value.
            std::vector<RangeMap::Entry> entries;
            for (const uint32_t call : body.calls) {
                for (const Range range : liveRanges(calls_[call].die, file_))
                    entries.push_back({range, call});
            }
            body.callMap.emplace(std::move(entries));
        }
        const RangeMap::Entry call = body.callMap->at(address);
        return {call.range.within(around.range), call.value};
    }

    void walkBody(uint32_t body)
    {
        if (!std::exchange(bodies_[body].isWalked, true))
            walk({bodies_[body].die, body, none, bodies_[body].end}, Depth::Calls);
    }

    void walkAll()
    {
        for (uint32_t body = 0; body < bodies_.size(); ++body)
            walkBody(body);
    }

    void walk(const Visit& start, Depth depth)
    {
        std::vector<Visit> pending{start};
        while (!pending.empty()) {
            Visit parent = pending.back();
            pending.pop_back();
            const auto isInside = [&](const Dwarf_Die& die) { return !parent.end || die.addr < parent.end; };
            Dwarf_Die next{};
            for (bool more = dwarf_child(&parent.die, &next) == 0 && isInside(next); more;) {
                Visit child{next, parent.body, parent.call};
                more = dwarf_siblingof(&next, &next) == 0 && isInside(next);
                child.end = more ? next.addr : parent.end;
                if (enter(child, depth))
                    pending.push_back(child);
            }
        }
    }

    bool enterFunction(Visit& visit, Depth depth)
    {
        visit.body = visit.call = none;
        const std::vector<Range> ranges =
            dwarf_hasattr(&visit.die, DW_AT_declaration) ? std::vector<Range>() : liveRanges(visit.die, file_);
        if (ranges.empty())
            return dwarf_haschildren(&visit.die) != 0;
        visit.body = static_cast<uint32_t>(bodies_.size());
        bodies_.push_back(
            {visit.die, visit.end, functions_.add(visit.die, ranges.front().start), depth != Depth::Functions});
        for (const Range range : ranges)
            bodyRanges_.push_back({range, visit.body});
        return depth != Depth::Functions;
    }

    /// Notes what `visit` contributes, and says whether to go into its children now.
    bool enter(Visit& visit, Depth depth)
    {
        switch (dwarf_tag(&visit.die)) {
        case DW_TAG_subprogram: return enterFunction(visit, depth);
        case DW_TAG_inlined_subroutine:
            if (visit.body == none)
                return false;
            calls_.push_back({visit.die, visit.call, functions_.add(visit.die, 0)});
            visit.call = static_cast<uint32_t>(calls_.size() - 1);
            bodies_[visit.body].calls.push_back(visit.call);
            return true;
        case DW_TAG_class_type:
        case DW_TAG_structure_type:
        case DW_TAG_union_type:
        case DW_TAG_enumeration_type:
            // In C++ the members of a class with a name are only declared in it.
            if (depth != Depth::Functions || !isCpp_ || !dwarf_hasattr(&visit.die, DW_AT_name))
                return true;
            skipped_.push_back(visit);
            return false;
        case DW_TAG_namespace:
        case DW_TAG_module:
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
                const RangeMap::Entry call = callAt(address);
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
    const ElfFile& file_;
    SourceFiles& files_;
    LineTable lines_;
    UnitFunctions functions_;
    bool isCpp_ = false;
    std::vector<Call> calls_;
    std::vector<Body> bodies_;
    std::vector<RangeMap::Entry> bodyRanges_;
    RangeMap bodyMap_;
    size_t mapped_ = 0; ///< How many of the ranges the map has.
    std::vector<Visit> skipped_;
    bool isAllWalked_ = false;
};

class LibdwInfo final : public DebugInfo {
public:
    explicit LibdwInfo(const ElfFile& file) : file_(file) {}

    void load(const SymbolOptions& options)
    {
        file_.unpackDebugSections();
        Shared& first = shares_.emplace_back(Shared{file_});
        if (!first.dwarf || !findAlternateFile(first, options) || !attachFiles(first)) {
            first.gaps.insert(first.dwarf && !alternateFile_ ? DwarfGap::NoAlternate : DwarfGap::Unreadable);
            return;
        }
        // Clang writes no .debug_aranges, so the units themselves are asked.
        std::vector<Dwarf_Die> dies;
        Dwarf_CU* unit = nullptr;
        Dwarf_Die die{};
        uint8_t type = 0;
        while (dwarf_get_units(first.dwarf.get(), unit, &unit, nullptr, &type, &die, nullptr) == 0) {
            if (type == DW_UT_compile || type == DW_UT_skeleton)
                dies.push_back(die);
        }
        // Of the units that claim a shared inline function, the linker kept the first one's copy.
        std::vector<RangeMap::Entry> entries;
        for (Dwarf_Die& root : dies | std::views::reverse) {
            const std::vector<Range> ranges = liveRanges(root, file_);
            if (ranges.empty() && hasWildRanges(root, file_))
                first.gaps.insert(DwarfGap::Unreadable);
            for (const Range range : ranges)
                entries.push_back({range, static_cast<uint32_t>(offsets_.size())});
            offsets_.push_back(dwarf_dieoffset(&root));
        }
        unitMap_ = RangeMap(std::move(entries));
        units_.resize(offsets_.size());
        if (offsets_.empty())
            first.gaps.insert(DwarfGap::Unreadable);
    }

    void prepare(std::span<const uint64_t> addresses, const Progress& progress) override
    {
        constexpr size_t unitsForThread = 16;
        std::map<uint32_t, std::vector<uint64_t>> byUnit;
        for (const uint64_t address : addresses)
            byUnit[unitMap_.at(address).value].push_back(address);
        std::erase_if(byUnit, [&](const auto& entry) { return entry.first == none || units_[entry.first]; });
        while (shares_.size() < std::min(threadCount(), byUnit.size() / unitsForThread)) {
            if (Shared& more = shares_.emplace_back(Shared{file_}); !more.dwarf || !attachFiles(more)) {
                shares_.pop_back();
                break;
            }
        }
        const std::vector<std::pair<uint32_t, std::vector<uint64_t>>> tasks(byUnit.begin(), byUnit.end());
        std::atomic<size_t> next = 0;
        parallelFor(shares_.size(), [&](size_t share) {
            for (size_t task = next++; task < tasks.size(); task = next++) {
                progress.throwIfCancelled();
                Unit& unit = unitNumbered(tasks[task].first, shares_[share]);
                for (const uint64_t address : tasks[task].second) {
                    static_cast<void>(unit.functionAt(address));
                    static_cast<void>(unit.at(address));
                }
            }
        });
    }

    SourcePlace at(uint64_t address) override
    {
        const RangeMap::Entry entry = unitMap_.at(address);
        if (entry.value == none)
            return {entry.range};
        SourcePlace place = unitNumbered(entry.value, shares_.front()).at(address);
        place.range = place.range.within(entry.range);
        return place;
    }

    const Definition* functionAt(uint64_t address) override
    {
        const uint32_t index = unitMap_.at(address).value;
        return index == none ? nullptr : unitNumbered(index, shares_.front()).functionAt(address);
    }

    [[nodiscard]] std::set<DwarfGap> gaps() const override
    {
        std::set<DwarfGap> all;
        for (const Shared& shared : shares_)
            all.insert(shared.gaps.begin(), shared.gaps.end());
        return all;
    }

private:
    /// A unit stays with the handle that first read it.
    Unit& unitNumbered(uint32_t index, Shared& shared)
    {
        std::unique_ptr<Unit>& unit = units_[index];
        if (Dwarf_Die die{}; !unit) {
            dwarf_offdie(shared.dwarf.get(), offsets_[index], &die);
            unit = std::make_unique<Unit>(die, shared);
        }
        return *unit;
    }

    /// Left to itself, libdw would take any file of the linked name without checking its build id.
    bool findAlternateFile(const Shared& shared, const SymbolOptions& options)
    {
        const char* name = nullptr;
        const void* id = nullptr;
        const ssize_t length = dwelf_dwarf_gnu_debugaltlink(shared.dwarf.get(), &name, &id);
        if (length <= 0)
            return length == 0;
        alternateFile_ = findAlternate(
            file_, name, hexadecimal({static_cast<const char*>(id), static_cast<size_t>(length)}), options);
        if (alternateFile_)
            alternateFile_->unpackDebugSections();
        return alternateFile_ != nullptr;
    }

    bool attachFiles(Shared& shared) const
    {
        shared.files.add(shared.dwarf.get(), file_);
        if (!alternateFile_)
            return true;
        shared.alternate = alternateFile_->openDwarf();
        if (!shared.alternate)
            return false;
        dwarf_setalt(shared.dwarf.get(), shared.alternate.get());
        shared.files.add(shared.alternate.get(), *alternateFile_);
        return true;
    }

    const ElfFile& file_;
    std::unique_ptr<ElfFile> alternateFile_;
    std::deque<Shared> shares_;
    std::vector<Dwarf_Off> offsets_;
    std::vector<std::unique_ptr<Unit>> units_;
    RangeMap unitMap_;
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
