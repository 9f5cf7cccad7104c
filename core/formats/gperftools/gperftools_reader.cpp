#include "core/formats/readers.h"

// The file is a row of slots as wide as the program's pointers: a header, records of a count, a depth and that many
// PCs, and a trailer. The text of /proc/self/maps follows.

#include "core/formats/module_path.h"
#include "core/model/profile_builder.h"
#include "core/support/parsing.h"

namespace pclens::gperftools {
namespace {

constexpr uint64_t maxFileSize = uint64_t{1} << 31U;
constexpr uint64_t maxCount = uint64_t{1} << 32U;
constexpr uint64_t maxPeriod = 1'000'000'000; // microseconds

constexpr DiagnosticKind cut{
    "cut-profile", Severity::Serious,
    PCLENS_TEXT("The profile is cut short or damaged at byte %2. Only what comes before that is shown."),
    PCLENS_TEXT("Let the program exit normally, or call ProfilerStop(), so that the profile is finished.")};

constexpr DiagnosticKind noMappings{
    "no-mappings", Severity::Warning,
    PCLENS_TEXT("The profile does not list the program's mappings, so its addresses have no modules or names."),
    PCLENS_TEXT("Let pprof add them: pprof -proto PROGRAM PROFILE.")};

constexpr DiagnosticKind unloadedCode{
    "unloaded-code", Severity::Warning,
    PCLENS_TEXT("Samples in code that was gone when the profile was written, as after dlclose(), have no module or "
                "name: %1. gperftools lists the mappings only at the end."),
    PCLENS_TEXT("Call ProfilerStop() before the library is unloaded, or keep it loaded with LD_PRELOAD or "
                "RTLD_NODELETE.")};

constexpr DiagnosticKind cutMappings{
    "cut-mappings", Severity::Warning,
    PCLENS_TEXT("The list of mappings at the end of the profile is cut short. Samples outside what is left of it have "
                "no module or name: %1."),
    PCLENS_TEXT("Copy the file again, or record again.")};

constexpr DiagnosticKind generatedCode{
    "generated-code", Severity::Warning,
    PCLENS_TEXT("Samples in code that has no file, as when a JIT compiler made it, have no module or name: %1."),
    PCLENS_TEXT("Record with perf, and have the runtime write a perf map or a jitdump file.")};

constexpr DiagnosticKind strayCallers{
    "stray-callers", Severity::Note,
    PCLENS_TEXT("Samples with a caller in no mapped file: %1. That code was unloaded or generated, or the unwinder "
                "went astray. Their self cost is right."),
    PCLENS_TEXT("Keep libraries loaded until the profile is written, and build with -fno-omit-frame-pointer.")};

constexpr DiagnosticKind noSamples{"no-samples", Severity::Warning, PCLENS_TEXT("The recording has no samples."),
                                   PCLENS_TEXT("Record for longer, or raise CPUPROFILE_FREQUENCY.")};

struct Slots {
    std::string_view bytes;
    size_t width = 8;
    bool bigEndian = false;

    [[nodiscard]] size_t size() const { return bytes.size() / width; }
    [[nodiscard]] uint64_t operator[](size_t index) const
    {
        uint64_t value = 0;
        for (size_t i = 0; i < width; ++i)
            value = value << 8U | static_cast<unsigned char>(bytes[index * width + (bigEndian ? i : width - 1 - i)]);
        return value;
    }
};

/// The slots of `bytes` in the width and byte order in which they start with a header.
std::optional<Slots> slotsOf(std::string_view bytes)
{
    for (const size_t width : {8, 4}) {
        for (const bool bigEndian : {false, true}) {
            const Slots slots{bytes, width, bigEndian};
            if (slots.size() >= 5 && slots[0] == 0 && slots[1] >= 3 && slots[1] < 64 && slots[2] == 0 && slots[3] > 0)
                return slots;
        }
    }
    return std::nullopt;
}

struct Mapping {
    uint64_t start = 0;
    uint64_t end = 0;
    uint64_t offset = 0;
    std::string path{};
    bool executable = true;

