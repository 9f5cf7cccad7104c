#include "core/query/short_name.h"

#include "core/support/text.h"

namespace pclens {
namespace {

/// Folds what is between each outermost pair of brackets. A name whose brackets do not pair up stays as it is.
std::string folded(std::string_view name, char open, char close)
{
    std::string result;
    size_t depth = 0;
    size_t start = 0;
    for (size_t i = 0; i < name.size(); ++i) {
        const std::string_view before = name.substr(0, i);
        const bool isOperator = before.ends_with("operator") || before.ends_with("operator-") ||
                                (before.ends_with("operator<") && name[i] == '<') ||
                                (before.ends_with("operator>") && name[i] == '>');
        if (name[i] == open && !isOperator && depth++ == 0) {
            start = i;
        } else if (name[i] == close && !isOperator && depth > 0) {
            if (--depth > 0)
                continue;
            // Rust's "<T as Trait>::f" and "(anonymous namespace)::f" have their meaning inside the brackets.
            const bool keep = start == 0 || i - start < 8;
            result += keep ? std::string(name.substr(start, i - start + 1)) : open + std::string("…") + close;
        } else if (depth == 0) {
            result += name[i];
        }
    }
    return depth == 0 ? result : std::string(name);
}

} // namespace

std::string shortName(Key key, std::string_view name, size_t room)
{
    if (key == Key::File || key == Key::Line)
        return std::string(baseName(name));
    std::string result(name);
    if (key == Key::Function && result.size() > room)
        result = folded(result, '<', '>');
    if (key == Key::Function && result.size() > room)
        result = folded(result, '(', ')');
    return result;
}

} // namespace pclens
