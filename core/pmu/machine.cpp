#include "core/pmu/machine.h"

#include "core/pmu/event_name.h"
#include "core/support/file_descriptor.h"
#include "core/support/text.h"

#include <fmt/core.h>
#include <linux/perf_event.h>
#include <sys/syscall.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <map>

namespace pclens::pmu {
namespace {

constexpr std::string_view devices = "/sys/bus/event_source/devices";

std::string firstLine(const std::string& path)
{
    std::ifstream file(path);
    std::string line;
    std::getline(file, line);
    return line;
}

std::vector<GenericEvent> listGenericEvents()
{
    using Kind = GenericEvent::Kind;
    std::vector<GenericEvent> events;
    const auto add = [&](Kind kind, std::string_view names) {
        for (uint64_t config = 0; const std::string_view name : split(names, ' '))
            events.push_back({std::string(name), kind, config++});
    };
    add(Kind::Hardware, "cycles instructions cache-references cache-misses branches branch-misses bus-cycles "
                        "stalled-cycles-frontend stalled-cycles-backend ref-cycles");
    add(Kind::Software, "cpu-clock task-clock page-faults context-switches cpu-migrations minor-faults major-faults "
                        "alignment-faults emulation-faults");

    const auto caches = split("L1-dcache L1-icache LLC dTLB iTLB branch node", ' ');
    const auto accesses = split("loads stores prefetches", ' ');
    const auto misses = split("load-misses store-misses prefetch-misses", ' ');
    for (uint64_t cache = 0; cache < caches.size(); ++cache) {
        for (uint64_t op = 0; op < accesses.size(); ++op) {
            const bool onlyLoads = cache == PERF_COUNT_HW_CACHE_ITLB || cache == PERF_COUNT_HW_CACHE_BPU;
            if ((onlyLoads && op > 0) || (cache == PERF_COUNT_HW_CACHE_L1I && op == PERF_COUNT_HW_CACHE_OP_WRITE))
                continue;
            const uint64_t config = cache | (op << 8U);
            events.push_back({fmt::format("{}-{}", caches[cache], accesses[op]), Kind::Cache, config});
            events.push_back({fmt::format("{}-{}", caches[cache], misses[op]), Kind::Cache, config | (1U << 16U)});
        }
    }
    return events;
}

/// As perf records it.
std::string thisCpuId()
{
    std::map<std::string, std::string> fields;
    std::ifstream file("/proc/cpuinfo");
    for (std::string line; std::getline(file, line) && !line.empty();) {
        const auto parts = split(line, ':');
        fields.emplace(trimmed(parts.front()), trimmed(parts.back()));
    }
    if (const std::optional<uint64_t> part = parseInteger(fields["CPU part"]))
        return std::to_string((parseInteger(fields["CPU implementer"]).value_or(0) << 24U) |
                              (parseInteger(fields["CPU variant"]).value_or(0) << 20U) | (*part << 4U) |
                              parseInteger(fields["CPU revision"]).value_or(0));
    return join({fields["vendor_id"], fields["cpu family"], fields["model"]}, ",");
}

std::map<std::string, uint64_t> kernelPmus()
{
    std::map<std::string, uint64_t> types;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(devices, ignored)) {
        if (const std::optional<uint64_t> type = parseInteger(firstLine(entry.path() / "type")))
            types[entry.path().filename()] = *type;
    }
    return types;
}

Availability open(perf_event_attr attributes, Reach reach)
{
    attributes.size = sizeof attributes;
    attributes.disabled = 1;
    attributes.exclude_kernel = attributes.exclude_hv = reach == Reach::UserMode ? 1 : 0;
    const bool system = reach == Reach::WholeSystem;
    const FileDescriptor event(static_cast<int>(
        ::syscall(SYS_perf_event_open, &attributes, system ? -1 : 0, system ? 0 : -1, -1, PERF_FLAG_FD_CLOEXEC)));
    if (event)
        return Availability::Opens;
    return errno == EACCES || errno == EPERM ? Availability::Forbidden : Availability::Unsupported;
}

/// Puts "NAME=VALUE" where the PMU's format, like "config:16-26", wants it.
bool setTerm(perf_event_attr& attributes, const std::string& pmu, std::string_view term)
{
    const auto parts = split(term, '=');
    const std::string format = parts.front().starts_with("config")
                                   ? fmt::format("{}:0", parts.front())
                                   : firstLine(fmt::format("{}/{}/format/{}", devices, pmu, parts.front()));
    const auto place = split(format, ':');
    const std::optional<uint64_t> shift =
        place.size() == 2 ? parseInteger(place[1].substr(0, place[1].find_first_of("-,"))) : std::nullopt;
    if (!shift || *shift > 63)
        return false;
    const uint64_t bits = parseInteger(parts.back()).value_or(0) << *shift;
    if (place[0] == "config")
        attributes.config |= bits;
    else
        (place[0] == "config1" ? attributes.config1 : attributes.config2) |= bits;
    return true;
}

} // namespace

const std::vector<GenericEvent>& genericEvents()
{
    static const std::vector<GenericEvent> events = listGenericEvents();
    return events;
}

const GenericEvent* genericEvent(std::string_view name)
{
    if (name.find_first_of("/:") != std::string_view::npos)
        return nullptr;
    const std::vector<std::string> names = namesOf({lowerCase(name)});
    const auto found = std::ranges::find_if(genericEvents(), [&](const GenericEvent& event) {
        return std::ranges::count(names, lowerCase(event.name)) > 0;
    });
    return found == genericEvents().end() ? nullptr : &*found;
}

const Cpu& thisCpu()
{
    static const Cpu* const cpu = cpuWithId(thisCpuId());
    return cpu == nullptr ? knownCpus().front() : *cpu;
}

bool nmiWatchdogIsOn()
{
    return firstLine("/proc/sys/kernel/nmi_watchdog") == "1";
}

std::optional<int> perfEventParanoid()
{
    int level = 0;
    return std::ifstream("/proc/sys/kernel/perf_event_paranoid") >> level ? std::optional(level) : std::nullopt;
}

std::string pmuOfType(uint32_t type)
{
    static const std::map<std::string, uint64_t> pmus = kernelPmus();
    const auto found = std::ranges::find_if(pmus, [&](const auto& entry) { return entry.second == type; });
    return found == pmus.end() ? "" : found->first;
}

std::string kernelPmu(const std::string& name)
{
    for (const auto& [each, type] : kernelPmus()) {
        if (each == name || each.starts_with(name + "_") || each.starts_with("uncore_" + name))
            return each;
    }
    return "";
}

Availability tryToOpen(const GenericEvent& event, Reach reach)
{
    perf_event_attr attributes{};
    attributes.type = static_cast<uint32_t>(event.kind);
    attributes.config = event.config;
    return open(attributes, reach);
}

Availability tryToOpen(const Encoding& encoding)
{
    perf_event_attr attributes{};
    attributes.type = PERF_TYPE_RAW;
    attributes.config = encoding.config;
    const std::string pmu = encoding.pmu.empty() ? "cpu" : kernelPmu(encoding.pmu);
    if (pmu.empty())
        return Availability::Unsupported;
    if (!encoding.pmu.empty())
        attributes.type = static_cast<uint32_t>(kernelPmus()[pmu]);
    for (const std::string_view term : split(encoding.terms, ',')) {
        if (!term.empty() && !setTerm(attributes, pmu, term))
            return Availability::Unsupported;
    }
    return open(attributes, encoding.pmu.empty() ? Reach::UserMode : Reach::WholeSystem);
}

} // namespace pclens::pmu
