#include "core/formats/frame_names.h"
#include "core/formats/module_path.h"
#include "core/formats/pprof/dropped_frames.h"
#include "core/formats/pprof/events.h"
#include "core/formats/pprof/schema.h"
#include "core/formats/readers.h"
#include "core/formats/text_allowance.h"
#include "core/model/dataset_builder.h"
#include "core/support/parsing.h"

namespace pclens::pprof {
namespace {

constexpr uint64_t maxFileSize = uint64_t{1} << 31U;
constexpr size_t mostTypes = 1024;

constexpr DiagnosticKind cut{
    "cut-profile", Severity::Serious,
    PCLENS_TEXT("The profile is cut short or damaged at byte %2. Only what comes before that is shown."),
    PCLENS_TEXT("Copy the file again, or record again.")};

constexpr DiagnosticKind damagedSamples{"damaged-samples", Severity::Serious,
                                        PCLENS_TEXT("Damaged samples were skipped: %1."),
                                        PCLENS_TEXT("Copy the file again, or record again.")};

constexpr DiagnosticKind missingParts{
    "missing-parts", Severity::Warning,
    PCLENS_TEXT("Locations, functions, mappings or names are damaged or missing, and are shown as unknown: %1."),
    PCLENS_TEXT("Copy the file again, or record again.")};

constexpr DiagnosticKind keptFrames{"kept-frames", Severity::Note,
                                    PCLENS_TEXT("The profile's drop_frames was not fully applied: frames have no names "
                                                "in the file, or the pattern is not supported."),
                                    PCLENS_TEXT("Merge such a function into its caller to charge the caller.")};

constexpr DiagnosticKind noSamples{"no-samples", Severity::Warning, PCLENS_TEXT("The recording has no samples."),
                                   PCLENS_TEXT("Record for longer.")};

std::optional<int32_t> idIn(std::string_view text)
{
    const std::optional<int32_t> id = numberIn<int32_t>(text);
    return id && *id >= 0 ? id : std::nullopt;
}

/// Other kinds of build id, such as Go's own, would never match the one in the binary's note.
std::string gnuBuildId(std::string_view text)
{
    const std::string id = lowerCase(text);
    return id.size() <= 64 && id.find_first_not_of("0123456789abcdef") == std::string::npos ? id : "";
}

/// See definedIn.
std::optional<std::string_view> definingFile(std::string_view name, std::string_view systemName)
{
    const bool says = systemName.starts_with(name) && systemName.substr(name.size()).starts_with(definedIn);
    return says ? std::optional(systemName.substr(name.size() + definedIn.size())) : std::nullopt;
}

/// Turns the locations and labels of samples into stacks and threads.
class Interpreter {
public:
    Interpreter(const Document& document, TextAllowance& allowance, DatasetBuilder& builder)
        : document_(document), allowance_(allowance), builder_(builder), dropped_(document),
          leavesAreCalls_(isOneOf(document.string(document.periodType[field::valueType::type]),
                                  {"space", "contentions", "goroutine", "threadcreate"}))
    {
    }

    StackId stackOf(const std::vector<uint64_t>& locations)
    {
        if (locations.empty())
            return builder_.stack({}, builder_.namedPc(unknownName, builder_.unknownModule()));
        StackId stack;
        // Frames are dropped only below one that stays, so that something is left of every stack.
        bool mayDrop = false;
        for (size_t depth = locations.size(); depth-- > 0;) {
            // A caller's address lies in its call or just after it, so the byte before is part of the call.
            const bool call = depth > 0 || leavesAreCalls_;
            Step& step = steps_[{locations[depth], call}];
            if (!step.pc)
                step = stepOf(locations[depth], call);
            if (mayDrop && step.drops == Drops::All)
                break;
            stack = builder_.stack(stack, step.pc);
            if (mayDrop && step.drops == Drops::Inlined)
                break;
            mayDrop = mayDrop || step.drops == Drops::Nothing;
        }
        return stack;
    }

    ThreadId threadOf(std::vector<Numbers>& labels)
    {
        std::ranges::sort(labels);
        const auto [entry, isNew] = threads_.try_emplace(labels);
        if (isNew)
            entry->second = addThread(labels);
        return entry->second;
    }

    [[nodiscard]] uint64_t missing() const { return missing_; }
    [[nodiscard]] bool droppedAllAskedFor() const { return dropped_.applies() && !metNameless_; }

private:
    /// Which of a location's functions the profile asks to be dropped.
    enum class Drops : uint8_t { Nothing, Inlined, All };

    struct Step {
        PcId pc{};
        Drops drops = Drops::Nothing;
    };

