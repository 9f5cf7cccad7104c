#include "core/metrics/completion.h"

#include "core/support/glob.h"
#include "core/support/text.h"

#include <set>

namespace pclens {
namespace {

constexpr size_t maxCandidates = 200;

/// Where the cursor is, found without parsing, since the text is unfinished.
struct Position {
    bool inFilter = false;
    size_t start = 0;       ///< Of the word or the open quote under the cursor.
    std::string_view key{}; ///< The word before "=", if a value is due.
    bool afterOperand = false;
};

Position locate(std::string_view text)
{
    Position position;
    std::string_view word;
    for (size_t at = 0; at < text.size();) {
        position.start = at;
        size_t length = wordLength(text.substr(at));
        if (text[at] == '"') {
            for (length = 1; at + length < text.size() && text[at + length] != '"';)
                length += text[at + length] == '\\' ? 2 : 1;
            if (at + length++ >= text.size())
                return position;
        } else if (length > 0 && text.size() - at - length <= 1 && (at + length == text.size() || text.back() == '-')) {
            return position;
        }
        const std::string_view token = text.substr(at, std::max<size_t>(length, 1));
        at += token.size();
        if (trimmed(token).empty())
            continue;
        position.inFilter = token == "{" || (position.inFilter && token != "}");
        position.key = token == "=" ? word : "";
        position.afterOperand =
            token == ")" || token == "}" || (length > 0 && token != "and" && token != "or" && token != "not");
        word = token;
    }
    position.start = text.size();
    return position;
}

std::vector<std::string> formulaWords(const Catalog& catalog)
{
    std::vector<std::string> words;
    for (const EventId event : catalog.profile().events.ids())
        words.push_back(referenceTo(catalog.profile(), event));
    for (const MetricDefinition& definition : catalog.definitions()) {
        if (isName(definition.name))
            words.push_back(definition.name);
    }
    for (const Builtin& builtin : catalog.builtins()) {
        if (builtin.available)
            words.push_back(builtin.name);
    }
    for (const auto& function : functionWords)
        words.push_back(std::string(function.first) + "(");
    return words;
}

std::vector<std::string> operandWords()
{
    std::vector<std::string> words = filterWords();
    words.emplace_back("not ");
    return words;
}

std::vector<std::string> valuesOf(std::string_view word, const Profile& profile, const CodeMap& code)
{
    std::vector<std::string> values;
    for (const Dimension& dimension : termDimensions()) {
        if (dimension.termWord != word)
            continue;
        if (dimension.completions != nullptr)
            values = dimension.completions(profile, code);
        else if (dimension.name == nullptr)
            std::ranges::transform(columnValues(profile, dimension.key), std::back_inserter(values),
                                   &ColumnValue::name);
    }
    std::ranges::transform(values, values.begin(), Glob::quoted);
    return values;
}

} // namespace

Completion complete(std::string_view text, Grammar grammar, const Catalog& catalog, const CodeMap& code)
{
    const Position position = locate(text);
    std::vector<std::string> words;
    if (grammar == Grammar::Formula && !position.inFilter)
        words = position.afterOperand ? words : formulaWords(catalog);
    else if (!position.key.empty())
        words = valuesOf(position.key, catalog.profile(), code);
    else
        words = position.afterOperand ? std::vector<std::string>{"and ", "or "} : operandWords();

    const auto plain = [](std::string_view word) { return lowerCase(word.substr(word.starts_with('"') ? 1 : 0)); };
    const std::string typed = plain(text.substr(position.start));
    Completion completion{position.start};
    std::set<std::string_view> seen;
    for (const bool atStart : {true, false}) {
        for (const std::string& word : words) {
            if (completion.candidates.size() == maxCandidates)
                break;
            const size_t found = plain(word).find(typed);
            if (found != std::string::npos && (found == 0) == atStart && seen.insert(word).second)
                completion.candidates.push_back(word);
        }
    }
    return completion;
}

bool endsInFilter(std::string_view text)
{
    return locate(text).inFilter;
}

} // namespace pclens
