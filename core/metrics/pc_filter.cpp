#include "core/metrics/pc_filter.h"

#include "core/support/glob.h"
#include "core/support/text.h"

#include <fmt/core.h>

#include <charconv>
#include <cmath>

namespace pclens {
namespace {

constexpr ClassSet memoryClasses{InstructionClass::Load, InstructionClass::Store};
constexpr uint64_t nanosecondsPerSecond = 1'000'000'000;

/// Queries compare each term with each other one.
constexpr size_t mostTerms = 4096;

size_t termsIn(const PcFilter& filter)
{
    size_t count = filter.op == PcFilter::Op::Term ? 1 : 0;
    for (const PcFilter& operand : filter.operands)
        count += termsIn(operand);
    return count;
}

bool parseBound(Term::Kind kind, std::string_view text, uint64_t& bound)
{
    if (kind == Term::Kind::Time) {
        double seconds = 0;
        const bool valid = parseNumber(text, seconds) && seconds >= 0;
        bound = valid ? static_cast<uint64_t>(std::llround(std::min(seconds, 9e9) * 1e9)) : 0;
        return valid;
    }
    const bool hexadecimal = text.starts_with("0x") || text.starts_with("0X");
    const char* const end = std::to_address(text.end());
    const auto [stop, error] =
        std::from_chars(std::to_address(text.begin()) + (hexadecimal ? 2 : 0), end, bound, hexadecimal ? 16 : 10);
    return error == std::errc() && stop == end;
}

std::string boundText(Term::Kind kind, uint64_t bound)
{
    if (kind == Term::Kind::Address)
        return fmt::format("{:#x}", bound);
    if (kind != Term::Kind::Time)
        return std::to_string(bound);
    std::string text = fmt::format("{}.{:09}", bound / nanosecondsPerSecond, bound % nanosecondsPerSecond);
    text.erase(text.find_last_not_of('0') + 1);
    return text.ends_with('.') ? text.substr(0, text.size() - 1) : text;
}

void parseRange(Lexer& lexer, Term& term)
{
    const std::string_view text = lexer.peek().text;
    const size_t dots = text.find("..");
    if (!parseBound(term.kind, text.substr(0, dots), term.low) ||
        !parseBound(term.kind, dots == std::string_view::npos ? text : text.substr(dots + 2), term.high))
        lexer.unexpected(PCLENS_TEXT("expected a number or a range like 1..3, not %t1"));
    if (term.low > term.high)
        lexer.unexpected(PCLENS_TEXT("the range %t1 ends before it starts"));
    lexer.take();
}

[[noreturn]] void refuseWord(const Token& token)
{
    std::vector<std::string> words = classWords();
    for (const TermWord& known : termWords)
        words.push_back(std::string(known.word) + (known.value == TermWord::Value::None ? "" : "="));
    throw SyntaxError(token.column,
                      {PCLENS_TEXT("'%1' is not a PC filter. There are: %2"), {token.text, join(words, ", ")}});
}

Term parseTerm(Lexer& lexer)
{
    if (lexer.peek().kind != Token::Kind::Word)
        lexer.unexpected(PCLENS_TEXT("expected a PC filter such as load or function=\"main\", not %t1"));
    const Token token = lexer.take();
    if (token.text == "memory")
        return {Term::Kind::Class, memoryClasses};
    if (const auto* name = std::ranges::find(instructionClassNames, token.text); name != instructionClassNames.end())
        return {Term::Kind::Class, {static_cast<InstructionClass>(name - instructionClassNames.begin())}};

    const auto* word = std::ranges::find(termWords, token.text, &TermWord::word);
    if (word == termWords.end())
        refuseWord(token);
    Term term{word->kind};
    if (word->value == TermWord::Value::None)
        return term;
    if (word->value == TermWord::Value::Range && lexer.peek().text != "=")
        throw SyntaxError(lexer.peek().column,
                          {PCLENS_TEXT("expected '=' and a number or a range, like %1=6..8"), {token.text}});
    lexer.expect("=");
    if (word->value == TermWord::Value::Range)
        parseRange(lexer, term);
    else if (lexer.peek().kind == Token::Kind::Quoted || lexer.peek().kind == Token::Kind::Word)
        term.glob = lexer.take().text;
    else
        lexer.unexpected(PCLENS_TEXT("expected a name or a glob in double quotes, not %t1"));
    return term;
}

PcFilter parseOperand(Lexer& lexer, size_t depth)
{
    lexer.limitNesting(depth);
    if (lexer.accept("not"))
        return {PcFilter::Op::Not, {}, {parseOperand(lexer, depth + 1)}};
    if (!lexer.accept("("))
        return {PcFilter::Op::Term, parseTerm(lexer)};
    PcFilter inner = parsePcFilter(lexer, depth + 1);
    lexer.expect(")");
    return inner;
}

PcFilter parseList(Lexer& lexer, size_t depth, PcFilter::Op op)
{
    const bool isOr = op == PcFilter::Op::Or;
    PcFilter list{op};
    for (size_t terms = 0; list.operands.empty() || lexer.accept(isOr ? "or" : "and");) {
        const size_t column = lexer.peek().column;
        list.operands.push_back(isOr ? parseList(lexer, depth, PcFilter::Op::And) : parseOperand(lexer, depth));
        if (terms += termsIn(list.operands.back()); terms > mostTerms)
            throw SyntaxError(column, {PCLENS_TEXT("the filter has more than %1 terms"), {std::to_string(mostTerms)}});
    }
    if (list.operands.size() == 1)
        return std::move(list.operands.front());
    return list;
}

} // namespace

bool Term::testsContext() const
{
    return kind == Kind::Thread || kind == Kind::Process || kind == Kind::Source || kind == Kind::Label ||
           kind == Kind::Cpu || kind == Kind::Time;
}

std::string Term::text() const
{
    if (kind == Kind::Class)
        return classes == memoryClasses ? "memory" : classes.text();
    const TermWord& word = *std::ranges::find(termWords, kind, &TermWord::kind);
    switch (word.value) {
    case TermWord::Value::Glob: return fmt::format("{}=\"{}\"", word.word, glob);
    case TermWord::Value::Range:
        return fmt::format("{}={}{}", word.word, boundText(kind, low), low == high ? "" : ".." + boundText(kind, high));
    case TermWord::Value::None: break;
    }
    return std::string(word.word);
}

std::vector<std::string> classWords()
{
    std::vector<std::string> words(instructionClassNames.begin(), instructionClassNames.end());
    words.insert(words.begin() + 2, "memory");
    return words;
}

std::string PcFilter::text() const
{
    if (op == Op::Term)
        return term.text();
    std::vector<std::string> parts;
    for (const PcFilter& operand : operands) {
        const bool looser = (operand.op == Op::Or && op != Op::Or) || (operand.op == Op::And && op == Op::Not);
        parts.push_back(looser ? "(" + operand.text() + ")" : operand.text());
    }
    if (op == Op::Not)
        return "not " + parts.front();
    return join(parts, op == Op::And ? " and " : " or ");
}

void PcFilter::collectTerms(std::vector<Term>& terms) const
{
    if (op == Op::Term && std::ranges::find(terms, term) == terms.end())
        terms.push_back(term);
    for (const PcFilter& operand : operands)
        operand.collectTerms(terms);
}

PcFilter both(const PcFilter& first, const PcFilter& second)
{
    PcFilter result;
    for (const PcFilter* filter : {&first, &second}) {
        if (filter->op == PcFilter::Op::And)
            result.operands.insert(result.operands.end(), filter->operands.begin(), filter->operands.end());
        else
            result.operands.push_back(*filter);
    }
    return result;
}

PcFilter negated(PcFilter filter)
{
    return {PcFilter::Op::Not, {}, {std::move(filter)}};
}

PcFilter named(Term::Kind kind, std::string_view name)
{
    return {PcFilter::Op::Term, {kind, {}, Glob::escaped(name)}};
}

PcFilter parsePcFilter(Lexer& lexer, size_t depth)
{
    return parseList(lexer, depth, PcFilter::Op::Or);
}

PcFilter parsePcFilter(std::string_view text)
{
    Lexer lexer(text);
    PcFilter filter = parsePcFilter(lexer, 0);
    lexer.expectEnd();
    return filter;
}

} // namespace pclens
