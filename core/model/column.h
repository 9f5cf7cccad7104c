#pragma once

#include "core/support/huge_pages.h"

#include <algorithm>
#include <cstddef>
#include <span>
#include <vector>

namespace pclens {

/// One value per sample. It takes no memory while all its values are equal.
template <class Value>
class Column {
public:
    Column() = default;
    Column(size_t count, Value constant) : constant_(constant), size_(count) {}
    explicit Column(std::vector<Value> values) : size_(values.size())
    {
        if (std::ranges::adjacent_find(values, std::not_equal_to()) != values.end())
            values_ = std::move(values);
        else if (!values.empty())
            constant_ = values.front();
    }

    /// Says how many values to expect, in case they turn out to differ.
    void reserve(size_t count) { expected_ = count; }

    void add(Value value)
    {
        if (!values_.empty()) {
            values_.push_back(value);
        } else if (size_ == 0) {
            constant_ = value;
        } else if (value != constant_) {
            spellOut(1);
            values_.push_back(value);
        }
        ++size_;
    }

    void append(const Column& others)
    {
        if (others.size_ == 0)
            return;
        if (isConstant() && others.isConstant() && (size_ == 0 || constant_ == others.constant_)) {
            constant_ = others.constant_;
        } else {
            spellOut(others.size_);
            values_.insert(values_.end(), others.values_.begin(), others.values_.end());
            values_.resize(size_ + others.size_, others.constant_);
        }
        size_ += others.size_;
    }

    void append(std::span<const Value> more)
    {
        if (size_ == 0 && !more.empty())
            constant_ = more.front();
        if (!isConstant() || !std::ranges::all_of(more, [this](Value value) { return value == constant_; })) {
            spellOut(more.size());
            values_.insert(values_.end(), more.begin(), more.end());
        }
        size_ += more.size();
    }

    [[nodiscard]] Value operator[](size_t index) const { return values_.empty() ? constant_ : values_[index]; }
    [[nodiscard]] size_t size() const { return size_; }
    [[nodiscard]] bool isConstant() const { return values_.empty(); }
    /// Empty while it is constant. Changing them does not make it constant again.
    [[nodiscard]] std::span<const Value> values() const { return values_; }
    [[nodiscard]] std::span<Value> values() { return values_; }

    /// Calls `visit` with every value that occurs, at least once.
    template <class Visitor>
    void forEachDistinct(Visitor visit) const
    {
        if (values_.empty() && size_ > 0)
            visit(constant_);
        for (const Value value : values_)
            visit(value);
    }

private:
    /// Before `more` values are added that do not keep it constant.
    void spellOut(size_t more)
    {
        if (!isConstant())
            return;
        reserveToFill(values_, std::max(expected_, size_ + more));
        values_.assign(size_, constant_);
    }

    std::vector<Value> values_;
    Value constant_{};
    size_t size_ = 0;
    size_t expected_ = 0;
};

} // namespace pclens
