#pragma once

#include <tsl/robin_map.h>

#include <string>
#include <string_view>

namespace pclens {

/// Remembers what a piece of text was found to mean, so that a reader parses each distinct piece once. A look-up
/// allocates nothing.
template <class Value>
class TextCache {
public:
    /// The value of `text`, from `make()` the first time. `make` must not use this cache.
    template <class Maker>
    Value get(std::string_view text, Maker make)
    {
        if (const auto found = values_.find(text); found != values_.end())
            return found->second;
        return values_.emplace(text, make()).first->second;
    }

private:
    struct Hash {
        size_t operator()(std::string_view text) const { return std::hash<std::string_view>()(text); }
    };

    static constexpr bool storeHashes = true;
    tsl::robin_map<std::string, Value, Hash, std::equal_to<>, std::allocator<std::pair<std::string, Value>>,
                   storeHashes>
        values_;
};

} // namespace pclens
