#include "core/symbols/lambda_names.h"

#include "core/support/parsing.h"
#include "core/support/text.h"

#include <algorithm>

namespace pclens::symbols {
namespace {

constexpr std::string_view callOperator = "operator()";

/// The length of the "operator<<" or the like that `text` starts with, whose brackets do not pair up; otherwise 0.
size_t operatorLength(std::string_view text)
{
    constexpr std::string_view word = "operator";
    if (!text.starts_with(word))
        return 0;
    for (const std::string_view sign : {"()", "<=>", "<<", ">>", "->", "<", ">", " "}) {
        if (text.substr(word.size()).starts_with(sign))
            return word.size() + sign.size();
    }
    return 0;
}

/// The parts of a demangled name between its outermost "::", without parameters or a return type.
std::vector<std::string_view> scopesOf(std::string_view name)
{
    std::vector<std::string_view> scopes;
    size_t start = 0;
    size_t parameters = npos;
    int round = 0;
    int pointed = 0;
    for (size_t at = 0; at < name.size(); ++at) {
        const std::string_view rest = name.substr(at);
        const bool outermost = round == 0 && pointed == 0;
        if (const size_t length = operatorLength(rest); length > 0) {
            at += length - 1;
        } else if (outermost && rest.starts_with("::")) {
            scopes.push_back(name.substr(start, std::min(parameters, at) - start));
            start = ++at + 1;
            parameters = npos;
        } else if (outermost && rest[0] == ' ' && parameters == npos) {
            scopes.clear();
            start = at + 1;
        } else if (rest[0] == '(' || rest[0] == '{') {
            if (outermost && rest[0] == '(' && at > start && name.substr(start, at - start) != "decltype")
                parameters = std::min(parameters, at);
            ++round;
        } else if (rest[0] == ')' || rest[0] == '}') {
            --round;
        } else if (round == 0) {
            pointed += (rest[0] == '<' ? 1 : 0) - (rest[0] == '>' ? 1 : 0);
        }
    }
    scopes.push_back(name.substr(start, parameters - start));
    return scopes;
}

bool isClosureType(std::string_view scope)
{
    return scope.starts_with("{lambda(") || scope.starts_with("{lambda<") || scope.starts_with("$_") ||
           scope.starts_with("'lambda") || scope.starts_with("<lambda") || scope == "{unnamed type}";
}

/// As in "$_3" or "{lambda(int)#3}".
uint32_t numberOf(std::string_view type)
{
    type.remove_suffix(type.ends_with('}') ? 1 : 0);
    return numberIn<uint32_t>(type.substr(type.find_last_of("_#") + 1)).value_or(0);
}

std::optional<Lambda> cppLambda(std::string_view name)
{
    const size_t clone = std::min(name.find(" [clone "), name.size());
    const std::vector<std::string_view> scopes = scopesOf(name.substr(0, clone));
    if (scopes.size() < 2 || !scopes.back().starts_with(callOperator) || !isClosureType(scopes[scopes.size() - 2]))
        return std::nullopt;
    Lambda lambda{"", "lambda", std::string(name.substr(clone))};
    lambda.number = numberOf(scopes[scopes.size() - 2]);
    for (auto scope = scopes.begin(); !isClosureType(*scope); ++scope)
        lambda.scope.append(*scope).append("::");
    return lambda;
}

std::optional<Lambda> rustClosure(std::string_view name)
{
    const auto takeClosure = [&] {
        const size_t last = name.rfind("::");
        const std::string_view part = last == npos ? "" : name.substr(last + 2);
        const bool isClosure = part == "{{closure}}" || (part.starts_with("{closure#") && part.ends_with('}'));
        name = name.substr(0, isClosure ? last : npos);
        return isClosure;
    };
    const uint32_t number = numberOf(name);
    if (!takeClosure())
        return std::nullopt;
    while (takeClosure()) {
    }
    return Lambda{.scope = std::string(name) + "::", .word = "closure", .number = number};
}

} // namespace

std::string Lambda::name() const
{
    return scope + '{' + word + (ordinal > 1 ? " #" + std::to_string(ordinal) : "") + " at " + file + ':' +
           std::to_string(line) + '}' + suffix;
}

std::optional<Lambda> lambdaCalled(std::string_view name)
{
    if (constexpr std::string_view python = "<lambda>"; name == python || name.ends_with(".<lambda>"))
        return Lambda{std::string(name.substr(0, name.size() - python.size())), "lambda"};
    if (name.ends_with('}'))
        return rustClosure(name);
    return name.find(callOperator) == npos ? std::nullopt : cppLambda(name);
}

std::optional<Lambda> parseLambda(std::string_view name)
{
    const size_t close = name.rfind('}');
    const size_t open = close == npos ? npos : name.rfind('{', close);
    const std::string_view inside = open == npos ? "" : name.substr(open + 1, close - open - 1);
    const size_t at = inside.find(" at ");
    const size_t colon = inside.rfind(':');
    if (at == npos || colon == npos || colon < at)
        return std::nullopt;
    const size_t mark = std::min(inside.find(" #"), at);
    Lambda lambda{std::string(name.substr(0, open)), std::string(inside.substr(0, mark)),
                  std::string(name.substr(close + 1)), std::string(inside.substr(at + 4, colon - at - 4))};
    const auto line = numberIn<uint32_t>(inside.substr(colon + 1));
    const auto ordinal = mark == at ? lambda.ordinal : numberIn<uint32_t>(inside.substr(mark + 2, at - mark - 2));
    if (!isOneOf(lambda.word, {"lambda", "closure"}) || !line || !ordinal)
        return std::nullopt;
    lambda.line = *line;
    lambda.ordinal = *ordinal;
    return lambda;
}

std::string withLambdaPlace(std::string name, std::string_view path, uint32_t line, uint32_t ordinal)
{
    std::optional<Lambda> lambda = path.empty() || line == 0 ? std::nullopt : lambdaCalled(name);
    if (!lambda)
        return name;
    lambda->file = baseName(path);
    lambda->line = line;
    lambda->ordinal = ordinal;
    return lambda->name();
}

} // namespace pclens::symbols
