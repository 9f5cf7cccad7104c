#include "core/formats/benchmark_json/documents.h"

#include "core/support/parsing.h"

#include <algorithm>

namespace pclens::benchmark_json {
namespace {

/// Where the first line that starts an object with a key has its brace.
size_t startIn(std::string_view text)
{
    for (size_t at = text.find('{'); at != npos; at = text.find('{', at + 1)) {
        const size_t before = text.substr(0, at).find_last_not_of(" \t");
        const size_t after = text.find_first_not_of(" \t\r\n", at + 1);
        if ((before == npos || text[before] == '\n' || text[before] == '\r') && after != npos && text[after] == '"')
            return at;
    }
    return npos;
}

/// The length of the string that `text` starts with, or of all of it if that is not closed.
size_t stringLength(std::string_view text)
{
    size_t at = 1;
    while (at < text.size() && text[at] != '"')
        at += text[at] == '\\' ? 2 : 1;
    return std::min(at + 1, text.size());
}

size_t nonNumberLength(std::string_view text)
{
    for (const std::string_view word : {"NaN", "-NaN", "nan", "-nan", "Infinity", "-Infinity", "inf", "-inf"}) {
        if (text.front() == word.front() && text.starts_with(word))
            return word.size();
    }
    return 0;
}

} // namespace

std::optional<Document> Documents::next()
{
    const auto advance = [this](size_t length) {
        line_ += static_cast<uint64_t>(std::ranges::count(rest_.substr(0, length), '\n'));
        rest_.remove_prefix(length);
    };
    const size_t start = startIn(rest_);
    if (start == npos)
        return std::nullopt;
    advance(start);

    Document document{.line = line_};
    std::string closers;
    size_t wholeLength = 0; // up to the end of the last object in a list at the top
    do {
        const char letter = rest_.front();
        if (const size_t length = nonNumberLength(rest_); length > 0) {
            document.json += "null";
            advance(length);
            continue;
        }
        const size_t length = letter == '"' ? stringLength(rest_) : 1;
        document.json += rest_.substr(0, length);
        advance(length);
        if (letter == '{' || letter == '[') {
            closers += letter == '{' ? '}' : ']';
        } else if (letter == '}' || letter == ']') {
            closers.pop_back();
            wholeLength = closers == "}]" ? document.json.size() : wholeLength;
        }
        document.tooDeep = closers.size() > maxDepth;
    } while (!closers.empty() && !rest_.empty() && !document.tooDeep);

    document.wasCut = !closers.empty();
    if (document.wasCut)
        document.json = wholeLength == 0 ? "{}" : document.json.substr(0, wholeLength) + "]}";
    return document;
}

} // namespace pclens::benchmark_json
