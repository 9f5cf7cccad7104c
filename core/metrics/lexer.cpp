#include "core/metrics/lexer.h"

#include "core/support/text.h"
#include "core/support/wording.h"

#include <charconv>
#include <cmath>
#include <utility>

namespace pclens {
namespace {

bool isDigit(char letter)
{
    return letter >= '0' && letter <= '9';
}

bool isWordByte(char byte)
{
    const bool beyondAscii = static_cast<unsigned char>(byte) >= 0x80;
    return (lowerCase(byte) >= 'a' && lowerCase(byte) <= 'z') || isDigit(byte) || byte == '_' || byte == '.' ||
           beyondAscii;
}

Message located(size_t column, const Message& cause)
{
    return {PCLENS_TEXT("column %1: %t2"), {std::to_string(column), nested(cause)}};
}

/// Like wordLength(), but "1e+9" is one word.
size_t tokenLength(std::string_view text)
{
    const size_t length = wordLength(text);
    if (length == 0 || length == text.size() || text[length] != '+')
        return length;
    const size_t longer = length + 1 + wordLength(text.substr(length + 1));
    double number = 0;
    return parseNumber(text.substr(0, longer), number) ? longer : length;
}

} // namespace

SyntaxError::SyntaxError(size_t column, Message cause)
    : Error(located(column, cause)), column_(column), cause_(std::move(cause))
{
}

Lexer::Lexer(std::string_view text) : rest_(text)
{
    advance();
}

Token Lexer::take()
{
    Token token = current_;
    advance();
    return token;
}

bool Lexer::accept(std::string_view text)
{
    if (current_.kind == Token::Kind::Quoted || current_.text != text)
        return false;
    advance();
    return true;
}

void Lexer::expect(std::string_view text)
{
    if (accept(text))
        return;
    if (current_.kind == Token::Kind::End)
        throw SyntaxError(current_.column, {PCLENS_TEXT("'%1' is missing at the end"), {std::string(text)}});
    throw SyntaxError(current_.column, {PCLENS_TEXT("expected '%1', not %t2"), {std::string(text), found()}});
}

void Lexer::expectEnd() const
{
    if (current_.kind == Token::Kind::End)
        return;
    if (current_.kind == Token::Kind::Symbol && current_.text == ":")
        throw SyntaxError(current_.column, {PCLENS_TEXT("a name with ':' needs double quotes, like \"cycles:u\"")});
    throw SyntaxError(current_.column, {PCLENS_TEXT("unexpected %t1; is an operator missing?"), {found()}});
}

void Lexer::unexpected(const char* expectation) const
{
    throw SyntaxError(current_.column, {expectation, {found()}});
}

void Lexer::limitNesting(size_t depth) const
{
    if (depth > maxNesting)
        throw SyntaxError(current_.column, {PCLENS_TEXT("nested more than %1 deep"), {std::to_string(maxNesting)}});
}

std::string Lexer::found() const
{
    if (current_.kind == Token::Kind::End)
        return PCLENS_TEXT("the end");
    return nested({current_.kind == Token::Kind::Quoted ? "\"%1\"" : "'%1'", {current_.text}});
}

void Lexer::skip(size_t bytes)
{
    column_ += characterCount(rest_.substr(0, bytes));
    rest_.remove_prefix(bytes);
}

void Lexer::advance()
{
    skip(std::min(rest_.find_first_not_of(" \t\r\n"), rest_.size()));
    current_ = {Token::Kind::End, "", column_};
    if (rest_.empty())
        return;

    size_t length = tokenLength(rest_);
    if (length > 0) {
        current_ = {Token::Kind::Word, std::string(rest_.substr(0, length)), column_};
    } else if (rest_[0] == '"') {
        for (length = 1; length < rest_.size() && rest_[length] != '"';)
            length += rest_[length] == '\\' ? 2 : 1;
        if (length >= rest_.size())
            throw SyntaxError(column_, {PCLENS_TEXT("this quote is never closed")});
        current_ = {Token::Kind::Quoted, std::string(rest_.substr(1, length - 1)), column_};
        ++length;
    } else {
        current_ = {Token::Kind::Symbol, std::string(1, rest_[0]), column_};
        length = 1;
    }
    skip(length);
}

size_t wordLength(std::string_view text)
{
    size_t length = 0;
    while (length < text.size()) {
        const bool joins =
            text[length] == '-' && length > 0 && length + 1 < text.size() && isWordByte(text[length + 1]);
        if (!isWordByte(text[length]) && !joins)
            break;
        ++length;
    }
    return length;
}

bool isName(std::string_view text)
{
    double number = 0;
    return !text.empty() && wordLength(text) == text.size() && !parseNumber(text, number);
}

bool parseNumber(std::string_view text, double& number)
{
    const char* const end = std::to_address(text.end());
    const auto [stop, error] = std::from_chars(std::to_address(text.begin()), end, number);
    return error == std::errc() && stop == end && std::isfinite(number);
}

} // namespace pclens
