#include "core/formats/perf/leaf_callers.h"

namespace pclens::perf {

LeafCallers::LeafCallers(Architecture architecture, const History& history, symbols::UnwindRules& rules)
    : architecture_(architecture), history_(history), rules_(rules)
{
}

bool LeafCallers::usesRegisters(const Attr& attr) const
{
    return architecture_ == Architecture::AArch64 && attr.has(field::callChain) && attr.has(field::userRegisters) &&
           (attr.userRegisters & linkRegisterBit) != 0;
}

LeafCallers::Located LeafCallers::locate(uint64_t address) const
{
    const auto [mapping, validity] = history_.mappingAt(space_, address, moment_);
    if (mapping == nullptr || !mapping->module || !mapping->mayHoldCode)
        return {std::nullopt, validity};
    return {symbols::CodePlace{mapping->module, &history_.modules()[mapping->module], address - mapping->bias, address},
            validity};
}

LeafCallers::SiteId LeafCallers::siteAt(uint64_t returnAddress)
{
    return recentSites_.get({returnAddress, space_.index()}, moment_, [this, returnAddress] {
        const auto [call, validity] = locate(returnAddress - 1);
        if (!call)
            return std::pair(SiteId(), validity);
        SiteId& id = siteIds_[{space_, returnAddress, validity.first}];
        if (!id)
            id = sites_.add({returnAddress, rules_.calleeOf(*call)});
        return std::pair(id, validity);
    });
}

bool LeafCallers::lacksFrame(uint64_t pc)
{
    return recentLeaves_.get({pc, space_.index()}, moment_, [this, pc] {
        const auto [leaf, validity] = locate(pc);
        return std::pair(leaf && symbols::lacksFrame(rules_.at(leaf->id, *leaf->module, leaf->offset), architecture_),
                         validity);
    });
}

LeafCallers::CallerId LeafCallers::callerBetween(uint64_t pc, SiteId site)
{
    if (sites_[site].callee.size() == 0 || sites_[site].callee.contains(pc) || !lacksFrame(pc))
        return {};
    return recentCallers_.get({pc, site.index()}, moment_, [this, pc, site] {
        const auto [leaf, validity] = locate(pc);
        const std::optional<symbols::CodePlace> call = locate(sites_[site].address - 1).place;
        const auto frame = leaf && call ? rules_.frameBetween(*call, *leaf) : std::nullopt;
        if (!frame)
            return std::pair(CallerId(), validity);
        CallerId& id = callerIds_[{frame->address, frame->returnAddress}];
        if (!id)
            id = callers_.add(*frame);
        return std::pair(id, validity);
    });
}

/// The register holds the return address until the function makes a call of its own, and then points into the function.
const symbols::UnwoundFrame* LeafCallers::fromLinkRegister(uint64_t pc, uint64_t link, uint64_t next)
{
    for (const unsigned width : symbols::armAddressWidths) {
        linked_ = {link & ((uint64_t{1} << width) - 1), true};
        if (linked_.address == next)
            return nullptr;
        if (const SiteId site = siteAt(linked_.address)) {
            const symbols::Range callee = sites_[site].callee;
            return lacksFrame(pc) || (callee.contains(pc) && !callee.contains(linked_.address - 1)) ? &linked_
                                                                                                    : nullptr;
        }
    }
    return nullptr;
}

const symbols::UnwoundFrame* LeafCallers::find(const RawSample& sample, const SampleTail* tail, const Attr& attr,
                                               SpaceId space, Moment moment)
{
    if (architecture_ != Architecture::X64 && architecture_ != Architecture::AArch64)
        return nullptr;
    Cursor chain(sample.callChain.rest(), sample.callChain.order());
    while (!chain.empty() && chain.u64() != context::user) {
    }
    const uint64_t pc = chain.u64();
    const uint64_t next = chain.u64();
    if (pc == 0)
        return nullptr;
    space_ = space;
    moment_ = moment;
    // The chain starts where the thread was interrupted. A precise event's IP is earlier, perhaps in another function.
    const uint64_t ip = sample.mode == CpuMode::User ? sample.ip.value_or(pc) : pc;

    if (tail != nullptr && tail->abi == abi::wide && usesRegisters(attr)) {
        Cursor registers = tail->registers;
        registers.take(static_cast<uint64_t>(std::popcount(attr.userRegisters & (linkRegisterBit - 1))),
                       sizeof(uint64_t));
        const uint64_t link = registers.u64();
        return ip == pc || fromLinkRegister(ip, link, next) != nullptr ? fromLinkRegister(pc, link, next) : nullptr;
    }
    const SiteId site = next != 0 ? siteAt(next) : SiteId();
    const CallerId caller = site ? callerBetween(pc, site) : CallerId();
    return caller && (ip == pc || callerBetween(ip, site) == caller) ? &callers_[caller] : nullptr;
}

} // namespace pclens::perf
