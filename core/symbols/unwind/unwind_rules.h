#pragma once

#include "core/model/profile.h"
#include "core/support/progress.h"
#include "core/symbols/range_map.h"
#include "core/symbols/symbol_options.h"
#include "core/symbols/unwind/unwind.h"

#include <memory>

namespace pclens::symbols {

/// A byte of code in a process.
struct CodePlace {
    ModuleId id{};
    const Module* module = nullptr;
    uint64_t offset = 0;  ///< As Pc::address.
    uint64_t address = 0; ///< At run time.
};

/// The unwinding rules of a recording's modules. A binary is opened, and a PC's rule worked out, on demand.
class UnwindRules {
public:
    /// at() is only for an `architecture` of X64 or AArch64.
    UnwindRules(Architecture architecture, const RunInfo& info, const SymbolOptions& options, Progress& progress);
    UnwindRules(const UnwindRules&) = delete;
    UnwindRules& operator=(const UnwindRules&) = delete;
    ~UnwindRules();

    /// The rule at a Pc::address in `module`, which `id` stands for from now on. It lives as long as the book.
    /// Several threads may ask at once.
    [[nodiscard]] const FrameRule& at(ModuleId id, const Module& module, uint64_t address);

    /// The run-time addresses of the function that is called directly by the instruction whose last byte is `call`.
    /// They are empty if it is no such call.
    [[nodiscard]] Range calleeOf(const CodePlace& call);
    /// The frame, at its run-time address, between such a call and a `leaf` without a frame, if the code proves it.
    [[nodiscard]] std::optional<UnwoundFrame> frameBetween(const CodePlace& call, const CodePlace& leaf);

    /// The downloads that failed.
    [[nodiscard]] Diagnostics diagnostics() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace pclens::symbols
