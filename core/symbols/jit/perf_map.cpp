// A perf map has a line "START SIZE name" for each function that a JIT compiler made. It has no times, and nothing but
// the process id in its name ties it to a recording.

#include "core/support/hash.h"
#include "core/support/input_file.h"
#include "core/support/parsing.h"
#include "core/support/text.h"
#include "core/symbols/jit/jit_code.h"
#include "core/symbols/symbol_table.h"
#include "core/symbols/this_machine.h"

#include <fcntl.h>
#include <sys/stat.h>

#include <filesystem>

#include <charconv>

namespace pclens::symbols {
namespace {

std::optional<uint64_t> takeNumber(std::string_view& text)
{
    text = trimmed(text);
    if (text.starts_with("0x"))
        text.remove_prefix(2);
    uint64_t value = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), value, 16);
    text = {end, text.end()};
    return error == std::errc() && (text.starts_with(' ') || text.starts_with('\t')) ? std::optional(value)
                                                                                     : std::nullopt;
}

std::vector<Symbol> parse(std::string_view text)
{
    std::vector<Symbol> symbols;
    for (std::string_view line : split(text, '\n')) {
        const std::optional<uint64_t> start = takeNumber(line);
        const std::optional<uint64_t> size = takeNumber(line);
        if (start && size && *start + *size > *start)
            symbols.push_back({{*start, *start + *size}, trimmed(line)});
    }
    return symbols;
}

/// Gives each address the index of the `last` line that covers it, or else the first one's distance from the end.
RangeMap indexOf(const std::vector<Symbol>& symbols, bool last)
{
    std::vector<RangeMap::Entry> entries;
    entries.reserve(symbols.size());
    for (size_t index = 0; index < symbols.size(); ++index)
        entries.push_back({symbols[index].range, static_cast<uint32_t>(last ? index : symbols.size() - 1 - index)});
    return RangeMap(std::move(entries));
}

/// Whether the map was finished before the recording began, or begun after it was finished.
bool isFromAnotherTime(const std::string& path, const Profile& profile)
{
    constexpr double slack = 60; // perf may take this long to finish its file.
    struct statx map{};
    struct statx recording{};
    if (statx(AT_FDCWD, path.c_str(), 0, STATX_MTIME | STATX_BTIME, &map) != 0 ||
        statx(AT_FDCWD, profile.info.source.c_str(), 0, STATX_MTIME, &recording) != 0)
        return false;
    const auto after = [&](statx_timestamp time) {
        return static_cast<double>(time.tv_sec - recording.stx_mtime.tv_sec);
    };
    // A copy is born late, but may have kept the time of its last change.
    const bool bornLate = (map.stx_mask & STATX_BTIME) == 0 || after(map.stx_btime) > slack;
    return after(map.stx_mtime) < -profile.seconds() - slack || (bornLate && after(map.stx_mtime) > slack);
}

std::string mapUnder(const std::string& root, int32_t pid)
{
    return root + "/tmp/perf-" + std::to_string(pid) + ".map";
}

/// A process that still runs tells its root, and the id that it has in its container.
std::string mapOfLiveProcess(int32_t pid)
{
    const std::string folder = "/proc/" + std::to_string(pid);
    std::string status;
    const size_t start = readRegularFile(folder + "/status", status) == 0 ? status.find("\nNSpid:") : npos;
    const size_t end = start == npos ? npos : status.find('\n', start + 1);
    if (end == npos)
        return "";
    const size_t last = status.find_last_of(" \t", end) + 1;
    return mapUnder(folder + "/root",
                    numberIn<int32_t>(std::string_view(status).substr(last, end - last)).value_or(pid));
}

