#include "core/formats/json/json_stream.h"

#include "core/formats/parse_errors.h"
#include "core/support/parsing.h"
#include "core/support/wording.h"

#include <fmt/core.h>
#include <rapidjson/reader.h>

#include <cmath>

namespace pclens {
namespace {

constexpr size_t deepest = 64;
constexpr size_t chunkSize = size_t{1} << 18U;
constexpr size_t longestValue = size_t{1} << 26U;
/// Sums of squares of larger values would overflow.
constexpr double largestNumber = 1e100;

} // namespace

/// The file as RapidJSON wants it. Its end reads as zeros.
class JsonBytes {
public:
    using Ch = char;

    JsonBytes(const InputFile& file, Progress& progress) : file_(file), progress_(progress) { refill(); }

    /// Says that a value has ended. The library holds all of one in memory.
    void endValue() { chunksOfValue_ = 0; }

    // NOLINTBEGIN(readability-identifier-naming, readability-convert-member-functions-to-static): the library's names.
    [[nodiscard]] char Peek() const { return *next_; }
    char Take()
    {
        const char letter = *next_;
        if (++next_ >= end_) [[unlikely]]
            refill();
        return letter;
    }
    [[nodiscard]] size_t Tell() const { return start_ + static_cast<size_t>(next_ - buffer_.data()); }
    // Only parsing in place writes.
    char* PutBegin() { return nullptr; }
    void Put(char /*letter*/) {}
    size_t PutEnd(char* /*begin*/) { return 0; }
    // NOLINTEND(readability-identifier-naming, readability-convert-member-functions-to-static)

private:
    [[gnu::noinline]] void refill()
    {
        start_ += static_cast<size_t>(end_ - buffer_.data());
        progress_.advance(static_cast<double>(start_) / static_cast<double>(file_.size() + 1));
        buffer_.front() = '\0';
        next_ = buffer_.data();
        end_ = next_ + file_.read(start_, buffer_);
        if (++chunksOfValue_ > longestValue / chunkSize)
            throw Error(PCLENS_TEXT("a value is longer than %1 MiB"), {std::to_string(longestValue >> 20U)});
    }

    const InputFile& file_;
    Progress& progress_;
    std::vector<char> buffer_ = std::vector<char>(std::min<uint64_t>(chunkSize, file_.size() + 1));
    const char* next_ = buffer_.data();
    const char* end_ = next_;
    size_t start_ = 0;
    size_t chunksOfValue_ = 0;
};

/// Follows RapidJSON's events through the paths.
class JsonHandler {
public:
    JsonHandler(const JsonPath& root, JsonBytes& stream) : next_(&root), stream_(stream) {}

    /// Like "nodes[3].id", as far as the reader has paths.
    [[nodiscard]] std::string path() const
    {
        std::string text;
        for (size_t depth = 0; depth < depth_; ++depth) {
            const JsonPath* inner = depth + 1 < depth_ ? levels_[depth + 1].path : next_;
            if (!inner)
                break;
            text += levels_[depth].isArray ? fmt::format("[{}]", levels_[depth].count)
                                           : (text.empty() ? "" : ".") + inner->key_;
        }
        return text;
    }

    // NOLINTBEGIN(readability-identifier-naming): the library's names.
    bool Null()
    {
        if (next_ && next_->onNull)
            next_->onNull();
        return advance();
    }
    bool Double(double number)
    {
        if (next_) {
            require(next_->onNumber && std::abs(number) <= largestNumber);
            next_->onNumber(number);
        }
        return advance();
    }
    bool Bool(bool value) { return Double(value ? 1 : 0); }
    bool Int(int number) { return Double(number); }
    bool Uint(unsigned number) { return Double(number); }
    bool Int64(int64_t number) { return Double(static_cast<double>(number)); }
    bool Uint64(uint64_t number) { return Double(static_cast<double>(number)); }
    bool RawNumber(const char* text, unsigned size, bool copy) { return String(text, size, copy); }
    bool String(const char* text, unsigned size, bool /*copy*/)
    {
        if (next_) {
            require(static_cast<bool>(next_->onText));
            next_->onText({text, size});
        }
        return advance();
    }
    bool Key(const char* text, unsigned size, bool /*copy*/)
    {
        next_ = nullptr;
        if (const JsonPath* object = levels_[depth_ - 1].path) {
            const auto member = std::ranges::find(object->members_, std::string_view(text, size), &JsonPath::key_);
            next_ = member == object->members_.end() ? nullptr : &*member;
        }
        return true;
    }
    bool StartObject() { return open(false); }
    bool StartArray() { return open(true); }
    bool EndObject(unsigned /*count*/) { return close(); }
    bool EndArray(unsigned /*count*/) { return close(); }
    // NOLINTEND(readability-identifier-naming)

private:
    struct Level {
        const JsonPath* path = nullptr; ///< Null where it is skipped.
        bool isArray = false;
        size_t count = 0;
    };

