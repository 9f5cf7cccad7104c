#include "core/analysis/findings/library_calls.h"

#include "core/analysis/findings/rules.h"
#include "core/support/glob.h"
#include "core/support/wording.h"

namespace pclens {
namespace {

using enum InstructionClass;

/// In a stripped C library memcpy and its kin have no names. They are the routines that store vectors and compare none.
bool onlyCopies(const Routine& routine)
{
    bool stores = false;
    for (const isa::Instruction& instruction : isa::decoded(routine).instructions()) {
        const ClassSet classes = instruction.classes;
        if (classes.has(Call) || (classes.has(Vector) && classes.intersects({Integer, Float})))
            return false;
        stores = stores || (classes.has(Store) && (classes.has(Vector) || instruction.entryPoint));
    }
    return stores;
}

/// What to say of the calls with one role. In `evidence` %1 is their share and %2 the heaviest callees.
struct Wording {
    Role role;
    std::string_view kind;
    double saved;
    const char* evidence;
    const char* advice;
    const char* check;
};

constexpr const char* countCalls = PCLENS_TEXT("A recording with a probe on the function would count the calls.");
constexpr auto wordings = std::to_array<Wording>({
    {Role::Allocation, "allocation", 0.9, PCLENS_TEXT("%1 of the time goes to allocating and freeing memory (%2)."),
     PCLENS_TEXT("Reuse the objects across steps, reserve their size at the start, or take them from an arena."),
     countCalls},
    {Role::GarbageCollection, "allocation", 0.7, PCLENS_TEXT("%1 of the time goes to collecting garbage."),
     PCLENS_TEXT("Make fewer short-lived objects, or give the heap more room."),
     PCLENS_TEXT("A profile of allocations would show where the objects come from.")},
    {Role::Copying, "copying", 0.7, PCLENS_TEXT("%1 of the time goes to copying or filling memory (%2)."),
     PCLENS_TEXT("Pass references or move in place of copies, and do not insert or erase at the front of an array."),
     countCalls},
    {Role::Math, "math-library", 0.6, PCLENS_TEXT("%1 of the time is in the math library (%2)."),
     PCLENS_TEXT("Work out repeated values once, multiply for small powers, or call a vector form. The last two change "
                 "the rounding."),
     countCalls},
    {Role::Lock, "locking", 0.8, PCLENS_TEXT("%1 of the time goes to taking and releasing locks (%2)."),
     PCLENS_TEXT("Lock once for many items, or give each thread its own data and merge at the end."),
     PCLENS_TEXT("A recording of the time off the CPU would show who waits for whom.")},
    {Role::Atomic, "atomics", 0.8, PCLENS_TEXT("%1 of the time is in atomic operations (%2)."),
     PCLENS_TEXT("Accumulate in a local variable and update the atomic once, or give each thread its own counter. Pass "
                 "shared pointers by reference."),
     PCLENS_TEXT("A recording from perf c2c would show whether threads contend for the line.")},
    {Role::TreeWalk, "pointer-chasing", 0.7,
     PCLENS_TEXT("%1 of the time goes to stepping from node to node of a tree (%2)."),
     PCLENS_TEXT("Store the items contiguously: an array instead of a linked list, a flat hash table or a B-tree "
                 "instead of a node-based map."),
     PCLENS_TEXT("A recording of cache-misses would settle it.")},
    {Role::Callback, "call-overhead", 0.4,
     PCLENS_TEXT("%1 of the time is in %2, which calls a function for each comparison."),
     PCLENS_TEXT("Use one that the comparison can be inlined into, such as std::sort."), countCalls},
    {Role::ReadWrite, "call-overhead", 0.8, PCLENS_TEXT("%1 of the time is in %2 itself, not in the kernel."),
     PCLENS_TEXT("Gather the bytes, and read or write many in one call."), countCalls},
    {Role::SystemCall, "system-calls", 0.8, PCLENS_TEXT("%1 of the time is in system calls (%2)."), "",
     PCLENS_TEXT("A recording of raw_syscalls:sys_exit would count the calls and their bytes.")},
    {Role::PageFault, "page-faults", 0.8,
     PCLENS_TEXT("%1 of the time goes to page faults, as memory is touched for the first time."),
     PCLENS_TEXT("Keep and reuse large blocks in place of freeing them, or ask for huge pages."),
     PCLENS_TEXT("A recording of page-faults would count them.")},
});

/// The calls with one role, from one function or from all.
struct Tally {
    Sums sums{};
    double overhead = 0;
    std::map<FunctionId, double> callees{};
    std::map<FrameId, double> places{};
    std::map<LocationId, double> locations{};

