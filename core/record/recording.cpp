#include "core/record/recording.h"

#include "core/pmu/libpfm.h"
#include "core/record/perf_program.h"
#include "core/support/text.h"
#include "core/support/wording.h"

#include <linux/capability.h>
#include <sys/stat.h>
#include <sys/syscall.h>

#include <algorithm>
#include <csignal>
#include <fmt/core.h>

#include <filesystem>
#include <fstream>

namespace pclens {
namespace {

namespace fs = std::filesystem;

constexpr DiagnosticKind noPmu{
    "no-pmu", Severity::Warning,
    PCLENS_TEXT("This kernel offers no hardware counters, so the timer cpu-clock is recorded in their place."),
    PCLENS_TEXT("Turn on the virtual machine's PMU (QEMU: -cpu host,pmu=on), or use an instance type that has one.")};
constexpr DiagnosticKind unsupportedEvents{
    "unsupported-events", Severity::Warning, PCLENS_TEXT("This kernel cannot count %2, which is left out."),
    PCLENS_TEXT("Ratios that need it have no value. pclens events shows what can be counted.")};
constexpr DiagnosticKind notSampled{"uncore-not-sampled", Severity::Warning,
                                    PCLENS_TEXT("The events of %2 cannot be sampled, and are left out."),
                                    PCLENS_TEXT("Count them in the whole system instead.")};
constexpr DiagnosticKind notPerProcess{"uncore-not-per-process", Severity::Warning,
                                       PCLENS_TEXT("The events of %2 belong to no process, and are left out."),
                                       PCLENS_TEXT("Count the whole system to get them.")};
constexpr DiagnosticKind userModeOnly{
    "user-mode-only", Severity::Note, PCLENS_TEXT("Only user mode is recorded, since perf_event_paranoid is %2."),
    PCLENS_TEXT("To include the kernel, run: sudo sysctl kernel.perf_event_paranoid=1")};
constexpr DiagnosticKind noWaitStacks{
    "no-wait-stacks", Severity::Warning,
    PCLENS_TEXT("Time off the CPU is recorded without its stacks, since perf_event_paranoid is %2."),
    PCLENS_TEXT("To get them, run: sudo sysctl kernel.perf_event_paranoid=1")};
constexpr DiagnosticKind noWakeUps{
    "no-wake-ups", Severity::Note, PCLENS_TEXT("Waits are recorded, but not who ends them, which takes tracepoints."),
    PCLENS_TEXT("Record as root, or make /sys/kernel/tracing readable and set kernel.perf_event_paranoid=-1.")};
constexpr DiagnosticKind failedStatus{"exit-status", Severity::Warning,
                                      PCLENS_TEXT("perf or the program ended with status %2."),
                                      PCLENS_TEXT("The recording may cover less than you meant it to.")};
constexpr DiagnosticKind otherName{"output-renamed", Severity::Warning,
                                   PCLENS_TEXT("%2 was not replaced (%t4), so the recording is in %3."), ""};

bool isProgram(const fs::path& path)
{
    std::error_code ignored;
    return fs::is_regular_file(path, ignored) && ::access(path.c_str(), X_OK) == 0;
}

std::string findProgram(const std::string& name)
{
    if (name.find('/') != std::string::npos)
        return isProgram(name) ? name : "";
    const char* folders = std::getenv("PATH");
    for (const std::string_view folder : split(folders == nullptr ? "/usr/bin:/bin" : folders, ':')) {
        if (const fs::path path = fs::path(folder.empty() ? "." : folder) / name; isProgram(path))
            return path;
    }
    return "";
}

Message wholeOf(const Diagnostic& diagnostic)
{
    if (diagnostic.remedyPattern.empty())
        return diagnostic.message();
    return {"%t1 %t2", {nested(diagnostic.message()), nested(diagnostic.remedy())}};
}

std::string paranoidText(const Machine& machine)
{
    return machine.paranoid ? std::to_string(*machine.paranoid) : "?";
}

std::optional<Message> whyForbidden(const RecordRequest& request, const Machine& machine)
{
    if (!machine.paranoid)
        return Message{PCLENS_TEXT("this kernel has no perf events. Use one that was built with CONFIG_PERF_EVENTS.")};
    if (!machine.reach && *machine.paranoid <= 2)
        return Message{
            PCLENS_TEXT("the system call perf_event_open is blocked. Start the container with --cap-add PERFMON, "
                        "or allow the call in its seccomp profile.")};
    if (machine.reach && (!request.wholeSystem || machine.reach == pmu::Reach::WholeSystem))
        return std::nullopt;
    const Message remedy{PCLENS_TEXT("Run 'sudo sysctl %1', or ask your administrator. To keep the setting, put it "
                                     "into /etc/sysctl.d/perf.conf."),
                         {request.wholeSystem ? "kernel.perf_event_paranoid=0" : "kernel.perf_event_paranoid=1"}};
    return Message{request.wholeSystem
                       ? PCLENS_TEXT("perf_event_paranoid is %1, which forbids recording the whole system. %t2")
                       : PCLENS_TEXT("perf_event_paranoid is %1, which forbids recording. %t2"),
                   {paranoidText(machine), nested(remedy)}};
}

/// A new Debian or Ubuntu has neither perf nor the right to use it, so both are told at once.
void checkPermission(const RecordRequest& request, const Machine& machine)
{
    const std::optional<Message> forbidden = whyForbidden(request, machine);
    if (machine.perf.empty()) {
        const Message missing{PCLENS_TEXT("perf is not installed. %t1"), {nested(howToInstallPerf())}};
        throw Error(forbidden ? Message{PCLENS_TEXT("%t1 Also, %t2"), {nested(missing), nested(*forbidden)}} : missing);
    }
    if (forbidden)
        throw Error(*forbidden);
}

void checkTarget(const RecordRequest& request)
{
    if (request.pids.empty() ? request.command.empty() && !request.wholeSystem
                             : !request.command.empty() || request.wholeSystem)
        throw Error(PCLENS_TEXT("choose one thing to record: a command, running processes or the whole system"));
    if (request.seconds > 0 && !request.command.empty())
        throw Error(PCLENS_TEXT("a command is recorded until it ends, so it takes no duration"));
    if (request.mode == RecordMode::Count && request.perCpu && !request.wholeSystem)
        throw Error(PCLENS_TEXT("counts per CPU need the whole system to be counted"));
    if (!request.command.empty() && findProgram(request.command.front()).empty())
        throw Error(PCLENS_TEXT("%1: there is no such program, or it may not be run"), {request.command.front()});
    for (const int pid : request.pids) {
        if (pid > 0 && ::kill(pid, 0) == 0)
            continue;
        throw Error(pid > 0 && errno == EPERM ? PCLENS_TEXT("process %1 belongs to another user. Record it with sudo.")
                                              : PCLENS_TEXT("there is no process %1"),
                    {std::to_string(pid)});
    }
}

bool isTaken(const std::string& path)
{
    std::error_code ignored;
    return fs::exists(fs::symlink_status(path, ignored));
}

void checkOutput(const RecordRequest& request)
{
    std::error_code ignored;
    if (!isTaken(request.output))
        return;
    if (!fs::is_regular_file(request.output, ignored))
        throw Error(PCLENS_TEXT("%1: is no regular file"), {request.output});
    if (!request.overwrite)
        throw Error(PCLENS_TEXT("%1 exists already. Choose another name, or replace it with --force."),
                    {request.output});
}

Message whyNotWhole(const PerfOutput& output, const PerfExit& exit)
{
    const std::string status = std::to_string(exit.status());
    if (output.writeError != 0)
        return {PCLENS_TEXT("perf could not write all of its file: %t1."), {systemErrorText(output.writeError)}};
    if (!output.hasValues)
        return {PCLENS_TEXT("perf recorded nothing and ended with status %1; its output says why."), {status}};
    return {PCLENS_TEXT("perf ended with status %1 and left an incomplete file, as when it is killed or the disk is "
                        "full for a while."),
            {status}};
}

PlannedGroup groupOf(const std::string& event, std::string_view pmu)
{
    return {std::string(pmu), {{event, event, event, std::string(pmu), pmu::genericEvent(event)}}};
}

/// A frequency bounds what a program that switches or faults all the time adds to the file. Below it, each one is
/// sampled.
PlannedGroup groupForFindings(const RecordRequest& request, const Machine& machine)
{
    constexpr unsigned switchesInSecond = 2500;
    const std::string stacks = request.stacks == Stacks::Dwarf ? "call-graph=dwarf" : "call-graph=fp";
    if (machine.reach == pmu::Reach::UserMode)
        return groupOf(fmt::format("page-faults/{},name=page-faults/u", stacks), softwarePmu);
    return groupOf(fmt::format("context-switches/freq={},{},name=context-switches/",
                               std::min(switchesInSecond, machine.mostFrequent), stacks),
                   softwarePmu);
}

bool hasEvent(const Plan& plan, std::string_view name)
{
    return std::ranges::any_of(plan.groups, [&](const PlannedGroup& group) {
        return std::ranges::count(group.events, pmu::genericEvent(name), &PlannedEvent::generic) > 0;
    });
}

bool hasCapability(unsigned number)
{
    __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
    std::array<__user_cap_data_struct, 2> sets{};
    return ::syscall(SYS_capget, &header, sets.data()) == 0 &&
           (sets.at(number / 32).effective >> number % 32 & 1U) != 0;
}

bool isOfCores(const PlannedEvent& event)
{
    if (event.generic != nullptr)
        return event.generic->kind != pmu::GenericEvent::Kind::Software;
    return event.encoding && event.encoding->pmu.empty();
}

/// Takes out the events that would make perf refuse their whole group. Returns whether any needed a missing PMU.
bool dropUnsupported(PlannedGroup& group, const Machine& machine, Diagnostics& diagnostics)
{
    const bool missing = !machine.hasPmu && std::erase_if(group.events, isOfCores) > 0;
    std::erase_if(group.events, [&](const PlannedEvent& event) {
        const bool supported = machine.supports(event);
        if (!supported)
            diagnostics.add(unsupportedEvents, {event.name});
        return !supported;
    });
    return missing;
}

} // namespace

Machine thisMachine()
{
    pmu::startLibpfm();
    Machine machine{perfBehind(findProgram("perf")), &pmu::thisCpu(), pmu::perfEventParanoid()};
    for (const pmu::Reach reach : {pmu::Reach::UserMode, pmu::Reach::KernelMode, pmu::Reach::WholeSystem}) {
        if (pmu::tryToOpen(*pmu::genericEvent("cpu-clock"), reach) == pmu::Availability::Opens)
            machine.reach = reach;
    }
    const pmu::Availability cycles = pmu::tryToOpen(*pmu::genericEvent("cycles"));
    // Where only perf may ask the kernel, its list of PMUs has to do.
    machine.hasPmu = cycles == pmu::Availability::Forbidden
                         ? !pmu::kernelPmu("cpu").empty() || !pmu::kernelPmu("armv8").empty()
                         : cycles == pmu::Availability::Opens;
    if (isPrivilegedPerf(machine.perf))
        machine.reach = pmu::Reach::WholeSystem;
    std::ifstream("/proc/sys/kernel/perf_event_max_sample_rate") >> machine.mostFrequent;
    const bool isOpenToAll = machine.paranoid && *machine.paranoid < 0;
    machine.hasTracepoints = (isOpenToAll || hasCapability(CAP_PERFMON) || hasCapability(CAP_SYS_ADMIN)) &&
                             machine.reach == pmu::Reach::WholeSystem &&
                             (::access("/sys/kernel/tracing/events/sched/sched_waking/format", R_OK) == 0 ||
                              ::access("/sys/kernel/debug/tracing/events/sched/sched_waking/format", R_OK) == 0);
    machine.locksMemory = isOpenToAll || (hasCapability(CAP_IPC_LOCK) && machine.reach == pmu::Reach::WholeSystem);
    machine.supports = [](const PlannedEvent& event) {
        if (event.generic != nullptr)
            return pmu::tryToOpen(*event.generic) != pmu::Availability::Unsupported;
        if (!event.encoding)
            return true;
        // perf knows more terms than the kernel does, so only the PMU is asked for.
        return event.encoding->pmu.empty() || !pmu::kernelPmu(event.encoding->pmu).empty();
    };
    return machine;
}

Recording::Recording(RecordRequest request, const Machine& machine) : request_(std::move(request))
{
    if (request_.output.empty())
        request_.output = defaultOutput(request_.mode);
    checkTarget(request_);
    checkPermission(request_, machine);
    checkOutput(request_);
    diagnostics_.add(request_.plan.diagnostics);
    fitEvents(machine);

    // perf finds an empty file, so it moves nothing to NAME.old. Only the owner may read it, as is perf's habit.
    RecordRequest actual = request_;
    actual.output = file_.emplace(request_.output).scratchName();
    ::chmod(actual.output.c_str(), S_IRUSR | S_IWUSR);
    command_ = perfArguments(actual);
    command_.insert(command_.begin(), machine.perf);
}

void Recording::fitEvents(const Machine& machine)
{
    Plan& plan = request_.plan;
    const bool sampling = request_.mode == RecordMode::Sample;
    plan.groups = plan.groupsFor(sampling);
    plan.sampledGroups.clear();
    // Of a CPU that is not in the tables, the user may know which it is like.
    if (plan.cpu != nullptr && plan.cpu != machine.cpu && !plan.cpu->ids.empty() && !machine.cpu->ids.empty())
        throw Error(PCLENS_TEXT("the plan is for %1, whose codes count other things on this machine. Plan for %2."),
                    {plan.cpu->title, machine.cpu->name});
    if (sampling && request_.stacks == Stacks::Lbr && !machine.hasPmu)
        throw Error(PCLENS_TEXT("LBR stacks need hardware counters, which this kernel lacks. Use DWARF stacks."));
    request_.forFindings = request_.forFindings && sampling && plan.groups.empty() && request_.stacks != Stacks::None &&
                           !request_.wholeSystem;
    if (plan.groups.empty())
        plan.groups.push_back(groupOf("cycles", corePmu));

    Diagnostics dropped;
    bool missingPmu = false;
    for (PlannedGroup& group : plan.groups) {
        if (isUncore(group) && (sampling || !request_.wholeSystem)) {
            dropped.add(sampling ? notSampled : notPerProcess, {group.pmu});
            group.events.clear();
        }
        missingPmu = dropUnsupported(group, machine, dropped) || missingPmu;
    }
    std::erase_if(plan.groups, [](const PlannedGroup& group) { return group.events.empty(); });
    if (missingPmu) {
        diagnostics_.add(noPmu);
        if (!hasEvent(plan, "cpu-clock"))
            plan.groups.insert(plan.groups.begin(), groupOf("cpu-clock", softwarePmu));
    }
    if (plan.groups.empty())
        throw Error(PCLENS_TEXT("no event is left to record. %t1"), {nested(wholeOf(dropped.all().front()))});
    diagnostics_.add(dropped);

    const bool userOnly = machine.reach == pmu::Reach::UserMode;
    request_.userStacksOnly = userOnly;
    if (userOnly)
        diagnostics_.add(userModeOnly, {paranoidText(machine)});
    if (sampling && request_.offCpu)
        addWaitEvents(machine);
    if (request_.forFindings && (userOnly || !request_.offCpu))
        plan.groups.push_back(groupForFindings(request_, machine));
}

void Recording::addWaitEvents(const Machine& machine)
{
    Plan& plan = request_.plan;
    // Only time on the CPU can be added to time off it.
    if (!hasEvent(plan, "cpu-clock") && !hasEvent(plan, "task-clock"))
        plan.groups.push_back(groupOf("cpu-clock", softwarePmu));
    request_.largeBuffers = machine.locksMemory;
    request_.wakeUps = machine.hasTracepoints;
    if (request_.userStacksOnly) {
        diagnostics_.add(noWaitStacks, {paranoidText(machine)});
    } else if (!request_.wakeUps) {
        diagnostics_.add(noWakeUps);
        plan.groups.push_back(groupOf("context-switches/period=1/", softwarePmu));
    }
}

std::string Recording::commandLine() const
{
    return "perf " + shellLine(perfArguments(request_));
}

/// Gives the new file the output's name with `ending`, and a number if that is taken.
std::string Recording::keepBeside(const char* ending)
{
    std::string name = request_.output + ending;
    for (int number = 2; isTaken(name); ++number)
        name = request_.output + ending + std::to_string(number);
    std::error_code error;
    fs::rename(file_->scratchName(), name, error);
    if (error)
        throw Error(PCLENS_TEXT("%1: cannot write: %t2"), {name, systemErrorText(error.value())});
    return name;
}

void Recording::fail(const Message& cause, bool worthKeeping)
{
    const Message outcome{isTaken(request_.output) ? PCLENS_TEXT("%t1 %2 is as it was.")
                                                   : PCLENS_TEXT("%t1 %2 was not written."),
                          {nested(cause), request_.output}};
    if (!worthKeeping)
        throw Error(outcome);
    throw Error(PCLENS_TEXT("%t1 What was recorded is in %2."), {nested(outcome), keepBeside(".partial")});
}

std::string Recording::finish(const PerfExit& exit)
{
    const PerfOutput output = inspectOutput(file_->scratchName(), request_.mode, exit);
    // A program that fails at once leaves a whole file with nothing in it.
    const bool isFalseStart = !output.hasValues && exit.status() != 0 && isTaken(request_.output);
    if (!output.whole || isFalseStart)
        fail(whyNotWhole(output, exit), output.hasValues);
    if (exit.status() != 0)
        diagnostics_.add(failedStatus, {std::to_string(exit.status())});

    // perf stat does not say which CPU counted, and formulas depend on that.
    if (const pmu::Cpu* cpu = request_.plan.cpu; request_.mode == RecordMode::Count && cpu != nullptr &&
                                                 cpu != &pmu::knownCpus().front() &&
                                                 diagnostics_.find(noPmu.id) == nullptr)
        std::ofstream(file_->scratchName(), std::ios::app) << pmu::cpuComment << cpu->name << '\n';

    // A file may have appeared while perf ran. Neither it nor the new recording is given up.
    if (!request_.overwrite && isTaken(request_.output)) {
        std::string name = keepBeside(".new");
        diagnostics_.add(otherName, {request_.output, name, systemErrorText(EEXIST)});
        return name;
    }
    try {
        file_->commit();
    } catch (const Error& error) {
        fail({"%t1.", {nested(error.message())}}, true);
    }
    return request_.output;
}

} // namespace pclens
