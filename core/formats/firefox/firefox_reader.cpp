#include "core/formats/firefox/document.h"
#include "core/formats/frame_names.h"
#include "core/formats/json/json_stream.h"
#include "core/formats/module_path.h"
#include "core/formats/readers.h"
#include "core/formats/text_allowance.h"
#include "core/support/parsing.h"
#include "core/support/time_units.h"
#include "core/symbols/jit/jit_dump.h"
#include "core/symbols/module_files.h"

#include <fmt/core.h>

#include <cmath>

namespace pclens::firefox {
namespace {

constexpr int firstVersion = 41;
constexpr int lastVersion = 70;
/// Kernel addresses are given from the start of its code, so any start will do.
constexpr uint64_t kernelStart = 0xFFFF'FFFF'8100'0000U;

constexpr DiagnosticKind newerVersion{
    "newer-version", Severity::Warning,
    PCLENS_TEXT("The file is of version %2 of its format, and pclens knows those up to %3, so it may be misread."), ""};

/// Null and missing are NaN.
double valueAt(const Numbers& column, size_t row)
{
    return row < column.size() ? column[row] : NAN;
}

/// A library, and what turns the file's addresses in it into Pc::address.
struct Placement {
    ModuleId module{};
    std::optional<uint64_t> base{}; ///< None if its addresses cannot be looked up.
};

/// What all threads' tables share.
class Libraries {
public:
    Libraries(const Document& document, const SymbolOptions& options, DatasetBuilder& builder)
        : document_(document), options_(options), builder_(builder), placements_(document.libraries.size())
    {
    }

    [[nodiscard]] size_t size() const { return placements_.size(); }

    Placement operator[](size_t index)
    {
        if (!placements_[index].module)
            placements_[index] = place(document_.libraries[index]);
        return placements_[index];
    }

    /// For frames in no library.
    Placement none(bool isScript)
    {
        return {isScript ? builder_.module({"[JIT]", ModuleKind::Anonymous}) : builder_.unknownModule()};
    }

private:
    Placement place(const Library& library)
    {
        Module module = moduleAt(library.path.empty() ? library.name : library.path);
        if (symbols::isJitDumpPath(module.name) || module.kind == ModuleKind::Anonymous)
            return none(true);
        if (library.codeId.find_first_not_of("0123456789abcdef") == npos)
            module.buildId = library.codeId;
        std::optional<uint64_t> base;
        if (module.kind == ModuleKind::File) {
            module.addressing = Addressing::Linked;
            const symbols::ModuleFiles files = symbols::findFiles(module, builder_.profile().info, options_);
            base = files.layout() ? files.layout()->firstAddress() : 0;
        } else if (module.kind == ModuleKind::Kernel) {
            module.anchorSymbol = "_text";
            base = module.loadAddress = kernelStart;
        } else if (module.kind == ModuleKind::Vdso) {
            base = 0;
        }
        const ModuleId id = builder_.module(module);
        auto& binaries = builder_.names().code().binaries;
        binaries.resize(builder_.profile().modules.size());
        binaries[id].pending = base.has_value();
        return {id, base};
    }

    const Document& document_;
    const SymbolOptions& options_;
    DatasetBuilder& builder_;
    std::vector<Placement> placements_;
};

/// What every Stacks works with.
struct Context {
    const InputFile& file;
    const Document& document;
    DatasetBuilder& builder;
    Libraries libraries;
    FrameNames names{builder};
    TextAllowance allowance{file};
};

/// Turns the rows of one set of tables into stacks.
class Stacks {
public:
    /// `path` is where the tables are in the file.
    Stacks(Context& context, const Tables& tables, std::string path)
        : context_(context), builder_(context.builder), tables_(tables), path_(std::move(path)),
          strings_(tables.strings.empty() ? context.document.shared.strings : tables.strings),
          frames_(tables.frameFunction.size())
    {
        const bool hasOffsets = !tables.stackPrefixOffset.empty();
        if ((hasOffsets ? tables.stackPrefixOffset : tables.stackPrefix).size() != tables.stackFrame.size())
            throw unequalLengths(context.file, path_ + ".stackTable.frame", hasOffsets ? "prefixOffset" : "prefix");
        nodes_.reserve(tables.stackFrame.size());
        leaves_.resize(tables.stackFrame.size());
        for (size_t row = 0; row < tables.stackFrame.size(); ++row) {
            double prefix = valueAt(tables.stackPrefix, row);
            if (hasOffsets)
                prefix =
                    tables.stackPrefixOffset[row] == 0 ? NAN : static_cast<double>(row) - tables.stackPrefixOffset[row];
            const std::optional<size_t> parent = asIndex(prefix, row);
            if (!parent && !std::isnan(prefix))
                throw Error(PCLENS_TEXT("%1: the stacks are no tree: the prefix of %2 does not come before it"),
                            {context.file.name(), fmt::format("{}.stackTable[{}]", path_, row)});
            addNode(parent, frameAt(required(tables.stackFrame, row, frames_.size(), "stackTable.frame")));
        }
    }

