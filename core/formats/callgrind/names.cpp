#include "core/formats/callgrind/names.h"

#include "core/formats/callgrind/words.h"
#include "core/support/text.h"

#include <map>

namespace pclens::callgrind {
namespace {

constexpr DiagnosticKind undefinedNames{
    "undefined-names", Severity::Warning,
    PCLENS_TEXT("References to names that the file never gave are shown as [unknown]: %1, starting at line %2."),
    PCLENS_TEXT("Check that the start of the file is not missing.")};

constexpr std::string_view noName = "???";

bool isReentry(std::string_view name)
{
    const size_t mark = name.find('\'');
    return mark != std::string_view::npos && mark + 1 < name.size() && Words::isDigit(name[mark + 1]);
}

} // namespace

/// `make` turns a name into what `known` keeps for its number. It is also told what that was so far.
template <class Value, class Make>
Value Names::readName(std::string_view text, Numbered<Value>& known, Make make)
{
    Words words(text);
    uint64_t number = 0;
    if (!words.take('(') || !words.number(number) || !words.take(')'))
        return make(text.empty() ? noName : text, {});
    std::optional<Value>& value = known[number];
    if (words.more())
        value = make(words.rest(), value.value_or(Value()));
    if (value)
        return *value;
    undefined_.add(lines_.number());
    return make(noName, {});
}

FileId Names::readFile(std::string_view text)
{
    return readName(text, files_, [this](std::string_view path, FileId /*before*/) {
        return path == noName ? FileId() : builder_.names().file(path);
    });
}

ModuleId Names::readModule(std::string_view text)
{
    return readName(text, modules_, [this](std::string_view path, ModuleId /*before*/) {
        // Addresses in an object have had its load bias taken off. Those outside any are as they were at run time.
        return path == noName ? builder_.unknownModule()
                              : builder_.module({.name = std::string(baseName(path).substr(0, 255)),
                                                 .kind = ModuleKind::File,
                                                 .path = std::string(path),
                                                 .addressing = Addressing::Linked});
    });
}

uint32_t Names::readFunction(std::string_view text)
{
    return readName(text, functions_, [this](std::string_view name, uint32_t before) -> uint32_t {
        // Each dump gives the same numbers the same names again.
        if (before != 0 && names_[before].text == name)
            return before;
        if (name == noName)
            return 0;
        if (const auto entry = nameIndices_.find(name); entry != nameIndices_.end())
            return entry->second;
        const auto index = static_cast<uint32_t>(names_.size());
        auto* copy = static_cast<char*>(texts_.allocate(name.size(), 1));
        names_.push_back({{copy, name.copy(copy, name.size())}});
        nameIndices_.emplace(names_.back().text, index);
        return index;
    });
}

FunctionId Names::functionOf(uint32_t nameIndex, ModuleId module, FileId file)
{
    if (const Name& name = names_[nameIndex]; name.function) {
        functionIds_.try_emplace({name.module, name.file, nameIndex}, name.function);
        if (const auto known = functionIds_.find({module, file, nameIndex}); known != functionIds_.end())
            return known->second;
    }
    const std::string_view path = file ? allowance_.spend(builder_.names().code().files[file]) : "";
    return frameNames_.function({allowance_.spend(names_[nameIndex].text), path}, module);
}

NodeId Names::nodeOf(CallGraph& graph, uint32_t nameIndex, ModuleId module, FileId file)
{
    if (!module)
        module = builder_.unknownModule();
    Name& name = names_[nameIndex];
    if (name.module == module && name.file == file && name.thread == graph.thread)
        return name.node;
    const FunctionId function = name.function = functionOf(nameIndex, module, file);
    if (!firstNodes_.contains(function))
        firstNodes_.resize(function.index() + size_t{1});
    FirstNode& first = firstNodes_[function];
    if (!first.node)
        first = {graph.thread, module};
    // Several mangled names, such as those of a constructor, may be one function.
    const bool isFirst = first.thread == graph.thread && first.module == module;
    NodeId& node = isFirst ? first.node : otherNodes_[{graph.thread, function, module}];
    if (!node)
        node = graph.nodes.add({function, module, isReentry(name.text)});
    name.module = module;
    name.file = file;
    name.thread = graph.thread;
    return name.node = node;
}

void Names::finish()
{
    undefined_.report(undefinedNames, builder_.profile().diagnostics);
}

void findStrayCallees(CallGraph& graph, const CodeMap& code)
{
    const auto isEmpty = [](const Node& node) { return node.self.positions.empty() && node.calls.positions.empty(); };
    if (std::ranges::none_of(graph.nodes, isEmpty))
        return;
    // The keys of a node, from the one that says most. An entry is none if several nodes with cost have its key.
    using Key = std::tuple<std::string_view, ModuleId, std::optional<std::string_view>>;
    const auto keysOf = [&](const Node& node) {
        const Function& function = code.functions[node.function];
        return std::array<Key, 3>{{{function.name, {}, function.file},
                                   {function.name, node.module, std::nullopt},
                                   {function.name, {}, std::nullopt}}};
    };
    std::map<Key, NodeId> withCost;
    for (const NodeId id : graph.nodes.ids()) {
        for (const Key& key : keysOf(graph.nodes[id])) {
            if (isEmpty(graph.nodes[id]))
                break;
            if (const auto [entry, isNew] = withCost.try_emplace(key, id); !isNew)
                entry->second = {};
        }
    }
    const auto meant = [&](NodeId callee) {
        for (const Key& key : keysOf(graph.nodes[callee])) {
            if (const auto found = withCost.find(key); found != withCost.end() && found->second)
                return found->second;
        }
        return callee;
    };
    for (Node& node : graph.nodes) {
        for (Position& call : node.calls.positions) {
            if (isEmpty(graph.nodes[call.callee]))
                call.callee = meant(call.callee);
        }
    }
}

} // namespace pclens::callgrind
