#pragma once

#include "core/model/code_map.h"
#include "core/symbols/debuginfod.h"
#include "core/symbols/symbol_options.h"

#include <set>

namespace pclens::symbols {

/// Whether a server is named, and some program or library with a PC lacks its file or its lines.
[[nodiscard]] bool downloadsCouldHelp(const Dataset& dataset);

enum class Need : uint8_t { Rules, Names, Lines };

/// Gets from debuginfod what this machine lacks. It does nothing unless the options allow it, since some distributions
/// set DEBUGINFOD_URLS for everyone.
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