    /// The stack of a sample that was taken in `row`; none if there is no such row.
    StackId sampled(double row)
    {
        const std::optional<size_t> index = asIndex(row, nodes_.size());
        if (!index)
            return {};
        StackId& leaf = leaves_[*index];
        if (const Node& node = nodes_[*index]; !leaf)
            leaf = builder_.stack(node.callers, builder_.pc(node.place.pc, node.place.frame));
        return leaf;
    }

private:
    struct Place {
        Pc pc{};
        FrameId frame{}; ///< None if it has no name.
        bool isInlined = false;
        bool isLabel = false; ///< samply puts the name of a script's function above each frame of its compiled code.
    };

    struct Node {
        StackId callers{};
        Place place{};
        StackId asCaller{};
    };

    std::optional<size_t> optional(const Numbers& column, size_t row, size_t size, const char* name) const
    {
        const double value = valueAt(column, row);
        return std::isnan(value) || value == -1 ? std::nullopt : std::optional(required(column, row, size, name));
    }

    size_t required(const Numbers& column, size_t row, size_t size, const char* name) const
    {
        if (const std::optional<size_t> index = asIndex(valueAt(column, row), size))
            return *index;
        throw danglingReference(context_.file, fmt::format("{}.{}[{}]", path_, name, row), valueAt(column, row));
    }

    std::string_view stringAt(const Numbers& column, size_t row, const char* name)
    {
        const std::optional<size_t> index = optional(column, row, strings_.size(), name);
        return index ? context_.allowance.spend(strings_[*index]) : "";
    }

    std::string_view fileOf(size_t function)
    {
        const Numbers& sources = context_.document.shared.sourceFile;
        const auto source = optional(tables_.functionSource, function, sources.size(), "funcTable.source");
        return source ? stringAt(sources, *source, "sources.filename")
                      : stringAt(tables_.functionFile, function, "funcTable.fileName");
    }

    std::optional<size_t> libraryOf(size_t frame, size_t function) const
    {
        const size_t count = context_.libraries.size();
        if (!tables_.frameLibrary.empty())
            return optional(tables_.frameLibrary, frame, count, "frameTable.lib");
        const auto resource =
            optional(tables_.functionResource, function, tables_.resourceLibrary.size(), "funcTable.resource");
        return resource ? optional(tables_.resourceLibrary, *resource, count, "resourceTable.lib") : std::nullopt;
    }

