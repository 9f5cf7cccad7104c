#include "core/formats/callgrind/names.h"

#include "core/formats/callgrind/words.h"
#include "core/support/text.h"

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
        names_.push_back({std::string(name)});
        nameIndices_.emplace(names_.back().text, index);
        return index;
    });
}

NodeId Names::nodeOf(CallGraph& graph, uint32_t nameIndex, ModuleId module)
{
    if (!module)
        module = builder_.unknownModule();
    Name& name = names_[nameIndex];
    if (name.module == module && name.thread == graph.thread)
        return name.node;
    NodeId& node = nodes_[{graph.thread, module, nameIndex}];
    if (!node) {
        const FunctionId function = builder_.names().function({std::string(allowance_.spend(name.text)), module});
        node = graph.nodes.add({function, module, isReentry(name.text)});
    }
    name.module = module;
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
    std::unordered_map<std::string_view, NodeId> byName;
    for (const NodeId id : graph.nodes.ids()) {
        if (isEmpty(graph.nodes[id]))
            continue;
        if (const auto [entry, isNew] = byName.try_emplace(code.functions[graph.nodes[id].function].name, id); !isNew)
            entry->second = {};
    }
    IdVector<NodeId, NodeId> meant;
    for (const NodeId id : graph.nodes.ids()) {
        const NodeId namesake = byName[code.functions[graph.nodes[id].function].name];
        meant.add(namesake ? namesake : id);
    }
    for (Node& node : graph.nodes) {
        for (Position& call : node.calls.positions)
            call.callee = meant[call.callee];
    }
}

} // namespace pclens::callgrind
