#include "core/present/source_syntax.h"

#include "core/support/bundle.h"
#include "core/support/text.h"

#include <srchilite/formattermanager.h>
#include <srchilite/highlightrule.h>
#include <srchilite/langdefmanager.h>
#include <srchilite/langmap.h>
#include <srchilite/regexrulefactory.h>
#include <srchilite/settings.h>
#include <srchilite/sourcehighlighter.h>

#include <algorithm>
#include <map>
#include <mutex>
#include <span>

namespace pclens {
namespace {

constexpr size_t tabWidth = 4;
constexpr size_t longestLine = 2000;
/// The time that a line takes grows with the square of its length.
constexpr size_t longestColouredLine = 400;

/// By the names that Source-highlight's language files give to elements.
const std::map<std::string, Syntax> syntaxes{{"keyword", Syntax::Keyword},     {"type", Syntax::Keyword},
                                             {"preproc", Syntax::Keyword},     {"string", Syntax::Literal},
                                             {"specialchar", Syntax::Literal}, {"number", Syntax::Literal},
                                             {"regexp", Syntax::Literal},      {"comment", Syntax::Comment},
                                             {"url", Syntax::Comment},         {"todo", Syntax::Comment}};

/// The endings that Source-highlight does not know, or takes for a language that is seldom profiled.
const std::map<std::string, std::string> languagesByEnding{{"f", "fixed-fortran.lang"},
                                                           {"for", "fixed-fortran.lang"},
                                                           {"f77", "fixed-fortran.lang"},
                                                           {"f95", "fortran.lang"},
                                                           {"f03", "fortran.lang"},
                                                           {"f08", "fortran.lang"},
                                                           {"mjs", "javascript.lang"},
                                                           {"cjs", "javascript.lang"},
                                                           {"ts", "javascript.lang"},
                                                           {"pyx", "python.lang"},
                                                           {"s", "asm.lang"}};

void append(ColouredText& line, Syntax syntax, std::string_view text)
{
    if (!line.empty() && line.back().first == syntax)
        line.back().second += text;
    else if (!text.empty())
        line.emplace_back(syntax, text);
}

class Appender : public srchilite::Formatter {
public:
    Appender(ColouredText& line, Syntax syntax) : line_(line), syntax_(syntax) {}

