#pragma once

#include "core/formats/perf/history.h"
#include "core/symbols/variables.h"

namespace pclens::perf {

/// Names the data addresses of user code: by their global variable, or else by their mapping.
class DataNames {
public:
    struct Name {
        std::string text{};
        Validity validity{};
    };

    /// The arguments must outlive it.
    DataNames(const History& history, const RunInfo& info, const SymbolOptions& options)
        : history_(history), info_(info), options_(options)
    {
    }

    /// `isAccess` is false for a page fault. See symbols::Variables::nameAt().
    [[nodiscard]] Name at(SpaceId space, uint64_t address, Moment moment, bool isAccess);

private:
    /// "" unless `address` lies in the image that `code` is a part of.
    [[nodiscard]] std::string inImage(const Mapping& code, uint64_t address, bool isAccess);

    const History& history_;
    const RunInfo& info_;
    const SymbolOptions& options_;
    std::map<SpaceId, std::vector<const Mapping*>> code_; ///< Each space's mappings of code in files, by their starts.
    std::map<ModuleId, symbols::Variables> variables_;
};

} // namespace pclens::perf
