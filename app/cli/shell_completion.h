#pragma once

// The answer to "pclens --complete WORD...", which the scripts in packaging/completion ask at each Tab.

#include <span>
#include <string>

namespace pclens::cli {

/// `words` are the arguments up to the cursor; the last is the one to complete, and may be empty.
///
/// The first line is "KIND:PREFIX". KIND is what the shell should add of its own: "files", "folders", "nothing", or
/// "command" for a command line that starts after "--". PREFIX is the start of the last word that stays as it is, such
/// as "--by=". Each further line is a way to finish the rest, a tab, and its description.
[[nodiscard]] std::string shellCompletion(std::span<const std::string> words);

} // namespace pclens::cli
