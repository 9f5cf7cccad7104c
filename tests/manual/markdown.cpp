#include "tests/manual/markdown.h"

#include <QRegularExpression>

#include <optional>

namespace pclens::test {
namespace {

QStringList capturesOf(const QRegularExpression& pattern, const QString& text)
{
    QStringList found;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text))
        found << match.captured(1);
    return found;
}

QString anchorOf(const QString& heading)
{
    static const QRegularExpression punctuation(R"([^\w\- ])");
    return heading.section(' ', 1).toLower().remove(punctuation).replace(' ', '-');
}

} // namespace

QStringList flagsIn(const QString& text)
{
    static const QRegularExpression flag(R"((?<![\w-])(--?[A-Za-z][\w-]*))");
    return capturesOf(flag, text);
}

Page::Page(const QString& markdown) : flags(flagsIn(markdown))
{
    static const QRegularExpression codeSpan("`[^`]*`");
    static const QRegularExpression link(R"re((?:\]\(|^\[[^\]]+\]: +|\b(?:src|href)=")([^)\s"]+))re");
    std::optional<QString> language;
    bool amongOptions = false;
    for (const QString& line : QString(markdown).remove("\\\n").split('\n')) {
        const QString text = line.trimmed();
        if (text.startsWith("```")) {
            language = language ? std::nullopt : std::optional(text.mid(3));
            continue;
        }
        if (!text.isEmpty() && (language || line.startsWith("    ")))
            code.append({language.value_or(""), text});
        if (language)
            continue;
        links << capturesOf(link, QString(text).remove(codeSpan));
        if (line.startsWith('#'))
            anchors << anchorOf(line);
        amongOptions = line.startsWith("| Option |") || (amongOptions && line.startsWith('|'));
        if (amongOptions)
            options << flagsIn(line.section(" | ", 0, 0));
    }
}

} // namespace pclens::test
