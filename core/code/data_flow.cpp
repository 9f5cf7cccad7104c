#include "core/code/data_flow.h"

#include <algorithm>
#include <numeric>

namespace pclens::isa {
namespace {

using ValueKind = DataFlow::Value::Kind;
using enum Progression::Kind;

constexpr size_t registerCount = reg::none + 1;
/// A hit in the first-level cache, and about the same for a value that was just stored.
constexpr unsigned loadLatency = 5;
constexpr size_t mostTerms = 8;

void addTo(DataFlow::Form& sum, const DataFlow::Form& part, uint64_t factor)
{
    sum.constant += factor * part.constant;
    for (const auto& [value, times] : part.terms) {
        const uint64_t total = sum.terms[value] += factor * times;
        if (total == 0)
            sum.terms.erase(value);
    }
}

Progression plus(Progression sum, Progression part, uint64_t factor)
{
    return {std::max(sum.kind, part.kind),
            static_cast<int64_t>(static_cast<uint64_t>(sum.amount) + factor * static_cast<uint64_t>(part.amount))};
}

} // namespace

DataFlow::DataFlow(const FunctionFlow& function, uint32_t loop) : function_(function)
{
    const LoopForest& loops = function.loops();
    std::vector<uint32_t> blocks = loops.order();
    std::erase_if(blocks, [&](uint32_t block) { return !loops.contains(loop, block); });
    findSlots(blocks);
    State entries(registerCount + slots_.size());
    std::ranges::generate(entries, [&] { return add({}); });

    std::map<uint32_t, State> after;
    const auto statesBefore = [&](uint32_t block) {
        std::vector<const State*> states;
        for (const uint32_t predecessor : loops.predecessors(block)) {
            if (const auto state = after.find(predecessor); state != after.end())
                states.push_back(&state->second);
        }
        return states.empty() ? std::vector<const State*>{&entries} : states;
    };
    for (const uint32_t block : blocks) {
        State state = joined(statesBefore(block));
        const uint32_t inner = loops.loopOf(block);
        if (inner != loop && loops.loops()[inner].header == block && loops.loops()[inner].parent == loop) {
            atInnerLoops_[block] = state;
            for (const uint32_t inside :
                 blocks | std::views::filter([&](uint32_t one) { return loops.contains(inner, one); }))
                forgetWritten(inside, state);
        }
        const ControlFlow::Block& range = function.flow().blocks()[block];
        for (size_t index = range.first; index < range.end && inner == loop; ++index)
            run(index, state);
        after[block] = std::move(state);
    }
    if (loop == LoopForest::none)
        return;
    carried_ = joined(statesBefore(loops.loops()[loop].header));
    // The first round finds what never changes, the second what is stepped, and the third what follows those.
    for (int round = 0; round < 4; ++round) {
        for (ValueId id = 0; id < values_.size(); ++id)
            values_[id].progression = progressionOf(id);
    }
}

void DataFlow::findSlots(const std::vector<uint32_t>& blocks)
{
    RegisterSet written;
    std::vector<Linear> stored;
    for (const uint32_t block : blocks) {
        const ControlFlow::Block& range = function_.flow().blocks()[block];
        for (size_t index = range.first; index < range.end; ++index) {
            const Operation operation = function_.operationOf(index);
            written |= operation.writes;
            if (operation.address && operation.writes[reg::memory])
                stored.push_back(*operation.address);
        }
    }
    for (const Linear& address : stored) {
        if (!written[address.first] && !written[address.second])
            slots_.try_emplace(address, registerCount + slots_.size());
    }
}

size_t DataFlow::slotOf(const Operation& operation) const
{
    const auto slot = operation.address ? slots_.find(*operation.address) : slots_.end();
    return slot == slots_.end() ? reg::memory : slot->second;
}

DataFlow::ValueId DataFlow::add(Value value)
{
    const auto id = static_cast<ValueId>(values_.size());
    if (value.kind == ValueKind::Sum && value.form.terms.size() > mostTerms)
        value.kind = ValueKind::Other;
    if (value.kind != ValueKind::Sum)
        value.form = {0, {{id, 1}}};
    values_.push_back(std::move(value));
    return id;
}

DataFlow::ValueId DataFlow::addSum(const Linear& sum, const State& state, std::optional<size_t> instruction,
                                   unsigned latency)
{
    Value value{ValueKind::Sum, instruction, {}, latency, {static_cast<uint64_t>(sum.constant)}};
    for (const auto& [name, factor] : {std::pair(sum.first, sum.firstFactor), {sum.second, sum.secondFactor}}) {
        if (name == reg::none)
            continue;
        value.inputs.push_back({state[name], true, factor == 1});
        addTo(value.form, values_[state[name]].form, static_cast<uint64_t>(factor));
    }
    return add(std::move(value));
}

DataFlow::ValueId DataFlow::addResult(const Use& use, const State& state)
{
    const Operation& operation = use.operation;
    const bool selects = operation.kind == Operation::Kind::Select;
    Value value{selects ? ValueKind::Join : ValueKind::Other, use.instruction, {}, operation.latency};
    for (Register name = 0; name < reg::none; ++name) {
        if (operation.reads[name])
            value.inputs.push_back({state[name], selects && name != reg::flags, operation.accumulates[name]});
    }
    const ClassSet classes = function_.instructions()[use.instruction].classes;
    if (operation.kind == Operation::Kind::SystemCall ||
        classes.intersects({InstructionClass::Call, InstructionClass::Unknown}) ||
        (classes.has(InstructionClass::Load) && !operation.address))
        return add({ValueKind::Unknown, use.instruction});
    value.bits = operation.resultBits;
    if (operation.kind == Operation::Kind::Product)
        value.kind = ValueKind::Product;
    if (operation.latency == 0 && value.inputs.size() == 1) {
        value = {ValueKind::Sum,
                 use.instruction,
                 {{value.inputs.front().value, true, true}},
                 0,
                 values_[value.inputs.front().value].form};
    }
    return add(std::move(value));
}

DataFlow::State DataFlow::joined(const std::vector<const State*>& states)
{
    State state = *states.front();
    for (size_t name = 0; name < state.size() && states.size() > 1; ++name) {
        if (std::ranges::all_of(states, [&](const State* other) { return (*other)[name] == state[name]; }))
            continue;
        Value value{.kind = ValueKind::Sum, .form = values_[state[name]].form};
        for (const State* other : states) {
            value.inputs.push_back({(*other)[name], true, true});
            value.kind = values_[(*other)[name]].form == value.form ? value.kind : ValueKind::Join;
        }
        state[name] = add(std::move(value));
    }
    return state;
}

void DataFlow::run(size_t instruction, State& state)
{
    Use use{instruction, function_.operationOf(instruction)};
    const Operation& operation = use.operation;
    const size_t slot = slotOf(operation);
    if (operation.address)
        use.address = addSum(*operation.address, state, std::nullopt, 0);
    if (operation.reads[reg::memory] && slot != reg::memory)
        state[reg::memory] = add({ValueKind::Sum,
                                  instruction,
                                  {{state[slot], true, true}},
                                  loadLatency,
                                  values_[state[slot]].form,
                                  {},
                                  true});
    else if (operation.reads[reg::memory] && operation.address)
        state[reg::memory] = add(
            {ValueKind::Load, instruction, {{use.address, true}}, loadLatency, {}, {}, false, 8U * operation.bytes});
    if (operation.divisor != reg::none)
        use.divisor = state[operation.divisor];

    const ValueId sum = operation.sum ? addSum(*operation.sum, state, instruction, operation.latency) : none;
    // Where a load also moves its base, the sum is only a side effect.
    const bool isOnlySum =
        operation.sum && (operation.reads & ~RegisterSet().set(operation.sum->first).set(operation.sum->second)).none();
    const ValueId result = isOnlySum ? sum : addResult(use, state);
    const Instruction& decoded = function_.instructions()[instruction];
    if (decoded.classes.has(InstructionClass::Branch) && (decoded.fallsThrough || !decoded.target))
        use.condition = result;
    for (Register name = 0; name < reg::none; ++name) {
        if (operation.writes[name])
            state[name == reg::memory ? slot : name] = operation.sum && name == operation.target ? sum : result;
    }
    state[reg::memory] = reg::memory;
    uses_.push_back(use);
}

void DataFlow::forgetWritten(uint32_t block, State& state)
{
    const ValueId unknown = add({ValueKind::Unknown});
    const ControlFlow::Block& range = function_.flow().blocks()[block];
    for (size_t index = range.first; index < range.end; ++index) {
        const Operation operation = function_.operationOf(index);
        for (Register name = 0; name < reg::none; ++name) {
            if (operation.writes[name])
                state[name == reg::memory ? slotOf(operation) : name] = unknown;
        }
    }
    state[reg::memory] = reg::memory;
}

Progression DataFlow::progressionOf(const Form& form) const
{
    Progression sum{Constant};
    for (const auto& [value, factor] : form.terms)
        sum = plus(sum, values_[value].progression, factor);
    return sum;
}

Progression DataFlow::progressionOf(ValueId id) const
{
    const Value& value = values_[id];
    const auto isInvariant = [&](ValueId input) { return values_[input].progression.isInvariant(); };
    if (value.kind == ValueKind::Entry) {
        Form change = values_[carried_[id]].form;
        if (!change.terms.contains(id))
            return progressionOf(change);
        addTo(change, value.form, ~uint64_t{0});
        if (change.terms.empty())
            return {Constant, static_cast<int64_t>(change.constant)};
        return {std::ranges::all_of(std::views::keys(change.terms), isInvariant) ? AtRunTime : Irregular};
    }
    if (value.kind == ValueKind::Sum)
        return progressionOf(value.form);
    if (value.kind == ValueKind::Unknown || (value.kind == ValueKind::Join && !value.instruction))
        return {};
    const auto changing = std::ranges::count_if(value.inputs, std::not_fn(isInvariant), &Input::value);
    if (changing == 0)
        return {Constant};
    const auto isRegular = [&](const Input& input) { return values_[input.value].progression.kind != Irregular; };
    const bool isMultiple = value.kind == ValueKind::Product && changing == 1 && value.inputs.size() > 1;
    return {isMultiple && std::ranges::all_of(value.inputs, isRegular) ? AtRunTime : Irregular};
}

Progression DataFlow::progressionAt(uint32_t header, const Form& form) const
{
    const auto state = atInnerLoops_.find(header);
    Progression sum{state == atInnerLoops_.end() ? Irregular : Constant};
    for (const auto& [entry, factor] : form.terms) {
        const bool isKnown = sum.kind != Irregular && entry < reg::memory;
        sum = plus(sum, isKnown ? values_[state->second[entry]].progression : Progression(), factor);
    }
    return sum;
}

} // namespace pclens::isa
