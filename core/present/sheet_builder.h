#pragma once

#include "core/present/sheet.h"

#include <memory>
#include <numeric>

namespace pclens {

/// A pointer that does not own `object`, for a sheet that is written while that lives.
template <class T>
[[nodiscard]] std::shared_ptr<const T> borrowed(const T& object)
{
    return {std::shared_ptr<const T>(), &object};
}

[[nodiscard]] inline std::vector<size_t> indicesBelow(size_t count)
{
    std::vector<size_t> indices(count);
    std::iota(indices.begin(), indices.end(), 0);
    return indices;
}

/// Nothing for "", so that JSON leaves the field out.
[[nodiscard]] inline SheetCell unlessEmpty(const std::string& text)
{
    return text.empty() ? SheetCell() : SheetName{text};
}

/// A cell of a string, a truth, a number or an optional one, or of what a cell can hold.
template <class Value>
[[nodiscard]] SheetCell toCell(Value value)
{
    if constexpr (std::is_same_v<Value, std::optional<double>>)
        return SheetNumber{value.value_or(std::numeric_limits<double>::quiet_NaN())};
    else if constexpr (std::is_arithmetic_v<Value>)
        return SheetNumber{.value = static_cast<double>(value), .isTruth = std::is_same_v<Value, bool>};
    else if constexpr (std::is_constructible_v<std::string, Value>)
        return SheetName{std::string(std::move(value))};
    else
        return value;
}

/// Makes a sheet of a list, with a function for each column.
template <class Item>
class SheetBuilder {
public:
    explicit SheetBuilder(std::vector<Item> items) : items_(std::move(items)) {}

    /// `get` is a member of an item, or a function of one. It gives what toCell() takes.
    template <class Get>
    void add(SheetColumn column, const Get& get)
    {
        columns_.push_back(std::move(column));
        cells_.emplace_back([get](const Item& item) { return toCell(std::invoke(get, item)); });
    }

    /// A column for programs, with one name in CSV and JSON.
    template <class Get>
    void addField(const std::string& name, const Get& get)
    {
        add({.key = name, .field = {name}}, get);
    }

    /// Where the items are rows of `other`: its column that has `key`, which is returned for changes.
    SheetColumn& addFrom(const Sheet& other, std::string_view key)
    {
        const auto found = std::ranges::find(other.columns, key, &SheetColumn::key);
        return addFrom(other, static_cast<size_t>(found - other.columns.begin()));
    }
    SheetColumn& addFrom(const Sheet& other, size_t column)
    {
        add(other.columns.at(column), [cell = other.cell, column](size_t row) { return cell(row, column); });
        return columns_.back();
    }

    [[nodiscard]] Sheet finish()
    {
        const auto items = std::make_shared<const std::vector<Item>>(std::move(items_));
        return {.columns = std::move(columns_),
                .rows = items->size(),
                .cell = [items, cells = std::move(cells_)](size_t row, size_t column) {
                    return cells[column]((*items)[row]);
                }};
    }

private:
    std::vector<Item> items_;
    std::vector<SheetColumn> columns_;
    std::vector<std::function<SheetCell(const Item&)>> cells_;
};

} // namespace pclens
