#pragma once

#include <tsl/robin_map.h>

#include <cstdint>
#include <tuple>

namespace pclens {

/// Hashes integers, enumerations and tuples of them. std::hash is the identity on integers, with which aligned
/// addresses and packed ids would pile up in a table whose size is a power of two.
struct MixingHash {
    template <class... Parts>
    size_t operator()(const std::tuple<Parts...>& key) const
    {
        uint64_t hash = 0;
        std::apply([&](auto... parts) { ((hash = mix(hash ^ static_cast<uint64_t>(parts))), ...); }, key);
        return hash;
    }

    template <class Integer>
    size_t operator()(Integer key) const
    {
        return mix(static_cast<uint64_t>(key));
    }

private:
    static uint64_t mix(uint64_t value)
    {
        value = (value ^ (value >> 32U)) * 0x9E3779B97F4A7C15U;
        return value ^ (value >> 32U);
    }
};

/// A fast map whose key is an integer, an id or a tuple of them. Inserting invalidates references.
template <class Key, class Value>
using FlatMap = tsl::robin_map<Key, Value, MixingHash>;

} // namespace pclens
