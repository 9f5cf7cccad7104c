#include "core/formats/hpctoolkit/profiles.h"

#include "core/support/text.h"

#include <cmath>

namespace pclens::hpctoolkit {
namespace {

constexpr DiagnosticKind lostProfiles{
    "lost-profiles", Severity::Serious,
    PCLENS_TEXT("Threads whose values in %2 are cut off or damaged were left out: %1 of %3."),
    PCLENS_TEXT("Run hpcprof again on the measurements.")};

constexpr DiagnosticKind unevenContexts{
    "uneven-contexts", Severity::Serious,
    PCLENS_TEXT("Contexts that cost less than what they contain, and so have a negative cost of their own: %1."),
    PCLENS_TEXT("Check that meta.db and profile.db are whole and come from one run of hpcprof.")};

constexpr uint64_t valueSize = 10;
constexpr uint64_t indexSize = 12;

/// Turns a profile's identifiers, like node, rank and thread, into a process and a thread.
class ThreadNamer {
public:
    ThreadNamer(const Region& meta, Profile& profile) : profile_(profile)
    {
        const uint64_t header = startOf(meta, MetaSection::IdNames);
        const Array names = meta.array({meta.at<uint64_t>(header), meta.at<uint8_t>(header + 8), 8}, 8);
        for (uint64_t i = 0; i < names.count; ++i) {
            const std::string name = lowerCase(meta.stringAt(names[i]).substr(0, 64));
            kinds_.push_back(name.starts_with("gpu") ? "GPU " + name.substr(3) : name);
        }
    }

    ThreadId threadAt(const Region& tuples, uint64_t offset)
    {
        constexpr uint16_t maxIdentifiers = 32;
        const Array identifiers = tuples.array({offset + 8, tuples.at<uint16_t>(offset), 16}, 16);
        if (identifiers.count > maxIdentifiers)
            throw tuples.damage(offset, PCLENS_TEXT("is damaged: the thread at byte %1 has too many identifiers"));
        Process process{-1, profile_.info.command.empty() ? "process" : profile_.info.command};
        uint32_t node = 0;
        int32_t tid = -1;
        std::vector<std::string> parts;
        for (uint64_t i = 0; i < identifiers.count; ++i) {
            const auto index = tuples.at<uint8_t>(identifiers[i]);
            const std::string kind = index < kinds_.size() ? kinds_[index] : "id";
            const auto id = static_cast<int32_t>(tuples.at<uint32_t>(identifiers[i] + 4) & 0x7FFFFFFFU);
            if (kind == "node")
                node = static_cast<uint32_t>(id);
            else if (kind == "rank")
                process = {id, "rank " + std::to_string(id)};
            else if (kind != "core")
                parts.push_back(kind + " " + std::to_string(id));
            if (kind == "thread")
                tid = id;
        }
        if (process.pid < 0 && node > 0)
            process.name += " on node " + std::to_string(node);

        ProcessId& processId = processes_[process.name];
        if (!processId)
            processId = profile_.processes.add(process);
        const std::string name = parts.empty() ? process.name : join(parts, ", ");
        // Threads are told apart by their ids, so a GPU stream needs one that no thread has.
        if (tid < 0 || parts.size() > 1)
            tid = madeUpIds_.try_emplace(name, firstMadeUpId + static_cast<int32_t>(madeUpIds_.size())).first->second;
        return profile_.threads.add({tid, name, processId});
    }

private:
    static constexpr int32_t firstMadeUpId = 1'000'000;

