#include "core/symbols/runtime_names.h"

#include "core/support/parsing.h"
#include "core/support/text.h"

namespace pclens::symbols {
namespace {

/// No hand-written function starts further to the right.
constexpr uint32_t lastPlainColumn = 200;

/// Takes ":12" off the end of `text`; 0 if it is not there.
uint32_t takeNumber(std::string_view& text)
{
    const size_t colon = text.rfind(':');
    const auto number = colon == npos ? std::nullopt : numberIn<uint32_t>(text.substr(colon + 1));
    text = text.substr(0, number ? colon : npos);
    return number.value_or(0);
}

/// `text` is like "*get size /my app/a.js:3:16". Both the name and the path may hold spaces.
ScriptFunction v8Function(std::string_view text)
{
    if (text.find_first_of("~^+*") == 0)
        text.remove_prefix(text.substr(1).starts_with('\'') ? 2 : 1);
    const uint32_t last = takeNumber(text);
    const uint32_t before = takeNumber(text);
    size_t space = std::min(text.find(" /"), text.find(" file://"));
    if (space == npos && last > 0)
        space = text.rfind(' ');
    return javaScriptFunction(text.substr(0, space), space == npos ? "" : text.substr(space + 1),
                              before > 0 ? before : last, before > 0 ? last : 0);
}

std::string dotted(std::string_view name)
{
    std::string text(name);
    std::ranges::replace(text, '/', '.');
    return text;
}

std::string_view withoutPackage(std::string_view type)
{
    return type.substr(type.find_last_of("./") + 1);
}

/// A hidden class, such as a lambda's, ends in an address that differs from run to run.
std::string withoutAddress(std::string name)
{
    if (const size_t start = name.find(".0x"); start != npos)
        name.erase(start, name.find('.', start + 1) - start);
    return name;
}

/// "int", "String[]" for "I[Ljava/lang/String;".
std::vector<std::string> typesIn(std::string_view descriptor)
{
    constexpr std::string_view letters = "BCDFIJSZ";
    constexpr std::array primitives{"byte", "char", "double", "float", "int", "long", "short", "boolean"};
    std::vector<std::string> types;
    std::string brackets;
    for (size_t at = 0; at < descriptor.size(); ++at) {
        if (descriptor[at] == '[') {
            brackets += "[]";
        } else if (const size_t primitive = letters.find(descriptor[at]); primitive != npos) {
            types.push_back(primitives.at(primitive) + std::exchange(brackets, {}));
        } else {
            const size_t end = std::min(descriptor.find(';', at), descriptor.size());
            types.push_back(std::string(withoutPackage(descriptor.substr(at + 1, end - at - 1))) +
                            std::exchange(brackets, {}));
            at = end;
        }
    }
    return types;
}

/// For "Ljava/util/Map;get(Ljava/lang/Object;)V", in which "::" or "." may follow the class and the types be missing.
std::string fromDescriptor(std::string_view symbol)
{
    const size_t end = symbol.find(';');
    std::string_view method = symbol.substr(end + 1);
    method.remove_prefix(std::min(method.find_first_not_of(":."), method.size()));
    const size_t open = method.find('(');
    std::string name = withoutAddress(dotted(symbol.substr(1, end - 1))) + '.' + std::string(method.substr(0, open));
    if (open != npos)
        name += '(' + join(typesIn(method.substr(open + 1, method.find(')', open) - open - 1)), ", ") + ')';
    return name;
}

} // namespace

std::string pathOfUrl(std::string_view url)
{
    constexpr std::string_view scheme = "file://";
    if (!url.starts_with(scheme))
        return std::string(url);
    std::string path;
    for (size_t at = scheme.size(); at < url.size(); ++at) {
        const auto byte = url[at] == '%' ? numberIn<uint8_t>(url.substr(at + 1, 2), 16) : std::nullopt;
        path += byte ? static_cast<char>(*byte) : url[at];
        at += byte ? 2 : 0;
    }
    return path;
}

ScriptFunction javaScriptFunction(std::string_view name, std::string_view url, uint32_t line, uint32_t column)
{
    ScriptFunction function{name.empty() ? "(anonymous)" : std::string(name), pathOfUrl(url), url.empty() ? 0 : line,
                            std::string(url)};
    // A minified script has many functions of one name on one line.
    if (column > lastPlainColumn)
        function.name += " [column " + std::to_string(column) + "]";
    return function;
}

std::optional<ScriptFunction> scriptFunctionCalled(std::string_view symbol)
{
    symbol.remove_suffix(symbol.ends_with("_[j]") ? 4 : 0); // FlameGraph's mark
    const size_t colon = symbol.find(':');
    if (colon == npos)
        return std::nullopt;
    const std::string_view kind = symbol.substr(0, colon);
    const std::string_view rest = symbol.substr(colon + 1);
    if (const size_t end = rest.find(':', 1); kind == "py" && rest.starts_with(':') && end != npos) {
        // C++ may have a namespace of that name.
        const std::string_view file = rest.substr(end + 1);
        if (!file.starts_with(':') && rest.substr(0, end).find('(') == npos)
            return ScriptFunction{std::string(rest.substr(1, end - 1)), std::string(file)};
    }
    if (!rest.starts_with(':') &&
        isOneOf(kind, {"JS", "LazyCompile", "Function", "InterpretedFunction", "Script", "Eval"}))
        return v8Function(rest);
    return std::nullopt;
}

std::string readableJavaName(std::string_view symbol)
{
    if (symbol.starts_with('L') && symbol.find(';') < symbol.find_first_of(" (") && symbol.find("->") == npos)
        return fromDescriptor(symbol);
    // The JVM's own map has "long a.B.f(int, java.lang.String[])".
    const size_t space = symbol.find(' ');
    const size_t open = symbol.find('(');
    if (space > open || open == npos || !symbol.ends_with(')') || symbol.find_first_of(":*&") != npos)
        return std::string(symbol);
    const std::string_view method = symbol.substr(space + 1, open - space - 1);
    if (method.find('.') == npos || method.find(' ') != npos)
        return std::string(symbol);
    std::vector<std::string> types;
    for (const std::string_view type : split(symbol.substr(open + 1, symbol.size() - open - 2), ','))
        types.emplace_back(withoutPackage(trimmed(type)));
    return withoutAddress(dotted(method)) + '(' + join(types, ", ") + ')';
}

uint32_t pythonDefinitionLine(std::string_view source, std::string_view name)
{
    if (name == "<module>")
        return 1;
    std::vector<std::pair<size_t, std::string>> scopes; // Each one's indent, and what the names in it start with.
    uint32_t found = 0;
    uint32_t number = 0;
    for (const std::string_view line : split(source, '\n')) {
        ++number;
        std::string_view text = trimmed(line);
        text.remove_prefix(text.starts_with("async ") ? 6 : 0);
        const bool isClass = text.starts_with("class ");
        if (!isClass && !text.starts_with("def "))
            continue;
        const size_t indent = line.find_first_not_of(" \t");
        while (!scopes.empty() && scopes.back().first >= indent)
            scopes.pop_back();
        text = trimmed(text.substr(text.find(' ')));
        const std::string whole =
            (scopes.empty() ? "" : scopes.back().second) + std::string(text.substr(0, text.find_first_of("([: ")));
        if (whole == name && std::exchange(found, number) != 0)
            return 0;
        scopes.emplace_back(indent, whole.substr(0, name.size()) + (isClass ? "." : ".<locals>."));
    }
    return found;
}

} // namespace pclens::symbols
