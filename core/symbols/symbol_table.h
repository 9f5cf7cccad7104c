#pragma once

#include "core/symbols/range_map.h"

#include <string_view>

namespace pclens::symbols {

struct Symbol {
    Range range{};
    std::string_view name{}; ///< Mangled. Whoever made the table owns the text.
    std::string_view file{}; ///< Of a local symbol, without its folders, if the table tells.
};

/// The functions of one module. Where they nest, the one that starts last owns an address.
class SymbolTable {
public:
    struct Match {
        const Symbol* symbol = nullptr;
        Range range{}; ///< The stretch around the address that has this same answer.
    };

    SymbolTable() = default;
    /// `symbols` are sorted, and no two start at one address.
    explicit SymbolTable(std::vector<Symbol> symbols);

    [[nodiscard]] Match at(uint64_t address) const;
    /// Whether another symbol has the name of `symbol`, which is one of this table's.
    [[nodiscard]] bool hasNamesake(const Symbol& symbol) const;
    /// Up to `most` of those others.
    [[nodiscard]] std::vector<const Symbol*> namesakesOf(const Symbol& symbol, size_t most) const;
    [[nodiscard]] const std::vector<Symbol>& all() const { return symbols_; }

private:
    std::vector<Symbol> symbols_;
    std::vector<uint32_t> nextNamesake_; ///< Those of one name form a ring. Any other symbol is next to itself.
    RangeMap map_;
};

} // namespace pclens::symbols
