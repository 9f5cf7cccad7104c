#include "core/code/instruction.h"
#include "core/formats/gmon/callers.h"
#include "core/formats/gmon/records.h"
#include "core/formats/readers.h"
#include "core/support/text.h"
#include "core/symbols/elf_symbols.h"

#include <filesystem>

namespace pclens::gmon {
namespace {

using symbols::Range;

constexpr DiagnosticKind cut{
    "cut-profile", Severity::Serious,
    PCLENS_TEXT("The profile is cut short or damaged at byte %2. Only what comes before that is shown."),
    PCLENS_TEXT("Copy the file again, or record again.")};
constexpr DiagnosticKind estimatedStacks{
    "estimated-stacks", Severity::Note,
    PCLENS_TEXT("gmon.out has no time in shared libraries or the kernel, and no stacks. As in gprof, callers and "
                "inclusive cost assume that all calls of a function cost the same."),
    PCLENS_TEXT("perf record -g measures all of these.")};
constexpr DiagnosticKind fullBin{
    "full-bin", Severity::Serious,
    PCLENS_TEXT("An instruction has as many samples as gmon.out can count, so cost may be missing there."),
    PCLENS_TEXT("Record a shorter run.")};
constexpr DiagnosticKind noSamples{"no-samples", Severity::Warning, PCLENS_TEXT("The recording has no samples."),
                                   PCLENS_TEXT("Record for longer.")};

/// The file gives addresses to within a few bytes. This finds the instructions that they stand for.
class Program {
public:
    explicit Program(const std::string& path) : files_{symbols::ElfFile::open(path)}
    {
        if (!files_.binary || !files_.binary->hasCode())
            throw Error(PCLENS_TEXT("%1: is no program in the ELF format"), {path});
        symbols_.emplace(files_);
    }

    [[nodiscard]] const symbols::ElfFile& file() const { return *files_.binary; }
    [[nodiscard]] size_t wordSize() const { return gelf_getclass(file().handle()) == ELFCLASS32 ? 4 : 8; }

    /// A histogram reaches from the start of the program to the end of its code, unless the program chose a part.
    [[nodiscard]] bool fits(Range histogram) const
    {
        uint64_t end = 0;
        for (const symbols::Section& section : file().sections())
            end = std::max(end, section.isCode() ? section.range().end : 0);
        constexpr uint64_t rounding = 16;
        return histogram.start == file().firstAddress() ? histogram.end - end < rounding
                                                        : file().isCode(histogram.start);
    }

    /// Where the function at `address` starts; the address itself if it lies in none.
    [[nodiscard]] uint64_t functionAt(uint64_t address) const
    {
        const symbols::Symbol* symbol = symbols_->table().at(address).symbol;
        return symbol ? symbol->range.start : address;
    }

    /// The first instruction that starts in `bin` and is no padding.
    uint64_t sampledIn(Range bin)
    {
        const auto found =
            firstThat(bin, [&](const isa::Instruction& one) { return bin.contains(one.address) && !one.padding; });
        const auto any =
            found ? found : firstThat(bin, [&](const isa::Instruction& one) { return bin.contains(one.address); });
        return any ? any->address : bin.start;
    }

    /// Where the call of `arc` returns to.
    uint64_t returnOf(const Arc& arc)
    {
        const Range returns{arc.from, arc.from + 2 * wordSize()};
        const uint64_t callee = functionAt(arc.to);
        const auto call = firstThat({returns.start - 1, returns.end}, [&](const isa::Instruction& one) {
            return one.classes.has(InstructionClass::Call) && returns.contains(one.address + one.length) &&
                   one.target.value_or(callee) == callee;
        });
        // After a tail call, the call is to another function.
        const auto any = call ? call : firstThat({returns.start - 1, returns.end}, [&](const isa::Instruction& one) {
            return one.classes.has(InstructionClass::Call) && returns.contains(one.address + one.length);
        });
        return any ? any->address + any->length : arc.from + 1;
    }

private:
    const std::vector<isa::Instruction>& instructionsAt(uint64_t address)
    {
        const symbols::Symbol* symbol = symbols_->table().at(address).symbol;
        const auto [entry, isNew] = decoded_.try_emplace(symbol);
        if (isNew && symbol) {
            const std::string text = file().read(symbol->range);
            const std::vector<uint8_t> bytes(text.begin(), text.end());
            for (size_t offset = 0; offset < bytes.size(); offset += entry->second.back().length)
                entry->second.push_back(
                    isa::decode(file().architecture(), std::span(bytes).subspan(offset), symbol->range.start + offset));
        }
        return entry->second;
    }

    /// Among the instructions that overlap `range`, which is too short to hold a whole function.
    template <class Predicate>
    std::optional<isa::Instruction> firstThat(Range range, Predicate fits)
    {
        for (const uint64_t address : {range.start, range.end - 1}) {
            const std::vector<isa::Instruction>& all = instructionsAt(address);
            auto one = std::ranges::upper_bound(
                all, range.start, {}, [](const isa::Instruction& each) { return each.address + each.length; });
            for (; one != all.end() && one->address < range.end; ++one) {
                if (fits(*one))
                    return *one;
            }
        }
        return std::nullopt;
    }

