#pragma once

#include "core/model/profile.h"
#include "core/support/progress.h"
#include "core/symbols/symbol_options.h"
#include "core/symbols/unwind/frame_rule.h"

#include <memory>

namespace pclens::symbols {

/// The unwinding rules of a recording's modules. A binary is opened, and a PC's rule worked out, on demand.
class RuleBook {
public:
    /// at() is only for an `architecture` of X64 or AArch64.
    RuleBook(Architecture architecture, const RunInfo& info, const SymbolOptions& options, Progress& progress);
    RuleBook(const RuleBook&) = delete;
    RuleBook& operator=(const RuleBook&) = delete;
    ~RuleBook();

    /// The rule at a Pc::address in `module`, which `id` stands for from now on. It lives as long as the book.
    /// Several threads may ask at once.
    [[nodiscard]] const FrameRule& at(ModuleId id, const Module& module, uint64_t address);

    /// The downloads that failed.
    [[nodiscard]] Diagnostics diagnostics() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace pclens::symbols
