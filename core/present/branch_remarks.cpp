#include "core/present/branch_remarks.h"

#include "core/query/figure.h"
#include "core/query/short_name.h"

#include <fmt/core.h>

namespace pclens {
namespace {

constexpr size_t mostTargets = 3;
/// Rates of fewer branches than this say little.
constexpr double fewBranches = 10;

/// A call's target by its function, and a jump's within the function by its address.
std::string nameOfTarget(const Dataset& dataset, LocationId id)
{
    const CodeMap& code = *dataset.code;
    const Location& target = code.locations[id];
    const Routine* routine = code.routineAt(dataset.profile->pcs[target.pc].module, target.address);
    const std::string& name = code.functions[code.frames[code.outermost(target.frame)].function].name;
    if (name == unknownName || (routine != nullptr && routine->address != target.address))
        return fmt::format("{:#x}", target.address);
    return shortName(Key::Function, name, 30);
}

std::vector<Message> remarksOn(const Dataset& dataset, const InstructionFlow& flow)
{
    const auto number = [](double value) { return formatValue(value, "", 2); };
    std::vector<Message> parts;
    if (flow.exits > 0)
        parts.push_back({PCLENS_TEXT("%L1 trips"), {number(flow.runs / *flow.exits)}});
    else if (flow.exits && flow.runs > 0)
        parts.push_back({PCLENS_TEXT("no exit in %L1 trips"), {number(flow.runs)}});
    if (flow.blockShare)
        parts.push_back({PCLENS_TEXT("%L1 of blocks run"), {formatShare(*flow.blockShare, 2)}});
    if (flow.isConditional && flow.runs > 0)
        parts.push_back({PCLENS_TEXT("taken %L1"), {formatShare(flow.endedRuns / flow.runs, 2)}});
    for (const auto& [target, count] : flow.targets | std::views::take(mostTargets))
        parts.push_back({"→ %1 %L2", {nameOfTarget(dataset, target), formatShare(count / flow.taken, 2)}});
    if (flow.mispredicted && (flow.isConditional || !flow.targets.empty() || flow.mispredicted > 0))
        parts.push_back({PCLENS_TEXT("missed %L1"), {formatShare(*flow.mispredicted / flow.taken, 2)}});
    if (flow.cycles > 0)
        parts.push_back({PCLENS_TEXT("%L1 cycles"), {number(*flow.cycles / flow.taken)}});
    if (!parts.empty() && std::max(flow.runs, flow.taken) < fewBranches)
        parts.push_back({PCLENS_TEXT("few samples")});
    return parts;
}

} // namespace

void addBranchRemarks(const Dataset& dataset, const std::map<uint64_t, InstructionFlow>& flows,
                      std::span<ListingLine> instructions)
{
    for (ListingLine& line : instructions) {
        if (const auto flow = flows.find(*line.address); flow != flows.end())
            std::ranges::move(remarksOn(dataset, flow->second), std::back_inserter(line.remarks));
    }
}

} // namespace pclens
