#include "core/analysis/compare/inlining.h"

#include "core/query/short_name.h"

namespace pclens {

Inlining::Inlining(const ComparedRuns& runs)
{
    for (const ComparedRun& run : runs.all) {
        const CodeMap& code = *run.dataset.code;
        IdVector<FrameId, FunctionId> hosts;
        IdVector<FunctionId, Copies*> known(code.functions.size());
        for (const Frame& frame : code.frames) {
            const FunctionId host = frame.inlinedInto ? hosts[frame.inlinedInto] : frame.function;
            hosts.add(host);
            Copies*& copies = known[frame.function];
            if (copies == nullptr)
                copies = &functions_[runs.lined->functions.numberOf(run.input, frame.function)];
            // A function that is inlined into itself is still a function of its own.
            if (host == frame.function)
                copies->standsAlone = true;
            else if (copies->hosts.size() < 2)
                copies->hosts.insert(code.functions[host].name);
        }
    }
}

Message Inlining::remarkOn(size_t function) const
{
    const auto found = functions_.find(function);
    if (found == functions_.end() || found->second.hosts.empty())
        return {};
    const auto& [hosts, standsAlone] = found->second;
    if (standsAlone)
        return {PCLENS_TEXT("partly inlined")};
    if (hosts.size() > 1)
        return {PCLENS_TEXT("inlined")};
    return {PCLENS_TEXT("inlined in %1"), {shortName(Key::Function, *hosts.begin(), 40)}};
}

} // namespace pclens
