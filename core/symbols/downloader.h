#pragma once

#include "core/model/profile.h"
#include "core/symbols/debuginfod.h"
#include "core/symbols/symbol_options.h"

#include <set>

namespace pclens::symbols {

enum class Need : uint8_t { Rules, Names, Lines };

/// Gets from debuginfod what this machine lacks. Without DEBUGINFOD_URLS it does nothing.
class Downloader {
public:
    Downloader(SymbolOptions options, Progress& progress) : options_(std::move(options)), progress_(progress) {}

    void fetch(const Module& module, const RunInfo& info, Need need);

    /// The options under which findFiles() finds the downloads too.
    [[nodiscard]] const SymbolOptions& options() const { return options_; }
    [[nodiscard]] const Diagnostics& diagnostics() const { return diagnostics_; }

private:
    void fetch(Debuginfod::Item item, const std::string& buildId);

    SymbolOptions options_;
    Progress& progress_;
    Debuginfod client_;
    Diagnostics diagnostics_;
    std::set<std::pair<Debuginfod::Item, std::string>> asked_;
    bool timedOut_ = false;
};

} // namespace pclens::symbols
