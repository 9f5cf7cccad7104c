#include "core/pmu/event_description.h"

#include "core/pmu/event_name.h"
#include "core/pmu/libpfm.h"
#include "core/support/wording.h"

#include <algorithm>
#include <array>

namespace pclens::pmu {
namespace {

/// For these libpfm4 only repeats the kernel's constant, like "PERF_COUNT_HW_CPU_CYCLES", or has nothing.
constexpr std::array<std::pair<std::string_view, const char*>, 20> genericMeanings{{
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

constexpr std::array<std::pair<std::string_view, const char*>, 13> valgrindEvents{{
    {"Ir", PCLENS_TEXT("Instructions executed")},
    {"Dr", PCLENS_TEXT("Reads of data")},
    {"Dw", PCLENS_TEXT("Writes of data")},
    {"I1mr", PCLENS_TEXT("Instruction fetches that missed the simulated first-level cache")},
    {"D1mr", PCLENS_TEXT("Reads that missed the simulated first-level cache")},
    {"D1mw", PCLENS_TEXT("Writes that missed the simulated first-level cache")},
    {"ILmr", PCLENS_TEXT("Instruction fetches that missed the simulated last-level cache")},
    {"DLmr", PCLENS_TEXT("Reads that missed the simulated last-level cache")},
    {"DLmw", PCLENS_TEXT("Writes that missed the simulated last-level cache")},
    {"Bc", PCLENS_TEXT("Conditional branches executed")},
    {"Bcm", PCLENS_TEXT("Conditional branches that the simulated predictor got wrong")},
    {"Bi", PCLENS_TEXT("Indirect branches executed")},
    {"Bim", PCLENS_TEXT("Indirect branches that the simulated predictor got wrong")},
}};

Message describeNative(const std::string& name)
{
    for (const Cpu& cpu : knownCpus()) {
        const auto known = std::ranges::find(cpu.events, name, &TableEvent::name);
        if (known != cpu.events.end() && !known->description.empty())
            return {known->description};
    }
    return libpfmDescription(name);
}

} // namespace

Message describe(const Event& event)
{
    const std::vector<std::string> names = namesOf(event);
    for (const auto& [name, text] : genericMeanings) {
        if (std::ranges::find(names, name) != names.end())
            return {text};
    }
    for (const auto& [name, text] : valgrindEvents) {
        if (event.name == name)
            return {text};
    }
    const std::string base = baseEventName(event.name);
    const std::string name = event.genericName.empty() ? base : event.genericName;
    Message description = describeNative(name);
    if (name == base || description.pattern.empty())
        return description;
    return {"%1: %t2", {name, nested(description)}};
}

} // namespace pclens::pmu
