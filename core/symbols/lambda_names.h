#pragma once

// Compilers number lambdas, each in its own way, or leave them nameless. pclens names them by where they are written,
// like "Solver::step::{lambda at solver.cpp:41}".

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace pclens::symbols {

struct Lambda {
    std::string scope{};  ///< Like "Solver::step::", or "".
    std::string word{};   ///< "lambda", or Rust's "closure".
    std::string suffix{}; ///< Like " [clone .cold]".
    std::string file{};   ///< Without its folders.
    uint32_t line = 0;
    uint32_t ordinal = 1; ///< Among those of its line.
    uint32_t number = 0;  ///< That the compiler gave it, if any.

    [[nodiscard]] std::string name() const;
};

/// The lambda that a C++ or Rust compiler or Python calls `name`, if it is one. It has no place yet.
[[nodiscard]] std::optional<Lambda> lambdaCalled(std::string_view name);

/// The reverse of Lambda::name().
[[nodiscard]] std::optional<Lambda> parseLambda(std::string_view name);

/// `name`, unless it is that of a lambda and the place is known.
[[nodiscard]] std::string withLambdaPlace(std::string name, std::string_view path, uint32_t line, uint32_t ordinal = 1);

} // namespace pclens::symbols
