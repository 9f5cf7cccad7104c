#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace pclens {

/// A pattern in which only `*`, `?` and `|` are special, and `\` escapes. fnmatch would not do: brackets are common in
/// the names of modules and functions.
class Glob {
public:
    enum class Case : uint8_t { Exact, Any };

    explicit Glob(std::string_view pattern, Case letterCase = Case::Exact);

    [[nodiscard]] bool matches(std::string_view text) const;
    /// Whether the pattern spells out this character anywhere.
    [[nodiscard]] bool mentions(char letter) const;

    /// The glob that matches `text` and nothing else.
    [[nodiscard]] static std::string escaped(std::string_view text);
    /// The same in double quotes, for a formula.
    [[nodiscard]] static std::string quoted(std::string_view text);

private:
    /// Bytes, and the two wildcards as negative values.
    using Alternative = std::vector<int>;

    [[nodiscard]] bool matches(const Alternative& pattern, std::string_view text) const;
    [[nodiscard]] int folded(char byte) const;

    std::vector<Alternative> alternatives_;
    Case case_;
};

} // namespace pclens