    /// Takes dropped inlined functions out of `lines`.
    Drops dropFrom(std::vector<Numbers>& lines)
    {
        metNameless_ = metNameless_ || lines.empty();
        for (size_t inner = lines.size(); dropped_.applies() && inner-- > 0;) {
            const auto function = document_.functions.find(lines[inner][field::line::function]);
            if (function == document_.functions.end())
                continue;
            const uint64_t name = function->second[field::function::name];
            const auto [entry, isNew] = isDropped_.try_emplace(name, false);
            if (isNew)
                entry.value() = dropped_.has(document_.string(name));
            if (!entry->second)
                continue;
            if (inner + 1 == lines.size())
                return Drops::All;
            lines.erase(lines.begin(), lines.begin() + static_cast<ptrdiff_t>(inner) + 1);
            return Drops::Inlined;
        }
        return Drops::Nothing;
    }

    std::string_view string(uint64_t index)
    {
        missing_ += index >= document_.strings.size() ? 1 : 0;
        return allowance_.spend(document_.string(index));
    }

    Numbers find(const FlatMap<uint64_t, Numbers>& parts, uint64_t id)
    {
        const auto found = parts.find(id);
        missing_ += found == parts.end() && id != 0 ? 1 : 0;
        return found == parts.end() ? Numbers{} : found->second;
    }

    ModuleId moduleOf(const Numbers& mapping)
    {
        ModuleId& id = modules_[mapping[field::mapping::id]];
        if (id)
            return id;
        Module module = moduleAt(string(mapping[field::mapping::file]));
        if (module.kind != ModuleKind::Unknown)
            module.buildId = gnuBuildId(string(mapping[field::mapping::buildId]));
        // A mapping of all memory is what pprof makes up for a program that runs where it was linked.
        if (mapping[field::mapping::start] == 0 && mapping[field::mapping::offset] == 0 &&
            mapping[field::mapping::limit] == noAddress)
            module.addressing = Addressing::Linked;
        return id = builder_.module(module);
    }

    FrameText definitionOf(const Numbers& function)
    {
        const std::string_view name = string(function[field::function::name]);
        const std::string_view systemName = allowance_.spend(document_.string(function[field::function::systemName]));
        const uint64_t start = function[field::function::startLine];
        FrameText text{name.empty() ? string(function[field::function::systemName]) : name,
                       string(function[field::function::file]), 0,
                       start <= std::numeric_limits<uint32_t>::max() ? static_cast<uint32_t>(start) : 0};
        if (const std::optional<std::string_view> file = definingFile(name, systemName))
            text.file = *file;
        return text;
    }

    FrameId frameOf(const std::vector<Numbers>& lines, ModuleId module)
    {
        FrameId frame;
        for (const Numbers& line : std::views::reverse(lines)) {
            auto& [function, file] = functions_[{line[field::line::function], module}];
            if (!function) {
                const Numbers raw = find(document_.functions, line[field::line::function]);
                function = names_.function(definitionOf(raw), module);
                file = builder_.names().file(string(raw[field::function::file]));
            }
            if (lines.size() == 1 && !file && builder_.names().code().functions[function].name == unknownName)
                return {};
            const uint64_t number = line[field::line::number];
            const bool hasLine = file && number <= std::numeric_limits<uint32_t>::max();
            frame = builder_.names().frame({function, file, hasLine ? static_cast<uint32_t>(number) : 0, frame});
        }
        return frame;
    }

    Step stepOf(uint64_t id, bool call)
    {
        const auto found = document_.locations.find(id);
        if (found == document_.locations.end() || !decode(found->second, location_)) {
            ++missing_;
            return {builder_.namedPc(unknownName, builder_.unknownModule())};
        }
        const Numbers mapping = find(document_.mappings, location_.numbers[field::location::mapping]);
        const ModuleId moduleId = moduleOf(mapping);
        const Module& module = builder_.profile().modules[moduleId];
        const uint64_t address = location_.numbers[field::location::address];
        const uint64_t shown = address == 0 ? noAddress : address;
        Pc pc{noAddress, moduleId, isKernelCode(module, shown), call};
        if (module.kind == ModuleKind::File && shown >= mapping[field::mapping::start] &&
            shown < mapping[field::mapping::limit])
            pc.address = address - mapping[field::mapping::start] + mapping[field::mapping::offset];
        const Drops drops = dropFrom(location_.lines);
        return {builder_.pc(pc, frameOf(location_.lines, moduleId), shown), drops};
    }