    void format(const std::string& text, const srchilite::FormatterParams* /*params*/) override
    {
        append(line_, syntax_, text);
    }

private:
    ColouredText& line_;
    Syntax syntax_;
};

std::string languageOf(std::string_view path)
{
    const std::string name(baseName(path));
    if (const auto known = languagesByEnding.find(lowerCase(name.substr(name.rfind('.') + 1)));
        known != languagesByEnding.end())
        return known->second;
    static srchilite::LangMap languages("lang.map");
    const std::string language = languages.getMappedFileNameFromFileName(name);
    return language.empty() ? "cpp.lang" : language; // Its headers have many endings, or none.
}

/// Every rule is tried again after each match, so those for brackets, operators and names would take most of the time.
srchilite::HighlightStatePtr rulesOf(const std::string& language)
{
    static srchilite::RegexRuleFactory factory;
    static srchilite::LangDefManager definitions(&factory);
    srchilite::HighlightStatePtr needed(new srchilite::HighlightState);
    if (language == "cpp.lang") // Its own rule would let the separator in 1'000 start a character.
        needed->addRule(srchilite::HighlightRulePtr(factory.createSimpleRule("number", R"(\<\d[\w.']*)")));
    for (const srchilite::HighlightRulePtr& rule : definitions.getHighlightState(language)->getRuleList()) {
        const srchilite::ElemList& elements = rule->getElemList();
        // JavaScript tells a division from a regular expression by rules of several plain elements.
        if (rule->getNextState() || (elements.size() == 1 ? syntaxes.contains(elements[0]) : elements[0] != "usertype"))
            needed->addRule(rule);
    }
    return needed;
}

/// C's strings and characters, which cannot span lines, are the only inner states with a rule for escapes.
bool isInQuotes(const srchilite::HighlightState& state)
{
    return std::ranges::any_of(state.getRuleList(), [](const srchilite::HighlightRulePtr& rule) {
        return rule->getElemList() == srchilite::ElemList{"specialchar"};
    });
}

/// Each of `lines` is one plain stretch, or empty.
void colour(std::span<ColouredText> lines, std::string_view path)
{
    static std::mutex mutex; // The library has global state.
    const std::scoped_lock lock(mutex);
    srchilite::Settings::setGlobalDataDir(bundled("source-highlight"));
    ColouredText coloured;
    srchilite::FormatterManager formatters(srchilite::FormatterPtr(new Appender(coloured, Syntax::Plain)));
    for (const auto& [element, syntax] : syntaxes)
        formatters.addFormatter(element, srchilite::FormatterPtr(new Appender(coloured, syntax)));
    srchilite::SourceHighlighter highlighter(rulesOf(languageOf(path)));
    highlighter.setFormatterManager(&formatters);
    for (ColouredText& line : lines) {
        if (line.empty() || line.front().second.size() > longestColouredLine)
            continue;
        highlighter.highlightParagraph(line.front().second);
        line = std::exchange(coloured, {});
        // Otherwise a stray quote, as in "#error can't", would turn the rest of the file inside out.
        if (const auto state = highlighter.getCurrentState();
            state != highlighter.getMainState() && isInQuotes(*state)) {
            highlighter.setCurrentState(highlighter.getMainState());
            highlighter.clearStateStack();
        }
    }
}

std::string withoutTabs(std::string_view line)
{
    std::string expanded;
    for (size_t tab = line.find('\t'); tab != std::string_view::npos; tab = line.find('\t')) {
        expanded += line.substr(0, tab);
        expanded.append(tabWidth - expanded.size() % tabWidth, ' ');
        line.remove_prefix(tab + 1);
    }
    return expanded.append(line);
}

/// The first line from `first` to `last` that is unlikely to lie in a comment or a string, or else `first`.
size_t startOfDefinition(const std::vector<ColouredText>& lines, size_t first, size_t last)
{
    for (size_t index = first; index > 0 && index < last; ++index) {
        if (lines[index - 1].empty() && !lines[index].empty() && !lines[index].front().second.starts_with(' '))
            return index;
    }
    return first;
}

} // namespace

std::vector<ColouredText> colourSource(std::string_view text, std::string_view path, size_t focus)
{
    text.remove_prefix(byteOrderMarkOf(text).length);
    if (text.ends_with('\n'))
        text.remove_suffix(1);
    std::vector<ColouredText> lines;
    for (const std::string_view line : split(text, '\n')) {
        const size_t length = std::min(longestLine, line.size() - (line.ends_with('\r') ? 1 : 0));
        append(lines.emplace_back(), Syntax::Plain, withoutTabs(line.substr(0, length)));
    }
    const size_t end = std::min(lines.size(), std::max(focus + colouredLines / 2, colouredLines));
    const size_t first = startOfDefinition(lines, end - std::min(end, colouredLines), std::min(focus, end));
    try {
        colour(std::span(lines).first(end).subspan(first), path);
    } catch (const std::exception&) { // NOLINT(bugprone-empty-catch): the rest stays plain
        // The language's files are missing, or Boost.Regex has given up on a line.
    }
    return lines;
}

ColouredText colourInstruction(std::string_view text)
{
    ColouredText line;
    while (!text.empty()) {
        const size_t length = std::max<size_t>(text.find_first_of(" ,()[]$#*:-"), 1);
        const Syntax operand = text[0] >= '0' && text[0] <= '9' ? Syntax::Literal : Syntax::Plain;
        append(line, line.empty() ? Syntax::Keyword : operand, text.substr(0, length));
        text.remove_prefix(std::min(length, text.size()));
    }
    return line;
}

} // namespace pclens
