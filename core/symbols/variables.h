#pragma once

#include "core/model/profile.h"
#include "core/symbols/range_map.h"
#include "core/symbols/symbol_options.h"

#include <memory>
#include <optional>

namespace pclens::symbols {

/// The global and static variables of one program or library. It is for one thread at a time.
class Variables {
public:
    Variables(const Module& module, const RunInfo& info, const SymbolOptions& options);
    Variables(const Variables&) = delete;
    Variables& operator=(const Variables&) = delete;
    ~Variables();

    /// Where objdump shows the start of a mapping of code, given its `offsets` in the file.
    [[nodiscard]] std::optional<uint64_t> addressOfCode(Range offsets) const;
    /// Whether one of the binary's sections lies there.
    [[nodiscard]] bool holds(uint64_t address) const;
    /// Like "table", or with DWARF "stats.hits" and "slots[].count"; "" if no variable lies there. Without `isAccess`
    /// the address only stands for its page, so a smaller variable gets no field, which spares reading DWARF.
    [[nodiscard]] std::string nameAt(uint64_t address, bool isAccess);

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace pclens::symbols
