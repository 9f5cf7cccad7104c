#include "tests/fuzz/code_targets.h"

#include "core/analysis/findings/explain.h"
#include "core/code/classify.h"
#include "core/code/jump_tables.h"
#include "core/code/loop_facts.h"
#include "core/model/code_map_builder.h"
#include "core/model/profile_builder.h"
#include "core/present/findings_report.h"
#include "core/present/listing.h"
#include "tests/fuzz/invariants.h"

#include <algorithm>

namespace pclens::fuzz {
namespace {

constexpr size_t codeHeadSize = 3;

// The flags.
constexpr unsigned isArm = 1;
constexpr unsigned isNarrow = 2; ///< 32-bit x86, unless it is Arm.
constexpr unsigned hasColdPart = 4;
constexpr unsigned isPrecise = 8;
constexpr unsigned isAtTheTop = 16; ///< Its last byte has the last address but one.
constexpr unsigned isListed = 32;

struct CodeInput {
    explicit CodeInput(std::string_view input)
        : flags(static_cast<uint8_t>(input[1])), hot(static_cast<uint8_t>(input[2])), bytes(input.substr(codeHeadSize)),
          address(has(isAtTheTop) ? UINT64_MAX - bytes.size() : 0x1000)
    {
    }

    [[nodiscard]] bool has(unsigned flag) const { return (flags & flag) != 0; }

    /// With a line for every few bytes, of which some are inlined.
    void addRoutines(CodeMapBuilder& builder) const
    {
        const Architecture intel = has(isNarrow) ? Architecture::X86 : Architecture::X64;
        const size_t cut = has(hasColdPart) ? bytes.size() / 8 * 4 : 0;
        for (const auto& [first, end] : {std::pair(size_t{0}, cut), {cut, bytes.size()}}) {
            const std::string_view part = bytes.substr(first, end - first);
            Routine routine{ModuleId(0),
                            address + first,
                            has(isArm) ? Architecture::AArch64 : intel,
                            true,
                            {part.begin(), part.end()}};
            const FunctionId outer = builder.function({first > 0 ? "f.cold" : "f", routine.module});
            const FunctionId inner = builder.function({"g", routine.module});
            const FileId file = builder.file("/src/f.c");
            for (uint32_t offset = 0; offset < part.size(); offset += 12) {
                const FrameId frame = builder.frame({outer, file, offset % 7});
                routine.lines.push_back({offset, offset % 5 == 1 ? builder.frame({inner, file, 9, frame}) : frame});
            }
            routine.tableJumps = isa::readJumpTables(routine, [&](uint64_t at, size_t count) {
                return std::string(bytes.substr(std::min(at - address, bytes.size()), count));
            });
            if (!part.empty())
                builder.code().routines.push_back(std::move(routine));
        }
    }

