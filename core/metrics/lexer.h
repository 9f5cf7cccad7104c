#pragma once

#include "core/support/message.h"

#include <cstdint>
#include <string>
#include <string_view>

namespace pclens {

/// A mistake in a formula or a PC filter.
class SyntaxError : public Error {
public:
    SyntaxError(size_t column, Message cause);

    /// In characters, from 1.
    [[nodiscard]] size_t column() const { return column_; }
    [[nodiscard]] const Message& cause() const { return cause_; }

private:
    size_t column_;
    Message cause_;
};

/// How deeply a formula or a filter may nest.
inline constexpr size_t maxNesting = 256;

struct Token {
    enum class Kind : uint8_t { End, Word, Quoted, Symbol };

    Kind kind = Kind::End;
    std::string text{}; ///< Quoted: what is between the quotes, with its escapes.
    size_t column = 1;
};

/// Cuts a formula or a filter into tokens. Numbers and ranges like "1.5..2" are words too.
class Lexer {
public:
    explicit Lexer(std::string_view text);

    [[nodiscard]] const Token& peek() const { return current_; }
    Token take();
    /// Takes the next token if it is this word or symbol.
    bool accept(std::string_view text);
    void expect(std::string_view text);
    void expectEnd() const;

    /// Throws a SyntaxError at the next token. `expectation` is a PCLENS_TEXT sentence, with %1 for that token.
    [[noreturn]] void unexpected(const char* expectation) const;
    /// Throws if `depth` is past maxNesting.
    void limitNesting(size_t depth) const;

private:
    void advance();
    void skip(size_t bytes);
    [[nodiscard]] std::string found() const;

    std::string_view rest_;
    size_t column_ = 1;
    Token current_;
};

/// The length of the bare word that `text` starts with: letters, digits, "_" and ".", and hyphens between them.
[[nodiscard]] size_t wordLength(std::string_view text);

/// Whether `text` is one bare word and no number, so that a formula can use it without quotes.
[[nodiscard]] bool isName(std::string_view text);

/// Reads all of `text` as a finite decimal number.
[[nodiscard]] bool parseNumber(std::string_view text, double& number);

} // namespace pclens