    static void require(bool fits)
    {
        if (!fits) [[unlikely]]
            throw Error(PCLENS_TEXT("this value is not of the type or size that the format has here"));
    }

    bool advance()
    {
        ++levels_[depth_ > 0 ? depth_ - 1 : 0].count;
        stream_.endValue();
        return true;
    }

    bool open(bool isArray)
    {
        if (depth_ == deepest)
            throw Error(PCLENS_TEXT("the JSON nests more than %1 levels"), {std::to_string(deepest)});
        if (next_) {
            require(!(isArray ? next_->items_ : next_->members_).empty());
            if (next_->onStart)
                next_->onStart();
        }
        levels_[depth_++] = {next_, isArray};
        next_ = next_ && isArray ? &next_->items_.front() : nullptr;
        return true;
    }

    bool close()
    {
        next_ = levels_[--depth_].path;
        if (next_ && next_->onEnd)
            next_->onEnd();
        return advance();
    }

    std::array<Level, deepest> levels_{};
    size_t depth_ = 0;
    const JsonPath* next_; ///< Of the value that comes next.
    JsonBytes& stream_;
};

JsonPath& JsonPath::operator[](std::string_view key)
{
    if (const auto known = std::ranges::find(members_, key, &JsonPath::key_); known != members_.end())
        return *known;
    members_.emplace_back().key_ = key;
    return members_.back();
}

JsonPath& JsonPath::items()
{
    return items_.empty() ? items_.emplace_back() : items_.front();
}

void JsonPath::into(double& target)
{
    onNumber = [&target](double number) { target = number; };
}

void JsonPath::into(std::optional<double>& target)
{
    onNumber = [&target](double number) { target = number; };
}

void JsonPath::into(std::string& target)
{
    onText = [&target](std::string_view text) { target = text; };
    onNumber = [&target](double number) { target = fmt::format("{}", number); };
}

void JsonPath::into(std::vector<double>& target)
{
    items().onNumber = [&target](double number) { target.push_back(number); };
    items().onNull = [&target] { target.push_back(NAN); };
}

void JsonPath::into(std::vector<std::string>& target)
{
    items().onText = [&target](std::string_view text) { target.emplace_back(text); };
    items().onNull = [&target] { target.emplace_back(); };
}

void readJson(const InputFile& file, const JsonPath& root, Progress& progress)
{
    JsonBytes stream(file, progress);
    JsonHandler handler(root, stream);
    Message problem;
    try {
        // Python writes NaN, and people leave commas when they edit.
        constexpr unsigned flags = rapidjson::kParseNanAndInfFlag | rapidjson::kParseTrailingCommasFlag;
        const bool failed = rapidjson::Reader().Parse<flags>(stream, handler).IsError();
        if (!failed && stream.Tell() == file.size())
            return;
        if (trimmed(file.read(stream.Tell(), 16)).empty() && stream.Tell() + 16 > file.size())
            problem = {PCLENS_TEXT("the JSON breaks off, so the file was cut short")};
        else
            problem = {PCLENS_TEXT("this is not valid JSON: %1"), {excerpt(file.read(stream.Tell(), 30))}};
    } catch (const Error& error) {
        problem = error.message();
    }
    const std::string path = handler.path();
    throw Error(PCLENS_TEXT("%1: at byte %2%3: %t4"),
                {file.name(), std::to_string(stream.Tell()), path.empty() ? "" : ", " + path, nested(problem)});
}

bool hasJsonKeys(std::string_view head, std::initializer_list<std::string_view> keys)
{
    constexpr const char* blanks = " \t\r\n";
    const auto isFollowedBy = [&](size_t at, char letter) {
        const size_t next = head.find_first_not_of(blanks, at);
        return next != npos && head[next] == letter;
    };
    return isFollowedBy(0, '{') && std::ranges::all_of(keys, [&](std::string_view key) {
               const std::string quoted = fmt::format("\"{}\"", key);
               size_t at = head.find(quoted);
               while (at != npos && !isFollowedBy(at + quoted.size(), ':'))
                   at = head.find(quoted, at + 1);
               return at != npos;
           });
}

Error danglingReference(const InputFile& file, const std::string& path, double value)
{
    return Error(PCLENS_TEXT("%1: %2 is %3, which refers to nothing"),
                 {file.name(), path, std::isnan(value) ? "null" : fmt::format("{}", value)});
}

Error unequalLengths(const InputFile& file, const std::string& path, const std::string& other)
{
    return Error(PCLENS_TEXT("%1: %2 and %3 differ in length"), {file.name(), path, other});
}

} // namespace pclens
