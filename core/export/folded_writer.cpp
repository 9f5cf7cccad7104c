#include "core/export/export.h"
#include "core/export/tally.h"
#include "core/support/hash.h"
#include "core/support/output_file.h"
#include "core/support/text.h"

#include <charconv>
#include <map>

namespace pclens {
namespace {

constexpr DiagnosticKind changedNames{
    "changed-names", Severity::Warning,
    PCLENS_TEXT("Folded stacks cannot hold some characters of a name, such as ';'. Names changed: %1, as in %2."),
    PCLENS_TEXT("Write pprof to keep them as they are.")};

/// `name` without what would end a frame or a line, start a comment, or upset the tool that shows it.
std::string fitted(std::string name)
{
    std::ranges::replace(name, ';', ':');
    std::ranges::replace_if(name, [](char letter) { return static_cast<unsigned char>(letter) < ' '; }, ' ');
    name.erase(name.find_last_not_of(' ') + 1);
    if (name.starts_with('#'))
        name.front() = '_';
    return name.empty() ? std::string(unknownName) : printable(name);
}

/// The stacks as a tree of names, which takes far less memory than their text.
class NameTree {
public:
    explicit NameTree(const CodeMap& code) : code_(code), names_(code.functions.size()) { nodes_.add({}); }

    void add(const std::vector<Site>& sites, double value)
    {
        NodeId node = root;
        for (const Site& site : std::views::reverse(sites)) {
            const Name name = nameOf(code_.frames[site.frame].function);
            const auto [child, isNew] = children_.try_emplace({node, name->second}, nodes_.size());
            if (isNew) {
                nodes_[node].children.push_back(child->second);
                nodes_.add({name->first});
            }
            node = child->second;
        }
        nodes_[node].value += value;
    }

    void write(OutputFile& file, const Progress& progress)
    {
        constexpr size_t bufferSize = size_t{1} << 20U;
        std::string text;
        std::string path;
        // Each with the length of the path above it.
        std::vector<std::pair<NodeId, size_t>> waiting{{root, 0}};
        while (!waiting.empty()) {
            const auto [id, length] = waiting.back();
            waiting.pop_back();
            Node& node = nodes_[id];
            path.resize(length);
            path.append(length > 0 ? ";" : "").append(node.name);
            if (node.value != 0)
                text.append(path).append(" ").append(weightText(node.value)).append("\n");
            if (text.size() > bufferSize) {
                progress.throwIfCancelled();
                file.write(text);
                text.clear();
            }
            std::ranges::sort(node.children, std::greater(), [&](NodeId child) { return nodes_[child].name; });
            for (const NodeId child : node.children)
                waiting.emplace_back(child, path.size());
        }
        file.write(text);
    }

    void report(Diagnostics& diagnostics) const
    {
        if (changed_ > 0)
            diagnostics.add(changedNames, {example_}, changed_);
    }

private:
    using NodeId = Id<struct NodeTag>;
    using Name = const std::pair<const std::string, size_t>*;
    static constexpr NodeId root{0};

    struct Node {
        std::string_view name{};
        double value = 0;
        std::vector<NodeId> children{};
    };

    /// With all its digits and no exponent, which other tools would not read.
    static std::string weightText(double value)
    {
        std::array<char, 512> digits{};
        return {digits.data(), std::to_chars(digits.begin(), digits.end(), value, std::chars_format::fixed).ptr};
    }

    Name nameOf(FunctionId function)
    {
        Name& name = names_[function];
        if (name == nullptr) {
            const std::string& original = code_.functions[function].name;
            name = &*numbers_.try_emplace(fitted(original), numbers_.size()).first;
            if (name->first != original && changed_++ == 0)
                example_ = name->first;
        }
        return name;
    }

    const CodeMap& code_;
    std::map<std::string, size_t> numbers_;
    IdVector<FunctionId, Name> names_;
    IdVector<NodeId, Node> nodes_;
    FlatMap<std::tuple<NodeId, size_t>, NodeId> children_;
    uint64_t changed_ = 0;
    std::string example_;
};

} // namespace

Diagnostics writeFolded(const Dataset& dataset, const Metric& metric, const Scope& scope, const std::string& path,
                        Progress& progress)
{
    const Tally tally(dataset, {metric}, scope, Tally::Detail::Stacks, progress);
    progress.begin(PCLENS_TEXT("Writing stacks"));
    NameTree tree(*dataset.code);
    std::vector<Site> sites;
    for (size_t i = 0; i < tally.entries().size(); ++i) {
        progress.advance(static_cast<double>(i) / static_cast<double>(tally.entries().size()));
        tally.sites(tally.entries()[i], sites);
        tree.add(sites, tally.columns().front().values[i]);
    }
    OutputFile file(path);
    tree.write(file, progress);
    file.commit();

    Diagnostics diagnostics = tally.diagnostics();
    tree.report(diagnostics);
    return diagnostics;
}

} // namespace pclens
