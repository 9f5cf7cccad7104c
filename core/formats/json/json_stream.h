#pragma once

// Reads JSON of any size in one pass, without keeping it. A reader describes the values that it wants as a tree of
// JsonPath, and is called back for each in the order of the file. All others are skipped.

#include "core/support/input_file.h"
#include "core/support/message.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <list>
#include <optional>
#include <vector>

namespace pclens {

/// A place in a document, like nodes[].id, and what to do with the values there. A null counts as missing, and a value
/// of a type that has no callback is an error.
class JsonPath {
public:
    /// A member of the object here.
    JsonPath& operator[](std::string_view key);
    /// Every item of the array here.
    JsonPath& items();

    /// Keeps the latest value in `target`.
    void into(double& target);
    void into(std::optional<double>& target);
    void into(std::string& target);
    /// Appends the items of the array here to `target`. A null is NaN, or "".
    void into(std::vector<double>& target);
    void into(std::vector<std::string>& target);

    std::function<void(double)> onNumber{}; ///< True and false are 1 and 0. It is never above 1e100 in size.
    std::function<void(std::string_view)> onText{};
    std::function<void()> onNull{};
    std::function<void()> onStart{}; ///< Of an object or an array.
    std::function<void()> onEnd{};

private:
    friend class JsonHandler;

    std::string key_;
    std::list<JsonPath> members_;
    std::list<JsonPath> items_; ///< At most one.
};

/// Throws Error, with the place, if the file is not one whole JSON value that fits `root`. An Error from a callback
/// gets the place too.
void readJson(const InputFile& file, const JsonPath& root, Progress& progress);

/// Whether `head` starts like an object, and has all these keys at any depth.
[[nodiscard]] bool hasJsonKeys(std::string_view head, std::initializer_list<std::string_view> keys);

/// `number` as an index into `size` things, if it is one.
[[nodiscard]] inline std::optional<size_t> asIndex(double number, size_t size)
{
    if (std::isnan(number) || number < 0 || number >= static_cast<double>(size))
        return std::nullopt;
    const auto index = static_cast<size_t>(number);
    return static_cast<double>(index) == number ? std::optional(index) : std::nullopt;
}

/// `number` as a line or a column; 0 if it is none.
[[nodiscard]] inline uint32_t asLine(double number)
{
    return static_cast<uint32_t>(asIndex(number, size_t{1} << 31U).value_or(0));
}

/// Nanoseconds as Sample::time.
[[nodiscard]] inline uint64_t asTime(double nanoseconds)
{
    return nanoseconds > 0 ? static_cast<uint64_t>(std::min(nanoseconds + 0.5, 0x1p62)) : 0;
}

/// For a `value` at `path`, like "samples[7]", that should be the index or the id of something.
[[nodiscard]] Error danglingReference(const InputFile& file, const std::string& path, double value);
/// For an array that should have an item for each of another's.
[[nodiscard]] Error unequalLengths(const InputFile& file, const std::string& path, const std::string& other);

} // namespace pclens
