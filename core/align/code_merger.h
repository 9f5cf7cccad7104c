#pragma once

#include "core/model/code_map_builder.h"

#include <map>
#include <set>

namespace pclens {

/// Merges modules, PCs and stacks, with what is known of them.
class CodeMerger {
public:
    /// It adds to `merged`, which starts empty.
    explicit CodeMerger(Profile& merged) : merged_(merged), names_(merged) {}

    /// Returns what each of the dataset's stacks has become. With `foreign`, it was recorded on another architecture,
    /// so only a build id can show that a binary here is one of its own.
    IdVector<StackId, StackId> add(const Dataset& dataset, bool foreign);

    /// Null if no dataset had one. It gets `diagnostics`.
    [[nodiscard]] std::shared_ptr<const CodeMap> finish(Diagnostics diagnostics) &&;

private:
    using Modules = IdVector<ModuleId, ModuleId>;
    using Frames = IdVector<FrameId, FrameId>;
    using ModuleKey = std::tuple<ModuleKind, std::string, std::string, std::string, std::string, uint64_t, int32_t,
                                 Addressing, bool, bool, std::string, int64_t>;

    Modules addModules(const Dataset& dataset, bool foreign);
    Frames addFrames(const CodeMap& code, const Modules& modules);
    IdVector<PcId, PcId> addPcs(const Dataset& dataset, const Modules& modules, const Frames& frames);
    void addRoutines(const CodeMap& code, const Modules& modules, const Frames& frames);
    void reportBuilds();

    Profile& merged_;
    CodeMapBuilder names_;
    bool needsCode_ = false;
    bool hasLoops_ = false;
    std::map<ModuleKey, ModuleId> modules_;
    FlatMap<std::tuple<uint64_t, uint64_t, uint64_t, FrameId>, PcId> pcs_;
    FlatMap<std::tuple<StackId, PcId>, StackId> stacks_;
    FlatMap<std::tuple<ModuleId, uint64_t>, size_t> routines_;
    /// Each is the previous instruction of a PC, and no PC itself. They get their ids once all PCs have theirs.
    std::vector<std::pair<PcId, Location>> unsampled_;
};

} // namespace pclens
