// The limits in cpus.json are those of the Linux drivers. Most of Intel's cache, TLB and stall events fit only counters
// 0 to 3, as do precise events up to Skylake. Off-core responses share two registers, and front-end and load-latency
// events have one each. From Sandy Bridge to Haswell, retired loads and stores leave their group half of the counters,
// for hyper-threading. Zen's floating-point operations take two counters. A CMN crosspoint has four, and an event takes
// one for each home node there, of which plans allow for two.

#include "core/pmu/cpus.h"

#include "core/support/glob.h"
#include "core/support/message.h"
#include "core/support/text.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace pclens {
extern const char* const cpusJson;
}

namespace pclens::pmu {
namespace {

using Json = nlohmann::json;
using Names = std::vector<std::string>;

/// Reads "03-0a 32".
std::vector<uint64_t> hexNumbers(const std::string& text)
{
    std::vector<uint64_t> numbers;
    for (const std::string_view word : split(text, ' ')) {
        if (word.empty())
            continue;
        const auto ends = split(word, '-');
        for (uint64_t n = parseInteger(ends.front(), 16).value(); n <= parseInteger(ends.back(), 16).value(); ++n)
            numbers.push_back(n);
    }
    return numbers;
}

void addEvents(Cpu& cpu, const Json& table, const Json& otherPmus)
{
    for (const Json& entry : table) {
        const std::string pmu = entry.value("pmu", "");
        const std::string code = entry.at("code");
        cpu.events.push_back({entry.at("name"),
                              parseEncoding(pmu.empty() ? code : fmt::format("{}/{}/", pmu, code), cpu.arm).value(),
                              entry.value("generic", ""), entry.value("also", Names{}), entry.value("description", ""),
                              entry.value("alias", "")});
        if (!pmu.empty() && std::ranges::count(cpu.otherPmus, pmu, &OtherPmu::name) == 0)
            cpu.otherPmus.push_back({pmu, otherPmus.at(pmu).at("title"), otherPmus.at(pmu).at("counters")});
    }
}

Cpu readCpu(const Json& entry, const Json& data)
{
    Cpu cpu;
    cpu.family = entry.at("name");
    cpu.arm = entry.value("arm", false);
    cpu.assumed = entry.value("assumed", false);
    cpu.counters = entry.at("counters");
    cpu.kinds = entry.value("kinds", cpu.kinds);
    for (const std::string& table : entry.value("events", Names{}))
        addEvents(cpu, data.at("events").at(table), data.at("other_pmus"));
    for (const std::string& name : entry.value("fixed", Names{}))
        cpu.fixed.push_back(cpu.event(name)->encoding);
    return cpu;
}

CounterLimit readLimit(const Json& entry)
{
    return {.events = hexNumbers(entry.value("events", "")),
            .umasks = hexNumbers(entry.value("umask", "")),
            .cacheNames = entry.value("generic", ""),
            .precision = entry.value("precise", 0U),
            .needs = {.counters = parseInteger(entry.value("counters", ""), 16),
                      .registers = parseInteger(entry.value("registers", ""), 16).value_or(0),
                      .paired = entry.value("paired", false),
                      .halving = entry.value("halving", false)}};
}

bool holdsFor(const CounterLimit& limit, const CoreEvent& event)
{
    if (event.precision < limit.precision)
        return false;
    if (limit.events.empty())
        return true;
    if (!event.encoding)
        return !event.cacheName.empty() && Glob(limit.cacheNames).matches(event.cacheName);
    // AMD has four more bits of the event's number at bit 32.
    const uint64_t config = event.encoding->config;
    return std::ranges::count(limit.events, (config & 0xffU) | ((config >> 24U) & 0xf00U)) > 0 &&
           (limit.umasks.empty() || std::ranges::count(limit.umasks, (config >> 8U) & 0xffU) > 0);
}

std::vector<Cpu> readCpus()
{
    const Json data = Json::parse(cpusJson);
    std::vector<Cpu> cpus;
    for (const Json& entry : data.at("cpus")) {
        const auto like = std::ranges::find(cpus, entry.value("like", ""), &Cpu::name);
        Cpu cpu = like == cpus.end() ? readCpu(entry, data) : *like;
        cpu.name = entry.at("name");
        cpu.title = entry.at("title");
        cpu.ids = entry.value("ids", "");
        cpu.libpfm = entry.value("libpfm", "");
        if (entry.contains("limits"))
            cpu.limits.clear();
        for (const std::string& table : entry.value("limits", Names{}))
            std::ranges::transform(data.at("limits").at(table), std::back_inserter(cpu.limits), readLimit);
        cpus.push_back(std::move(cpu));
    }
    return cpus;
}

/// In the form of Cpu::ids, or "".
std::string normalId(std::string_view id)
{
    if (const std::optional<uint64_t> midr = parseInteger(id))
        return fmt::format("arm-{:02x}-{:03x}", (*midr >> 24U) & 0xffU, (*midr >> 4U) & 0xfffU);
    const bool decimal = id.find(',') != std::string_view::npos;
    const auto parts = split(id, decimal ? ',' : '-');
    const std::optional<uint64_t> model = parts.size() < 3 ? std::nullopt : parseInteger(parts[2], decimal ? 10 : 16);
    return model ? fmt::format("{}-{}-{:02x}", parts[0], parts[1], *model) : "";
}

} // namespace

const Cpu* Cpu::kind(std::string_view pmu) const
{
    const auto found = kinds.find(pmu);
    return found == kinds.end() ? nullptr : &cpuNamed(found->second);
}

const TableEvent* Cpu::event(std::string_view eventName) const
{
    const std::string wanted = lowerCase(eventName);
    const auto found = std::ranges::find_if(events, [&](const TableEvent& each) {
        return each.name == wanted || each.generic == wanted || each.alias == wanted ||
               std::ranges::count(each.also, wanted) > 0;
    });
    return found == events.end() || wanted.empty() ? nullptr : &*found;
}

const TableEvent* Cpu::event(const Encoding& encoding) const
{
    const auto found = std::ranges::find_if(events, [&](const TableEvent& each) {
        const Encoding& known = each.encoding;
        return known.config == encoding.config && known.terms == encoding.terms &&
               (known.pmu.empty() ? encoding.pmu.empty() : encoding.pmu.starts_with(known.pmu));
    });
    return found == events.end() ? nullptr : &*found;
}

CounterNeeds Cpu::needsOf(const CoreEvent& event) const
{
    CounterNeeds needs;
    bool byPrecision = false;
    for (const CounterLimit& limit : limits) {
        if (!holdsFor(limit, event))
            continue;
        if (!needs.counters && limit.needs.counters) {
            needs.counters = limit.needs.counters;
            byPrecision = limit.precision > 0;
        }
        needs.registers |= limit.needs.registers;
        needs.paired = needs.paired || limit.needs.paired;
        needs.halving = needs.halving || limit.needs.halving;
    }
    uint64_t allowed = needs.counters.value_or(generalCounters);
    // A fixed counter has no threshold, edge or inversion.
    if (event.encoding && event.encoding->config > 0xffff)
        allowed &= generalCounters;
    for (size_t i = 0; i < fixed.size() && !byPrecision; ++i)
        allowed |= fixed[i] == event.encoding ? 1ULL << (firstFixed + i) : 0;
    needs.counters = allowed;
    return needs;
}

std::string Cpu::perfEvent(const Encoding& encoding, std::string_view label) const
{
    // A hybrid CPU has no PMU called cpu. perf opens a raw code on every kind of core.
    if (!kinds.empty() && encoding.pmu.empty())
        return fmt::format("r{:x}/{}{}/", encoding.config, label.empty() ? "" : "name=", label);
    const std::string_view core = arm ? "armv8_pmuv3_0" : "cpu";
    return fmt::format("{}/{}{}{}/", encoding.pmu.empty() ? core : encoding.pmu, termsOf(encoding, arm),
                       label.empty() ? "" : ",name=", label);
}

bool isSlotFraction(const Encoding& encoding)
{
    return encoding.pmu.empty() && (encoding.config & ~uint64_t{0x700}) == 0x8000;
}

const std::vector<Cpu>& knownCpus()
{
    static const std::vector<Cpu> cpus = readCpus();
    return cpus;
}

const Cpu& cpuNamed(std::string_view name)
{
    Names names;
    for (const Cpu& cpu : knownCpus()) {
        if (lowerCase(name) == cpu.name || (!name.empty() && lowerCase(name) == cpu.libpfm))
            return cpu;
        names.push_back(cpu.name);
    }
    throw Error(PCLENS_TEXT("'%1' is no CPU that pclens knows. It knows: %2."), {std::string(name), join(names, ", ")});
}

const Cpu* cpuWithId(std::string_view id)
{
    if (id.empty())
        return nullptr;
    const std::string normal = normalId(id);
    // Revisions of an Arm core may count differently.
    const uint64_t midr = parseInteger(id).value_or(0);
    const std::string revised = fmt::format("{}-r{}p{}", normal, (midr >> 20U) & 0xfU, midr & 0xfU);
    const auto found = std::ranges::find_if(knownCpus(), [&](const Cpu& cpu) {
        const Glob ids(cpu.ids);
        return normal.empty() ? id == cpu.name && id != "generic" : ids.matches(normal) || ids.matches(revised);
    });
    return found == knownCpus().end() ? nullptr : &*found;
}

} // namespace pclens::pmu
