#pragma once

// gmon.out counts calls between pairs of functions, and has no stacks. Like gprof, this takes all calls of a function
// to cost the same, and so divides its samples among its callers by their numbers of calls.

#include "core/model/profile_builder.h"

namespace pclens::gmon {

/// Makes up the stacks on which functions ran. A function is known by its address.
class Callers {
public:
    explicit Callers(ProfileBuilder& builder) : builder_(builder) {}

    void addCall(uint64_t caller, PcId site, uint64_t callee, uint64_t count);
    /// Comes after the last call. Drops those that close a cycle, so that its cost stays with whoever entered it.
    void breakCycles();

    /// Gives `add` parts of `count` that add up to it, each with the callers of `function`. A part of up to `whole` is
    /// not divided further, which bounds the number of stacks.
    void divide(uint64_t function, uint64_t count, uint64_t whole, const std::function<void(StackId, uint64_t)>& add);

private:
    struct Call {
        size_t caller = 0;
        PcId site{};
        uint64_t count = 0;
        double owed = 0; ///< How much less than its share it has got so far.
    };

    struct Node {
        std::vector<Call> calls{}; ///< To it.
        std::vector<size_t> callees{};
    };

    size_t nodeAt(uint64_t address);
    /// What each of `calls` gets of `count`.
    static std::vector<uint64_t> shares(std::vector<Call>& calls, uint64_t count, uint64_t whole);

    ProfileBuilder& builder_;
    FlatMap<uint64_t, size_t> indices_;
    std::vector<Node> nodes_;
};

} // namespace pclens::gmon
