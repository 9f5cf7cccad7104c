#include "core/symbols/symbol_table.h"

#include <tsl/robin_map.h>

namespace pclens::symbols {

SymbolTable::SymbolTable(std::vector<Symbol> symbols) : symbols_(std::move(symbols)), namesakes_(symbols_.size())
{
    std::vector<RangeMap::Entry> entries;
    entries.reserve(symbols_.size());
    tsl::robin_map<std::string_view, uint32_t> firstByName(2 * symbols_.size());
    for (uint32_t index = 0; index < symbols_.size(); ++index) {
        entries.push_back({symbols_[index].range, index});
        if (const auto [first, isNew] = firstByName.try_emplace(symbols_[index].name, index); !isNew) {
            namesakes_[first->second] = true;
            namesakes_[index] = true;
        }
    }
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
