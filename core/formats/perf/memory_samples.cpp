#include "core/formats/perf/memory_samples.h"

#include "core/formats/perf/data_names.h"
#include "core/model/hardware.h"

#include <algorithm>
#include <array>

namespace pclens::perf {
namespace {

/// The fields of perf_mem_data_src.
struct DataSource {
    uint64_t word = 0;

    [[nodiscard]] uint64_t part(unsigned first, unsigned width) const { return word >> first & ((1U << width) - 1); }
    [[nodiscard]] bool isLoad() const { return part(1, 1) != 0; }
    [[nodiscard]] bool isStore() const { return part(2, 1) != 0; }
    [[nodiscard]] bool isHit() const { return part(6, 1) != 0; }
    [[nodiscard]] bool isMiss() const { return part(7, 1) != 0; }
    /// A bit each for L1, the fill buffer, L2, L3 and local memory.
    [[nodiscard]] uint64_t nearLevels() const { return part(8, 5); }
    [[nodiscard]] bool isRemote() const { return part(13, 4) != 0 || part(37, 1) != 0; }
    /// x86 says that a snoop hit a modified line, and Arm that the line came from a peer.
    [[nodiscard]] bool isContended() const { return part(23, 1) != 0 || part(39, 1) != 0; }
    [[nodiscard]] bool isLocked() const { return part(25, 1) != 0; }
    [[nodiscard]] uint64_t levelNumber() const { return part(33, 4); }
    [[nodiscard]] bool isOfOtherCoreInNode() const { return part(43, 3) == 1; }

    [[nodiscard]] bool saysAnything() const
    {
        return isLoad() || isStore() || part(6, 13) != 0 || (levelNumber() != 0 && levelNumber() != 15);
    }
};

std::string_view levelOf(DataSource source)
{
    if (source.isOfOtherCoreInNode() || (source.isContended() && !source.isRemote()))
        return "other core";
    if (source.isRemote())
        return "remote";
    // That one level missed does not say which one hit.
    if (source.isMiss() && !source.isHit())
        return "unknown";
    constexpr std::array<std::string_view, 16> numbered{
        "", "L1",     "L2", "L3", "memory",      "fill buffer", "memory", "L1",
        "", "memory", "",   "",   "fill buffer", "memory",      "memory", ""};
    // Older kernels give only these, and the furthest of several that may have hit.
    constexpr std::array<std::string_view, 6> named{"unknown", "L1", "fill buffer", "L2", "L3", "memory"};
    const std::string_view level = numbered.at(source.levelNumber());
    return level.empty() ? named.at(static_cast<size_t>(std::bit_width(source.nearLevels()))) : level;
}

ColumnValue levelValue(DataSource source)
{
    return {.name = std::string(levelOf(source)),
            .number = (source.isLoad() ? accesses::reads : 0) |
                      (source.isStore() || source.isLocked() ? accesses::writes : 0) |
                      (source.isContended() ? accesses::contended : 0)};
}

/// Numbers the values of one column.
class ColumnValues {
public:
    uint32_t number(const ColumnValue& value)
    {
        const auto [entry, isNew] = numbers_.try_emplace(value, static_cast<uint32_t>(values.size()));
        if (isNew)
            values.push_back(value);
        return entry->second;
    }

