#include "core/query/cell_numbers.h"

namespace pclens {
namespace {

bool goesBy(const Scan& scan, Key key)
{
    return scan.key == key || scan.track == key;
}

bool isColumn(Key key)
{
    return dimensionOf(key).basis == Dimension::Basis::Column;
}

uint64_t digitOfCpu(int32_t cpu)
{
    return static_cast<uint64_t>(int64_t{std::max(cpu, noCpu)} + 1);
}

uint64_t saturatedSum(uint64_t first, uint64_t second)
{
    return std::min(first, noTime - second) + second;
}

} // namespace

std::vector<size_t> contextsIn(const Scan& scan, const ContextKinds& contexts)
{
    std::vector<size_t> kinds;
    for (size_t kind = 0; kind < contexts.plainSize(); ++kind) {
        if (scan.where == nullptr || contexts.mayPass(*scan.where, kind))
            kinds.push_back(kind);
    }
    return kinds;
}

CellNumbers::CellNumbers(const Profile& profile, const Scan& scan, const ContextKinds& contexts)
    : profile_(profile), scan_(scan), contexts_(contexts), samples_(profile.events[scan.event].samples),
      read_(contextsIn(scan, contexts)), places_(contexts.plainSize(), leftOut),
      byThread_(contexts.threadKindCount() > 1 || goesBy(scan, Key::Thread)),
      byCpu_(contexts.cpus().size() > 1 || goesBy(scan, Key::Cpu)),
      byTime_(contexts.times().size() > 1 || goesBy(scan, Key::Slice)), tracks_(baseOf(scan.track)),
      keys_(baseOf(scan.key)), stacks_(scan.stackKinds ? scan.stackKinds->table.size() : profile.stacks.size())
{
    for (size_t place = 0; place < read_.size(); ++place)
        places_[read_[place]] = place;
    const auto withoutLeftOut = [&](size_t kinds) -> uint64_t { return kinds / places_.size() * read_.size(); };
    for (const uint64_t base : {withoutLeftOut(contexts.size()), tracks_, keys_, stacks_}) {
        if (__builtin_mul_overflow(count_, base, &count_))
            throw Error(PCLENS_TEXT("There are too many combinations of threads, CPUs and times to tell apart."));
    }
    for (const ContextKinds::ColumnKinds& column : contexts.columns())
        addDigit(column.key, [&](uint32_t id) {
            return column.kindOf[id] * withoutLeftOut(column.stride) * tracks_ * keys_ * stacks_;
        });
    if (scan.track)
        addDigit(*scan.track, [&](uint32_t id) { return id * keys_ * stacks_; });
    if (scan.key)
        addDigit(*scan.key, [&](uint32_t id) { return id * stacks_; });
    if (scan.stackKinds) {
        examples_.resize(stacks_);
        for (const StackId stack : profile.stacks.ids())
            examples_[scan.stackKinds->kindOf[stack]] = stack;
    }
}

void CellNumbers::addDigit(Key key, const std::function<uint64_t(uint32_t)>& addendOf)
{
    const auto ids = samples_.columns.find(wordOf(key));
    if (!isColumn(key) || ids == samples_.columns.end())
        return;
    std::vector<uint64_t> addends(columnValues(profile_, key).size());
    for (uint32_t id = 0; id < addends.size(); ++id)
        addends[id] = addendOf(id);
    digits_.push_back({&ids->second, std::move(addends)});
}

uint64_t CellNumbers::baseOf(std::optional<Key> key) const
{
    if (!key)
        return 1;
    if (isColumn(*key))
        return columnValues(profile_, *key).size();
    if (key != Key::Cpu)
        return key == Key::Slice ? uint64_t{scan_.grid.count} + 1 : profile_.threads.size();
    uint64_t highest = 0;
    samples_.cpu.forEachDistinct([&](int32_t cpu) { highest = std::max(highest, digitOfCpu(cpu)); });
    return highest + 1;
}

uint64_t CellNumbers::digitOf(std::optional<Key> key, ThreadId thread, int32_t cpu, uint64_t time, Steady& steady) const
{
    if (key == Key::Thread)
        return thread.index();
    if (key != Key::Slice)
        return key == Key::Cpu ? digitOfCpu(cpu) : 0;
    if (time == noTime)
        return 0;
    const TimeGrid& grid = scan_.grid;
    const uint64_t start = saturatedSum(profile_.firstTime, grid.start);
    if (time < start) {
        steady.last = std::min(steady.last, start - 1);
        return 0;
    }
    const uint64_t slice = std::min<uint64_t>((time - start) / grid.width, grid.count);
    steady.first = std::max(steady.first, start + slice * grid.width);
    if (slice == grid.count)
        return 0;
    steady.last = std::min(steady.last, saturatedSum(start + slice * grid.width, grid.width - 1));
    return slice + 1;
}

CellNumbers::Steady CellNumbers::steadyAt(ThreadId thread, int32_t cpu, uint64_t time) const
{
    Steady steady{noTime, noTime};
    if (time != noTime) {
        const std::vector<uint64_t>& starts = contexts_.times().starts;
        const size_t stretch = contexts_.times().kindOf(time - profile_.firstTime);
        steady = {stretch == 0 ? 0 : profile_.firstTime + starts[stretch - 1],
                  (stretch == starts.size() ? noTime : saturatedSum(profile_.firstTime, starts[stretch])) - 1};
    }
    const uint64_t track = digitOf(scan_.track, thread, cpu, time, steady);
    const uint64_t key = digitOf(scan_.key, thread, cpu, time, steady);
    const uint64_t place = places_[contexts_.kindOf(thread, cpu, time)];
    steady.number = place == leftOut ? leftOut : ((place * tracks_ + track) * keys_ + key) * stacks_;
    return steady;
}

void CellNumbers::walk(size_t first, size_t end, const TakeAlike& take) const
{
    const TakeAlike byColumns = [&](size_t from, size_t to, uint64_t number) {
        for (; from < to; ++from) {
            uint64_t own = number;
            for (const ColumnDigit& digit : digits_)
                own += digit.addends[(*digit.ids)[from]];
            take(from, from + 1, own);
        }
    };
    walkRuns(first, end, digits_.empty() ? take : byColumns);
}

void CellNumbers::walkRuns(size_t first, size_t end, const TakeAlike& take) const
{
    auto run = std::ranges::upper_bound(scan_.runs, first, {}, &SampleRun::end);
    for (; first < end && run != scan_.runs.end(); ++run) {
        const size_t stop = std::min(end, run->end);
        if (const Steady steady = steadyAt(run->thread, run->cpu, run->earliest); run->latest > steady.last)
            walkSamples(first, stop, take);
        else if (steady.number != leftOut)
            take(first, stop, steady.number);
        first = stop;
    }
    walkSamples(first, end, take);
}

void CellNumbers::walkSamples(size_t first, size_t end, const TakeAlike& take) const
{
    while (first < end) {
        const ThreadId thread = samples_.thread[first];
        const int32_t cpu = samples_.cpu[first];
        const Steady steady = steadyAt(thread, cpu, samples_.time[first]);
        size_t stop = byThread_ || byCpu_ || byTime_ ? first + 1 : end;
        while (stop < end && (!byThread_ || samples_.thread[stop] == thread) &&
               (!byCpu_ || samples_.cpu[stop] == cpu) &&
               (!byTime_ || samples_.time[stop] - steady.first <= steady.last - steady.first))
            ++stop;
        if (steady.number != leftOut)
            take(first, stop, steady.number);
        first = stop;
    }
}

void CellNumbers::forEachPart(size_t index, const std::function<void(uint64_t, double)>& take) const
{
    const Sample sample = samples_[index];
    uint64_t own = scan_.stackKinds ? scan_.stackKinds->kindOf[sample.stack] : sample.stack.index();
    for (const ColumnDigit& digit : digits_)
        own += digit.addends[(*digit.ids)[index]];
    double left = sample.weight;
    for (uint64_t time = sample.time;;) {
        const Steady steady = steadyAt(sample.thread, sample.cpu, time);
        const double room = static_cast<double>(steady.last - time) + 1;
        const bool isLast = left <= room || steady.last >= noTime - 1 || steady.last < time;
        if (steady.number != leftOut)
            take(steady.number + own, isLast ? left : room);
        if (isLast)
            return;
        left -= room;
        time = steady.last + 1;
    }
}

Cell CellNumbers::cell(uint64_t number, const Sums& sums) const
{
    const uint64_t rest = number / stacks_ / keys_;
    const uint64_t context = rest / tracks_;
    return {stackAt(number % stacks_), static_cast<uint32_t>(number / stacks_ % keys_),
            static_cast<uint32_t>(rest % tracks_),
            context / read_.size() * places_.size() + read_[context % read_.size()], sums};
}

} // namespace pclens
