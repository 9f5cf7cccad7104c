#include "core/model/namesakes.h"
#include "core/present/stacks/export.h"
#include "core/present/stacks/tally.h"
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

/// What each function is called. The format has no modules, so namesakes in all of them get their files, in the form
/// that splitFrameText() reads.
IdVector<FunctionId, std::string> titlesOf(const CodeMap& code)
{
    std::map<std::string_view, std::map<std::tuple<std::string_view, uint32_t, uint64_t>, std::vector<FunctionId>>>
        byName;
    for (const FunctionId id : code.functions.ids()) {
        const Function& function = code.functions[id];
        byName[function.name][{function.file, function.line, function.start}].push_back(id);
    }
    IdVector<FunctionId, std::string> titles(code.functions.size());
    for (const auto& [name, distinct] : byName) {
        std::vector<const Function*> namesakes;
        for (const auto& [key, ids] : distinct)
            namesakes.push_back(&code.functions[ids.front()]);
        const std::vector<std::string> places = placesAmong(namesakes);
        for (size_t index = 0; const auto& [key, ids] : distinct) {
            const std::string line = std::to_string(namesakes[index]->line);
            const std::string& place = places[index++];
            // A line in the brackets would be read as the one that ran.
            const std::string title =
                place.ends_with(':' + line)
                    ? withPlace(std::string(name) + " [line " + line + "]", place.substr(0, place.rfind(':')))
                    : withPlace(name, place);
            for (const FunctionId id : ids)
                titles[id] = title;
        }
    }
    return titles;
}

/// The stacks as a tree of names, which takes far less memory than their text.
class NameTree {
public:
    explicit NameTree(const Dataset& dataset)
        : code_(*dataset.code), keepsLines_(dataset.profile->info.format.starts_with("folded")),
          titles_(titlesOf(code_)), names_(keepsLines_ ? code_.frames.size() : code_.functions.size())
    {
        nodes_.add({});
    }

    void add(const std::vector<Site>& sites, double value)
    {
        NodeId node = root;
        for (const Site& site : std::views::reverse(sites)) {
            const Name name = nameOf(site.frame);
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

    [[nodiscard]] std::string textOf(const Frame& frame) const
    {
        const Function& function = code_.functions[frame.function];
        if (!keepsLines_ || !frame.file || function.line > 0)
            return titles_[frame.function];
        return withPlace(function.name,
                         code_.files[frame.file] + (frame.line > 0 ? ':' + std::to_string(frame.line) : ""));
    }

    Name nameOf(FrameId frame)
    {
        Name& name = names_[keepsLines_ ? frame.index() : code_.frames[frame].function.index()];
        if (name == nullptr) {
            const std::string original = textOf(code_.frames[frame]);
            name = &*numbers_.try_emplace(fitted(original), numbers_.size()).first;
            if (name->first != original && changed_++ == 0)
                example_ = name->first;
        }
        return name;
    }

    const CodeMap& code_;
    bool keepsLines_; ///< Those that the input gave in this format, and that other tools therefore expect.
    IdVector<FunctionId, std::string> titles_;
    std::map<std::string, size_t> numbers_;
    std::vector<Name> names_; ///< By frame where lines are kept, and otherwise by function.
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
    NameTree tree(dataset);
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