    std::vector<ColumnValue> values = std::vector<ColumnValue>(1);

private:
    std::map<ColumnValue, uint32_t> numbers_{{{}, 0}};
};

/// The ids of a sample in each column.
using AccessIds = std::array<uint32_t, 3>;
constexpr std::array columnKeys{Key::Level, Key::Data, Key::CacheLine};

void addColumns(Samples& samples, const std::vector<AccessIds>& ids)
{
    for (size_t column = 0; column < columnKeys.size(); ++column) {
        std::vector<uint32_t> own(samples.size());
        std::ranges::transform(ids, own.begin(), [column](const AccessIds& all) { return all.at(column); });
        if (std::ranges::any_of(own, [](uint32_t id) { return id != 0; }))
            samples.columns.emplace(wordOf(columnKeys.at(column)), Column(std::move(own)));
    }
}

} // namespace

bool mayAccessMemory(const Attr& attr)
{
    // The samples of a group read are made last, and are not those of the records.
    if (!attr.has(field::address | field::dataSource) || attr.has(field::read) || attr.type == pmu::tracepoint)
        return false;
    if (attr.type == pmu::software) {
        constexpr uint64_t faults = 0b1110'0100;
        return attr.config < 8 && (faults >> attr.config & 1U) != 0;
    }
    // In the branches that perf makes of a trace, the address is the target.
    return attr.type != pmu::hardware || attr.has(field::dataSource);
}

std::optional<SampledAccess> accessOf(const Record& record, const Attr& attr, const SampleTail& tail)
{
    Cursor fields = record.body;
    fields.skip(attr.layout.address);
    const uint64_t address = attr.has(field::address) ? fields.u64() : 0;
    const bool hasSource = DataSource{tail.dataSource}.saysAnything();
    if (address == 0 && !hasSource)
        return std::nullopt;
    return SampledAccess{.address = address, .source = hasSource ? tail.dataSource : 0, .latency = tail.weight};
}

Event MemorySamples::finish(const History& history, const SymbolOptions& options, std::vector<Event>& events,
                            Profile& profile, const Progress& progress) &&
{
    DataNames names(history, profile.info, options);
    ColumnValues levels;
    ColumnValues data;
    std::vector<ColumnValue> addresses(1);
    FlatMap<uint64_t, uint32_t> levelIds;
    struct KnownAddress {
        uint32_t data = 0;
        uint32_t address = 0;
        Validity validity{1, 0};
    };
    FlatMap<std::tuple<uint64_t, SpaceId>, KnownAddress> addressIds;

    std::vector<std::vector<AccessIds>> ofEvents(events.size());
    std::vector<AccessIds> ofLatencies;
    Event latency{.name = std::string(accessLatencyName), .computed = true};
    for (const SampledAccess& access : accesses_) {
        progress.throwIfCancelled();
        const Event& event = events[access.attr.index()];
        Sample sample = event.samples[access.sample];
        uint32_t& level = levelIds[access.source];
        if (level == 0 && access.source != 0)
            level = levels.number(levelValue({access.source}));

        const bool inKernel = access.address >> 63U != 0;
        KnownAddress& known = addressIds[{access.address, inKernel ? history.kernel() : access.space}];
        if (access.address != 0 && !known.validity.contains(access.moment)) {
            auto [name, validity] = inKernel ? DataNames::Name{"[kernel]"}
                                             : names.at(access.space, access.address, access.moment, level != 0);
            known = {data.number({name}), static_cast<uint32_t>(addresses.size()), validity};
            addresses.push_back({std::move(name), {}, inKernel ? ThreadId() : sample.thread, access.address});
        }

        std::vector<AccessIds>& ids = ofEvents[access.attr.index()];
        ids.resize(access.sample + 1);
        ids.back() = {level, known.data, known.address};
        if (access.latency > 0) {
            sample.weight = static_cast<double>(access.latency);
            latency.samples.add(sample);
            latency.hasSkid = latency.hasSkid || event.hasSkid;
            ofLatencies.push_back(ids.back());
        }
    }

    for (size_t attr = 0; attr < events.size(); ++attr) {
        if (!ofEvents[attr].empty())
            addColumns(events[attr].samples, ofEvents[attr]);
    }
    addColumns(latency.samples, ofLatencies);
    for (size_t column = 0; std::vector<ColumnValue>* values : {&levels.values, &data.values, &addresses}) {
        if (const Key key = columnKeys.at(column++); values->size() > 1)
            profile.columnValues.emplace(wordOf(key), std::move(*values));
    }
    return latency;
}

} // namespace pclens::perf
