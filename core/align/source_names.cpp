#include "core/align/source_names.h"

#include "core/support/text.h"

#include <map>
#include <set>

namespace pclens {
namespace {

/// "c", "b/c" and "a/b/c" for "a//b/./c/".
std::vector<std::string> tailsOf(const std::string& path)
{
    std::vector<std::string> tails;
    const std::vector<std::string_view> parts = split(path, '/');
    for (size_t i = parts.size(); i-- > 0;) {
        if (!parts[i].empty() && parts[i] != ".")
            tails.push_back(std::string(parts[i]) + (tails.empty() ? "" : "/" + tails.back()));
    }
    if (tails.empty() || path.starts_with('/'))
        tails.push_back(tails.empty() ? path : "/" + tails.back());
    return tails;
}

} // namespace

std::vector<std::string> sourceNames(const std::vector<std::string>& paths)
{
    std::map<std::string, std::set<std::string>> endingIn;
    for (const std::string& path : paths) {
        const std::vector<std::string> tails = tailsOf(path);
        for (const std::string& tail : tails)
            endingIn[tail].insert(tails.back());
    }
    std::vector<std::string> names;
    std::set<std::string> taken;
    std::map<std::string, size_t> repeats;
    for (const std::string& path : paths) {
        const std::vector<std::string> tails = tailsOf(path);
        size_t length = 0;
        while (length + 1 < tails.size() && endingIn[tails[length]].size() > 1)
            ++length;
        std::string name = tails[length];
        while (!taken.insert(name).second)
            name = tails[length] + " (" + std::to_string(++repeats[tails[length]] + 1) + ")";
        names.push_back(std::move(name));
    }
    return names;
}

} // namespace pclens
