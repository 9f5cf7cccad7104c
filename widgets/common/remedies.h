#pragma once

// Core's texts name options by their flags, which someone in the window has no place to type. The window names its own
// settings instead, and puts a button beside the text that leads to them.

#include <QString>

class QPushButton;

namespace pclens {

/// A pattern of core's in the user's language, without pclens's flags and subcommands.
[[nodiscard]] QString windowWording(const std::string& pattern);

/// A button for the remedy that `text` gives in such a wording, or null. It runs a command of the window that it is in.
[[nodiscard]] QPushButton* remedyButton(const QString& text);

} // namespace pclens
