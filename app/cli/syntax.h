#pragma once

// What the command line accepts, as plain values. The man page and the shells' completion are made from it.

#include <string>
#include <vector>

namespace pclens::cli {

/// An option, or an argument that is known by its position.
struct Parameter {
    std::vector<std::string> names{}; ///< "-o", "--output"; none for a positional one.
    std::string value{};              ///< What --help calls its value, like "FILE" or "on|off"; "" for a flag.
    std::vector<std::string> choices{};
    std::string help{};
    std::string group{}; ///< Its heading in --help, if it is one that several commands share.
    bool required = false;
    bool many = false; ///< A positional one that takes all that follow.
};

struct CommandSyntax {
    std::string name;
    std::string help{};
    std::string footer{};
    std::vector<Parameter> positionals{};
    std::vector<Parameter> options{};
};

/// The window's command, whose name is "", and then each subcommand. It is read off the parser in options.cpp.
[[nodiscard]] std::vector<CommandSyntax> describeSyntax();

} // namespace pclens::cli