    [[nodiscard]] bool hasFile() const
    {
        return moduleAt(path).kind == ModuleKind::File && !path.starts_with("/anon_hugepage");
    }
};

/// Reads "START-END PERMISSIONS OFFSET DEVICE INODE PATH".
std::optional<Mapping> mappingIn(std::string_view line)
{
    std::array<std::string_view, 5> words;
    for (std::string_view& word : words) {
        word = line.substr(0, line.find(' '));
        line = trimmed(line.substr(word.size()));
    }
    const size_t dash = words[0].find('-');
    if (dash == std::string_view::npos)
        return std::nullopt;
    const auto start = numberIn<uint64_t>(words[0].substr(0, dash), 16);
    const auto end = numberIn<uint64_t>(words[0].substr(dash + 1), 16);
    const auto offset = numberIn<uint64_t>(words[2], 16);
    if (!start || !end || !offset)
        return std::nullopt;
    return Mapping{*start, *end, *offset, std::string(line), words[1].find('x') != std::string_view::npos};
}

/// A program that moves its code to huge pages leaves anonymous memory in the midst of its file's mappings.
void restoreMovedCode(std::vector<Mapping>& mappings)
{
    for (size_t i = 0; i + 1 < mappings.size(); ++i) {
        Mapping& hole = mappings[i];
        const Mapping& next = mappings[i + 1];
        const uint64_t size = hole.end - hole.start;
        if (!hole.executable || hole.hasFile() || next.start != hole.end || !next.hasFile())
            continue;
        const Mapping* before = i > 0 && mappings[i - 1].end == hole.start && mappings[i - 1].path == next.path
                                    ? &mappings[i - 1]
                                    : nullptr;
        const uint64_t onwards = before != nullptr ? before->offset + (before->end - before->start) : 0;
        if (next.executable && next.offset >= size)
            hole = {hole.start, hole.end, next.offset - size, next.path};
        else if (before != nullptr && (before->executable || onwards + size == next.offset))
            hole = {hole.start, hole.end, onwards, next.path};
    }
}

/// Those of code, sorted by address. Data may have taken the place of a library that was unloaded.
std::vector<Mapping> mappingsIn(std::string_view text)
{
    constexpr std::string_view definition = "build=";
    constexpr std::string_view variable = "$build";
    constexpr size_t longestPath = 4096;
    std::vector<Mapping> mappings;
    std::string_view build;
    // A last line without an end may hold only a part of its path.
    for (const std::string_view line : split(text.substr(0, text.rfind('\n') + 1), '\n')) {
        if (trimmed(line).starts_with(definition)) {
            build = trimmed(line).substr(definition.size(), longestPath);
        } else if (std::optional<Mapping> mapping = mappingIn(line)) {
            if (const size_t at = mapping->path.find(variable); at != std::string::npos && !build.empty())
                mapping->path.replace(at, variable.size(), build);
            mappings.push_back(std::move(*mapping));
        }
    }
    std::ranges::sort(mappings, {}, &Mapping::start);
    restoreMovedCode(mappings);
    std::erase_if(mappings, [](const Mapping& mapping) { return !mapping.executable; });
    return mappings;
}

class AddressSpace {
public:
    AddressSpace(std::vector<Mapping> mappings, ProfileBuilder& builder)
        : mappings_(std::move(mappings)), modules_(mappings_.size() + 1), builder_(builder)
    {
    }

    /// Or null.
    [[nodiscard]] const Mapping* mappingAt(uint64_t address) const
    {
        const auto next = std::ranges::upper_bound(mappings_, address, {}, &Mapping::start);
        return next != mappings_.begin() && address < next[-1].end ? &next[-1] : nullptr;
    }

