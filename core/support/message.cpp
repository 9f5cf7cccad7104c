#include "core/support/message.h"

#include <system_error>

namespace pclens {

std::string Message::text() const
{
    return (place.empty() ? "" : place + ": ") + substitute(pattern, arguments);
}

std::string substitute(std::string_view pattern, const std::vector<std::string>& arguments)
{
    std::string result;
    for (size_t i = 0; i < pattern.size(); ++i) {
        const bool marked = pattern[i] == '%' && i + 1 < pattern.size();
        const size_t argument = marked ? static_cast<size_t>(pattern[i + 1] - '1') : arguments.size();
        if (argument < arguments.size()) {
            result += arguments[argument];
            ++i;
        } else {
            result += pattern[i];
        }
    }
    return result;
}

Error::Error(std::string pattern, std::vector<std::string> arguments)
    : Error(Message{std::move(pattern), std::move(arguments)})
{
}

Error::Error(Message message) : std::runtime_error(message.text()), message_(std::move(message)) {}

std::string systemErrorText(int number)
{
    return std::generic_category().message(number);
}

} // namespace pclens
