#pragma once

#include "core/code/function_flow.h"

#include <map>

namespace pclens::isa {

/// How a value changes from one step of a loop to the next.
struct Progression {
    enum class Kind : uint8_t {
        Constant,  ///< By `amount`.
        AtRunTime, ///< By the same amount each time, which the code does not show.
        Irregular,
    };

    Kind kind = Kind::Irregular;
    int64_t amount = 0;

    [[nodiscard]] bool isInvariant() const { return kind == Kind::Constant && amount == 0; }
};

/// The values of one step of a loop, and what each is made from. A place in memory that the loop stores to on every
/// step, such as a spilled variable, counts as a register. Inner loops and calls only make values unknown.
class DataFlow {
public:
    /// An index into values(). A value's inputs have smaller ones.
    using ValueId = uint32_t;
    static constexpr ValueId none = LoopForest::none;

    /// A constant plus multiples of values that are no sums themselves. It wraps around as registers do.
    struct Form {
        uint64_t constant = 0;
        std::map<ValueId, uint64_t> terms{};

        bool operator==(const Form&) const = default;
    };

    struct Input {
        ValueId value = 0;
        bool passesOn = false;    ///< The result is this value, perhaps scaled and moved, or is loaded from there.
        bool accumulated = false; ///< See Operation::accumulates.
    };

    struct Value {
        enum class Kind : uint8_t {
            Entry, ///< What a register holds when a step starts. Its id is the register's number.
            Sum,
            Product,
            Load,
            Join, ///< One of its inputs, by a branch or a conditional move.
            Other,
            Unknown,
        };

        Kind kind = Kind::Entry;
        std::optional<size_t> instruction{};
        std::vector<Input> inputs{};
        unsigned latency = 0;
        Form form{};
        Progression progression{};
        bool isReloaded = false; ///< It is loaded from where the loop stored it.
        unsigned bits = 64;      ///< See Operation::resultBits.
    };

    /// What one of the loop's own instructions does.
    struct Use {
        size_t instruction = 0;
        Operation operation{};
        ValueId address = none;
        ValueId condition = none; ///< Of a conditional branch.
        ValueId divisor = none;
    };

    /// With LoopForest::none it takes the code outside all loops, where every value is irregular.
    DataFlow(const FunctionFlow& function, uint32_t loop);

    [[nodiscard]] const std::vector<Value>& values() const { return values_; }
    [[nodiscard]] const std::vector<Use>& uses() const { return uses_; }
    /// For each entry, what it holds when the next step starts.
    [[nodiscard]] const std::vector<ValueId>& carried() const { return carried_; }
    /// How `form`, which is made of the entries of the inner loop with this header, changes in this loop.
    [[nodiscard]] Progression progressionAt(uint32_t header, const Form& form) const;

private:
    using State = std::vector<ValueId>;

    void findSlots(const std::vector<uint32_t>& blocks);
    [[nodiscard]] size_t slotOf(const Operation& operation) const;
    ValueId add(Value value);
    ValueId addSum(const Linear& sum, const State& state, std::optional<size_t> instruction, unsigned latency);
    ValueId addResult(const Use& use, const State& state);
    State joined(const std::vector<const State*>& states);
    void run(size_t instruction, State& state);
    void forgetWritten(uint32_t block, State& state);
    [[nodiscard]] Progression progressionOf(const Form& form) const;
    [[nodiscard]] Progression progressionOf(ValueId id) const;

    const FunctionFlow& function_;
    std::map<Linear, size_t> slots_; ///< Their numbers follow the registers'.
    std::vector<Value> values_;
    std::vector<Use> uses_;
    State carried_;
    std::map<uint32_t, State> atInnerLoops_;
};

} // namespace pclens::isa
