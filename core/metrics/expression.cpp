#include "core/metrics/expression.h"

#include "core/support/text.h"

namespace pclens {
namespace {

constexpr std::array<std::pair<std::string_view, Operator>, 4> infixSymbols{{
    {"+", Operator::Add},
    {"-", Operator::Subtract},
    {"*", Operator::Multiply},
    {"/", Operator::Divide},
}};

constexpr int sumLevel = 0;
constexpr int productLevel = 1;
constexpr int operandLevel = 2;

int levelOf(Operator op)
{
    if (op == Operator::Add || op == Operator::Subtract)
        return sumLevel;
    return op == Operator::Multiply || op == Operator::Divide ? productLevel : operandLevel;
}

Expression wrap(Operator op, size_t column, Expression operand)
{
    Expression result{op, column};
    result.operands.push_back(std::move(operand));
    return result;
}

size_t heightOf(const Expression& expression)
{
    size_t height = 0;
    for (const Expression& operand : expression.operands)
        height = std::max(height, 1 + heightOf(operand));
    return height;
}

Expression parseLevel(Lexer& lexer, int level, size_t depth);

Expression parseCall(Lexer& lexer, const Token& name, size_t depth)
{
    const auto* function = std::ranges::find(functionWords, name.text, &std::pair<std::string_view, Operator>::first);
    if (function == functionWords.end())
        throw SyntaxError(
            name.column,
            {PCLENS_TEXT("'%1' is not a function. There are: min, max, abs, sqrt, log, total"), {name.text}});
    Expression call{function->second, name.column};
    while (call.operands.empty() || lexer.accept(","))
        call.operands.push_back(parseLevel(lexer, sumLevel, depth + 1));
    lexer.expect(")");

    const bool takesSeveral = call.op == Operator::Min || call.op == Operator::Max;
    if (takesSeveral && call.operands.size() < 2)
        throw SyntaxError(name.column, {PCLENS_TEXT("%1 takes two or more values"), {name.text}});
    if (!takesSeveral && call.operands.size() > 1)
        throw SyntaxError(name.column, {PCLENS_TEXT("%1 takes one value"), {name.text}});
    return call;
}

Expression parsePrimary(Lexer& lexer, size_t depth)
{
    if (lexer.accept("(")) {
        Expression inner = parseLevel(lexer, sumLevel, depth + 1);
        lexer.expect(")");
        return inner;
    }
    if (lexer.peek().kind != Token::Kind::Word && lexer.peek().kind != Token::Kind::Quoted)
        lexer.unexpected(PCLENS_TEXT("expected an event, a number or '(', not %t1"));

    const Token token = lexer.take();
    Expression primary{Operator::Set, token.column};
    primary.text = token.text;
    primary.quoted = token.kind == Token::Kind::Quoted;
    if (!primary.quoted && parseNumber(token.text, primary.number))
        primary.op = Operator::Number;
    else if (!primary.quoted && lexer.accept("("))
        return parseCall(lexer, token, depth);
    return primary;
}

Expression parseFactor(Lexer& lexer, size_t depth)
{
    lexer.limitNesting(depth);
    const size_t column = lexer.peek().column;
    if (lexer.accept("-"))
        return wrap(Operator::Negate, column, parseFactor(lexer, depth + 1));
    if (lexer.accept("+"))
        return parseFactor(lexer, depth + 1);

    Expression operand = parsePrimary(lexer, depth);
    // The operators that follow go on top of it, so chains in brackets would otherwise pile up far beyond the limit.
    if (const size_t height = heightOf(operand); height > 2 * maxNesting)
        lexer.limitNesting(height);
    while (lexer.accept("{")) {
        if (operand.op == Operator::Number)
            throw SyntaxError(column, {PCLENS_TEXT("a PC filter needs an event before it, not a number")});
        operand = wrap(Operator::Filter, column, std::move(operand));
        operand.filter = parsePcFilter(lexer, ++depth);
        lexer.expect("}");
    }
    return operand;
}

Expression parseLevel(Lexer& lexer, int level, size_t depth)
{
    if (level == operandLevel)
        return parseFactor(lexer, depth);
    Expression left = parseLevel(lexer, level + 1, depth);
    for (;;) {
        const size_t column = lexer.peek().column;
        const auto* infix = std::ranges::find_if(infixSymbols, [&](const auto& entry) {
            return levelOf(entry.second) == level && lexer.accept(entry.first);
        });
        if (infix == infixSymbols.end())
            return left;
        left = wrap(infix->second, column, std::move(left));
        left.operands.push_back(parseLevel(lexer, level + 1, ++depth));
    }
}

} // namespace

Expression parseExpression(std::string_view text)
{
    Lexer lexer(text);
    Expression expression = parseLevel(lexer, sumLevel, 0);
    lexer.expectEnd();
    return expression;
}

std::string applied(Operator op, const std::vector<std::pair<Operator, std::string>>& operands)
{
    using Entry = std::pair<std::string_view, Operator>;
    const auto* function = std::ranges::find(functionWords, op, &Entry::second);
    std::vector<std::string> parts;
    for (const auto& [inner, text] : operands) {
        const int needed = levelOf(op) + (parts.empty() ? 0 : 1);
        parts.push_back(function == functionWords.end() && levelOf(inner) < needed ? "(" + text + ")" : text);
    }
    if (function != functionWords.end())
        return std::string(function->first) + "(" + join(parts, ", ") + ")";
    if (op == Operator::Negate)
        return "-" + parts.front();
    return join(parts, " " + std::string(std::ranges::find(infixSymbols, op, &Entry::second)->first) + " ");
}

} // namespace pclens
