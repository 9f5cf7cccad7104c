#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

/// Marks English text in core/ for translation. The window looks it up in the context "core".
#define PCLENS_TEXT(text) text

namespace pclens {

/// A sentence for the user. Its arguments stay apart from its pattern so that the window can translate it.
struct Message {
    std::string pattern{}; ///< English, with %1 to %9 where the arguments go. A "%2" inside one stays as it is.
    std::vector<std::string> arguments{};
    std::string place{}; ///< If set, like "FILE:LINE", it comes first and a colon follows it.

    [[nodiscard]] std::string text() const;
    bool operator==(const Message&) const = default;
};

/// A failure that the user can act on. The message names the file, the place and the cause.
class Error : public std::runtime_error {
public:
    explicit Error(std::string pattern, std::vector<std::string> arguments = {});
    explicit Error(Message message);

    [[nodiscard]] const Message& message() const { return message_; }

private:
    Message message_;
};

/// The system's wording for an errno value.
[[nodiscard]] std::string systemErrorText(int number);

} // namespace pclens
