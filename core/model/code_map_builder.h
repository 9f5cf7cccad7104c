#pragma once

#include "core/model/code_map.h"
#include "core/support/hash.h"

#include <unordered_map>

namespace pclens {

/// Makes the CodeMap of a profile. It interns functions, files and frames; the rest is added to code() directly.
class CodeMapBuilder {
public:
    /// Starts with a location for each PC, at the PC's own address and without a frame. If `profile` grows meanwhile,
    /// the caller adds the locations.
    explicit CodeMapBuilder(const Profile& profile);

    [[nodiscard]] CodeMap& code() { return code_; }

    FunctionId function(Function function);
    /// None for "".
    FileId file(std::string_view path);
    FrameId frame(const Frame& frame);
    /// The frame of what has no name in `module`.
    FrameId unknownFrame(ModuleId module);

    /// Gives each location that is still without a frame the unknown one, and sorts the routines.
    [[nodiscard]] CodeMap finish() &&;

private:
    const Profile& profile_;
    CodeMap code_;
    std::unordered_map<std::string, FunctionId> functions_;
    std::unordered_map<std::string, FileId> files_;
    FlatMap<std::tuple<FunctionId, FileId, uint32_t, FrameId>, FrameId> frames_;
};

} // namespace pclens
