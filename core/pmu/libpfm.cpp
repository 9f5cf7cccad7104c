#include "core/pmu/libpfm.h"

#include "core/pmu/machine.h"
#include "core/support/text.h"

#include <fmt/core.h>
#include <perfmon/pfmlib_perf_event.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <mutex>

namespace pclens::pmu {
namespace {

/// Lets libpfm4 answer for other CPUs than this one. It is set before main(), while there is only one thread.
constexpr const char* otherCpus = "LIBPFM_ENCODE_INACTIVE";
const bool otherCpusIsOurs = std::getenv(otherCpus) == nullptr && ::setenv(otherCpus, "1", 0) == 0;

/// Holds the library for this thread. If it cannot start, every call to it fails and so finds nothing.
std::unique_lock<std::mutex> useLibrary()
{
    static std::mutex mutex;
    std::unique_lock lock(mutex);
    pfm_initialize();
    if (otherCpusIsOurs)
        ::unsetenv(otherCpus);
    return lock;
}

std::vector<pfm_pmu_info_t> allPmus()
{
    std::vector<pfm_pmu_info_t> pmus;
    for (int id = PFM_PMU_NONE + 1; id < PFM_PMU_MAX; ++id) {
        if (pfm_pmu_info_t pmu{}; pfm_get_pmu_info(static_cast<pfm_pmu_t>(id), &pmu) == PFM_SUCCESS)
            pmus.push_back(pmu);
    }
    return pmus;
}

/// A CPU that the tables lack can only be this machine's.
bool isCoreOf(const Cpu& cpu, const pfm_pmu_info_t& pmu)
{
    if (cpu.libpfm.empty())
        return &cpu == &thisCpu() && pmu.is_present != 0 && pmu.type == PFM_PMU_TYPE_CORE;
    return pmu.name == cpu.libpfm;
}

/// The registers' values, or none.
std::vector<uint64_t> registersFor(const std::string& name)
{
    std::array<uint64_t, 8> codes{};
    pfm_pmu_encode_arg_t request{};
    request.codes = codes.data();
    request.count = codes.size();
    if (pfm_get_os_event_encoding(name.c_str(), PFM_PLM0 | PFM_PLM3, PFM_OS_NONE, &request) != PFM_SUCCESS)
        return {};
    return {codes.begin(), codes.begin() + request.count};
}

Encoding coreEncoding(const pfm_pmu_info_t& pmu, const std::vector<uint64_t>& registers)
{
    // The kernel sets the bits for user, kernel, interrupt and enable itself.
    const uint64_t eventBits = std::string_view(pmu.name).starts_with("arm") ? 0xffff : ~uint64_t{0x53'0000};
    const bool extra = registers.size() > 1 && registers[1] != 0;
    return {"", registers[0] & eventBits, extra ? fmt::format("config1={:#x}", registers[1]) : ""};
}

std::optional<Encoding> uncoreEncoding(const std::string& name)
{
    perf_event_attr attributes{};
    pfm_perf_encode_arg_t request{};
    request.attr = &attributes;
    if (pfm_get_os_event_encoding(name.c_str(), PFM_PLM0 | PFM_PLM3, PFM_OS_PERF_EVENT, &request) != PFM_SUCCESS ||
        attributes.type < PERF_TYPE_MAX)
        return std::nullopt;
    const std::string pmu = pmuOfType(attributes.type);
    if (pmu.empty())
        return std::nullopt;
    const uint64_t extra = attributes.config1;
    return Encoding{pmu, attributes.config, extra == 0 ? "" : fmt::format("config1={:#x}", extra)};
}

NativeEvent nativeEvent(const pfm_pmu_info_t& pmu, const std::string& name, const char* description, bool isAlias)
{
    NativeEvent event{lowerCase(name), description == nullptr ? "" : std::string(trimmed(description))};
    event.isAlias = isAlias;
    std::ranges::replace(event.name, ':', '.');
    const std::string full = fmt::format("{}::{}", pmu.name, name);
    const std::vector<uint64_t> registers = registersFor(full);
    if (registers.empty())
        return event;
    if (pmu.type == PFM_PMU_TYPE_CORE)
        event.encoding = coreEncoding(pmu, registers);
    else if (pmu.is_present != 0)
        event.encoding = uncoreEncoding(full);
    event.code = fmt::format("{:#x}", event.encoding ? event.encoding->config : registers[0]);
    return event;
}

NativePmu nativePmu(const pfm_pmu_info_t& pmu)
{
    NativePmu result{pmu.name, pmu.desc, pmu.type == PFM_PMU_TYPE_CORE};
    for (int index = pmu.first_event; index >= 0; index = pfm_get_event_next(index)) {
        pfm_event_info_t event{};
        if (pfm_get_event_info(index, PFM_OS_NONE, &event) != PFM_SUCCESS)
            continue;
        result.events.push_back(nativeEvent(pmu, event.name, event.desc, event.equiv != nullptr));
        for (int i = 0; i < event.nattrs; ++i) {
            pfm_event_attr_info_t mask{};
            if (pfm_get_event_attr_info(index, i, PFM_OS_NONE, &mask) == PFM_SUCCESS && mask.type == PFM_ATTR_UMASK)
                result.events.push_back(nativeEvent(pmu, fmt::format("{}:{}", event.name, mask.name), mask.desc,
                                                    event.equiv != nullptr || mask.equiv != nullptr));
        }
    }
    return result;
}

/// `name` is "EVENT", "EVENT.MASK" or "EVENT:MASK".
Message describeIn(const pfm_pmu_info_t& pmu, const std::string& name)
{
    const size_t separator = name.find_first_of(".:");
    const int index = pfm_find_event((std::string(pmu.name) + "::" + name.substr(0, separator)).c_str());
    pfm_event_info_t event{};
    if (index < 0 || pfm_get_event_info(index, PFM_OS_NONE, &event) != PFM_SUCCESS || event.desc == nullptr)
        return {};

    std::string text = event.desc;
    if (separator != std::string::npos) {
        const std::string mask = lowerCase(name.substr(separator + 1));
        text.clear();
        for (int i = 0; i < event.nattrs && text.empty(); ++i) {
            pfm_event_attr_info_t attribute{};
            if (pfm_get_event_attr_info(index, i, PFM_OS_NONE, &attribute) == PFM_SUCCESS &&
                lowerCase(attribute.name) == mask && attribute.desc != nullptr)
                text = attribute.desc;
        }
    }
    if (text.empty())
        return {};
    if (pmu.type == PFM_PMU_TYPE_OS_GENERIC)
        return {"%1", {text}};
    return {PCLENS_TEXT("%1 (as on %2)"), {text, pmu.desc}};
}

} // namespace

void startLibpfm()
{
    useLibrary();
}

std::vector<NativePmu> libpfmPmus(const Cpu& cpu)
{
    const auto lock = useLibrary();
    std::vector<NativePmu> pmus;
    std::vector<std::string_view> kinds;
    for (const pfm_pmu_info_t& pmu : allPmus()) {
        const std::string_view name = pmu.name;
        const std::string_view kind = name.substr(0, name.find_last_not_of("0123456789") + 1);
        const bool belongs =
            (!cpu.libpfm.empty() && name.starts_with(cpu.libpfm + "_")) || (pmu.is_present != 0 && &cpu == &thisCpu());
        if (isCoreOf(cpu, pmu)) {
            pmus.insert(pmus.begin(), nativePmu(pmu));
        } else if (pmu.type == PFM_PMU_TYPE_UNCORE && belongs && std::ranges::count(kinds, kind) == 0) {
            kinds.push_back(kind);
            pmus.push_back(nativePmu(pmu));
        }
    }
    return pmus;
}

std::optional<Encoding> libpfmEncoding(const Cpu& cpu, const std::string& name)
{
    const auto lock = useLibrary();
    for (const pfm_pmu_info_t& pmu : allPmus()) {
        // libpfm4 would stop reading at a comma.
        if (!isCoreOf(cpu, pmu) || name.find(',') != std::string::npos)
            continue;
        if (const auto registers = registersFor(fmt::format("{}::{}", pmu.name, name)); !registers.empty())
            return coreEncoding(pmu, registers);
    }
    return std::nullopt;
}

std::string libpfmName(const Cpu& cpu, const Encoding& encoding)
{
    const auto lock = useLibrary();
    std::string best;
    int bestRank = -1;
    for (const pfm_pmu_info_t& pmu : allPmus()) {
        if (!isCoreOf(cpu, pmu))
            continue;
        for (const NativeEvent& event : nativePmu(pmu).events) {
            // A name with its unit mask says more than the event's default.
            const int rank = (event.isAlias ? 0 : 2) + (event.name.find('.') == std::string::npos ? 0 : 1);
            if (event.encoding == encoding && rank > bestRank) {
                best = event.name;
                bestRank = rank;
            }
        }
    }
    return best;
}

Message libpfmDescription(const std::string& name)
{
    if (name.find(',') != std::string::npos)
        return {};
    // A name means much the same on each CPU that has it. Prefer this machine's, then the latest in the library.
    const auto lock = useLibrary();
    std::vector<pfm_pmu_info_t> pmus = allPmus();
    std::ranges::reverse(pmus);
    for (const bool present : {true, false}) {
        for (const pfm_pmu_info_t& pmu : pmus) {
            if ((pmu.is_present != 0) != present)
                continue;
            if (Message message = describeIn(pmu, name); !message.pattern.empty())
                return message;
        }
    }
    return {};
}

} // namespace pclens::pmu
