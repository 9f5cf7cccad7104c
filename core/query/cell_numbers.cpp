#include "core/query/cell_numbers.h"

namespace pclens {
namespace {

/// A stretch of time in which a digit stays the same.
struct Steady {
    uint64_t start = 0;
    uint64_t length = 0;
    uint64_t digit = 0;
};

/// Neighbouring samples are mostly close in time, so `find`, which divides or searches, is seldom asked.
template <class Find>
auto remembering(uint64_t firstTime, Find find)
{
    return [firstTime, find, last = Steady()](uint64_t time) mutable -> uint64_t {
        if (time == noTime)
            return 0;
        if (time - firstTime - last.start >= last.length)
            last = find(time - firstTime);
        return last.digit;
    };
}

Steady sliceAround(uint64_t time, uint64_t start, uint64_t width, uint64_t count)
{
    if (time < start)
        return {0, start, 0};
    const uint64_t slice = (time - start) / width;
    if (slice >= count)
        return {start + count * width, noTime - (start + count * width), 0};
    return {start + slice * width, width, slice + 1};
}

Steady stretchAround(uint64_t time, const ContextKinds::Stretches& stretches)
{
    const size_t kind = stretches.kindOf(time);
    const uint64_t start = kind == 0 ? 0 : stretches.starts[kind - 1];
    return {start, (kind == stretches.starts.size() ? noTime : stretches.starts[kind]) - start, kind};
}

} // namespace

template <class Value, class DigitOf>
void CellNumbers::addDigit(const Column<Value>& column, uint64_t base, DigitOf digitOf)
{
    if (base == 1)
        return;
    if (__builtin_mul_overflow(count_, base, &count_))
        throw Error(PCLENS_TEXT("There are too many combinations of threads, CPUs and times to tell apart."));
    digits_.emplace_back([&column, base, digitOf](size_t first, std::span<uint64_t> numbers) {
        // Copies, since a DigitOf may remember things, and since the compiler need not reload them after each store.
        DigitOf own = digitOf;
        const uint64_t factor = base;
        if (column.isConstant()) {
            const uint64_t digit = own(column[0]);
            for (uint64_t& number : numbers)
                number = number * factor + digit;
            return;
        }
        const Value* values = column.values().data() + first;
        for (uint64_t& number : numbers)
            number = number * factor + own(*values++);
    });
}

uint64_t CellNumbers::addKey(std::optional<Key> key, const Profile& profile, const TimeGrid& grid)
{
    if (!key)
        return 1;
    if (key == Key::Slice) {
        const uint64_t base = uint64_t{grid.count} + 1;
        addDigit(samples_.time, base, remembering(profile.firstTime, [&grid](uint64_t time) {
                     return sliceAround(time, grid.start, grid.width, grid.count);
                 }));
        return base;
    }
    if (key == Key::Cpu) {
        const auto digitOf = [](int32_t cpu) { return static_cast<uint64_t>(int64_t{std::max(cpu, noCpu)} + 1); };
        uint64_t highest = 0;
        samples_.cpu.forEachDistinct([&](int32_t cpu) { highest = std::max(highest, digitOf(cpu)); });
        addDigit(samples_.cpu, highest + 1, digitOf);
        return highest + 1;
    }
    addDigit(samples_.thread, profile.threads.size(), [](ThreadId thread) { return thread.index(); });
    return profile.threads.size();
}

CellNumbers::CellNumbers(const Profile& profile, const Scan& scan, const ContextKinds& contexts)
    : samples_(profile.events[scan.event].samples)
{
    addDigit(samples_.thread, contexts.threadKindCount(),
             [kinds = &*contexts.threadKinds().begin()](ThreadId thread) { return kinds[thread.index()]; });
    addDigit(samples_.cpu, contexts.cpus().size(),
             [&cpus = contexts.cpus()](int32_t cpu) { return cpu < 0 ? 0 : cpus.kindOf(static_cast<uint64_t>(cpu)); });
    addDigit(samples_.time, contexts.times().size(),
             remembering(profile.firstTime,
                         [&times = contexts.times()](uint64_t time) { return stretchAround(time, times); }));
    tracks_ = addKey(scan.track, profile, scan.grid);
    keys_ = addKey(scan.key, profile, scan.grid);

    if (!scan.stackKinds) {
        stacks_ = profile.stacks.size();
        addDigit(samples_.stack, stacks_, [](StackId stack) { return stack.index(); });
        return;
    }
    stacks_ = scan.stackKinds->table.size();
    examples_.resize(stacks_);
    for (const StackId stack : profile.stacks.ids())
        examples_[scan.stackKinds->kindOf[stack]] = stack;
    addDigit(samples_.stack, stacks_,
             [kinds = &*scan.stackKinds->kindOf.begin()](StackId stack) { return kinds[stack.index()]; });
}

void CellNumbers::fill(size_t first, std::span<uint64_t> numbers) const
{
    std::ranges::fill(numbers, 0);
    for (const Digit& append : digits_)
        append(first, numbers);
}

Cell CellNumbers::cell(uint64_t number, const Sums& sums) const
{
    const uint64_t stack = number % stacks_;
    const uint64_t rest = number / stacks_ / keys_;
    return {examples_.empty() ? StackId(stack) : examples_[stack], static_cast<uint32_t>(number / stacks_ % keys_),
            static_cast<uint32_t>(rest % tracks_), rest / tracks_, sums};
}

} // namespace pclens
