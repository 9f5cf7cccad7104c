#pragma once

#include "core/support/progress.h"

#include <memory>
#include <string>

struct debuginfod_client;

namespace pclens::symbols {

/// A client of the servers in DEBUGINFOD_URLS. The library is loaded on first use: with curl and all that it needs, it
/// would otherwise slow down every start.
class Debuginfod {
public:
    enum class Item : uint8_t { Binary, DebugFile };

    struct Answer {
        std::string path{}; ///< In the library's cache.
        int error = 0;      ///< An errno value: ENOENT if no server delivered it, ELIBACC if the library is missing.
    };

    /// Whether the user has named any server.
    [[nodiscard]] static bool configured();

    /// Reports to `progress`, and throws Cancelled if that says so.
    [[nodiscard]] Answer fetch(Item item, const std::string& buildId, Progress& progress);

private:
    std::unique_ptr<debuginfod_client, void (*)(debuginfod_client*)> client_{nullptr, nullptr};
};

} // namespace pclens::symbols
