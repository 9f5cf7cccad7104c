#include "core/formats/perf/cut_stacks.h"

#include "core/formats/perf/problems.h"
#include "core/model/waits.h"
#include "core/support/text.h"

#include <algorithm>
#include <span>

namespace pclens::perf {
namespace {

/// The modules with the most stacks.
std::string mostFrequent(const std::map<std::string, uint64_t>& modules)
{
    std::vector<std::pair<std::string, uint64_t>> sorted(modules.begin(), modules.end());
    std::ranges::stable_sort(sorted, std::greater(), [](const auto& entry) { return entry.second; });
    std::vector<std::string> names(sorted.size());
    std::ranges::transform(sorted, names.begin(), [](const auto& entry) { return printable(entry.first); });
    return firstFew(names, 3);
}

/// Of the event where it is largest.
double shareOf(Cut cut, const IdVector<StackId, uint16_t>& cuts, const Profile& profile)
{
    double share = 0;
    for (const Event& event : profile.events) {
        // One of a few switches would count for much. What matters there is the time of the waits.
        if (event.genericName == "context-switches" && waitEventOf(profile))
            continue;
        double touched = 0;
        double total = 0;
        for (size_t index = 0; index < event.samples.size(); ++index) {
            const StackId stack = event.samples.stack[index];
            total += event.samples.weight[index];
            touched += cuts.contains(stack) && (cuts[stack] & bitOf(cut)) != 0 ? event.samples.weight[index] : 0;
        }
        share = std::max(share, total > 0 ? touched / total : 0);
    }
    return share;
}

} // namespace

Cut cutOfBranches(uint64_t count)
{
    switch (count) {
    case 8: return Cut::Branches8;
    case 16: return Cut::Branches16;
    case 32: return Cut::Branches32;
    default: return Cut::None;
    }
}

void CutStacks::add(const CutStacks& others)
{
    for (const auto& [cut, places] : others.counts) {
        for (const auto& [place, count] : places)
            counts[cut][place] += count;
    }
    mostBranches = std::max(mostBranches, others.mostBranches);
    dumpSize = std::max(dumpSize, others.dumpSize);
}

void CutStacks::report(const IdVector<StackId, uint16_t>& cuts, Profile& profile) const
{
    for (const auto& entry : counts) {
        const auto add = [&](const DiagnosticKind& kind, std::vector<std::string> arguments) {
            uint64_t count = 0;
            for (const auto& place : entry.second)
                count += place.second;
            profile.diagnostics.add(kind, std::move(arguments), count, shareOf(entry.first, cuts, profile));
        };
        switch (entry.first) {
        case Cut::DumpTooSmall: add(problem::dumpTooSmall, {std::to_string(dumpSize)}); break;
        case Cut::NoBinary: add(problem::stackWithoutBinary, {mostFrequent(entry.second)}); break;
        case Cut::NoRules: add(problem::stackWithoutRules, {mostFrequent(entry.second)}); break;
        case Cut::Unreadable: add(problem::unreadableStack, {}); break;
        case Cut::Unsupported: add(problem::unsupportedDumps, {}); break;
        case Cut::ChainLimit: add(problem::chainLimit, {mostFrequent(entry.second)}); break;
        case Cut::WaitLimit: add(problem::waitLimit, {mostFrequent(entry.second)}); break;
        default:
            if (entry.first == cutOfBranches(mostBranches))
                add(problem::branchLimit, {std::to_string(mostBranches)});
        }
    }
}

} // namespace pclens::perf
