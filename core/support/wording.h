#pragma once

// Two marks in a Message's pattern say more about an argument than %1 does:
//
//   %L1  It is a number, like "1.25 ms", and takes the reader's decimal sign.
//   %t1  It is to be translated too: a PCLENS_TEXT phrase, systemErrorText(), or a Message made into one by nested().
//        Text from a profile is never marked so, since a function may well be called "the end".
//
// Sessions store the patterns of a profile's diagnostics, and format 2 knows no marks, so those have none.

#include "core/support/message.h"

#include <functional>

namespace pclens {

/// `message` as an argument for %t1 to %t9.
[[nodiscard]] std::string nested(const Message& message);

struct Language {
    /// From an English pattern to this language's. Empty for English.
    std::function<std::string(const std::string&)> translate{};
    std::string decimalSign = ".";
};

/// What Message::text() says in English.
[[nodiscard]] std::string textIn(const Language& language, const Message& message);

} // namespace pclens