    void add(const LibraryCall& call, const Sums& cost)
    {
        sums += cost;
        overhead += call.isOverhead ? cost.value : 0;
        callees[call.callee] += cost.value;
        if (call.caller.frame) {
            places[call.caller.frame] += cost.value;
            locations[call.caller.location] += cost.value;
        }
    }
};

std::string calleesOf(const RunFacts& run, const Tally& tally)
{
    std::map<std::string, double> byName;
    for (const auto& [callee, weight] : tally.callees) {
        const std::string name = run.nameOf(callee);
        byName[name.substr(0, name.find('@'))] += weight;
    }
    std::string names = heaviest(byName);
    byName.erase(names);
    if (!byName.empty() && byName[heaviest(byName)] > tally.sums.value / 10)
        names += ", " + heaviest(byName);
    return names;
}

void addInstructions(const RunFacts& run, const Tally& tally, Finding& found)
{
    std::vector<std::pair<LocationId, double>> locations(tally.locations.begin(), tally.locations.end());
    std::ranges::stable_sort(locations, std::greater(), &std::pair<LocationId, double>::second);
    for (const auto& [id, weight] : locations) {
        const Location& location = run.code.locations[id];
        const Pc& pc = run.profile.pcs[location.pc];
        const uint64_t address = location.address - (pc.returnAddress ? 1 : 0);
        const Routine* routine = run.code.routineAt(pc.module, address);
        if (routine == nullptr || weight < tally.sums.value / 20 || (found.module && found.module != pc.module))
            continue;
        found.module = pc.module;
        found.instructions.push_back(isa::decoded(*routine).before(address + 1)->address);
    }
}

Finding findingOf(const RunFacts& run, const Wording& wording, const Tally& tally)
{
    const Portion share = run.shareOf(tally.sums);
    Finding found{.kind = wording.kind,
                  .share = share,
                  .saving = wording.saved * share.value,
                  .place = tally.places.empty() ? FrameId() : heaviest(tally.places),
                  .evidence = {wording.evidence, {percent(share.value), calleesOf(run, tally)}},
                  .advice = {wording.advice},
                  .check = {wording.check}};
    addInstructions(run, tally, found);
    if (wording.role == Role::SystemCall && tally.overhead < threshold::callEntry * tally.sums.value) {
        found.confidence = Confidence::Possible;
        found.saving /= 2;
        found.advice = {PCLENS_TEXT("The kernel's work costs more than the calls do. Ask for less of it: move fewer "
                                    "bytes, or keep what was opened or mapped.")};
    } else if (wording.role == Role::SystemCall) {
        found.advice = fewerCallsOf(run, heaviest(tally.callees));
    }
    return found;
}

} // namespace

Role LibraryCalls::roleOf(const Location& location, FunctionId function)
{
    const ModuleId id = run_.profile.pcs[location.pc].module;
    const std::string& module = run_.profile.modules[id].name;
    if (module.starts_with("libm.so") || module.starts_with("libm-") || module.starts_with("libmvec"))
        return Role::Math;
    if (run_.code.functions[function].name != unknownName || !module.starts_with("libc"))
        return run_.roles[function];
    const Routine* routine = run_.code.routineAt(id, location.address);
    if (routine == nullptr || !routine->whole)
        return Role::None;
    const auto [known, isNew] = copies_.try_emplace(routine);
    known->second = isNew ? onlyCopies(*routine) : known->second;
    return known->second ? Role::Copying : Role::None;
}

Role LibraryCalls::entryAt(const Location& location) const
{
    const Routine* routine = run_.code.routineAt(run_.profile.pcs[location.pc].module, location.address);
    const isa::Instruction* before = routine != nullptr ? isa::decoded(*routine).before(location.address) : nullptr;
    const auto bytes = [&] { return std::span(routine->bytes).subspan(before->address - routine->address); };
    if (before != nullptr &&
        isa::operationOf(routine->architecture, bytes(), before->address).kind == isa::Operation::Kind::SystemCall)
        return Role::SystemCall;
    return location.classes.intersects({Load, Store}) ? Role::PageFault : Role::None;
}

struct LibraryCalls::Walk {
    LibraryCall call{};
    Role entry = Role::None; ///< How the kernel was entered,
    FunctionId entering{};   ///< and from where.
    bool isUnnamedKernel = false;
    FunctionId innermost{}; ///< That has a role.
};

void LibraryCalls::addCaller(LocationId id, bool isLeaf, Walk& walk)
{
    auto& [call, entry, entering, isUnnamedKernel, innermost] = walk;
    const Location& location = run_.code.locations[id];
    const bool inKernel = run_.profile.pcs[location.pc].kernel;
    const FunctionId physical = run_.code.frames[run_.code.outermost(location.frame)].function;
    if (inKernel) {
        isUnnamedKernel = run_.code.functions[physical].name == unknownName;
    } else if (!entering && (entry != Role::None || isUnnamedKernel)) {
        entering = physical;
        entry = entry == Role::None ? entryAt(location) : entry;
    }
    for (FrameId frame = location.frame; frame && !call.caller.frame; frame = run_.code.frames[frame].inlinedInto) {
        const FunctionId function = run_.code.frames[frame].function;
        if (run_.own.has(frame)) {
            call.caller = {id, frame};
        } else if (const Role role = roleOf(location, function); role >= Role::PageFault && role <= Role::Interrupt) {
            // A fault or an interrupt in a system call is not the call's work.
            call = {.isOverhead = call.isOverhead || isLeaf};
            entry = entry == Role::None ? role : entry;
            entering = {};
        } else if (role != Role::None && !inKernel && role != Role::ThreadSetUp) {
            innermost = innermost ? innermost : function;
            call = {role, function, {}, call.isOverhead || (isLeaf && role == Role::ReadWrite)};
        }
    }
}

LibraryCall LibraryCalls::of(StackId stack)
{
    Walk walk;
    auto& [call, entry, entering, isUnnamedKernel, innermost] = walk;
    for (StackId node = stack; node && !call.caller.frame; node = run_.profile.stacks[node].parent)
        addCaller(locationOf(run_.profile.stacks[node].pc), node == stack, walk);
    const bool isBare = call.role == Role::None || call.role == Role::ReadWrite || call.role == Role::Poll;
    // Without the kernel's frames, a sample in write() stands for its system call. One in fwrite() only fills a buffer.
    static const Glob buffered("*fread*|*fwrite*|mem*|__mem*|*mutex*");
    if (entry == Role::PageFault || entry == Role::Interrupt || (entry == Role::SystemCall && isBare) ||
        (call.role == Role::ReadWrite && !buffered.matches(run_.code.functions[innermost].name))) {
        call.callee = call.callee ? call.callee : entering;
        call.role = entry == Role::None ? Role::SystemCall : entry;
        call.isOverhead = call.isOverhead || isUnnamedKernel;
    }
    if (!call.callee)
        call.callee = run_.code.frames[run_.code.locations[locationOf(run_.profile.stacks[stack].pc)].frame].function;
    return call;
}

Message fewerCallsOf(const RunFacts& run, FunctionId callee)
{
    static const Glob questions("*clock_gettime*|*gettimeofday*|*getrusage*|*getpid|*getppid|*gettid|*getuid|*getcwd|"
                                "*access|*stat|*stat64|*fstatat*|*statx");
    if (questions.matches(run.code.functions[callee].name))
        return {PCLENS_TEXT("Ask less often: take the call out of the loop, or keep its answer.")};
    return {PCLENS_TEXT("Make fewer and larger calls: buffer what is read and written, and do not flush each line.")};
}

void rules::libraryCalls(const RunFacts& run, std::vector<Finding>& findings)
{
    LibraryCalls calls(run);
    std::map<Role, Tally> all;
    std::map<std::pair<Role, FunctionId>, Tally> byCaller;
    IdVector<PcId, bool> isOwn(run.ofPcs.size());
    for (const PcId pc : run.ofPcs.ids())
        isOwn[pc] = run.ofPcs[pc].count > 0 && run.own.has(run.code.locations[locationOf(pc)].frame);
    for (const auto& [stack, sums] : run.costs) {
        if (isOwn[run.profile.stacks[stack].pc])
            continue;
        run.progress.throwIfCancelled();
        const LibraryCall call = calls.of(stack);
        if (call.role == Role::None)
            continue;
        all[call.role].add(call, sums);
        if (call.caller.frame)
            byCaller[{call.role, run.code.frames[call.caller.frame].function}].add(call, sums);
    }
    for (const Wording& wording : wordings) {
        const size_t before = findings.size();
        for (const auto& [key, tally] : byCaller) {
            if (key.first == wording.role && tally.sums.value >= threshold::libraryCalls * run.total.value)
                findings.push_back(findingOf(run, wording, tally));
        }
        const Tally& spread = all[wording.role];
        if (findings.size() > before || spread.sums.value < threshold::spreadLibraryCalls * run.total.value)
            continue;
        Finding& found = findings.emplace_back(findingOf(run, wording, spread));
        if (found.place)
            found.evidence = {PCLENS_TEXT("%t1 That comes from many places, and most from this one."),
                              {nested(found.evidence)}};
    }
}

} // namespace pclens
