#include "core/symbols/kernel_module.h"

#include "core/support/parsing.h"
#include "core/support/text.h"
#include "core/symbols/object_linker.h"
#include "core/symbols/this_machine.h"

#include <algorithm>
#include <map>

namespace pclens::symbols {
namespace {

/// From the file's addresses to the recording's, by the indices of sections.
using SectionShifts = std::map<uint32_t, uint64_t>;

/// The release of the kernel that it was built for, and then words for that kernel's options. A debug file has none.
std::vector<std::string_view> versionMagicOf(const ElfFile& file)
{
    constexpr std::string_view key = "vermagic=";
    const Section* section = file.section(".modinfo");
    for (const std::string_view entry : split(section ? section->bytes() : "", '\0')) {
        if (entry.starts_with(key))
            return split(entry.substr(key.size()), ' ');
    }
    return {};
}

/// As the kernel's layout_sections() does it: the code that stays comes first, in the order of the file.
SectionShifts shiftsByRule(const ElfFile& file, uint64_t loadAddress)
{
    const std::vector<std::string_view> magic = versionMagicOf(file);
    const bool keepsExit = std::ranges::count(magic, "mod_unload") > 0;
    SectionShifts shifts;
    uint64_t offset = 0;
    for (uint32_t index = 0; index < file.sections().size(); ++index) {
        const Section& section = file.sections()[index];
        const bool isExit = section.name.starts_with(".exit");
        // The kernel makes room for jumps to far places in the first two, and how much depends on its version.
        if (isOneOf(section.name, {".plt", ".text.ftrace_trampoline"}) || (isExit && magic.empty()))
            break;
        if (!section.isCode() || (section.header.sh_flags & SHF_ALLOC) == 0 || section.name.starts_with(".init") ||
            (isExit && !keepsExit))
            continue;
        offset = alignedFor(section, offset);
        shifts[index] = loadAddress + offset - section.header.sh_addr;
        offset += section.header.sh_size;
    }
    return shifts;
}

/// What the functions that both tables name say. Nothing if they disagree, as those of two builds do.
std::optional<SectionShifts> shiftsByNames(const ElfFile& file, const SymbolTable& own, const SymbolTable& listed)
{
    std::map<std::string_view, uint64_t> recorded;
    for (const Symbol& symbol : listed.all()) {
        if (!listed.hasNamesake(symbol))
            recorded[symbol.name] = symbol.range.start;
    }
    SectionShifts shifts;
    for (const Symbol& symbol : own.all()) {
        const auto found = recorded.find(symbol.name);
        const auto section = std::ranges::find_if(file.sections(), [&](const Section& each) {
            return each.isCode() && each.range().contains(symbol.range.start);
        });
        if (found == recorded.end() || own.hasNamesake(symbol) || section == file.sections().end())
            continue;
        const uint64_t shift = found->second - symbol.range.start;
        if (shifts.try_emplace(static_cast<uint32_t>(section - file.sections().begin()), shift).first->second != shift)
            return std::nullopt;
    }
    return shifts;
}

} // namespace

std::unique_ptr<ElfFile> openKernelModule(const std::string& path)
{
    std::unique_ptr<ElfFile> object = ElfFile::open(path);
    if (std::string packed; !object && readRegularFile(path, packed) == 0)
        object = ElfFile::fromImage(packed, path);
    return object ? linkObject(*object) : nullptr;
}

ModulePlacement::ModulePlacement(const Module& module, const RunInfo& info, const ModuleFiles& files,
                                 const SymbolTable& own, const SymbolTable& listed)
{
    const ElfFile& file = files.binary ? *files.binary : *files.debug;
    const std::optional<SectionShifts> named = shiftsByNames(file, own, listed);
    const std::vector<std::string_view> magic = versionMagicOf(file);
    const bool isOfRelease = !magic.empty() && magic.front() == info.kernelRelease;
    // With a build id, a list that disagrees is of a later build that was loaded in the same place.
    if (!files.verified && !(listed.all().empty() ? isOfRelease : named && !named->empty()))
        return;

    SectionShifts shifts = named.value_or(SectionShifts());
    SectionShifts ruled = shiftsByRule(file, module.loadAddress);
    if (std::ranges::all_of(
            ruled, [&](const auto& one) { return !shifts.contains(one.first) || shifts.at(one.first) == one.second; }))
        shifts.merge(ruled);

    std::vector<RangeMap::Entry> entries;
    shifts_.resize(file.sections().size());
    for (const auto& [index, shift] : shifts) {
        const Range range = file.sections()[index].range();
        entries.push_back({{range.start + shift, range.end + shift}, index});
        shifts_[index] = shift;
    }
    sections_ = RangeMap(std::move(entries));
}

std::optional<uint64_t> ModulePlacement::addressOf(uint64_t recorded) const
{
    const uint32_t section = sections_.at(recorded).value;
    return section == RangeMap::none ? std::nullopt : std::optional(recorded - shifts_[section]);
}

} // namespace pclens::symbols
