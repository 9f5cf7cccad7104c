#include "core/formats/hpctoolkit/context_tree.h"

#include "core/support/text.h"

#include <utility>

namespace pclens::hpctoolkit {
namespace {

// Entry points and contexts start alike.
constexpr uint64_t childrenSizeField = 0x00;
constexpr uint64_t childrenField = 0x08;
constexpr uint64_t numberField = 0x10;
constexpr uint64_t fixedSize = 0x20;

enum class Relation : uint8_t { Enclosed, Call, InlinedCall };
enum class Construct : uint8_t { Function, Loop, Line, Instruction };

/// A context's fields. The offsets of a function, a file and a module are 0 if it has none.
struct Fields {
    Relation relation = Relation::Enclosed;
    Construct construct = Construct::Function;
    uint64_t function = 0;
    uint64_t file = 0;
    uint32_t line = 0;
    uint64_t module = 0;
    uint64_t address = noAddress;
};

uint64_t sizeOfContext(const Region& meta, uint64_t offset)
{
    return fixedSize + uint64_t{8} * meta.at<uint8_t>(offset + 0x17);
}

Fields fieldsAt(const Region& meta, uint64_t offset)
{
    Fields fields{Relation{meta.at<uint8_t>(offset + 0x15)}, Construct{meta.at<uint8_t>(offset + 0x16)}};
    const auto flags = meta.at<uint8_t>(offset + 0x14);
    uint64_t next = offset + fixedSize;
    const auto word = [&] { return meta.at<uint64_t>(std::exchange(next, next + 8)); };
    if ((flags & 1U) != 0)
        fields.function = word();
    if ((flags & 2U) != 0) {
        fields.file = word();
        fields.line = static_cast<uint32_t>(word());
    }
    if ((flags & 4U) != 0) {
        fields.module = word();
        fields.address = word();
    }
    if (next > offset + sizeOfContext(meta, offset))
        throw meta.damage(offset, PCLENS_TEXT("is damaged: the context at byte %1 is too small for its fields"));
    return fields;
}

std::string shortName(std::string_view path)
{
    return std::string(baseName(path).substr(0, 255));
}

/// Without a source file, hpcstruct calls a function "sin [libm.so.6]".
std::string_view withoutModule(std::string_view name, const Module& module)
{
    const size_t bracket = name.rfind(" [");
    if (bracket == std::string_view::npos || !name.ends_with(']'))
        return name;
    const std::string_view inside = name.substr(bracket + 2, name.size() - bracket - 3);
    return !inside.empty() && baseName(module.path).starts_with(inside) ? name.substr(0, bracket) : name;
}

} // namespace

ContextTree::ContextTree(const Region& meta, DatasetBuilder& builder, Progress& progress)
    : meta_(meta), builder_(builder)
{
    byNumber_[0] = contexts_.add({.module = builder.unknownModule()});
    const uint64_t header = startOf(meta, MetaSection::Contexts);
    const Array entries = meta.array(
        {meta.at<uint64_t>(header), meta.at<uint16_t>(header + 8), meta.at<uint8_t>(header + 10)}, fixedSize);
    std::vector<std::pair<uint64_t, ContextId>> unvisited;
    unvisited.reserve(entries.count);
    for (uint64_t i = 0; i < entries.count; ++i)
        unvisited.emplace_back(entries[i], add(entries[i], entryAt(entries[i])));

    // No number may come twice, so this ends even where pointers lead in a circle.
    while (!unvisited.empty()) {
        progress.throwIfCancelled();
        const auto [offset, parent] = unvisited.back();
        unvisited.pop_back();
        const Array bytes = meta.array(
            {meta.at<uint64_t>(offset + childrenField), meta.at<uint64_t>(offset + childrenSizeField), 1}, 1);
        const uint64_t end = bytes[bytes.count];
        for (uint64_t child = bytes.start; child < end; child += sizeOfContext(meta, child)) {
            if (sizeOfContext(meta, child) > end - child)
                throw meta.damage(child, PCLENS_TEXT("is damaged: the context at byte %1 does not fit in its list"));
            unvisited.emplace_back(child, add(child, childAt(child, parent)));
        }
    }
}

ContextId ContextTree::add(uint64_t offset, Context context)
{
    if (!byNumber_.try_emplace(meta_.at<uint32_t>(offset + numberField), contexts_.size()).second)
        throw meta_.damage(offset, PCLENS_TEXT("is damaged: the context at byte %1 has the number of another"));
    return contexts_.add(context);
}

ContextId ContextTree::find(uint32_t number) const
{
    const auto entry = byNumber_.find(number);
    return entry == byNumber_.end() ? ContextId() : entry->second;
}

ContextTree::Context ContextTree::entryAt(uint64_t offset)
{
    constexpr uint16_t mainThread = 1;
    constexpr uint16_t applicationThread = 2;
    const auto kind = meta_.at<uint16_t>(offset + 0x14);
    const ModuleId module = builder_.unknownModule();
    const std::string name = "[" + std::string(meta_.stringAt(offset + 0x18)) + "]";
    // Stacks that could not be unwound to their start stay together under their entry.
    return {.parent = global,
            .frame = {builder_.names().function({name, module})},
            .module = module,
            .isOmitted = kind == mainThread || kind == applicationThread};
}

ContextTree::Context ContextTree::childAt(uint64_t offset, ContextId parent)
{
    const Fields fields = fieldsAt(meta_, offset);
    const Context above = contexts_[parent];
    Context context{parent, above.callers, above.frame, above.module, noAddress, above.isInLoop};
    const bool isInlined = fields.relation == Relation::InlinedCall ||
                           (fields.relation == Relation::Enclosed && fields.construct == Construct::Function);
    if (above.parent == global || (fields.relation != Relation::Enclosed && !isInlined))
        context = {parent, above.isOmitted ? StackId() : stackOf(parent), {}, builder_.unknownModule()};
    else if (isInlined)
        context = {parent, above.callers, {.inlinedInto = frameOf(above)}, above.module};

    if (fields.function != 0) {
        const Definition definition = functionAt(fields.function);
        context.frame = {definition.function, definition.file, definition.line, context.frame.inlinedInto};
        if (definition.module)
            context.module = definition.module;
    }
    if (fields.file != 0) {
        context.frame.file = fileAt(fields.file);
        context.frame.line = fields.line;
    }
    if (fields.module != 0) {
        context.module = moduleAt(fields.module);
        // A loop's address is that of its header, where its samples need not be.
        if (fields.construct == Construct::Instruction)
            context.address = fields.address;
    }
    if (fields.construct == Construct::Loop)
        enterLoop(context);
    return context;
}

void ContextTree::enterLoop(Context& context)
{
    CodeMapBuilder& names = builder_.names();
    const Frame header = context.frame;
    const std::string place = header.file
                                  ? shortName(names.code().files[header.file]) + ":" + std::to_string(header.line)
                                  : builder_.profile().modules[context.module].name;
    const FrameId outer = context.isInLoop ? header.inlinedInto : frameOf(context);
    const FunctionId loop = names.function({.name = "loop at " + place,
                                            .module = context.module,
                                            .file = header.file ? names.code().files[header.file] : ""});
    context.frame.inlinedInto = names.frame({loop, header.file, header.line, outer});
    context.isInLoop = true;
}

FrameId ContextTree::frameOf(const Context& context)
{
    Frame frame = context.frame;
    if (!frame.function)
        frame.function = builder_.names().function({std::string(unknownName), context.module});
    return builder_.names().frame(frame);
}

StackId ContextTree::stackOf(ContextId context)
{
    Context& it = contexts_[context];
    if (!it.stack) {
        const bool isKernel = builder_.profile().modules[it.module].kind == ModuleKind::Kernel;
        // A bare address is looked up in the binary.
        const bool isBare = !it.frame.function && !it.frame.file && !it.frame.inlinedInto;
        it.stack = builder_.stack(it.callers,
                                  builder_.pc({it.address, it.module, isKernel}, isBare ? FrameId() : frameOf(it)));
    }
    return it.stack;
}

ContextTree::Definition ContextTree::functionAt(uint64_t offset)
{
    if (const auto known = functions_.find(offset); known != functions_.end())
        return known->second;
    meta_.require(offset, 0x28);
    Definition definition;
    if (const auto module = meta_.at<uint64_t>(offset + 0x08); module != 0)
        definition.module = moduleAt(module);
    if (const auto file = meta_.at<uint64_t>(offset + 0x18); file != 0) {
        definition.file = fileAt(file);
        definition.line = meta_.at<uint32_t>(offset + 0x20);
    }
    if (const std::string_view name = meta_.stringAt(offset); !name.empty()) {
        if (!definition.module)
            definition.module = builder_.unknownModule();
        const std::string file = definition.file ? builder_.names().code().files[definition.file] : "";
        definition.function = names_.function(
            {withoutModule(name, builder_.profile().modules[definition.module]), file, 0, definition.line},
            definition.module);
    }
    return functions_[offset] = definition;
}

FileId ContextTree::fileAt(uint64_t offset)
{
    if (const auto known = files_.find(offset); known != files_.end())
        return known->second;
    meta_.require(offset, 0x10);
    // "[libm.so.6]" stands in for the missing source of a module.
    const std::string_view path = meta_.stringAt(offset + 8);
    const bool isStandIn = baseName(path).ends_with(']') && path.find('[') != std::string_view::npos;
    return files_[offset] = isStandIn ? FileId() : builder_.names().file(path);
}

ModuleId ContextTree::moduleAt(uint64_t offset)
{
    if (const auto known = modules_.find(offset); known != modules_.end())
        return known->second;
    meta_.require(offset, 0x10);
    const std::string_view path = meta_.stringAt(offset + 8);
    Module module{.name = shortName(path), .kind = ModuleKind::File, .path = std::string(path)};
    module.addressing = Addressing::Linked;
    if (module.name.starts_with("vmlinux")) {
        module.name = "[kernel.kallsyms]";
        module.kind = ModuleKind::Kernel;
    } else if (path.ends_with(".gpubin") || path.ends_with(".cubin")) {
        // No decoder knows a GPU's instructions, so there is nothing to look for.
        module.kind = ModuleKind::Unknown;
    }
    return modules_[offset] = path.empty() ? builder_.unknownModule() : builder_.module(module);
}

} // namespace pclens::hpctoolkit
