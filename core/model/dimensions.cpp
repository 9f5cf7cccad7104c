// The table of keys. To add one, add its enumerator to Key and its entry to the list at the end.

#include "core/model/capabilities.h"
#include "core/model/hardware.h"
#include "core/model/name_match.h"
#include "core/model/namesakes.h"
#include "core/model/tasks.h"
#include "core/model/waits.h"
#include "core/support/hash.h"
#include "core/support/text.h"

#include <fmt/core.h>

namespace pclens {
namespace {

using Basis = Dimension::Basis;
using Operand = Dimension::Operand;
using SiteId = Dimension::SiteId;
using Test = Dimension::Test;
using std::ranges::any_of;

constexpr DiagnosticKind noModules{"no-modules", Severity::Warning,
                                   PCLENS_TEXT("The input does not say which program or library its code is in."),
                                   PCLENS_TEXT("perf.data and perf script text do.")};
constexpr DiagnosticKind noLines{
    "no-source-lines", Severity::Warning, PCLENS_TEXT("No code has a source file or line."),
    PCLENS_TEXT("Lines need addresses and a binary built with -g, or an input that lists them, as pprof does.")};
constexpr DiagnosticKind noAddresses{"no-addresses", Severity::Warning,
                                     PCLENS_TEXT("The input names its code, but has no addresses or instructions."),
                                     PCLENS_TEXT("perf.data has them, and so has Callgrind with --dump-instr=yes.")};
constexpr DiagnosticKind noClasses{
    "no-classes", Severity::Serious,
    PCLENS_TEXT("No sampled instruction could be read, so every class but unknown is 0."),
    PCLENS_TEXT("Classes need the binaries (--sysroot, --debug-path), for x86 or AArch64.")};
constexpr DiagnosticKind noClassesByName{
    "no-classes", Severity::Serious, PCLENS_TEXT("The input has no addresses, so every class but unknown is 0."),
    PCLENS_TEXT("perf.data has them, and so has Callgrind with --dump-instr=yes.")};
constexpr DiagnosticKind noLoops{"no-loops", Severity::Warning, PCLENS_TEXT("No loop was found in the sampled code."),
                                 PCLENS_TEXT("Loops need addresses and the binaries, for x86 or AArch64.")};
constexpr DiagnosticKind noWaits{"no-waits", Severity::Warning,
                                 PCLENS_TEXT("The input does not say why threads waited."),
                                 PCLENS_TEXT("Record the time off the CPU too.")};
constexpr DiagnosticKind noWakers{
    "no-wakers", Severity::Warning, PCLENS_TEXT("The input does not say who ended each wait."),
    PCLENS_TEXT("Record the time off the CPU as root, or record sched:sched_waking with the switches.")};
constexpr DiagnosticKind noBranches{"no-branches", Severity::Warning, PCLENS_TEXT("The samples have no branch stacks."),
                                    PCLENS_TEXT("Record with perf record -b.")};
constexpr DiagnosticKind noAccesses{"no-accesses", Severity::Warning,
                                    PCLENS_TEXT("The samples do not say which memory they used."),
                                    PCLENS_TEXT("Record with perf mem record, or page faults with perf record -d.")};
constexpr DiagnosticKind noThreads{"no-threads", Severity::Warning,
                                   PCLENS_TEXT("The input does not tell threads apart."), ""};
constexpr DiagnosticKind noProcesses{"no-processes", Severity::Warning,
                                     PCLENS_TEXT("The input does not tell processes apart."), ""};
constexpr DiagnosticKind oneSource{"one-source", Severity::Note, PCLENS_TEXT("There is only one source."),
                                   PCLENS_TEXT("Open several files together to merge them.")};
constexpr DiagnosticKind noLabels{"no-labels", Severity::Warning, PCLENS_TEXT("Nothing here has a label."),
                                  PCLENS_TEXT("Labels come from pprof profiles, such as those of Go's pprof.Do.")};
constexpr DiagnosticKind noCpus{"no-cpus", Severity::Warning,
                                PCLENS_TEXT("The samples do not say which CPU they ran on."),
                                PCLENS_TEXT("Record with perf record --sample-cpu.")};
constexpr DiagnosticKind noCpusCounted{"no-cpus", Severity::Warning, PCLENS_TEXT("The input does not tell CPUs apart."),
                                       PCLENS_TEXT("perf stat -a -A does, and so does perf record --sample-cpu.")};
constexpr DiagnosticKind noTimes{
    "no-times", Severity::Warning, PCLENS_TEXT("The samples have no times."),
    PCLENS_TEXT("Record with perf record -T. Both perf.data and perf script text keep the times.")};
constexpr DiagnosticKind noTimesExact{"no-times", Severity::Warning,
                                      PCLENS_TEXT("The input does not say when anything happened."), ""};

constexpr Dimension::Field moduleField{"module", PCLENS_TEXT("Module")};
constexpr Dimension::Field sourceField{"source", PCLENS_TEXT("Source")};
constexpr Dimension::Field idField{"id", PCLENS_TEXT("ID")};

std::string orUnknown(const std::string& name)
{
    return name.empty() ? std::string(unknownName) : name;
}

bool isKnown(int32_t id, const std::string& name)
{
    return id >= 0 || (!name.empty() && name != unknownName);
}

std::vector<std::string> namesIn(const auto& table, auto name)
{
    std::vector<std::string> names;
    for (const auto& entry : table)
        names.emplace_back(std::invoke(name, entry));
    return names;
}

/// A glob is matched once for each name, not once for each PC.
std::vector<bool> matchesIn(const auto& table, const Term& term)
{
    const Glob glob(term.glob);
    std::vector<bool> matching;
    for (const auto& entry : table)
        matching.push_back(matches(glob, entry));
    return matching;
}

bool anyMatch(const auto& table, const Term& term)
{
    return any_of(table, [glob = Glob(term.glob)](const auto& entry) { return matches(glob, entry); });
}

Dimension modes(std::string_view word)
{
    return {.word = word,
            .basis = Basis::Instruction,
            .operand = Operand::None,
            .test = [](const Dataset&, const Term& term) -> Test {
                return [&term](const KeyValue& value) { return value.pc().kernel == (term.kind == Key::Kernel); };
            },
            .needs = {}};
}

Dimension modules()
{
    return {
        .word = "module",
        .title = PCLENS_TEXT("Module"),
        .noun = PCLENS_TEXT("module"),
        .plural = PCLENS_PLURAL("%Ln module(s)"),
        .idOfSite = [](const KeyValue&) { return SiteId{.perModule = true}; },
        .name = [](const KeyValue& value) { return value.module(); },
        .test = [](const Dataset& dataset, const Term& term) -> Test {
            return [matching = matchesIn(dataset.profile->modules, term)](const KeyValue& value) {
                return matching[value.pc().module.index()];
            };
        },
        .canMatch = [](const Dataset& dataset, const Term& term) { return anyMatch(dataset.profile->modules, term); },
        .filter = [](const KeyValue& value) { return named(Key::Module, value.module()); },
        .completions = [](const Profile& profile, const CodeMap&) { return namesIn(profile.modules, &Module::name); },
        .presence =
            [](const Dataset& dataset) {
                const auto isNamed = [](const Module& module) { return isKnown(-1, module.name); };
                return Presence{any_of(dataset.profile->modules, isNamed), &noModules};
            },
        .needs = {}};
}

Test functionTest(const Dataset& dataset, const Term& term)
{
    const FunctionGlob glob(term.glob);
    IdVector<FunctionId, bool> matching;
    for (const Function& function : dataset.code->functions)
        matching.add(glob.matches(function));
    return [matching](const KeyValue& value) { return matching[value.frame().function]; };
}

bool hasFunction(const Dataset& dataset, const Term& term)
{
    return any_of(dataset.code->functions,
                  [glob = FunctionGlob(term.glob)](const Function& function) { return glob.matches(function); });
}

Dimension functions()
{
    return {.word = "function",
            .title = PCLENS_TEXT("Function"),
            .noun = PCLENS_TEXT("function"),
            .plural = PCLENS_PLURAL("%Ln function(s)"),
            .idOfSite = [](const KeyValue& site) { return SiteId{site.frame().function.index()}; },
            .name = [](const KeyValue& value) { return value.function().name; },
            .describe =
                [](const KeyValue& value, KeyLabel& label) {
                    label.file = value.function().file;
                    label.place = placeOf(value.dataset, value.frame().function);
                },
            .fields = {moduleField},
            .test = functionTest,
            .canMatch = hasFunction,
            .filter = [](const KeyValue& value) { return onlyFunction(value.dataset, value.frame().function); },
            .completions = [](const Profile&, const CodeMap& code) { return namesIn(code.functions, &Function::name); },
            .presence = [](const Dataset& data) { return Presence{capabilitiesOf(*data.profile).names, &noModules}; },
            .warnsIfLacking = false,
            .needs = {.functions = true}};
}

Dimension callers()
{
    Dimension under = functions();
    under.word = "under";
    under.title = "";
    under.basis = Basis::Stack;
    return under;
}

/// A glob also matches a file by its base name, so "a.c" would let "lib/a.c" through.
PcFilter onlyFile(const std::string& path, const CodeMap& code)
{
    PcFilter filter = named(Key::File, path);
    const Glob glob(filter.term.glob);
    for (const std::string& other : code.files) {
        if (other != path && matches(glob, other))
            filter = both(filter, negated(named(Key::File, other)));
    }
    return filter;
}

std::string fileOf(const KeyValue& value)
{
    return value.frame().file ? value.code().files[value.frame().file] : std::string(unknownName);
}

/// What has no file stays apart by module, which is then all that can be said of it.
SiteId idInFile(const Frame& frame, uint32_t line)
{
    return frame.file ? SiteId{uint64_t{frame.file.index()} << 32U | line} : SiteId{.perModule = true};
}

PcFilter fileFilter(const KeyValue& value)
{
    const PcFilter file = onlyFile(fileOf(value), value.code());
    return value.frame().file ? file : both(file, named(Key::Module, value.module()));
}

Presence presenceOfLines(const Dataset& dataset)
{
    return {!dataset.code->files.empty(), &noLines};
}

Dimension files()
{
    return {.word = "file",
            .title = PCLENS_TEXT("File"),
            .noun = PCLENS_TEXT("file"),
            .plural = PCLENS_PLURAL("%Ln file(s)"),
            .idOfSite = [](const KeyValue& site) { return idInFile(site.frame(), 0); },
            .name = fileOf,
            .fields = {moduleField},
            .test = [](const Dataset& dataset, const Term& term) -> Test {
                return [matching = matchesIn(dataset.code->files, term),
                        unknown = Glob(term.glob).matches(unknownName)](const KeyValue& value) {
                    return value.frame().file ? matching[value.frame().file.index()] : unknown;
                };
            },
            .canMatch =
                [](const Dataset& dataset, const Term& term) {
                    return anyMatch(dataset.code->files, term) || Glob(term.glob).matches(unknownName);
                },
            .filter = fileFilter,
            .completions = [](const Profile&, const CodeMap& code) { return namesIn(code.files, baseName); },
            .presence = presenceOfLines,
            .needs = {.lines = true}};
}

Dimension lines()
{
    return {.word = "line",
            .title = PCLENS_TEXT("Line"),
            .noun = PCLENS_TEXT("line"),
            .plural = PCLENS_PLURAL("%Ln line(s)"),
            .idOfSite = [](const KeyValue& site) { return idInFile(site.frame(), site.frame().line); },
            .name =
                [](const KeyValue& value) {
                    return fileOf(value) + (value.frame().file ? ':' + std::to_string(value.frame().line) : "");
                },
            .fields = {moduleField},
            .operand = Operand::Range,
            .test = [](const Dataset&, const Term& term) -> Test {
                return [&term](const KeyValue& value) { return term.covers(value.frame().line); };
            },
            .filter =
                [](const KeyValue& value) {
                    const Frame& frame = value.frame();
                    return frame.file ? both(fileFilter(value), within(Key::Line, frame.line, frame.line))
                                      : fileFilter(value);
                },
            .presence = presenceOfLines,
            .needs = {.lines = true, .addresses = true}};
}

/// The function whose machine code it is.
FunctionId hostOf(const KeyValue& value)
{
    const Loop* loop = loopOf(value);
    return value.code().frames[value.code().outermost(loop ? loop->frame : value.location().frame)].function;
}

/// The copies that a compiler makes of one loop statement share a row.
SiteId idOfLoop(const KeyValue& value)
{
    const Loop* loop = loopOf(value);
    const Frame statement = loop ? value.code().frames[loop->frame] : Frame();
    const uint64_t place = loop && statement.line == 0 ? loop->address : statement.line;
    return {MixingHash()(std::tuple(place, statement.file, hostOf(value), loop ? loop->depth : 0)), true};
}

/// Like "solve.cpp:24".
std::string placeOfLoop(const KeyValue& value)
{
    const Loop* loop = loopOf(value);
    if (loop == nullptr)
        return "[no loop]";
    const Frame& statement = value.code().frames[loop->frame];
    if (!statement.file || statement.line == 0)
        return fmt::format("{:#x}", loop->address);
    return fmt::format("{}:{}", baseName(value.code().files[statement.file]), statement.line);
}

std::string nameOfLoop(const KeyValue& value)
{
    const Loop* loop = loopOf(value);
    const FunctionId host = hostOf(value);
    return placeOfLoop(value) + (loop && loop->depth > 1 ? fmt::format(" [{}] ", loop->depth) : " ") +
           withPlace(value.code().functions[host].name, placeOf(value.dataset, host));
}

void describeLoop(const KeyValue& value, KeyLabel& label)
{
    const Loop* loop = loopOf(value);
    const Frame statement = loop ? value.code().frames[loop->frame] : Frame{hostOf(value)};
    label.function = value.code().functions[statement.function].name;
    label.file = statement.file ? value.code().files[statement.file] : "";
    label.others = {{"line", statement.line > 0 ? std::to_string(statement.line) : ""},
                    {"depth", std::to_string(loop ? loop->depth : 0)}};
}

Dimension loops()
{
    return {.word = "loop",
            .title = PCLENS_TEXT("Loop"),
            .noun = PCLENS_TEXT("loop"),
            .plural = PCLENS_PLURAL("%Ln loop(s)"),
            .idOfSite = idOfLoop,
            .depthOfSite = [](const KeyValue& site) { return loopOf(site) ? loopOf(site)->depth : 1; },
            .name = nameOfLoop,
            .describe = describeLoop,
            .fields = {moduleField,
                       {.word = "function", .title = PCLENS_TEXT("Function"), .isInName = true},
                       {.word = "line", .title = PCLENS_TEXT("Line"), .isNumber = true, .isInName = true},
                       {.word = "depth", .title = PCLENS_TEXT("Depth"), .isNumber = true, .isInName = true}},
            .test = [](const Dataset&, const Term& term) -> Test {
                return [glob = Glob(term.glob)](const KeyValue& value) {
                    return glob.matches(placeOfLoop(value)) || glob.matches(nameOfLoop(value));
                };
            },
            .presence = [](const Dataset& dataset) { return Presence{!dataset.code->loops.empty(), &noLoops}; },
            .needs = {.functions = true, .lines = true, .addresses = true, .instructions = true, .loops = true}};
}

/// Passes what has no address in the row's module.
PcFilter addresslessFilter(const KeyValue& value)
{
    uint64_t low = noAddress;
    uint64_t high = 0;
    for (const Location& location : value.code().locations) {
        if (location.address != noAddress &&
            value.profile().modules[value.profile().pcs[location.pc].module].name == value.module()) {
            low = std::min(low, location.address);
            high = std::max(high, location.address);
        }
    }
    const PcFilter module = named(Key::Module, value.module());
    return low > high ? module : both(module, negated(within(Key::Pc, low, high)));
}

/// The index says how far the instruction starts before its site's address, as a call does before its return address.
uint64_t addressOf(const KeyValue& value)
{
    return value.location().address - value.index;
}

bool hasAddresses(const Dataset& dataset)
{
    return capabilitiesOf(*dataset.profile).code &&
           any_of(dataset.code->locations, [](const Location& each) { return each.address != noAddress; });
}

Dimension addresses()
{
    return {
        .word = "pc",
        .title = PCLENS_TEXT("Instruction"),
        .noun = PCLENS_TEXT("instruction"),
        .plural = PCLENS_PLURAL("%Ln instruction(s)"),
        .idOfSite = [](const KeyValue& site) { return SiteId{site.location().address, true}; },
        .name = [](const KeyValue& value) -> std::string {
            return addressOf(value) == noAddress ? PCLENS_TEXT("[no address]") : fmt::format("{:#x}", addressOf(value));
        },
        .describe =
            [](const KeyValue& value, KeyLabel& label) {
                if (addressOf(value) != noAddress)
                    label.function = withPlace(value.function().name, placeOf(value.dataset, value.frame().function));
            },
        .fields = {moduleField, {"instruction", PCLENS_TEXT("Instruction")}, {"function", PCLENS_TEXT("Function")}},
        .termWord = "address",
        .operand = Operand::Range,
        .test = [](const Dataset&, const Term& term) -> Test {
            return [&term](const KeyValue& at) { return addressOf(at) != noAddress && term.covers(addressOf(at)); };
        },
        .filter =
            [](const KeyValue& value) {
                const uint64_t address = addressOf(value);
                return address == noAddress
                           ? addresslessFilter(value)
                           : both(within(Key::Pc, address, address), named(Key::Module, value.module()));
            },
        .presence = [](const Dataset& dataset) { return Presence{hasAddresses(dataset), &noAddresses}; },
        .needs = {.addresses = true},
        .labelNeeds = {.functions = true, .instructions = true},
        .comparable = false,
        .plottable = false};
}

/// Its terms are the classes' own words.
Dimension classes()
{
    return {.word = "class",
            .title = PCLENS_TEXT("Instruction class"),
            .noun = PCLENS_TEXT("instruction class"),
            .plural = PCLENS_PLURAL("%Ln class(es)"),
            .basis = Basis::Instruction,
            .indicesOfInstruction = [](const Location& sampled) -> uint32_t { return sampled.classes.bits(); },
            .name = [](const KeyValue& value) { return std::string(instructionClassNames[value.index]); },
            .operand = Operand::None,
            .test = [](const Dataset&, const Term& term) -> Test {
                return [&term](const KeyValue& value) { return value.location().classes.intersects(term.classes); };
            },
            .filter = [](const KeyValue& value) -> PcFilter {
                return {PcFilter::Op::Term, {Key::Class, {static_cast<InstructionClass>(value.index)}}};
            },
            .presence =
                [](const Dataset& dataset) {
                    const auto isRead = [](const Location& at) { return !at.classes.has(InstructionClass::Unknown); };
                    return Presence{any_of(dataset.code->locations, isRead),
                                    hasAddresses(dataset) ? &noClasses : &noClassesByName};
                },
            .needs = {.instructions = true},
            .plottable = false};
}

const Thread& threadOf(const KeyValue& value)
{
    return value.profile().threads[ThreadId(value.index)];
}

const Process& processOf(const KeyValue& value)
{
    return value.profile().processes[ProcessId(value.index)];
}

void describeTask(const Profile& profile, int32_t id, OriginId origin, KeyLabel& label)
{
    label.id = id >= 0 ? std::to_string(id) : "";
    label.source = origin ? profile.origins[origin] : "";
}

Dimension threads()
{
    return {
        .word = "thread",
        .title = PCLENS_TEXT("Thread"),
        .noun = PCLENS_TEXT("thread"),
        .plural = PCLENS_PLURAL("%Ln thread(s)"),
        .basis = Basis::Thread,
        .indicesOfThreads = distinctThreads,
        .name = [](const KeyValue& value) { return orUnknown(threadOf(value).name); },
        .describe =
            [](const KeyValue& value, KeyLabel& label) {
                describeTask(value.profile(), threadOf(value).tid, originOf(value.profile(), threadOf(value)), label);
            },
        .fields = {sourceField, idField},
        .matchesThread = [](const Glob& glob, const Profile&, const Thread& thread) { return matches(glob, thread); },
        .filter = [](const KeyValue& value) { return threadFilter(value.profile(), threadOf(value), TaskNames::Own); },
        .completions = [](const Profile& profile, const CodeMap&) { return namesIn(profile.threads, &Thread::name); },
        .presence =
            [](const Dataset& dataset) {
                const auto isNamed = [](const Thread& thread) { return isKnown(thread.tid, thread.name); };
                return Presence{any_of(dataset.profile->threads, isNamed), &noThreads};
            },
        .needs = {}};
}

Dimension processes()
{
    return {.word = "process",
            .title = PCLENS_TEXT("Process"),
            .noun = PCLENS_TEXT("process"),
            .plural = PCLENS_PLURAL("%Ln process(es)"),
            .basis = Basis::Thread,
            .indicesOfThreads = distinctProcesses,
            .name = [](const KeyValue& value) { return orUnknown(processOf(value).name); },
            .describe =
                [](const KeyValue& value, KeyLabel& label) {
                    describeTask(value.profile(), processOf(value).pid, processOf(value).origin, label);
                },
            .fields = {sourceField, idField},
            .matchesThread = [](const Glob& glob, const Profile& profile,
                                const Thread& thread) { return matches(glob, profile.processes[thread.process]); },
            .filter =
                [](const KeyValue& value) { return processFilter(value.profile(), processOf(value), TaskNames::Own); },
            .completions = [](const Profile& all, const CodeMap&) { return namesIn(all.processes, &Process::name); },
            .presence =
                [](const Dataset& dataset) {
                    const auto isNamed = [](const Process& process) { return isKnown(process.pid, process.name); };
                    return Presence{any_of(dataset.profile->processes, isNamed), &noProcesses};
                },
            .needs = {}};
}

Dimension sources()
{
    return {.word = "source",
            .title = PCLENS_TEXT("Source"),
            .noun = PCLENS_TEXT("source"),
            .plural = PCLENS_PLURAL("%Ln source(s)"),
            .basis = Basis::Thread,
            .indicesOfThreads = distinctSources,
            .name = [](const KeyValue& value) { return sourceName(value.profile(), OriginId(value.index)); },
            .matchesThread =
                [](const Glob& glob, const Profile& profile, const Thread& thread) {
                    return glob.matches(sourceName(profile, originOf(profile, thread)));
                },
            .completions =
                [](const Profile& profile, const CodeMap&) {
                    return profile.origins.empty() ? std::vector{sourceName(profile, {})}
                                                   : namesIn(profile.origins, std::identity());
                },
            .presence = [](const Dataset& data) { return Presence{data.profile->origins.size() > 1, &oneSource}; },
            .warnsIfLacking = false,
            .needs = {},
            .comparable = false};
}

Dimension labels()
{
    return {.word = "label",
            .title = PCLENS_TEXT("Labels"),
            .noun = PCLENS_TEXT("labels"),
            .plural = PCLENS_PLURAL("%Ln set(s) of labels"),
            .basis = Basis::Thread,
            .indicesOfThreads = distinctLabelSets,
            .name = [](const KeyValue& value) -> std::string {
                return threadOf(value).labels.empty() ? PCLENS_TEXT("[no labels]") : join(threadOf(value).labels, ", ");
            },
            .matchesThread =
                [](const Glob& glob, const Profile&, const Thread& thread) {
                    return any_of(thread.labels, [&](const std::string& label) { return glob.matches(label); });
                },
            .filter = [](const KeyValue& value) { return labelFilter(value.profile(), threadOf(value).labels); },
            .completions =
                [](const Profile& profile, const CodeMap&) {
                    std::vector<std::string> all;
                    for (const Thread& thread : profile.threads)
                        all.insert(all.end(), thread.labels.begin(), thread.labels.end());
                    return all;
                },
            .presence =
                [](const Dataset& dataset) {
                    const auto hasAny = [](const Thread& thread) { return !thread.labels.empty(); };
                    return Presence{any_of(dataset.profile->threads, hasAny), &noLabels};
                },
            .needs = {},
            .comparable = false};
}

Dimension cpus()
{
    return {.word = "cpu",
            .title = PCLENS_TEXT("CPU"),
            .noun = PCLENS_TEXT("CPU"),
            .plural = PCLENS_PLURAL("%Ln CPU(s)"),
            .basis = Basis::Cpu,
            .name = [](const KeyValue& cpu) { return orUnknown(cpu.index > 0 ? std::to_string(cpu.index - 1) : ""); },
            .operand = Operand::Range,
            .filter =
                [](const KeyValue& cpu) {
                    return cpu.index > 0 ? within(Key::Cpu, cpu.index - 1, cpu.index - 1)
                                         : negated(within(Key::Cpu, 0, std::numeric_limits<int32_t>::max()));
                },
            .presence =
                [](const Dataset& dataset) {
                    const auto hasAny = [](const Event& event) {
                        const Column<int32_t>& cpu = event.samples.cpu;
                        return cpu.size() > 0 && (!cpu.isConstant() || cpu[0] != noCpu);
                    };
                    return Presence{any_of(dataset.profile->events, hasAny),
                                    capabilitiesOf(*dataset.profile).sampled ? &noCpus : &noCpusCounted};
                },
            .needs = {},
            .ordered = true};
}

PcFilter sliceFilter(const KeyValue& slice)
{
    return slice.index > 0 ? slice.grid->filter(slice.index - 1, slice.index - 1)
                           : negated(slice.grid->filter(0, slice.grid->count - 1));
}

Dimension slices()
{
    return {
        .word = "time",
        .title = PCLENS_TEXT("Time slice"),
        .noun = PCLENS_TEXT("time slice"),
        .plural = PCLENS_PLURAL("%Ln time slice(s)"),
        .basis = Basis::Time,
        .name = [](const KeyValue& slice) { return orUnknown(slice.index > 0 ? sliceFilter(slice).term.range() : ""); },
        .operand = Operand::Range,
        .filter = sliceFilter,
        .presence =
            [](const Dataset& dataset) {
                const Profile& profile = *dataset.profile;
                return Presence{profile.hasTime(), capabilitiesOf(profile).sampled ? &noTimes : &noTimesExact};
            },
        .needs = {},
        .ordered = true,
        .comparable = false};
}

/// A key whose values a reader puts into Samples::columns.
template <Key Which, const DiagnosticKind& Lack>
Dimension column(std::string_view word, const char* title, const char* noun, const char* plural)
{
    return {
        .word = word,
        .title = title,
        .noun = noun,
        .plural = plural,
        .basis = Basis::Column,
        .presence = [](const Dataset& data) { return Presence{columnValues(*data.profile, Which).size() > 1, &Lack}; },
        .needs = {},
        .isRare = true};
}

Dimension waits()
{
    return asWaitKey(column<Key::Wait, noWaits>("wait", PCLENS_TEXT("Wait"), PCLENS_TEXT("kind of wait"),
                                                PCLENS_PLURAL("%Ln kind(s) of wait")));
}

Dimension wakers()
{
    return asWakerKey(column<Key::Waker, noWakers>("waker", PCLENS_TEXT("Waker"), PCLENS_TEXT("waker"),
                                                   PCLENS_PLURAL("%Ln waker(s)")));
}

Dimension branches()
{
    return ofBranches(column<Key::Branch, noBranches>("branch", PCLENS_TEXT("Branch"), PCLENS_TEXT("branch"),
                                                      PCLENS_PLURAL("%Ln branch(es)")));
}

Dimension levels()
{
    return ofLevels(column<Key::Level, noAccesses>("level", PCLENS_TEXT("Memory level"), PCLENS_TEXT("memory level"),
                                                   PCLENS_PLURAL("%Ln memory level(s)")));
}

Dimension variables()
{
    return column<Key::Data, noAccesses>("data", PCLENS_TEXT("Data"), PCLENS_TEXT("variable"),
                                         PCLENS_PLURAL("%Ln variable(s)"));
}

Dimension cacheLines()
{
    return ofCacheLines(column<Key::CacheLine, noAccesses>(
        "cache-line", PCLENS_TEXT("Cache line"), PCLENS_TEXT("cache line"), PCLENS_PLURAL("%Ln cache line(s)")));
}

} // namespace

const Loop* loopOf(const KeyValue& value)
{
    LoopId loop = value.location().loop;
    for (uint32_t out = 0; out < value.index && loop; ++out)
        loop = value.code().loops[loop].parent;
    return loop ? &value.code().loops[loop] : nullptr;
}

std::vector<Dimension> builtInDimensions()
{
    return {modes("kernel"), modes("user"), callers(),  modules(),   functions(), files(),     lines(), loops(),
            addresses(),     classes(),     threads(),  processes(), sources(),   labels(),    cpus(),  slices(),
            waits(),         wakers(),      branches(), levels(),    variables(), cacheLines()};
}

} // namespace pclens
