#include "core/align/names.h"

#include "core/support/parsing.h"
#include "core/support/text.h"

#include <algorithm>
#include <array>

namespace pclens {
namespace {

constexpr size_t hashLength = 16;

bool consistsOf(std::string_view text, std::string_view letters)
{
    return !text.empty() && text.find_first_not_of(letters) == npos;
}

bool isNumber(std::string_view text)
{
    return consistsOf(text, "0123456789");
}

bool isHash(std::string_view text)
{
    return text.size() == hashLength && consistsOf(text, "0123456789abcdef");
}

/// Where the last suffix of `name` starts, or npos.
size_t lastSuffix(std::string_view name)
{
    if (const size_t clone = name.rfind(" [clone ."); clone != npos && name.find(']', clone) == name.size() - 1)
        return clone;
    if (const size_t open = name.rfind(" (."); open != npos && name.find(')', open) == name.size() - 1)
        return open;
    if (const size_t hash = name.rfind("::h"); hash != npos && isHash(name.substr(hash + 3)))
        return hash;
    if (const size_t at = name.find('@'); at != npos) {
        const std::string_view version = name.substr(name.rfind('@') + 1);
        if (version.find('.') != npos && consistsOf(version, "ABCDEFGHIJKLMNOPQRSTUVWXYZ_.0123456789"))
            return at;
    }

    // Java and Go put dots before ordinary names, such as "part", so most words only count with their number.
    constexpr std::array<std::string_view, 10> numbered{"isra",  "constprop", "part",       "cold",        "llvm",
                                                        "clone", "lto_priv",  "localalias", "specialized", "__uniq"};
    const size_t dot = name.rfind('.');
    if (dot == npos || dot == 0)
        return npos;
    const std::string_view last = name.substr(dot + 1);
    if (last == "cold" || last == "localalias")
        return dot;
    const size_t before = name.rfind('.', dot - 1);
    const bool isCopy =
        before != npos && isNumber(last) && std::ranges::count(numbered, name.substr(before + 1, dot - before - 1)) > 0;
    return isCopy ? before : npos;
}

std::vector<std::string> wordsOf(std::string_view name)
{
    std::vector<std::string> words;
    for (size_t start = name.find_first_not_of(" ,"); start != npos; start = name.find_first_not_of(" ,", start)) {
        words.emplace_back(name.substr(start, name.find_first_of(" ,", start) - start));
        start += words.back().size();
    }
    return words;
}

std::vector<std::string> without(std::vector<std::string> words, std::vector<std::string> others)
{
    std::ranges::sort(others);
    std::erase_if(words, [&](const std::string& word) { return std::ranges::binary_search(others, word); });
    return words;
}

} // namespace

std::string_view plainFunctionName(std::string_view name)
{
    for (size_t suffix = lastSuffix(name); suffix != npos && suffix > 0; suffix = lastSuffix(name))
        name = name.substr(0, suffix);
    return name;
}

std::string plainModuleName(std::string_view name)
{
    std::string plain;
    for (size_t start = 0; start < name.size();) {
        const size_t end = std::min(name.find_first_of("-. ", start + 1), name.size());
        const std::string_view word = name.substr(start + 1, end - start - 1);
        if (start == 0 || (!isNumber(word) && !isHash(word)))
            plain += name.substr(start, end - start);
        start = end;
    }
    return plain;
}

std::string changedWords(std::string_view before, std::string_view after)
{
    if (before == after)
        return "";
    const std::vector<std::string> old = wordsOf(before);
    const std::vector<std::string> now = wordsOf(after);
    std::vector<std::string> gone;
    std::vector<std::string> come;
    for (size_t i = 0; old.size() == now.size() && i < old.size(); ++i) {
        if (old[i] != now[i]) {
            gone.push_back(old[i]);
            come.push_back(now[i]);
        }
    }
    if (old.size() != now.size()) {
        gone = without(old, now);
        come = without(now, old);
    }
    const auto text = [](const std::vector<std::string>& words) { return words.empty() ? "–" : join(words, " "); };
    return text(gone) + " → " + text(come);
}

} // namespace pclens
