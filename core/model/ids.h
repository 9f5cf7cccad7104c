#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <ranges>
#include <vector>

namespace pclens {

/// A 32-bit index into one kind of table. It starts as "none", which converts to false.
template <class Tag>
class Id {
public:
    constexpr Id() = default;
    constexpr explicit Id(size_t index) : index_(static_cast<uint32_t>(index)) {}

    [[nodiscard]] constexpr uint32_t index() const { return index_; }
    constexpr explicit operator bool() const { return index_ != none; }
    constexpr explicit operator uint64_t() const { return index_; }
    constexpr auto operator<=>(const Id&) const = default;

private:
    static constexpr uint32_t none = std::numeric_limits<uint32_t>::max();
    uint32_t index_ = none;
};

using EventId = Id<struct EventTag>;
using ModuleId = Id<struct ModuleTag>;
using PcId = Id<struct PcTag>;
using StackId = Id<struct StackTag>;
using ThreadId = Id<struct ThreadTag>;
using ProcessId = Id<struct ProcessTag>;
using OriginId = Id<struct OriginTag>;
using FunctionId = Id<struct FunctionTag>;
using FileId = Id<struct FileTag>;
using FrameId = Id<struct FrameTag>;
using LocationId = Id<struct LocationTag>;
using LoopId = Id<struct LoopTag>;

/// A vector that only its own kind of id can index.
template <class Key, class Value>
class IdVector {
public:
    IdVector() = default;
    explicit IdVector(size_t count, const Value& value = {}) : values_(count, value) {}

    Key add(Value value)
    {
        values_.push_back(std::move(value));
        return Key(values_.size() - 1);
    }

    [[nodiscard]] decltype(auto) operator[](Key id) { return values_[id.index()]; }
    [[nodiscard]] decltype(auto) operator[](Key id) const { return values_[id.index()]; }
    [[nodiscard]] bool contains(Key id) const { return id.index() < values_.size(); }
    [[nodiscard]] size_t size() const { return values_.size(); }
    [[nodiscard]] bool empty() const { return values_.empty(); }
    void resize(size_t count) { values_.resize(count); }

    [[nodiscard]] auto begin() { return values_.begin(); }
    [[nodiscard]] auto end() { return values_.end(); }
    [[nodiscard]] auto begin() const { return values_.begin(); }
    [[nodiscard]] auto end() const { return values_.end(); }

    /// Every id that there is now, in order.
    [[nodiscard]] auto ids() const
    {
        return std::views::iota(size_t{0}, size()) | std::views::transform([](size_t index) { return Key(index); });
    }

private:
    std::vector<Value> values_;
};

} // namespace pclens
