#pragma once

// What a line of a oneDNN log says was done, and the name that it gets.

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace pclens::onednn {

/// In the order in which a name lists them: the most telling first.
enum class Part : uint8_t {
    Primitive,
    Problem,
    Implementation,
    Action,
    Propagation,
    Engine,
    Auxiliary,
    Attributes,
    Formats
};

/// The parts that a line's fields are, from the action up to the one before the time.
using Template = std::vector<Part>;

/// From the names in a "template:" line, such as "operation,engine,…,exec_time". Empty if it does not end in the time.
[[nodiscard]] Template parseTemplate(std::string_view names);

/// The template of a log that states none, by how many fields come before the time. Empty if no version had that many.
[[nodiscard]] Template usualTemplate(std::string_view library, bool isGraph, std::span<const std::string_view> fields);

class Operation {
public:
    Operation(const Template& parts, std::span<const std::string_view> fields, bool isGraph);

    [[nodiscard]] const std::string& primitive() const { return parts_.front(); }
    [[nodiscard]] std::string name() const;
    /// The name without what the library chose: the implementation and the formats.
    [[nodiscard]] std::string identity() const;

    bool operator<(const Operation& other) const { return parts_ < other.parts_; }

private:
    std::array<std::string, 9> parts_;
};

} // namespace pclens::onednn
