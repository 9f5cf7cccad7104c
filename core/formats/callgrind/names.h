#pragma once

#include "core/formats/callgrind/call_graph.h"
#include "core/formats/frame_names.h"
#include "core/formats/parse_errors.h"
#include "core/formats/text_allowance.h"
#include "core/model/dataset_builder.h"
#include "core/support/line_reader.h"

#include <memory_resource>
#include <optional>

namespace pclens::callgrind {

/// What the numbers of names stand for. Writers count from 0, so most need no hashing.
template <class Value>
class Numbered {
public:
    std::optional<Value>& operator[](uint64_t number)
    {
        constexpr uint64_t smallLimit = 1U << 18U;
        if (number >= smallLimit)
            return large_[number];
        if (number >= small_.size())
            small_.resize(number + 1);
        return small_[number];
    }

private:
    std::vector<std::optional<Value>> small_;
    FlatMap<uint64_t, std::optional<Value>> large_;
};

/// The names of functions, files and objects, which a file may give once and then refer to by a number.
class Names {
public:
    Names(const InputFile& file, DatasetBuilder& builder, const LineReader& lines)
        : builder_(builder), lines_(lines), allowance_(file)
    {
    }

    // Each reads "name", "(7) name" or "(7)".
    FileId readFile(std::string_view text);
    ModuleId readModule(std::string_view text);
    /// Returns an index for nodeOf(). 0 is the function without a name.
    uint32_t readFunction(std::string_view text);

    /// The first call for each function adds it to `graph`. `module` and `file` may be none.
    NodeId nodeOf(CallGraph& graph, uint32_t nameIndex, ModuleId module, FileId file);

    /// Reports the numbers that had no name.
    void finish();

private:
    /// A function's name and, since one name seldom has two, what it last stood for.
    struct Name {
        std::string_view text;
        ModuleId module{};
        FileId file{};
        ThreadId thread{};
        FunctionId function{};
        NodeId node{};
    };

    /// Most functions have one node, and looking for it in a large table would miss the processor's caches.
    struct FirstNode {
        ThreadId thread{};
        ModuleId module{};
        NodeId node{};
    };

    FunctionId functionOf(uint32_t nameIndex, ModuleId module, FileId file);
    template <class Value, class Make>
    Value readName(std::string_view text, Numbered<Value>& known, Make make);

    DatasetBuilder& builder_;
    FrameNames frameNames_{builder_};
    const LineReader& lines_;
    TextAllowance allowance_;
    std::pmr::monotonic_buffer_resource texts_;
    std::vector<Name> names_{{unknownName}};
    tsl::robin_map<std::string_view, uint32_t, std::hash<std::string_view>, std::equal_to<>,
                   std::allocator<std::pair<std::string_view, uint32_t>>, true>
        nameIndices_{{unknownName, 0}};
    Numbered<uint32_t> functions_;
    Numbered<FileId> files_;
    Numbered<ModuleId> modules_;
    /// By the index of the name: what it stood for before.
    FlatMap<std::tuple<ModuleId, FileId, uint32_t>, FunctionId> functionIds_;
    IdVector<FunctionId, FirstNode> firstNodes_;
    FlatMap<std::tuple<ThreadId, FunctionId, ModuleId>, NodeId> otherNodes_;
    ParseErrors undefined_;
};

/// Some writers leave out the object or the file of a callee in another. Such a callee has no cost, and its namesake
/// has.
void findStrayCallees(CallGraph& graph, const CodeMap& code);

} // namespace pclens::callgrind
