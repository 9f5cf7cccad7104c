#pragma once

// How readers turn the names in an input into functions, so that one name means the same in every format.

#include "core/model/dataset_builder.h"
#include "core/symbols/demangle.h"
#include "core/symbols/runtime_names.h"

namespace pclens {

/// What an input says about a frame. All but the function may be missing.
struct FrameText {
    std::string_view function{};
    std::string_view file{}; ///< That defines the function.
    uint32_t line = 0;       ///< That was running.
    uint32_t firstLine = 0;  ///< That defines the function.
};

/// Takes "f (file.py:12)", "f (file.py)", "f(File.java:12)" or "f - file.rb:12" apart. Any other text is a function's
/// name. "f [line 7] (file.py)" gives the first line.
[[nodiscard]] FrameText splitFrameText(std::string_view text);

/// Where a runtime does not tell the `line` that was running, the function's first stands in.
[[nodiscard]] inline FrameText textOf(const symbols::ScriptFunction& function, uint32_t line = 0)
{
    return {function.name, function.file, line > 0 ? line : function.line, function.line};
}

/// Demangles names, takes those of V8 and CPython apart, keeps namesakes apart by their files and first lines, and
/// names lambdas by their places.
class FrameNames {
public:
    explicit FrameNames(DatasetBuilder& builder) : builder_(builder) {}

    FunctionId function(const FrameText& given, ModuleId module);
    /// The PC of a frame that has no address.
    PcId pc(const FrameText& text, ModuleId module) { return builder_.pc({noAddress, module}, frame(text, module)); }
    FrameId frame(const FrameText& text, ModuleId module);

private:
    DatasetBuilder& builder_;
    symbols::Demangler demangle_;
};

} // namespace pclens