/// The maps under the sysroot that hold most of `pcs` and are not another recorded process's, the best first. A
/// recording does not say which id a process had in its container, but each process has its code at other addresses.
std::vector<std::string> mapsThatFit(const Job& job, std::span<const PcId> pcs)
{
    namespace fs = std::filesystem;
    constexpr size_t mostMaps = 64;
    std::set<std::string> taken;
    for (const Module& module : job.profile.modules)
        taken.insert(mapUnder("", module.pid));
    std::set<std::pair<fs::file_time_type, std::string>, std::greater<>> byAge;
    std::error_code error;
    for (fs::directory_iterator entry(job.options.sysroot + "/tmp", error), end; !error && entry != end;
         entry.increment(error)) {
        const std::string name = entry->path().filename();
        if (std::error_code ignored;
            name.starts_with("perf-") && name.ends_with(".map") && !taken.contains("/tmp/" + name))
            byAge.emplace(entry->last_write_time(ignored), entry->path());
    }
    std::multimap<size_t, std::string, std::greater<>> byFit;
    for (const auto& [time, path] : byAge | std::views::take(mostMaps)) {
        job.progress.throwIfCancelled();
        std::string text;
        const RangeMap index = indexOf(parse(readRegularFile(path, text) == 0 ? text : std::string_view()), true);
        const auto held = static_cast<size_t>(std::ranges::count_if(
            pcs, [&](PcId pc) { return index.at(job.profile.pcs[pc].address).value != RangeMap::none; }));
        if (2 * held > pcs.size())
            byFit.emplace(held, path);
    }
    const auto paths = std::views::values(byFit);
    return {paths.begin(), paths.end()};
}

/// Where the map of `module` is. Several are equally likely.
std::vector<std::string> findMaps(const Job& job, const Module& module, std::span<const PcId> pcs)
{
    const std::string& sysroot = job.options.sysroot;
    const std::string live = sysroot.empty() && recordedHere(job.profile.info) ? mapOfLiveProcess(module.pid) : "";
    for (const std::string& path : {live, mapUnder(sysroot, module.pid)}) {
        if (openRegularFile(path))
            return {path};
    }
    return sysroot.empty() ? std::vector<std::string>() : mapsThatFit(job, pcs);
}

} // namespace

ModuleCode resolvePerfMap(const Job& job, ModuleId module, std::span<const PcId> pcs)
{
    const Profile& profile = job.profile;
    const std::vector<std::string> paths = findMaps(job, profile.modules[module], pcs);
    const std::string path = paths.empty() ? "" : paths.front();
    std::string text;
    if (readRegularFile(path, text) != 0)
        return {.shortfalls = {Shortfall::Anonymous}};
    if (job.options.sysroot.empty() && namesAnotherHost(profile.info))
        return {.shortfalls = {Shortfall::ForeignPerfMap}};

    const std::vector<Symbol> symbols = parse(text);
    const RangeMap last = indexOf(symbols, true);
    const RangeMap first = indexOf(symbols, false);
    ModuleCode code{.binary = {path}};
    FlatMap<uint32_t, FrameId> frames;
    JitFrames named(job, module, code);
    bool reused = paths.size() > 1;
    for (const PcId id : pcs) {
        const Pc& pc = profile.pcs[id];
        const uint64_t address = pc.address - (pc.returnAddress ? 1 : 0);
        const uint32_t index = last.at(address).value;
        if (index == RangeMap::none)
            continue;
        const std::string_view name = symbols[index].name;
        reused = reused || symbols[symbols.size() - 1 - first.at(address).value].name != name;
        FrameId& frame = frames[index];
        if (!frame)
            frame = named.of(name);
        code.locations.push_back({id, pc.address, frame});
    }
    if (code.locations.size() < pcs.size())
        code.shortfalls.push_back(Shortfall::Anonymous);
    const std::string_view unfinished = trimmed(std::string_view(text).substr(text.rfind('\n') + 1));
    if (!parse(unfinished).empty() && frames.contains(static_cast<uint32_t>(symbols.size() - 1)))
        code.shortfalls.push_back(Shortfall::Damaged);
    if (reused)
        code.shortfalls.push_back(Shortfall::AmbiguousPerfMap);
    if (!code.locations.empty() && isFromAnotherTime(path, profile))
        code.shortfalls.push_back(Shortfall::StalePerfMap);
    return code;
}

} // namespace pclens::symbols
