#pragma once

#include "core/formats/frame_names.h"
#include "core/formats/hpctoolkit/db_file.h"
#include "core/model/dataset_builder.h"

namespace pclens::hpctoolkit {

using ContextId = Id<struct ContextTag>;

/// meta.db's tree of functions, loops, lines and instructions, as stacks.
///
/// A loop is a frame that is inlined into its function, and the function's frame is inlined into the loop again. So
/// loops have rows and inclusive cost of their own, but all self cost and all calls remain the function's.
class ContextTree {
public:
    /// The context above all others, which has the number 0.
    static constexpr ContextId global{0};

    ContextTree(const Region& meta, DatasetBuilder& builder, Progress& progress);

    /// None for a number that is not in the tree. hpcprof leaves out most single instructions, but not their values.
    [[nodiscard]] ContextId find(uint32_t number) const;
    [[nodiscard]] ContextId parentOf(ContextId context) const { return contexts_[context].parent; }
    /// Where the context's own cost goes.
    StackId stackOf(ContextId context);

private:
    struct Context {
        ContextId parent{};
        StackId callers{};
        Frame frame{}; ///< Without a function where the database names none.
        ModuleId module{};
        uint64_t address = noAddress;
        bool isInLoop = false;  ///< The frame is inlined into a loop of the same function.
        bool isOmitted = false; ///< It is no code, and so no frame of its children's stacks.
        StackId stack{};
    };

    struct Definition {
        FunctionId function{}; ///< None if it has no name.
        ModuleId module{};
        FileId file{};
        uint32_t line = 0;
    };

    /// Adds the context whose structure starts at `offset`.
    ContextId add(uint64_t offset, Context context);
    Context entryAt(uint64_t offset);
    Context childAt(uint64_t offset, ContextId parent);
    void enterLoop(Context& context);
    FrameId frameOf(const Context& context);

    Definition functionAt(uint64_t offset);
    FileId fileAt(uint64_t offset);
    ModuleId moduleAt(uint64_t offset);

    const Region& meta_;
    DatasetBuilder& builder_;
    FrameNames names_{builder_};
    IdVector<ContextId, Context> contexts_;
    FlatMap<uint32_t, ContextId> byNumber_;
    FlatMap<uint64_t, Definition> functions_;
    FlatMap<uint64_t, FileId> files_;
    FlatMap<uint64_t, ModuleId> modules_;
};

} // namespace pclens::hpctoolkit
