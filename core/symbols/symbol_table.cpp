#include "core/symbols/symbol_table.h"

#include <bit>

namespace pclens::symbols {
namespace {

/// A kernel has over 100,000 symbols. A table of their numbers alone stays in the processor's cache, as a map does not.
std::vector<bool> findNamesakes(const std::vector<Symbol>& symbols)
{
    std::vector<bool> namesakes(symbols.size());
    std::vector<uint32_t> hashes;
    hashes.reserve(symbols.size());
    for (const Symbol& symbol : symbols)
        hashes.push_back(static_cast<uint32_t>(std::hash<std::string_view>()(symbol.name)));

    std::vector<uint32_t> firstByName(std::bit_ceil(2 * symbols.size()), RangeMap::none);
    for (uint32_t index = 0; index < symbols.size(); ++index) {
        for (size_t slot = hashes[index];; ++slot) {
            uint32_t& first = firstByName[slot & (firstByName.size() - 1)];
            if (first == RangeMap::none) {
                first = index;
                break;
            }
            if (hashes[first] == hashes[index] && symbols[first].name == symbols[index].name) {
                namesakes[first] = namesakes[index] = true;
                break;
            }
        }
    }
    return namesakes;
}

} // namespace

SymbolTable::SymbolTable(std::vector<Symbol> symbols)
    : symbols_(std::move(symbols)), namesakes_(findNamesakes(symbols_))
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
    return namesakes_[static_cast<size_t>(&symbol - symbols_.data())];
}

} // namespace pclens::symbols
