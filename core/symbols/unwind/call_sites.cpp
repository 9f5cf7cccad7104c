// The skipped caller of a leaf is proved by a direct call before the first return address. It is that call's target, or
// the one function with a frame that the target reaches by tail calls; among several, the only one that calls the leaf
// directly. Its line is that of its call, or of its prologue if several calls fit. A caller that was itself called
// through a pointer stays missing.

#include "core/symbols/unwind/call_sites.h"

#include "core/code/decoded_routine.h"
#include "core/symbols/eh_frame.h"
#include "core/symbols/module_code.h"

#include <algorithm>

namespace pclens::symbols {
namespace {

/// Of the functions that one may lead to by tail calls.
constexpr size_t mostSuccessors = 16;

isa::DecodedRoutine decodeRange(const ElfFile& binary, Range range)
{
    const std::string text = binary.read(range);
    const std::vector<uint8_t> bytes(text.begin(), text.end());
    return {binary.architecture(), bytes, range.start};
}

} // namespace

const SymbolTable& CallSites::symbols()
{
    if (!symbols_)
        symbols_.emplace(files_);
    return symbols_->table();
}

Range CallSites::functionAt(uint64_t address)
{
    if (isInPlt(address))
        return {};
    if (!bounds_)
        bounds_ = functionBounds(*files_.binary);
    if (const RangeMap::Entry entry = bounds_->at(address); entry.value != RangeMap::none)
        return entry.range;
    const Symbol* symbol = symbols().at(address).symbol;
    return symbol != nullptr ? symbol->range : Range();
}

bool CallSites::isInPlt(uint64_t address) const
{
    return std::ranges::any_of(files_.binary->sections(), [&](const Section& section) {
        return section.range().contains(address) && (section.name.starts_with(".plt") || section.name == ".iplt");
    });
}

bool CallSites::hasFrameAt(uint64_t address) const
{
    const std::optional<FrameRule> rule = rules_(address);
    return rule && keepsFrame(*rule, files_.binary->architecture());
}

Range CallSites::calleeBefore(uint64_t returnAddress)
{
    const uint64_t length = files_.binary->architecture() == Architecture::AArch64 ? 4 : 5;
    const isa::DecodedRoutine decoding = decodeRange(*files_.binary, {returnAddress - length, returnAddress});
    const std::vector<isa::Instruction>& instructions = decoding.instructions();
    if (instructions.size() != 1 || !instructions.front().classes.has(InstructionClass::Call) ||
        !instructions.front().target)
        return {};
    // The end of a longer instruction can look like a call, but not like one to the start of a function.
    const uint64_t target = *instructions.front().target;
    if (isInPlt(target))
        return {target, target + 1};
    const Range function = functionAt(target);
    return function.start == target ? function : Range();
}

std::string CallSites::importAt(uint64_t address)
{
    constexpr std::string_view ending = "@plt";
    const Symbol* stub = isInPlt(address) ? symbols().at(address).symbol : nullptr;
    if (stub == nullptr || !stub->name.ends_with(ending))
        return "";
    return std::string(stub->name.substr(0, stub->name.size() - ending.size()));
}

/// A jump that is made with the frame in place stays within the function: it goes to a case or to a cold part.
void CallSites::addJump(uint64_t address, std::optional<uint64_t> target, Body& body)
{
    if (hasFrameAt(address))
        body.hasColdPart = body.hasColdPart || target.has_value();
    else if (const Range next = target ? functionAt(*target) : Range(); next.size() > 0 && next.start == *target)
        body.tailCalls.push_back(*target);
    else
        body.leavesUnseen = true;
}

const CallSites::Body& CallSites::bodyAt(uint64_t start)
{
    const auto [entry, isNew] = bodies_.try_emplace(start);
    Body& body = entry->second;
    if (!isNew)
        return body;
    const Range range = functionAt(start);
    body.leavesUnseen = range.start != start || range.size() == 0 || range.size() > maxRoutineSize;
    if (body.leavesUnseen)
        return body;

    const isa::DecodedRoutine decoding = decodeRange(*files_.binary, range);
    const std::vector<isa::Instruction>& instructions = decoding.instructions();
    for (const isa::Instruction& each : instructions) {
        if (each.classes.has(InstructionClass::Call))
            body.calls.push_back({each.address + each.length, each.target});
        else if (each.classes.has(InstructionClass::Branch) && !each.classes.has(InstructionClass::Return) &&
                 !(each.target && range.contains(*each.target)))
            addJump(each.address, each.target, body);
    }
    if (!body.calls.empty() && hasFrameAt(body.calls.front().returnAddress - 1)) {
        const auto setUp = std::ranges::find_if(
            instructions, [&](const isa::Instruction& each) { return hasFrameAt(each.address + each.length); });
        body.frameSetUp = setUp != instructions.end() ? setUp->address : start;
    }
    return body;
}

std::optional<UnwoundFrame> CallSites::findFrame(uint64_t callee, Range leaf, bool needsDirectCall)
{
    // The frame is the callee's, or that of a function which has taken its place.
    std::vector<uint64_t> successors{callee};
    std::vector<const Body*> owners;
    bool open = false;
    for (size_t index = 0; index < successors.size(); ++index) {
        if (leaf.contains(successors[index]) || index == mostSuccessors)
            return std::nullopt;
        const Body& body = bodyAt(successors[index]);
        open = open || body.leavesUnseen;
        if (body.frameSetUp)
            owners.push_back(&body);
        for (const uint64_t next :
             std::span(body.tailCalls).first(std::min(body.tailCalls.size(), mostSuccessors + 1))) {
            if (std::ranges::count(successors, next) == 0)
                successors.push_back(next);
        }
        open = open || body.tailCalls.size() > mostSuccessors;
    }

    const auto callsLeaf = [&](const Call& call) { return leaf.size() > 0 && call.target == leaf.start; };
    if (open || needsDirectCall || owners.size() > 1)
        std::erase_if(owners, [&](const Body* body) { return std::ranges::none_of(body->calls, callsLeaf); });
    if (owners.size() != 1)
        return std::nullopt;
    const Body& owner = *owners.front();
    if (std::ranges::count_if(owner.calls, callsLeaf) == 1)
        return UnwoundFrame{std::ranges::find_if(owner.calls, callsLeaf)->returnAddress, true};
    if (owner.calls.size() == 1 && !owner.hasColdPart)
        return UnwoundFrame{owner.calls.front().returnAddress, true};
    // Which call it was is unknown. The prologue belongs to no line of the body, and to no inlined function.
    return UnwoundFrame{*owner.frameSetUp, false};
}

std::optional<UnwoundFrame> CallSites::frameOf(uint64_t callee, std::optional<uint64_t> leaf)
{
    return findFrame(callee, leaf ? functionAt(*leaf) : Range(), false);
}

std::optional<UnwoundFrame> CallSites::frameOf(const std::string& callee, uint64_t leaf)
{
    const auto [entry, isNew] = exports_.try_emplace(callee);
    if (isNew) {
        const std::vector<Symbol>& all = symbols().all();
        const auto found = std::ranges::find(all, callee, &Symbol::name);
        if (found != all.end() && !symbols().hasNamesake(*found))
            entry->second = found->range.start;
    }
    return entry->second ? findFrame(*entry->second, functionAt(leaf), true) : std::nullopt;
}

} // namespace pclens::symbols