    const Place& frameAt(size_t row)
    {
        Place& place = frames_[row];
        if (place.pc.module)
            return place;
        const size_t function = required(tables_.frameFunction, row, tables_.functionName.size(), "frameTable.func");
        const bool isScript = valueAt(tables_.functionIsScript, function) > 0;
        const std::optional<size_t> library = libraryOf(row, function);
        const auto [module, base] = library ? context_.libraries[*library] : context_.libraries.none(isScript);
        const std::optional<size_t> address = asIndex(valueAt(tables_.frameAddress, row), size_t{1} << 53U);
        place.pc = {base && address ? *base + *address : noAddress, module,
                    isKernelCode(builder_.profile().modules[module], noAddress)};
        place.isInlined = valueAt(tables_.frameInlineDepth, row) > 0;
        place.isLabel = isScript && !address;

        const std::string_view name = stringAt(tables_.functionName, function, "funcTable.name");
        if (name.starts_with("0x") && numberIn<uint64_t>(name.substr(2), 16))
            return place;
        const FrameText text{name, fileOf(function), asLine(valueAt(tables_.frameLine, row))};
        std::optional<symbols::ScriptFunction> script;
        if (isScript && !text.file.empty())
            script = symbols::javaScriptFunction(name, text.file, asLine(valueAt(tables_.functionLine, function)),
                                                 asLine(valueAt(tables_.functionColumn, function)));
        else if (isScript && !name.starts_with("py::"))
            script = symbols::scriptFunctionCalled("JS:" + std::string(name));
        place.frame = context_.names.frame(script ? textOf(*script, text.line) : text, module);
        return place;
    }

    void addNode(std::optional<size_t> parentRow, Place place)
    {
        if (!parentRow) {
            nodes_.push_back({{}, place});
            return;
        }
        Node& parent = nodes_[*parentRow];
        const auto& frames = builder_.names().code().frames;
        if (place.frame && parent.place.frame) {
            Frame frame = frames[place.frame];
            const bool isLabelled =
                parent.place.isLabel && !place.isLabel && frames[parent.place.frame].function == frame.function;
            if (place.isInlined) {
                frame.inlinedInto = parent.place.frame;
                place.frame = builder_.names().frame(frame);
            }
            if (isLabelled || place.isInlined) {
                nodes_.push_back({parent.callers, place});
                return;
            }
        }
        if (!parent.asCaller) {
            Pc pc = parent.place.pc;
            pc.returnAddress = pc.address != noAddress;
            pc.address += pc.returnAddress ? 1 : 0;
            parent.asCaller = builder_.stack(parent.callers, builder_.pc(pc, parent.place.frame));
        }
        nodes_.push_back({parent.asCaller, place});
    }

    Context& context_;
    DatasetBuilder& builder_;
    const Tables& tables_;
    std::string path_;
    const std::vector<std::string>& strings_;
    std::vector<Place> frames_;
    std::vector<Node> nodes_;
    std::vector<StackId> leaves_; ///< Apart from the nodes, so that they stay in the processor's cache.
};

class SampleReader {
public:
    explicit SampleReader(Context& context) : context_(context), profile_(context.builder.profile()) {}

    void add(const RawThread& raw, Stacks& stacks)
    {
        const std::string path = fmt::format("threads[{}].samples", raw.index);
        for (const auto& [column, name] : {std::pair(&raw.times, "time"), std::pair(&raw.timeDeltas, "timeDeltas"),
                                           std::pair(&raw.weights, "weight")}) {
            if (!column->empty() && column->size() != raw.stacks.size())
                throw unequalLengths(context_.file, path + ".stack", name);
        }
        const EventId event = eventOf(raw.weightType);
        const double cpuUnit = nanosecondsIn(context_.document.cpuUnit);
        profile_.events[event].samples.reserve(raw.stacks.size());
        cpu_.samples.reserve(raw.cpuDeltas.size());
        Sample sample{.thread = addThread(raw)};
        double time = 0;
        for (size_t row = 0; row < raw.stacks.size(); ++row) {
            sample.stack = std::isnan(raw.stacks[row]) ? unknownStack() : stacks.sampled(raw.stacks[row]);
            if (!sample.stack)
                throw danglingReference(context_.file, fmt::format("{}.stack[{}]", path, row), raw.stacks[row]);
            time = raw.timeDeltas.empty() ? valueAt(raw.times, row) : time + raw.timeDeltas[row];
            sample.time = std::isnan(time) ? noTime : asTime(time * 1e6);
            addWeighted(profile_.events[event], sample, raw.weights.empty() ? 1 : raw.weights[row]);
            sample.weight = valueAt(raw.cpuDeltas, row) * cpuUnit;
            if (sample.weight > 0)
                cpu_.samples.add(sample);
        }
    }

