#pragma once

// What a loop's machine code says about how it runs. Instructions are indices into FunctionFlow::instructions().

#include "core/code/data_flow.h"

namespace pclens::isa {

/// An instruction that reads or writes memory.
struct MemoryAccess {
    enum class Pattern : uint8_t {
        Fixed,    ///< The same place on every step.
        Strided,  ///< By MemoryAccess::stride.
        Stepped,  ///< By the same amount on every step, which is only known at run time.
        Chased,   ///< At an address that the step before loaded.
        Indirect, ///< At an address that follows from other data.
        Computed, ///< At one that follows from a hash, a random number or the like.
        Unknown,
    };

    size_t instruction = 0;
    Pattern pattern = Pattern::Unknown;
    uint16_t bytes = 0;
    int64_t stride = 0;   ///< In bytes from one item to the next, so it is the same if the loop was unrolled.
    bool isDense = false; ///< With its neighbours it uses every byte that it passes.
    /// For an irregular address, how many bytes it can range over, if the width of its index shows that.
    std::optional<double> reach{};
    /// It reads what the loop stored a few steps before.
    bool followsStore = false;
    /// How far its first address moves on each step of the loop around this one.
    std::optional<int64_t> outerStride{};
};

/// Instructions of which each needs the result of the one before, and the first that of the last on the step before.
struct CarriedChain {
    std::vector<size_t> instructions{}; ///< Without mere copies.
    unsigned latency = 0;               ///< See Operation::latency.
    bool isReduction = false;           ///< It only gathers a sum, a minimum or a maximum.
    bool isChase = false;               ///< It only loads the address of its next load.
    bool throughMemory = false;         ///< It is stored and loaded again on every step.
};

/// A conditional or indirect jump.
struct Decision {
    size_t instruction = 0;
    bool leaves = false;      ///< One way leads out of the loop.
    bool onData = false;      ///< It depends on what the loop loads or scrambles, and not just on counters.
    bool onScattered = false; ///< Some of that is loaded in no order that a prefetcher follows.
};

struct Division {
    size_t instruction = 0;
    bool byInvariant = false;
};

/// The facts about a loop's own instructions, without those of the loops inside it.
struct LoopFacts {
    std::vector<size_t> instructions{};
    bool isInnermost = true;
    /// The widest vectors that it computes with, or else that it moves. It is 0 for scalar code, and for SVE.
    unsigned vectorBits = 0;
    bool computesWithVectors = false;

    /// False if it is too large. It then has none of the following.
    bool isFollowed = false;
    bool prefetches = false;
    std::vector<MemoryAccess> accesses{};
    std::vector<CarriedChain> chains{}; ///< The longest first. Counters are left out.
    std::vector<Decision> decisions{};
    std::vector<Division> divisions{};
};

/// `loop` may be LoopForest::none, for the code outside all loops.
[[nodiscard]] LoopFacts factsOf(const FunctionFlow& function, uint32_t loop);

/// Whether it looks as compilers leave code without optimising: variables live on the stack, and not in registers.
[[nodiscard]] bool isUnoptimised(const FunctionFlow& function);

} // namespace pclens::isa
