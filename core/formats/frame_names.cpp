#include "core/formats/frame_names.h"

#include "core/support/parsing.h"
#include "core/support/text.h"
#include "core/symbols/lambda_names.h"

namespace pclens {
namespace {

/// Takes ":12" off the end of `text`.
std::optional<uint32_t> takeNumber(std::string_view& text)
{
    const size_t colon = text.rfind(':');
    const auto number = colon == npos ? std::nullopt : numberIn<uint32_t>(text.substr(colon + 1));
    text = text.substr(0, number ? colon : npos);
    return number;
}

/// Brackets after a name also hold parameters, libraries, clone suffixes and the ids of threads.
bool isSourceFile(std::string_view path, bool hasLine)
{
    if (path.starts_with('<') && path.ends_with('>'))
        return true;
    const std::string_view name = baseName(path);
    const size_t dot = name.rfind('.');
    if (dot == npos)
        return hasLine && !name.empty() && !isDigits(name);
    const std::string_view extension = name.substr(dot + 1);
    constexpr size_t longestExtension = 6;
    const bool isExtension = !extension.empty() && extension.size() <= longestExtension && !isDigit(extension[0]) &&
                             (extension.find_first_not_of("abcdefghijklmnopqrstuvwxyz+0123456789") == npos ||
                              extension.find_first_not_of("CFHRS0123456789") == npos);
    const bool isBinary = extension == "so" || extension == "dll" || extension == "dylib" || extension == "exe";
    return dot > 0 && isExtension && (hasLine || !isBinary);
}

/// Where the bracket opens that `text` ends with. A path may hold pairs of them.
size_t openingBracket(std::string_view text)
{
    size_t depth = 0;
    for (size_t at = text.size(); at-- > 0;) {
        if (text[at] == ')')
            ++depth;
        else if (text[at] == '(' && --depth == 0)
            return at;
    }
    return npos;
}

void takeFirstLine(FrameText& frame)
{
    constexpr std::string_view mark = " [line ";
    const size_t open = frame.function.ends_with(']') ? frame.function.rfind(mark) : npos;
    if (open == npos)
        return;
    const std::string_view rest = frame.function.substr(open + mark.size());
    if (const auto line = numberIn<uint32_t>(rest.substr(0, rest.size() - 1))) {
        frame.function = frame.function.substr(0, open);
        frame.firstLine = *line;
    }
}

} // namespace

FrameText splitFrameText(std::string_view text)
{
    const bool inBrackets = text.ends_with(')');
    const size_t split = inBrackets ? openingBracket(text) : text.rfind(" - ");
    if (split == npos || trimmed(text.substr(0, split)).empty())
        return {text};
    FrameText frame{trimmed(text.substr(0, split)),
                    inBrackets ? text.substr(split + 1, text.size() - split - 2) : text.substr(split + 3)};
    std::optional<uint32_t> line = takeNumber(frame.file);
    // Of two numbers, the second is a column.
    if (const auto first = line ? takeNumber(frame.file) : std::nullopt)
        line = first;
    const bool needsLine = !inBrackets || text[split - 1] != ' ';
    if ((needsLine && !line) || !isSourceFile(frame.file, line.has_value()))
        return {text};
    frame.line = line.value_or(0);
    takeFirstLine(frame);
    return frame;
}

FunctionId FrameNames::function(const FrameText& given, ModuleId module)
{
    const std::optional<symbols::ScriptFunction> script = symbols::scriptFunctionCalled(given.function);
    const FrameText text = script ? textOf(*script) : given;
    if (text.function.empty() || text.function == unknownName)
        return builder_.names().function({std::string(unknownName), module});
    const std::string plain = demangle_(text.function);
    // A lambda of Python's is one expression, so the line that runs is as good as its first.
    const uint32_t place = text.firstLine == 0 && plain.ends_with("<lambda>") ? text.line : text.firstLine;
    Function function{symbols::withLambdaPlace(plain, text.file, place), module};
    function.file = text.file;
    function.line = text.file.empty() || symbols::parseLambda(function.name) ? 0 : text.firstLine;
    return builder_.names().function(std::move(function));
}

FrameId FrameNames::frame(const FrameText& text, ModuleId module)
{
    CodeMapBuilder& names = builder_.names();
    const std::optional<symbols::ScriptFunction> script = symbols::scriptFunctionCalled(text.function);
    const FrameText place = script ? textOf(*script, text.line) : text;
    return names.frame({function(text, module), names.file(place.file), place.line});
}

} // namespace pclens
