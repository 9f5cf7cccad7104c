#pragma once

#include "core/model/profile.h"
#include "core/symbols/symbol_options.h"
#include "core/symbols/symbol_table.h"

#include <memory>
#include <optional>

namespace pclens::symbols {

/// A list of kernel symbols in the format of /proc/kallsyms.
class Kallsyms {
public:
    Kallsyms(std::string path, std::string text);
    Kallsyms(const Kallsyms&) = delete;
    Kallsyms& operator=(const Kallsyms&) = delete;
    ~Kallsyms() = default;

    [[nodiscard]] const std::string& path() const { return path_; }
    [[nodiscard]] bool empty() const { return entries_.empty(); }
    /// It lists symbols, but all at address 0, as the kernel shows them to a reader without the privilege.
    [[nodiscard]] bool hidden() const { return empty() && sawZero_; }
    /// A line among the symbols cannot be read, or the last has no end.
    [[nodiscard]] bool damaged() const { return damaged_; }
    [[nodiscard]] std::optional<uint64_t> addressOf(std::string_view name) const;
    /// The functions of a loadable module such as "[ath9k]", or for "" of the kernel itself, with `shift` added.
    [[nodiscard]] SymbolTable functions(std::string owner, uint64_t shift) const;

private:
    struct Entry {
        uint64_t address = 0;
        std::string_view name{};
        std::string_view owner{};
        bool code = false;
    };

    std::string path_;
    std::string text_;
    std::vector<Entry> entries_; ///< Sorted by address.
    bool sawZero_ = false;
    bool damaged_;
};

struct KernelSymbols {
    Module kernel{};                  ///< The one that the list was chosen for.
    std::unique_ptr<Kallsyms> list{}; ///< Null if none fits the recording.
    /// From the list's addresses to the recording's. None if the recording does not say where the kernel lay.
    std::optional<uint64_t> shift{};
    bool verified = false;    ///< The user or a build id vouches for the list.
    std::string hiddenPath{}; ///< A list that would have fitted but shows no addresses.
};

/// Throws Error if the options name a list that cannot be read, without reading it.
void checkKallsymsOption(const SymbolOptions& options);

/// Finds the list for `kernel`. Throws Error if the options name a file that is unreadable or no such list.
[[nodiscard]] KernelSymbols findKallsyms(const Module& kernel, const RunInfo& info, const SymbolOptions& options);

/// The functions of a Kernel or KernelModule at their recorded addresses; none if the list does not hold for it.
[[nodiscard]] SymbolTable kernelFunctions(const KernelSymbols& symbols, const Module& module);

} // namespace pclens::symbols