    Profile& profile_;
    std::vector<std::string> kinds_;
    std::map<std::string, ProcessId> processes_;
    std::map<std::string, int32_t> madeUpIds_;
};

/// Where one thread's values are.
struct Block {
    uint64_t valueCount = 0;
    uint64_t values = 0;
    uint64_t contextCount = 0;
    uint64_t indices = 0;
};

struct Value {
    ContextId context{};
    EventId event{};
    double cost = 0;
};

/// Replaces `found` by the inclusive values of the contexts in the tree. Returns false if the block is damaged.
bool readBlock(const InputFile& file, const Block& block, const ContextTree& tree, const std::vector<EventId>& events,
               std::vector<Value>& found)
{
    found.clear();
    const Region values(file, block.values, block.valueCount * valueSize);
    const Region indices(file, block.indices, block.contextCount * indexSize);
    for (uint64_t i = 0; i < block.contextCount; ++i) {
        const uint64_t entry = block.indices + i * indexSize;
        const auto number = indices.at<uint32_t>(entry);
        const auto first = indices.at<uint64_t>(entry + 4);
        const bool isLast = i + 1 == block.contextCount;
        const uint64_t end = isLast ? block.valueCount : indices.at<uint64_t>(entry + indexSize + 4);
        if (first > end || end > block.valueCount || (!isLast && indices.at<uint32_t>(entry + indexSize) <= number))
            return false;
        const ContextId context = tree.find(number);
        for (uint64_t j = first; context && j < end; ++j) {
            const EventId event = events[values.at<uint16_t>(block.values + j * valueSize)];
            const auto cost = values.at<double>(block.values + j * valueSize + 2);
            // Far beyond any measurement, and far enough from infinity for sums and squares.
            if (std::isnan(cost) || std::abs(cost) > 1e100)
                return false;
            if (event)
                found.push_back({context, event, cost});
        }
    }
    return true;
}

/// A context's own cost is its inclusive cost less that of its children. The values "as measured" would not do, since
/// they mostly belong to instructions that are not in the tree.
void addSamples(const std::vector<Value>& inclusive, ThreadId thread, ContextTree& tree, Profile& profile)
{
    struct Balance {
        Value own;
        double scale = 0;
        bool isWhole = true;
    };
    std::vector<Balance> balances;
    FlatMap<std::tuple<ContextId, EventId>, size_t> indices(2 * inclusive.size());
    const auto add = [&](ContextId context, EventId event, double cost) {
        const auto [entry, isNew] = indices.try_emplace({context, event}, balances.size());
        Balance& balance = isNew ? balances.emplace_back(Balance{{context, event}}) : balances[entry->second];
        balance.own.cost += cost;
        balance.scale += std::abs(cost);
        balance.isWhole = balance.isWhole && cost == std::floor(cost);
    };
    for (const Value& value : inclusive) {
        add(value.context, value.event, value.cost);
        if (value.context != ContextTree::global)
            add(tree.parentOf(value.context), value.event, -value.cost);
    }

    for (const auto& [own, scale, isWhole] : balances) {
        // Sums of fractions leave crumbs, which would give every caller a cost of its own.
        const double noise = isWhole && scale < 0x1p53 ? 0 : 1e-12 * scale;
        if (std::abs(own.cost) <= noise)
            continue;
        profile.events[own.event].samples.add({own.cost, tree.stackOf(own.context), noTime, thread});
    }
}

void reportUnevenContexts(Profile& profile)
{
    uint64_t uneven = 0;
    double share = 0;
    for (const Event& event : profile.events) {
        double total = 0;
        double negative = 0;
        for (size_t i = 0; i < event.samples.size(); ++i) {
            const double cost = event.samples.weight[i];
            total += cost;
            negative -= std::min(cost, 0.0);
            uneven += cost < 0 ? 1 : 0;
        }
        if (negative > 0)
            share = std::max(share, negative / std::max(total, negative));
    }
    if (uneven > 0)
        profile.diagnostics.add(unevenContexts, {}, uneven, share);
}

Region sectionOf(const InputFile& file, const Region& header, unsigned index)
{
    return {file, header.at<uint64_t>(sectionEntry(index) + 8), header.at<uint64_t>(sectionEntry(index))};
}

} // namespace

void addProfiles(const InputFile& file, const Region& meta, ContextTree& tree, const std::vector<EventId>& events,
                 Profile& profile, Progress& progress)
{
    const Region header(file, 0, sectionEntry(2));
    const Region infos = sectionOf(file, header, 0);
    const Region tuples = sectionOf(file, header, 1);
    const auto start = header.at<uint64_t>(sectionEntry(0) + 8);
    const Array list =
        infos.array({infos.at<uint64_t>(start), infos.at<uint32_t>(start + 8), infos.at<uint8_t>(start + 12)}, 0x2C);

    ThreadNamer namer(meta, profile);
    std::vector<Value> values;
    uint64_t unread = file.size(); // Blocks do not overlap, so together they are no larger.
    uint64_t threads = 0;
    uint64_t lost = 0;
    // The first profile is the summary of all.
    for (uint64_t i = 1; i < list.count; ++i) {
        progress.advance(static_cast<double>(i) / static_cast<double>(list.count));
        if (const bool isSummary = (infos.at<uint32_t>(list[i] + 0x28) & 1U) != 0; isSummary)
            continue;
        ++threads;
        const Block block{infos.at<uint64_t>(list[i]), infos.at<uint64_t>(list[i] + 8),
                          infos.at<uint32_t>(list[i] + 0x10), infos.at<uint64_t>(list[i] + 0x18)};
        const uint64_t size = block.valueCount * valueSize + block.contextCount * indexSize;
        const bool fits = holds(file, block.values, block.valueCount, valueSize) &&
                          holds(file, block.indices, block.contextCount, indexSize) && size <= unread;
        unread -= fits ? size : 0;
        if (fits && readBlock(file, block, tree, events, values))
            addSamples(values, namer.threadAt(tuples, infos.at<uint64_t>(list[i] + 0x20)), tree, profile);
        else
            ++lost;
    }
    reportUnevenContexts(profile);
    if (lost > 0)
        profile.diagnostics.add(lostProfiles, {file.name(), std::to_string(threads)}, lost);
}

} // namespace pclens::hpctoolkit