    ThreadId addThread(const std::vector<Numbers>& labels)
    {
        Thread thread{-1, std::string(unknownName)};
        Process process{-1, std::string(unknownName)};
        for (const Numbers& label : labels) {
            const std::string_view key = string(label[field::label::key]);
            std::string value(string(label[field::label::text]));
            if (label[field::label::text] == 0)
                value = std::to_string(static_cast<int64_t>(label[field::label::number]));
            const std::optional<int32_t> id = idIn(value);
            if (id && isOneOf(key, {"tid", "thread", "thread_id", "thread id", "thread.id"}))
                thread.tid = *id;
            else if (id && isOneOf(key, {"pid", "process_id", "process id", "process.pid"}))
                process.pid = *id;
            else if (isOneOf(key, {"thread", "thread_name", "thread name", "thread.name", "thread_comm"}))
                thread.name = value;
            else if (isOneOf(key, {"comm", "process_name", "process name", "process.executable.name"}))
                process.name = value;
            else if (const std::string_view unit = string(label[field::label::unit]); unit.empty() || unit == key)
                thread.labels.push_back(std::string(key) + "=" + value);
            else
                thread.labels.push_back(std::string(key) + "=" + value + " " + std::string(unit));
        }
        std::ranges::sort(thread.labels);
        Profile& profile = builder_.profile();
        const auto [entry, isNew] = processes_.try_emplace({process.pid, process.name}, profile.processes.size());
        thread.process = isNew ? profile.processes.add(process) : entry->second;
        return profile.threads.add(std::move(thread));
    }

    const Document& document_;
    TextAllowance& allowance_;
    DatasetBuilder& builder_;
    DroppedFrames dropped_;
    FrameNames names_{builder_};
    bool leavesAreCalls_;
    bool metNameless_ = false;
    FlatMap<uint64_t, bool> isDropped_; ///< By the index of a function's name.
    FlatMap<std::tuple<uint64_t, bool>, Step> steps_;
    FlatMap<uint64_t, ModuleId> modules_;
    FlatMap<std::tuple<uint64_t, ModuleId>, std::pair<FunctionId, FileId>> functions_;
    std::map<std::vector<Numbers>, ThreadId> threads_;
    std::map<std::pair<int32_t, std::string>, ProcessId> processes_;
    RawLocation location_;
    uint64_t missing_ = 0;
};

void requireTypes(const Document& document, const InputFile& file)
{
    const auto isNamed = [&](const Numbers& type) { return type[field::valueType::type] < document.strings.size(); };
    if (document.sampleTypes.size() > mostTypes)
        throw Error(PCLENS_TEXT("%1: has more than %2 events"), {file.name(), std::to_string(mostTypes)});
    if (!document.sampleTypes.empty() && std::ranges::all_of(document.sampleTypes, isNamed))
        return;
    throw Error(
        PCLENS_TEXT("%1: this pprof profile is cut short or damaged at byte %2, and what comes before that does "
                    "not say what was measured"),
        {file.name(), std::to_string(document.cutAt.value_or(file.size()))});
}

} // namespace

Dataset read(const InputFile& file, const ReadOptions& /*options*/, Progress& progress)
{
    progress.begin(PCLENS_TEXT("Reading samples"));
    if (file.size() > maxFileSize)
        throw Error(PCLENS_TEXT("%1: is larger than 2 GiB, the most that pclens reads in this format"), {file.name()});
    const std::string bytes = file.read(0, file.size());
    const Document document = decodeDocument(bytes);
    requireTypes(document, file);
    TextAllowance allowance(file);
    for (const Numbers& type : document.sampleTypes) {
        allowance.spend(document.string(type[field::valueType::type]));
        allowance.spend(document.string(type[field::valueType::unit]));
    }

    DatasetBuilder builder;
    Profile& profile = builder.profile();
    profile.info.source = file.name();
    profile.info.format = formatName;
    Interpreter interpreter(document, allowance, builder);
    SampleTable table;
    table.values.resize(document.sampleTypes.size());
    RawSample sample;
    for (size_t index = 0; index < document.samples.size(); ++index) {
        progress.advance(static_cast<double>(index) / static_cast<double>(document.samples.size()));
        if (!decode(document.samples[index], sample) || sample.values.size() != table.values.size())
            continue;
        table.stacks.push_back(interpreter.stackOf(sample.locations));
        table.threads.push_back(interpreter.threadOf(sample.labels));
        for (size_t type = 0; type < sample.values.size(); ++type)
            table.values[type].push_back(static_cast<int64_t>(sample.values[type]));
    }
    addEvents(document, table, profile);

    if (document.cutAt)
        profile.diagnostics.add(cut, {std::to_string(*document.cutAt)});
    if (const size_t skipped = document.samples.size() - table.stacks.size(); skipped > 0)
        profile.diagnostics.add(damagedSamples, {}, skipped);
    if (const uint64_t missing = std::max(interpreter.missing(), document.damagedParts); missing > 0)
        profile.diagnostics.add(missingParts, {}, missing);
    if (!document.string(document.dropFrames).empty() && !interpreter.droppedAllAskedFor())
        profile.diagnostics.add(keptFrames);
    if (document.samples.empty())
        profile.diagnostics.add(noSamples);
    return std::move(builder).finish();
}

} // namespace pclens::pprof