    symbols::ModuleFiles files_;
    std::optional<symbols::ElfSymbols> symbols_;
    std::map<const symbols::Symbol*, std::vector<isa::Instruction>> decoded_;
};

template <class Entries>
uint64_t smallestPart(const Entries& entries)
{
    constexpr uint64_t mostParts = 20'000;
    uint64_t total = 0;
    for (const auto& entry : entries)
        total += entry.count;
    return 1 + total / mostParts;
}

void addEvents(const Records& records, Program& program, ModuleId module, ProfileBuilder& builder, Progress& progress)
{
    Profile& profile = builder.profile();
    const ThreadId thread =
        profile.threads.add({-1, std::string(unknownName), profile.processes.add({-1, profile.modules[module].name})});
    Callers callers(builder);
    std::vector<uint64_t> returns;
    for (const Arc& arc : records.arcs) {
        returns.push_back(program.returnOf(arc));
        callers.addCall(program.functionAt(returns.back() - 1), builder.pc({returns.back(), module, false, true}),
                        program.functionAt(arc.to), arc.count);
    }
    callers.breakCycles();

    Event cpu{.name = "cpu", .unit = "ns", .hasSkid = true, .minPeriod = records.period, .maxPeriod = records.period};
    const uint64_t fewSamples = smallestPart(records.bins);
    for (const Bin& bin : records.bins) {
        progress.throwIfCancelled();
        const uint64_t address = program.sampledIn(bin.range);
        const PcId pc = builder.pc({address, module});
        callers.divide(program.functionAt(address), bin.count, fewSamples, [&](StackId stack, uint64_t count) {
            cpu.samples.add({.weight = static_cast<double>(count) * records.period,
                             .stack = builder.stack(stack, pc),
                             .thread = thread,
                             .count = count});
        });
    }
    profile.defaultEvent = profile.events.add(std::move(cpu));

    Event calls{.name = "calls", .sampled = false};
    const uint64_t fewCalls = smallestPart(records.arcs);
    for (size_t index = 0; index < records.arcs.size(); ++index) {
        progress.throwIfCancelled();
        const Arc& arc = records.arcs[index];
        const PcId site = builder.pc({returns[index], module, false, true});
        const PcId entry = builder.pc({program.functionAt(arc.to), module});
        callers.divide(program.functionAt(returns[index] - 1), arc.count, fewCalls, [&](StackId stack, uint64_t count) {
            calls.samples.add({.weight = static_cast<double>(count),
                               .stack = builder.stack(builder.stack(stack, site), entry),
                               .thread = thread});
        });
    }
    if (!records.arcs.empty())
        profile.events.add(std::move(calls));
}

} // namespace

bool recognises(std::string_view head)
{
    using namespace std::string_view_literals;
    return head.starts_with("gmon\1\0\0\0"sv) || head.starts_with("gmon\0\0\0\1"sv);
}

Dataset read(const InputFile& file, const ReadOptions& options, Progress& progress)
{
    progress.begin(PCLENS_TEXT("Reading samples"));
    if (options.binary.empty())
        throw Error(PCLENS_TEXT("%1: is gprof's profile, which does not name its program. Give that with --binary."),
                    {file.name()});
    Program program(options.binary);
    const Records records = readRecords(file, program.wordSize(), program.file().bigEndian());
    if (records.period == 0)
        throw Error(PCLENS_TEXT("%1: is cut short or damaged at byte %2, or is the profile of another architecture"),
                    {file.name(), std::to_string(records.damage.value_or(file.size()))});
    if (!program.fits(records.code))
        throw Error(PCLENS_TEXT("%1: was not written by %2, or that has been built again since"),
                    {file.name(), options.binary});

    ProfileBuilder builder;
    Profile& profile = builder.profile();
    profile.info = {file.name(), "gmon.out"};
    std::error_code ignored;
    const ModuleId module =
        builder.module({.name = std::string(baseName(options.binary)),
                        .kind = ModuleKind::File,
                        .path = std::filesystem::absolute(options.binary, ignored).lexically_normal(),
                        .buildId = program.file().buildId(),
                        .addressing = Addressing::Linked});
    addEvents(records, program, module, builder, progress);
    profile.stacksAreEstimated = profile.hasCallers();
    profile.diagnostics.add(estimatedStacks);
    if (records.damage)
        profile.diagnostics.add(cut, {std::to_string(*records.damage)});
    if (records.hasFullBin)
        profile.diagnostics.add(fullBin);
    if (records.bins.empty())
        profile.diagnostics.add(noSamples);
    return {std::make_shared<Profile>(std::move(builder).finish()), nullptr};
}

} // namespace pclens::gmon
