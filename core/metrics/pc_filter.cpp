#include "core/metrics/pc_filter.h"

#include "core/model/namesakes.h"
#include "core/support/text.h"

#include <charconv>
#include <cmath>

namespace pclens {
namespace {

using Operand = Dimension::Operand;

/// Queries compare each term with each other one.
constexpr size_t mostTerms = 4096;

size_t termsIn(const PcFilter& filter)
{
    size_t count = filter.op == PcFilter::Op::Term ? 1 : 0;
    for (const PcFilter& operand : filter.operands)
        count += termsIn(operand);
    return count;
}

bool parseBound(Key kind, std::string_view text, uint64_t& bound)
{
    if (kind == Key::Slice) {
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

Term parseTerm(Lexer& lexer)
{
    if (lexer.peek().kind != Token::Kind::Word)
        lexer.unexpected(PCLENS_TEXT("expected a PC filter such as load or function=\"main\", not %t1"));
    const Token token = lexer.take();
    const std::span<const Dimension> all = termDimensions();
    const auto dimension = std::ranges::find(all, token.text, &Dimension::termWord);
    const bool isKey = dimension != all.end() && dimension->key != Key::Class;
    // A key may share its word with a class.
    if (!isKey || lexer.peek().text != "=") {
        if (token.text == "memory")
            return {Key::Class, memoryClasses};
        const auto* name = std::ranges::find(instructionClassNames, token.text);
        if (name != instructionClassNames.end())
            return {Key::Class, {static_cast<InstructionClass>(name - instructionClassNames.begin())}};
    }
    if (!isKey)
        throw SyntaxError(token.column, {PCLENS_TEXT("'%1' is not a PC filter. There are: %2"),
                                         {token.text, join(filterWords(), ", ")}});
    Term term{dimension->key};
    if (dimension->operand == Operand::None)
        return term;
    if (dimension->operand == Operand::Range && lexer.peek().text != "=")
        throw SyntaxError(lexer.peek().column,
                          {PCLENS_TEXT("expected '=' and a number or a range, like %1=6..8"), {token.text}});
    lexer.expect("=");
    if (dimension->operand == Operand::Range)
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

std::vector<std::string> classWords()
{
    std::vector<std::string> words(instructionClassNames.begin(), instructionClassNames.end());
    words.insert(words.begin() + 2, "memory");
    return words;
}

std::vector<std::string> filterWords()
{
    std::vector<std::string> words = classWords();
    for (const Dimension& dimension : termDimensions()) {
        if (dimension.key != Key::Class)
            words.push_back(std::string(dimension.termWord) + (dimension.operand == Operand::None ? "" : "="));
    }
    return words;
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

std::string placeInFilter(std::string_view filter)
{
    return filter.empty() ? "" : placeIn(parsePcFilter(filter));
}

} // namespace pclens
