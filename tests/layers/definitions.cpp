#include "tests/layers/definitions.h"

#include <QRegularExpression>

#include <optional>
#include <vector>

namespace pclens::test {
namespace {

/// Blanks out all that may hold a brace or a keyword without meaning it.
QString bareCode(QString source)
{
    static const QRegularExpression inert(R"x(//[^\n]*|/\*.*?\*/)x"                     // comments
                                          R"x(|R"([^(\s]*)\(.*?\)\1")x"                 // raw strings
                                          R"x(|"(?:\\.|[^"\\])*+"|'(?:\\.|[^'\\])*+')x" // strings and characters
                                          R"x(|\b\d[\w']*)x"                            // numbers, like 1'000
                                          R"x(|^[ \t]*#(?:\\\n|[^\n])*+)x"              // directives
                                          R"x(|\[\[[\w:, ]*\]\]|\balignas\([^)]*\))x",
                                          QRegularExpression::DotMatchesEverythingOption |
                                              QRegularExpression::MultilineOption);
    return source.replace(inert, " ");
}

} // namespace

QStringList typesDefinedIn(const QString& source)
{
    static const QRegularExpression brace(
        R"(\bnamespace\s+(?<space>[\w:]+)\s*\{|(?<extern>\bextern\s*\{))"
        R"(|\b(?:class|struct|union|enum)\s+(?<type>\w+(?:::\w+)*+)\s*(?:final\s*)?(?::[^{};]*)?\{|[{}])");
    QStringList types;
    // For each open brace, what qualifies the names inside it; nothing where they are private.
    std::vector<std::optional<QString>> scopes{QString()};
    const QString code = bareCode(source);
    for (const QRegularExpressionMatch& match : brace.globalMatch(code)) {
        const std::optional<QString> outer = scopes.back();
        if (match.captured() == "}") {
            if (scopes.size() > 1)
                scopes.pop_back();
        } else if (outer && match.hasCaptured("space")) {
            scopes.emplace_back(*outer + match.captured("space") + "::");
        } else if (match.hasCaptured("extern")) {
            scopes.push_back(outer);
        } else {
            if (outer && match.hasCaptured("type"))
                types << *outer + match.captured("type");
            scopes.emplace_back();
        }
    }
    return types;
}

} // namespace pclens::test
