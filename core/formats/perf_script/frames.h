#pragma once

#include "core/formats/frame_names.h"
#include "core/formats/stack_tree.h"
#include "core/formats/text_cache.h"
#include "core/model/dataset_builder.h"

#include <array>

namespace pclens::perf_script {

/// Collects the frames of one sample after another, from the leaf outwards, and makes stacks of them.
class StackCollector {
public:
    explicit StackCollector(DatasetBuilder& builder) : builder_(builder) {}

    /// `text` is like "4005d0 main+0x10 (/bin/app)".
    void addFrame(std::string_view text);
    /// `text` is like "app.c:12", and belongs to the last frame.
    void addSourceLine(std::string_view text);
    void clear() { pending_.clear(); }

    /// The stack of the frames added since the last clear().
    StackId stack();

    /// Whether any frame so far has named its module.
    [[nodiscard]] bool hasModules() const { return hasModules_; }

private:
    using SymbolId = Id<struct SymbolTag>;

    /// What one distinct line says.
    struct Symbol {
        std::string name{};
        uint64_t address = noAddress;
        uint64_t offset = noAddress;
        ModuleId module{};
        bool kernel = false;
        bool inlined = false;
        std::array<PcId, 2> plainPc{}; ///< Without a source line or inlined frames; the second as a return address.
    };

    struct SourceLine {
        FileId file{};
        uint32_t line = 0;
        bool inlined = false;
    };

    struct Pending {
        SymbolId symbol{};
        SourceLine source{};
    };

    Symbol parse(std::string_view text);
    [[nodiscard]] bool isInlinedInto(const Pending& inner, const Pending& outer) const;
    PcId pcOf(std::span<const Pending> frames, bool returnAddress);

    DatasetBuilder& builder_;
    FrameNames names_{builder_};
    StackTree tree_{builder_.profile()};
    IdVector<SymbolId, Symbol> symbols_;
    TextCache<SymbolId> symbolsByText_;
    TextCache<SourceLine> sourceLines_;
    TextCache<ModuleId> modules_;
    FlatMap<std::tuple<SymbolId, ModuleId>, FrameId> frames_;
    std::vector<Pending> pending_;
    StackId unknown_;
    bool hasModules_ = false;
};

} // namespace pclens::perf_script
