#pragma once

#include "core/model/code_map.h"
#include "core/model/dimension.h"

namespace pclens {

/// The user's corrections to the guess at what is own code: globs on a module or on a source file's path. One on a file
/// comes before one on a module, and otherwise `notOwn` before `own`.
struct OwnCodeRules {
    std::vector<std::string> own{};
    std::vector<std::string> notOwn{};

    bool operator==(const OwnCodeRules&) const = default;
};

/// Which code is the user's: not the kernel's, nor that of a system library, a system or standard header, a fetched
/// package or a language's runtime. Several threads may use it. It must not outlive the dataset.
class OwnCode {
public:
    explicit OwnCode(const Dataset& dataset, const OwnCodeRules& rules = {});

    [[nodiscard]] bool has(FrameId frame) const;
    /// Whether the user is taken to have built it, though it also holds code from headers and static libraries.
    [[nodiscard]] bool has(ModuleId module) const { return modules_[module] >= Guess::Own; }

    /// The innermost own frame among `frame` and those that it was inlined into, or none.
    [[nodiscard]] FrameId innermost(FrameId frame) const;
    /// The same on a whole stack, whose leaf is at `sampled` if that is given. Without one the site has no frame.
    [[nodiscard]] Site innermost(StackId stack, LocationId sampled = {}) const;

private:
    enum class Guess : uint8_t { SaidNotOwn, NotOwn, Open, Own, SaidOwn };

    [[nodiscard]] bool guess(const Frame& frame) const;

    const Profile& profile_;
    const CodeMap& code_;
    IdVector<ModuleId, Guess> modules_;
    IdVector<FileId, Guess> files_;
    IdVector<ModuleId, bool> hasOwnFiles_;
    IdVector<ModuleId, bool> hasScripts_;
    mutable IdVector<FrameId, Guess> frames_;
};

/// Whether its path, or failing that its name, is that of a library that came with the system or with a runtime.
[[nodiscard]] bool isSystemModule(const Module& module);

} // namespace pclens
