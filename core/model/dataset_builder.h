#pragma once

#include "core/model/code_map_builder.h"
#include "core/model/profile_builder.h"

namespace pclens {

/// How readers make a Dataset from an input that names its own functions. Events, processes, threads and samples are
/// added to profile() directly.
class DatasetBuilder {
public:
    DatasetBuilder() = default;
    DatasetBuilder(const DatasetBuilder&) = delete;
    DatasetBuilder& operator=(const DatasetBuilder&) = delete;

    [[nodiscard]] Profile& profile() { return profile_.profile(); }
    /// Interns functions, files and frames.
    [[nodiscard]] CodeMapBuilder& names() { return names_; }

    ModuleId module(const Module& module) { return profile_.module(module); }
    /// The module of code that the input does not place.
    ModuleId unknownModule() { return module({std::string(unknownName)}); }

    /// `frame` is the innermost at `pc`, or none if the input has no name for it. Where the binary is at hand, a named
    /// PC keeps its name and gains its instruction, and any other is looked up.
    PcId pc(const Pc& pc, FrameId frame) { return this->pc(pc, frame, pc.address); }
    /// `shown` is the address as the input gives it, which with Addressing::InFunction is not Pc::address.
    PcId pc(const Pc& pc, FrameId frame, uint64_t shown);
    /// The PC of a function of which only the name is known.
    PcId namedPc(std::string_view function, ModuleId module);

    StackId stack(StackId parent, PcId pc) { return profile_.stack(parent, pc); }

    /// The thread of samples for which the input names none.
    ThreadId unknownThread();

    /// The binaries of modules that have addresses are left pending.
    [[nodiscard]] Dataset finish() &&;

private:
    ProfileBuilder profile_;
    CodeMapBuilder names_{profile_.profile()};
    FlatMap<std::tuple<uint64_t, uint64_t, uint64_t, FrameId>, PcId> pcs_;
    ThreadId unknownThread_;
};

} // namespace pclens
