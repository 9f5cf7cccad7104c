#include "core/symbols/symbol_table.h"

#include <bit>
#include <utility>

namespace pclens::symbols {
namespace {

/// A kernel has over 100,000 symbols. A table of their numbers alone stays in the processor's cache, as a map does not.
std::vector<uint32_t> findNamesakes(const std::vector<Symbol>& symbols)
{
    std::vector<uint32_t> next(symbols.size());
    std::vector<uint32_t> hashes;
    hashes.reserve(symbols.size());
    for (const Symbol& symbol : symbols)
        hashes.push_back(static_cast<uint32_t>(std::hash<std::string_view>()(symbol.name)));

    std::vector<uint32_t> firstByName(std::bit_ceil(2 * symbols.size()), RangeMap::none);
    for (uint32_t index = 0; index < symbols.size(); ++index) {
        for (size_t slot = hashes[index];; ++slot) {
            uint32_t& first = firstByName[slot & (firstByName.size() - 1)];
            if (first == RangeMap::none) {
                next[index] = first = index;
                break;
            }
            if (hashes[first] == hashes[index] && symbols[first].name == symbols[index].name) {
                next[index] = std::exchange(next[first], index);
                break;
            }
        }
    }
    return next;
}

} // namespace

SymbolTable::SymbolTable(std::vector<Symbol> symbols)
    : symbols_(std::move(symbols)), nextNamesake_(findNamesakes(symbols_))
{
    std::vector<RangeMap::Entry> entries;
    entries.reserve(symbols_.size());
    for (uint32_t index = 0; index < symbols_.size(); ++index)
        entries.push_back({symbols_[index].range, index});
    map_ = RangeMap(std::move(entries));
}

SymbolTable::Match SymbolTable::at(uint64_t address) const
{
    const RangeMap::Entry entry = map_.at(address);
    return {entry.value == RangeMap::none ? nullptr : &symbols_[entry.value], entry.range};
}

bool SymbolTable::hasNamesake(const Symbol& symbol) const
{
    return !namesakesOf(symbol, 1).empty();
}

std::vector<const Symbol*> SymbolTable::namesakesOf(const Symbol& symbol, size_t most) const
{
    const auto own = static_cast<size_t>(&symbol - symbols_.data());
    std::vector<const Symbol*> others;
    for (size_t index = nextNamesake_[own]; index != own && others.size() < most; index = nextNamesake_[index])
        others.push_back(&symbols_[index]);
    return others;
}

} // namespace pclens::symbols
