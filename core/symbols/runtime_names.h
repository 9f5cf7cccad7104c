#pragma once

// What language runtimes call the code that they make, as functions with files and lines.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace pclens::symbols {

/// A function of a script.
struct ScriptFunction {
    std::string name{};
    std::string file{}; ///< May be "".
    uint32_t line = 0;  ///< That defines it; 0 if unknown.
    std::string url{};  ///< The file as the runtime spells it.
};

/// The path of a file: URL. Anything else stays.
[[nodiscard]] std::string pathOfUrl(std::string_view url);

/// A JavaScript function, whose `name` may be "" and whose `url` may be a path. Lines and columns count from 1.
[[nodiscard]] ScriptFunction javaScriptFunction(std::string_view name, std::string_view url, uint32_t line,
                                                uint32_t column);

/// Takes V8's "JS:*f /app.js:3:16" and CPython's "py::f:/app.py" apart. All tiers of a function give the same.
[[nodiscard]] std::optional<ScriptFunction> scriptFunctionCalled(std::string_view symbol);

/// "java.util.Map.get(Object)" for the forms in which JVMs and their agents name a method. Any other name stays.
[[nodiscard]] std::string readableJavaName(std::string_view symbol);

/// The line of `source` that defines what Python calls `name`, like "Page.render"; 0 unless there is just one.
[[nodiscard]] uint32_t pythonDefinitionLine(std::string_view source, std::string_view name);

} // namespace pclens::symbols