    unsigned flags;
    size_t hot;
    std::string_view bytes;
    uint64_t address;
};

bool isCodeInput(std::string_view input)
{
    return input.starts_with('C') && input.size() > codeHeadSize;
}

CodeMap codeWithoutSamples(const CodeInput& input)
{
    Profile profile;
    profile.modules.add({"app"});
    CodeMapBuilder builder(profile);
    input.addRoutines(builder);
    return std::move(builder).finish();
}

/// Each instruction has a sample, and one or two have most. What the function calls is its own start.
Dataset sampledCode(const CodeInput& input)
{
    ProfileBuilder builder;
    Profile& made = builder.profile();
    const ModuleId module = builder.module({"app", ModuleKind::File, "/src/app"});
    const ThreadId thread = made.threads.add({1, "app", made.processes.add({1, "app"})});
    Event clock{.name = "cpu-clock", .unit = "ns", .hasSkid = !input.has(isPrecise)};
    const auto add = [&](StackId caller, uint64_t address, uint64_t count) {
        clock.samples.add({.weight = 1e6 * static_cast<double>(count),
                           .stack = builder.stack(caller, builder.pc({address, module})),
                           .thread = thread,
                           .count = count});
    };
    const CodeMap bare = codeWithoutSamples(input);
    for (const Routine& routine : bare.routines) {
        const std::vector<isa::Instruction>& instructions = isa::decoded(routine).instructions();
        const size_t hot = input.hot % instructions.size();
        for (size_t index = 0; const isa::Instruction& instruction : instructions) {
            add({}, instruction.address, index == hot || index == hot + (input.flags >> 6U) ? 2000 : 1);
            if (instruction.classes.has(InstructionClass::Call))
                add(builder.stack({}, builder.pc({instruction.address + instruction.length, module, false, true})),
                    input.address, 500);
            ++index;
        }
    }
    made.events.add(std::move(clock));
    const auto profile = std::make_shared<const Profile>(std::move(builder).finish());

    CodeMapBuilder names(*profile);
    input.addRoutines(names);
    for (Location& location : names.code().locations) {
        if (const Routine* routine = names.code().routineAt(module, location.address))
            location.frame = routine->frameAt(location.address);
    }
    CodeMap code = std::move(names).finish();
    Progress progress;
    isa::classifyLocations(*profile, code, progress);
    return {profile, std::make_shared<const CodeMap>(std::move(code))};
}

void checkLoops(const isa::FunctionFlow& function)
{
    const isa::LoopForest& forest = function.loops();
    size_t count = 0;
    for (uint32_t next = 0; next <= forest.loops().size(); ++next) {
        const uint32_t loop = next - 1;
        const isa::LoopFacts facts = isa::factsOf(function, loop);
        count += facts.instructions.size();
        for (const isa::MemoryAccess& access : facts.accesses)
            require(function.loopOf(access.instruction) == loop, "a loop's accesses are its own");
        if (loop == isa::LoopForest::none)
            continue;
        require(forest.loopOf(forest.loops()[loop].header) == loop, "a loop has its header");
        require(static_cast<bool>(function.statementOf(loop)), "a loop has a place");
    }
    require(count == function.instructions().size(), "each instruction is in one loop or in none");
}

} // namespace

std::string codeInput(const Routine& routine, uint8_t hot)
{
    const unsigned flags = isListed | (routine.architecture == Architecture::AArch64 ? isArm : 0);
    return std::string{'C', static_cast<char>(flags), static_cast<char>(hot)} +
           std::string(routine.bytes.begin(), routine.bytes.end());
}

Verdict runCode(std::string_view input)
{
    if (!isCodeInput(input))
        return Verdict::Foreign;
    const CodeInput parsed(input);
    const CodeMap code = codeWithoutSamples(parsed);
    for (const Routine& routine : code.routines) {
        uint64_t next = routine.address;
        for (const isa::Instruction& instruction : isa::decoded(routine).instructions()) {
            require(instruction.address == next, "instructions follow each other");
            require(!parsed.has(isListed) || !isa::disassemble(routine, next).empty(), "an instruction has a text");
            next += instruction.length;
        }
        require(next == routine.address + routine.bytes.size(), "the last instruction ends with the function");
    }
    const isa::FunctionFlow function(code, code.routines.back());
    static_cast<void>(isa::isUnoptimised(function));
    checkLoops(function);
    return Verdict::Accepted;
}

Verdict runFindings(std::string_view input)
{
    if (!isCodeInput(input))
        return Verdict::Foreign;
    const CodeInput parsed(input);
    const Dataset dataset = sampledCode(parsed);
    const std::string fault = findFault(*dataset.code, *dataset.profile);
    require(fault.empty(), fault);

    Progress progress;
    const Explanation explanation = explain(dataset, {}, progress);
    for (const Finding& finding : explanation.findings) {
        const Portion& share = finding.share;
        require(share.interval.low >= 0 && share.interval.low <= share.value && share.value <= share.interval.high &&
                    share.interval.high <= 1,
                "a finding's share is a share, and within its interval");
        for (const uint64_t address : finding.instructions)
            require(dataset.code->routineAt(finding.module, address) != nullptr, "the evidence is in the code");
    }
    static_cast<void>(jsonReport(explanation, {}));
    if (parsed.has(isListed)) {
        const Query query{.metrics = {rawMetric(*dataset.profile, EventId(0))}, .pivot = named(Key::Function, "f")};
        static_cast<void>(makeListing(dataset, query, 0, {}, progress));
    }
    return explanation.findings.empty() ? Verdict::Refused : Verdict::Accepted;
}

} // namespace pclens::fuzz
