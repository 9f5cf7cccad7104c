#include "core/pmu/event_description.h"

#include "core/pmu/event_name.h"
#include "core/support/text.h"

#include <perfmon/pfmlib.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <mutex>

namespace pclens::pmu {
namespace {

/// For these libpfm4 only repeats the kernel's constant, like "PERF_COUNT_HW_CPU_CYCLES", or has nothing.
constexpr std::array<std::pair<std::string_view, const char*>, 20> genericEvents{{
    {"cycles", PCLENS_TEXT("Processor cycles, at the speed at which the core ran")},
    {"ref-cycles", PCLENS_TEXT("Cycles of a reference clock that frequency scaling does not change")},
    {"bus-cycles", PCLENS_TEXT("Cycles of the bus clock")},
    {"instructions", PCLENS_TEXT("Instructions that ran to completion")},
    {"cache-references", PCLENS_TEXT("Cache accesses, usually of the last level")},
    {"cache-misses", PCLENS_TEXT("Cache misses, usually of the last level")},
    {"branches", PCLENS_TEXT("Branch instructions that ran to completion")},
    {"branch-misses", PCLENS_TEXT("Branches that were predicted wrongly")},
    {"stalled-cycles-frontend", PCLENS_TEXT("Cycles in which no instruction was ready to be issued")},
    {"stalled-cycles-backend", PCLENS_TEXT("Cycles in which instructions waited for data or an execution unit")},
    {"cpu-clock", PCLENS_TEXT("Time on a CPU, by a timer of that CPU")},
    {"task-clock", PCLENS_TEXT("Time on a CPU, by a timer of the running task")},
    {"page-faults", PCLENS_TEXT("Accesses to pages that were not mapped yet")},
    {"minor-faults", PCLENS_TEXT("Page faults that needed no disk access")},
    {"major-faults", PCLENS_TEXT("Page faults that had to read from disk")},
    {"context-switches", PCLENS_TEXT("Times that a thread was taken off its CPU")},
    {"cpu-migrations", PCLENS_TEXT("Times that a thread was moved to another CPU")},
    {"off-cpu", PCLENS_TEXT("Time that a thread spent off the CPU, at the stack where it left")},
    {"io-calls", PCLENS_TEXT("System calls of the read and write families")},
    {"io-bytes", PCLENS_TEXT("Bytes that system calls of the read and write families moved")},
}};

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

Message askLibpfm(const std::string& name)
{
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    if (pfm_initialize() != PFM_SUCCESS || name.find(',') != std::string::npos)
        return {};

    // A name means much the same on each CPU that has it. Prefer this machine's, then the latest in the library.
    for (const bool present : {true, false}) {
        for (int id = PFM_PMU_MAX - 1; id > PFM_PMU_NONE; --id) {
            pfm_pmu_info_t pmu{};
            if (pfm_get_pmu_info(static_cast<pfm_pmu_t>(id), &pmu) != PFM_SUCCESS || (pmu.is_present != 0) != present)
                continue;
            if (Message message = describeIn(pmu, name); !message.pattern.empty())
                return message;
        }
    }
    return {};
}

/// Lets libpfm4 answer for other CPUs than this one. It is set before main(), while there is only one thread.
[[maybe_unused]] const int otherCpusEnabled = ::setenv("LIBPFM_ENCODE_INACTIVE", "1", 0);

} // namespace

Message describe(const Event& event)
{
    const std::vector<std::string> names = namesOf(event);
    for (const auto& [name, text] : genericEvents) {
        if (std::ranges::find(names, name) != names.end())
            return {text};
    }
    return askLibpfm(event.genericName.empty() ? baseEventName(event.name) : event.genericName);
}

} // namespace pclens::pmu