    PcId pcAt(uint64_t address, bool returnAddress)
    {
        const Mapping* mapping = mappingAt(address);
        ModuleId& module = modules_[mapping != nullptr ? static_cast<size_t>(mapping - mappings_.data()) + 1 : 0];
        if (!module)
            module = builder_.module(moduleAt(mapping != nullptr ? mapping->path : ""));
        const ModuleKind kind = builder_.profile().modules[module].kind;
        if (mapping != nullptr && (kind == ModuleKind::File || kind == ModuleKind::Vdso))
            address = address - mapping->start + (kind == ModuleKind::File ? mapping->offset : 0);
        return builder_.pc({address, module, false, returnAddress});
    }

private:
    std::vector<Mapping> mappings_;
    std::vector<ModuleId> modules_; ///< The first is for what no mapping covers.
    ProfileBuilder& builder_;
};

/// Says why samples have frames in no module. The address of such a PC is the program's own.
void reportUnplaced(Profile& profile, const AddressSpace& space, bool listIsCut)
{
    const auto isUnplaced = [&](StackId stack) {
        return profile.modules[profile.pcs[profile.stacks[stack].pc].module].kind == ModuleKind::Unknown;
    };
    IdVector<StackId, bool> hasUnplaced;
    for (const StackId id : profile.stacks.ids())
        hasUnplaced.add(isUnplaced(id) || (profile.stacks[id].parent && hasUnplaced[profile.stacks[id].parent]));

    const Samples& samples = profile.events[profile.defaultEvent].samples;
    uint64_t unmapped = 0;
    uint64_t generated = 0;
    uint64_t called = 0;
    for (size_t i = 0; i < samples.size(); ++i) {
        const StackId stack = samples.stack[i];
        if (isUnplaced(stack))
            (space.mappingAt(profile.pcs[profile.stacks[stack].pc].address) != nullptr ? generated : unmapped) +=
                samples.count[i];
        else if (hasUnplaced[stack])
            (listIsCut ? unmapped : called) += samples.count[i];
    }
    const auto report = [&](const DiagnosticKind& kind, uint64_t count) {
        if (count > 0)
            profile.diagnostics.add(kind, {}, count,
                                    static_cast<double>(count) / static_cast<double>(samples.totalCount()));
    };
    report(listIsCut ? cutMappings : unloadedCode, unmapped);
    report(generatedCode, generated);
    report(strayCallers, called);
}

/// The slot after the last good record.
size_t endOfRecords(const Slots& slots, size_t at)
{
    while (at + 2 < slots.size() && slots[at] > 0 && slots[at] <= maxCount && slots[at + 1] > 0 &&
           slots[at + 1] <= slots.size() - at - 2)
        at += 2 + slots[at + 1];
    return at;
}

} // namespace

bool recognises(std::string_view head)
{
    return slotsOf(head).has_value();
}

Dataset read(const InputFile& file, const ReadOptions& /*options*/, Progress& progress)
{
    progress.begin(PCLENS_TEXT("Reading samples"));
    if (file.size() > maxFileSize)
        throw Error(PCLENS_TEXT("%1: is larger than 2 GiB, the most that pclens reads in this format"), {file.name()});
    const std::string bytes = file.read(0, file.size());
    const std::optional<Slots> header = slotsOf(bytes);
    if (!header || (*header)[3] > maxPeriod)
        throw Error(PCLENS_TEXT("%1: the header of this gperftools profile is damaged"), {file.name()});
    const Slots& slots = *header;
    const double period = static_cast<double>(slots[3]) * 1000;

    ProfileBuilder builder;
    Profile& profile = builder.profile();
    profile.info.source = file.name();
    profile.info.format = PCLENS_TEXT("gperftools CPU profile");
    const EventId samples =
        profile.events.add({.name = "samples", .group = 0, .hasSkid = true, .minPeriod = 1, .maxPeriod = 1});
    const EventId cpu = profile.events.add(
        {.name = "cpu", .unit = "ns", .group = 0, .hasSkid = true, .minPeriod = period, .maxPeriod = period});
    profile.defaultEvent = cpu;
    const ProcessId process = profile.processes.add({-1, std::string(unknownName)});
    const ThreadId thread = profile.threads.add({-1, std::string(unknownName), process});

    const size_t first = 2 + slots[1];
    const size_t end = endOfRecords(slots, first);
    std::vector<Mapping> mappings;
    if (end + 3 <= slots.size() && slots[end] == 0 && slots[end + 1] == 1 && slots[end + 2] == 0)
        mappings = mappingsIn(slots.bytes.substr((end + 3) * slots.width));
    else
        profile.diagnostics.add(cut, {std::to_string(std::min(end * slots.width, bytes.size()))});
    const bool hasMappings = !mappings.empty();
    if (end == first)
        profile.diagnostics.add(noSamples);
    else if (!hasMappings)
        profile.diagnostics.add(noMappings);

    AddressSpace space(std::move(mappings), builder);
    for (size_t at = first; at < end; at += 2 + slots[at + 1]) {
        progress.advance(static_cast<double>(at) / static_cast<double>(end));
        const size_t leaf = at + 2;
        StackId stack;
        for (size_t slot = leaf + slots[at + 1] - 1; slot > leaf; --slot) {
            // The leaf comes from the signal's context, and some unwinders report it once more.
            if (slots[slot] != 0 && (slot != leaf + 1 || slots[slot] != slots[leaf]))
                stack = builder.stack(stack, space.pcAt(slots[slot], true));
        }
        stack = builder.stack(stack, space.pcAt(slots[leaf], false));
        Sample sample{.weight = static_cast<double>(slots[at]), .stack = stack, .thread = thread, .count = slots[at]};
        profile.events[samples].samples.add(sample);
        sample.weight *= period;
        profile.events[cpu].samples.add(sample);
    }
    if (hasMappings)
        reportUnplaced(profile, space, !bytes.ends_with('\n'));
    return {std::make_shared<Profile>(std::move(builder).finish()), nullptr};
}

} // namespace pclens::gperftools