    void finish() &&
    {
        if (profile_.sampleCount() == 0)
            throw Error(PCLENS_TEXT("%1: holds no samples"), {context_.file.name()});
        profile_.defaultEvent = EventId(0);
        if (cpu_.samples.size() > 0)
            profile_.events.add(std::move(cpu_));
    }

private:
    /// A weight without a unit is a number of samples. A difference of two profiles has negative ones.
    static void addWeighted(Event& event, Sample sample, double weight)
    {
        if (weight == 0 || std::isnan(weight))
            return;
        sample.weight = event.unit == "ns" ? weight * 1e6 : weight;
        if (event.unit.empty()) {
            const std::optional<size_t> count = asIndex(weight, size_t{1} << 32U);
            sample.count = count.value_or(1);
            event.sampled = event.sampled && count;
        }
        event.samples.add(sample);
    }

    EventId eventOf(const std::string& weightType)
    {
        Event event{.name = "samples", .hasSkid = true};
        if (weightType == "tracing-ms")
            event = {.name = "time", .unit = "ns", .sampled = false};
        else if (weightType == "bytes")
            event = {.name = "memory", .unit = "bytes", .sampled = false};
        const auto known = std::ranges::find(profile_.events, event.name, &Event::name);
        return known == profile_.events.end() ? profile_.events.add(event)
                                              : EventId(static_cast<size_t>(known - profile_.events.begin()));
    }

    ThreadId addThread(const RawThread& raw)
    {
        // samply calls the second owner of an id "12.1".
        const auto idIn = [](std::string_view text) {
            return numberIn<int32_t>(text.substr(0, text.find('.'))).value_or(-1);
        };
        const std::string program = raw.processName.empty() ? std::string(unknownName) : raw.processName;
        ProcessId& process = processes_[raw.pid];
        if (!process)
            process = profile_.processes.add({idIn(raw.pid), program});
        // Older files call every main thread after Firefox's.
        const bool isNamed = !raw.name.empty() && (raw.name != "GeckoMain" || raw.processName.empty());
        return profile_.threads.add({idIn(raw.tid), isNamed ? raw.name : program, process});
    }

    StackId unknownStack()
    {
        DatasetBuilder& builder = context_.builder;
        if (!unknown_)
            unknown_ = builder.stack({}, builder.namedPc(unknownName, builder.unknownModule()));
        return unknown_;
    }

    Context& context_;
    Profile& profile_;
    Event cpu_{.name = "cpu", .unit = "ns", .hasSkid = true};
    std::map<std::string, ProcessId> processes_;
    StackId unknown_;
};

} // namespace

bool recognises(std::string_view head)
{
    return hasJsonKeys(head, {"preprocessedProfileVersion"}) ||
           hasJsonKeys(head, {"libs", "debugName", "breakpadId"}) || hasJsonKeys(head, {"frameTable", "func"});
}

Dataset read(const InputFile& file, const ReadOptions& options, Progress& progress)
{
    progress.begin(PCLENS_TEXT("Reading samples"));
    const Document document = readDocument(file, progress);
    if (document.version < firstVersion)
        throw Error(PCLENS_TEXT("%1: is not in the Firefox Profiler's processed format of version %2 or later. Load it "
                                "at profiler.firefox.com and download it from there."),
                    {file.name(), std::to_string(firstVersion)});
    DatasetBuilder builder;
    Profile& profile = builder.profile();
    profile.info = {file.name(), "Firefox Profiler", document.product};
    if (document.version > lastVersion)
        profile.diagnostics.add(newerVersion, {fmt::format("{}", document.version), std::to_string(lastVersion)});

    Context context{file, document, builder, {document, options.symbols, builder}};
    Stacks shared(context, document.shared, "shared");
    SampleReader samples(context);
    for (const RawThread& thread : document.threads) {
        progress.throwIfCancelled();
        Stacks own(context, thread.tables, fmt::format("threads[{}]", thread.index));
        samples.add(thread, thread.tables.stackFrame.empty() ? shared : own);
    }
    std::move(samples).finish();
    return std::move(builder).finish();
}

} // namespace pclens::firefox
