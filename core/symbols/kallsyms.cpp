// The list is the one that the user gave, or else the one in perf's build-id cache, or else /proc/kallsyms if the
// running kernel has the recorded build id (with none recorded, its release and host name). Address randomisation is
// undone, so a list from another boot serves for the kernel itself.

#include "core/symbols/kallsyms.h"

#include "core/support/huge_pages.h"
#include "core/support/text.h"
#include "core/symbols/module_files.h"
#include "core/symbols/this_machine.h"

#include <algorithm>
#include <cerrno>
#include <charconv>

namespace pclens::symbols {
namespace {

constexpr uint64_t pageSize = 4096;

std::unique_ptr<Kallsyms> readIfThere(const std::string& path)
{
    std::string text;
    return readRegularFile(path, text) == 0 ? std::make_unique<Kallsyms>(path, std::move(text)) : nullptr;
}

[[noreturn]] void failToRead(const std::string& path, int error)
{
    throw Error(PCLENS_TEXT("Cannot read kernel symbols from %1: %t2"), {path, systemErrorText(error)});
}

std::optional<uint64_t> shiftFor(const Kallsyms& list, const Module& kernel)
{
    const auto anchor = kernel.loadAddress == 0 ? std::nullopt : list.addressOf(kernel.anchorSymbol);
    return anchor ? std::optional(kernel.loadAddress - *anchor) : std::nullopt;
}

std::unique_ptr<Kallsyms> readChosen(const std::string& path)
{
    std::string text;
    if (const int error = readRegularFile(path, text); error != 0)
        failToRead(path, error);
    auto list = std::make_unique<Kallsyms>(path, std::move(text));
    if (list->empty() && !list->hidden())
        throw Error(PCLENS_TEXT("%1 is not a copy of /proc/kallsyms: no line holds an address, a type and a name."),
                    {path});
    return list;
}

} // namespace

Kallsyms::Kallsyms(std::string path, std::string text)
    : path_(std::move(path)), text_(std::move(text)), damaged_(!text_.ends_with('\n'))
{
    constexpr size_t shortLine = 32;
    reserveToFill(entries_, text_.size() / shortLine);
    for (std::string_view lines = text_; !lines.empty();) {
        const std::string_view line = lines.substr(0, lines.find('\n'));
        lines.remove_prefix(std::min(line.size() + 1, lines.size()));
        Entry entry;
        const auto [end, error] = std::from_chars(line.data(), line.data() + line.size(), entry.address, 16);
        const std::string_view rest = line.substr(static_cast<size_t>(end - line.data()));
        if (error != std::errc() || rest.size() < 4 || rest[0] != ' ' || rest[2] != ' ') {
            // Only the next line says where a symbol ends.
            if (!entries_.empty() && !trimmed(line).empty()) {
                entries_.back().code = false;
                damaged_ = true;
            }
            continue;
        }
        const size_t tab = std::min(rest.find('\t', 3), rest.size());
        entry.name = trimmed(rest.substr(3, tab - 3));
        entry.owner = trimmed(rest.substr(tab));
        const char type = lowerCase(rest[1]);
        entry.code = (type == 't' || type == 'w') && entry.name != "_etext" && entry.name != "_einittext";
        if (entry.address == 0)
            sawZero_ = true;
        else if (!entry.name.starts_with('$') && type != 'a')
            entries_.push_back(entry);
    }
    if (!std::ranges::is_sorted(entries_, {}, &Entry::address))
        std::ranges::sort(entries_, {}, [](const Entry& entry) { return std::pair(entry.address, entry.name.data()); });
}

std::optional<uint64_t> Kallsyms::addressOf(std::string_view name) const
{
    const auto found = std::ranges::find(entries_, name, &Entry::name);
    return found == entries_.end() ? std::nullopt : std::optional(found->address);
}

SymbolTable Kallsyms::functions(std::string owner, uint64_t shift) const
{
    std::ranges::replace(owner, '-', '_');
    std::vector<Symbol> symbols;
    reserveToFill(symbols, owner.empty() ? entries_.size() : 0);
    for (auto next = entries_.begin(); next != entries_.end();) {
        const uint64_t start = next->address;
        const Entry* chosen = nullptr;
        // Like perf, take the last of several aliases.
        for (; next != entries_.end() && next->address == start; ++next) {
            if (next->code && next->owner == owner)
                chosen = &*next;
        }
        if (!chosen)
            continue;
        // The list gives no sizes, and the next owner's symbols may be far away.
        uint64_t end = next == entries_.end() ? UINT64_MAX : next->address;
        if (next == entries_.end() || next->owner != owner)
            end = std::min(end, (start / pageSize + 2) * pageSize);
        symbols.push_back({{start + shift, end + shift}, chosen->name});
    }
    return SymbolTable(std::move(symbols));
}

void checkKallsymsOption(const SymbolOptions& options)
{
    if (!options.kallsyms.empty() && ::access(options.kallsyms.c_str(), R_OK) != 0)
        failToRead(options.kallsyms, errno);
}

KernelSymbols findKallsyms(const Module& kernel, const RunInfo& info, const SymbolOptions& options)
{
    KernelSymbols found{kernel};
    found.verified = !options.kallsyms.empty() || !kernel.buildId.empty();
    const auto offer = [&](std::unique_ptr<Kallsyms> list) {
        if (list && list->hidden())
            found.hiddenPath = list->path();
        if (!list || list->empty())
            return;
        const auto shift = shiftFor(*list, kernel);
        // A list from the recording's own boot is better than another, as it holds for loadable modules too.
        if (!found.list || shift == 0) {
            found.list = std::move(list);
            found.shift = shift;
        }
    };
    if (!options.kallsyms.empty()) {
        offer(readChosen(options.kallsyms));
        return found;
    }
    for (const std::string& path : cachePaths(kernel.buildId, "kallsyms"))
        offer(readIfThere(path));
    if (found.shift != 0 &&
        (kernel.buildId.empty() ? recordedHere(info) : matchesBuildId(kernel.buildId, runningKernelBuildId())))
        offer(readIfThere("/proc/kallsyms"));
    return found;
}

SymbolTable kernelFunctions(const KernelSymbols& symbols, const Module& module)
{
    if (!symbols.list)
        return {};
    if (module.kind == ModuleKind::Kernel) {
        // A profile may hold a guest's kernel too, or the same kernel from several boots.
        const auto shift = shiftFor(*symbols.list, module);
        const bool same = module.name == symbols.kernel.name && module.buildId == symbols.kernel.buildId &&
                          shift.has_value() == symbols.shift.has_value();
        return same ? symbols.list->functions("", shift.value_or(0)) : SymbolTable();
    }
    // Modules move from boot to boot and from load to load, whether or not the kernel does.
    if (symbols.shift.value_or(0) != 0)
        return {};
    SymbolTable table = symbols.list->functions(module.name, 0);
    const bool inPlace = std::ranges::any_of(
        table.all(), [&](const Symbol& symbol) { return symbol.range.start - module.loadAddress < pageSize; });
    const bool startsEarlier = !table.all().empty() && table.all().front().range.start < module.loadAddress;
    return inPlace && !startsEarlier ? std::move(table) : SymbolTable();
}

} // namespace pclens::symbols
