// Usage: make_man_page TEMPLATE OUTPUT. Fills the template's two marks from the program's own parser.

#include "app/cli/syntax.h"

#include <fstream>
#include <iostream>
#include <set>

namespace {

using namespace pclens::cli;

/// Help texts name options, which must keep their ASCII hyphens to be copied.
std::string roff(const std::string& text)
{
    std::string escaped = "\\&";
    for (const char letter : text) {
        switch (letter) {
        case '\\': escaped += "\\e"; break;
        case '-': escaped += "\\-"; break;
        case '|': escaped += "|\\:"; break; // a long list of choices may break here
        default: escaped += letter;
        }
    }
    return escaped;
}

std::string bold(const std::string& text)
{
    return "\\fB" + roff(text) + "\\fR";
}

std::string valueOf(const Parameter& parameter)
{
    const std::string value =
        parameter.choices.empty() ? "\\fI" + roff(parameter.value) + "\\fR" : roff(parameter.value);
    return parameter.many ? value + "..." : value;
}

void writeSynopsis(std::ostream& out, const CommandSyntax& command)
{
    out << ".SY pclens\n" << (command.name.empty() ? "" : bold(command.name) + " ") << "[\\fIOPTION\\fR]...";
    for (const Parameter& positional : command.positionals)
        out << ' ' << (positional.required ? valueOf(positional) : '[' + valueOf(positional) + ']');
    for (const Parameter& option : command.options) {
        if (option.required)
            out << ' ' << bold(option.names.front()) << "\\~" << valueOf(option);
    }
    if (command.name == "record")
        out << " [" << bold("--") << " \\fICOMMAND\\fR...]";
    out << '\n';
}

void writeEntry(std::ostream& out, const Parameter& parameter)
{
    out << ".TP\n";
    for (const std::string& name : parameter.names)
        out << (&name == &parameter.names.front() ? "" : ", ") << bold(name);
    if (!parameter.value.empty())
        out << (parameter.names.empty() ? "" : " ") << valueOf(parameter);
    out << '\n' << roff(parameter.help) << ".\n";
}

/// A group that several commands share is listed once, after them all.
void writeCommand(std::ostream& out, const CommandSyntax& command)
{
    if (!command.name.empty())
        out << ".SS " << command.name << '\n' << roff(command.help) << ".\n" << roff(command.footer) << '\n';
    std::set<std::string> groups;
    for (const Parameter& positional : command.positionals)
        writeEntry(out, positional);
    for (const Parameter& option : command.options) {
        if (!option.group.empty())
            groups.insert(option.group);
        else if (command.name.empty() || option.names.back() != "--help")
            writeEntry(out, option);
    }
    for (const std::string& group : groups)
        out << (group == *groups.begin() ? ".PP\nAlso the shared options under " : " and ") << bold(group);
    if (!groups.empty())
        out << ".\n";
}

void writeOptions(std::ostream& out, const std::vector<CommandSyntax>& commands)
{
    for (const CommandSyntax& command : commands) {
        if (command.name.empty() || &command == &commands[1])
            out << (command.name.empty() ? ".SH OPTIONS\n" : ".SH SUBCOMMANDS\n");
        writeCommand(out, command);
    }
    out << ".SH SHARED OPTIONS\n";
    std::string group;
    std::set<std::string> written;
    for (const CommandSyntax& command : commands) {
        for (const Parameter& option : command.options) {
            if (option.group.empty() || !written.insert(option.names.back()).second)
                continue;
            if (option.group != group)
                out << ".SS " << option.group << '\n';
            group = option.group;
            writeEntry(out, option);
        }
    }
}

} // namespace

int main(int count, char** arguments)
{
    if (count != 3) {
        std::cerr << "usage: make_man_page TEMPLATE OUTPUT\n";
        return 2;
    }
    const std::vector<CommandSyntax> commands = describeSyntax();
    std::ifstream in(arguments[1]);
    std::ofstream out(arguments[2]);
    for (std::string line; std::getline(in, line);) {
        if (line.ends_with("The generator puts the synopsis here.")) {
            for (const CommandSyntax& command : commands)
                writeSynopsis(out, command);
            out << ".YS\n";
        } else if (line.ends_with("The generator puts the options here.")) {
            writeOptions(out, commands);
        } else {
            out << line << '\n';
        }
    }
    if (in.eof() && out.flush())
        return 0;
    std::cerr << "make_man_page: cannot make " << arguments[2] << " from " << arguments[1] << '\n';
    return 1;
}
