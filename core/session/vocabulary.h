#pragma once

// The numbers and words of the session format. They stay as they are when the enumerations change.

#include "core/session/session.h"

namespace pclens::session {

inline constexpr int32_t applicationId = 0x50434C4E; // "PCLN"
inline constexpr int32_t formatVersion = 4;

template <class Value, size_t Count>
using Words = std::array<std::pair<Value, std::string_view>, Count>;

inline constexpr Words<ModuleKind, 7> moduleKinds{{
    {ModuleKind::Unknown, "unknown"},
    {ModuleKind::File, "file"},
    {ModuleKind::Kernel, "kernel"},
    {ModuleKind::KernelModule, "kernel-module"},
    {ModuleKind::KernelSymbol, "kernel-symbol"},
    {ModuleKind::Vdso, "vdso"},
    {ModuleKind::Anonymous, "anonymous"},
}};

inline constexpr Words<Architecture, 4> architectures{{
    {Architecture::Other, "other"},
    {Architecture::X86, "x86"},
    {Architecture::X64, "x86-64"},
    {Architecture::AArch64, "aarch64"},
}};

inline constexpr Words<Severity, 3> severities{{
    {Severity::Note, "note"},
    {Severity::Warning, "warning"},
    {Severity::Serious, "serious"},
}};

inline constexpr Words<std::optional<StackEdit::Kind>, 5> filterKinds{{
    {std::nullopt, "where"},
    {StackEdit::Kind::Focus, "focus"},
    {StackEdit::Kind::Drop, "drop"},
    {StackEdit::Kind::Merge, "merge"},
    {StackEdit::Kind::Collapse, "collapse"},
}};

inline constexpr Words<std::string RunInfo::*, 9> runFields{{
    {&RunInfo::source, "source"},
    {&RunInfo::format, "format"},
    {&RunInfo::command, "command"},
    {&RunInfo::hostname, "hostname"},
    {&RunInfo::kernelRelease, "kernel_release"},
    {&RunInfo::architecture, "architecture"},
    {&RunInfo::cpuDescription, "cpu_description"},
    {&RunInfo::cpuId, "cpu_id"},
    {&RunInfo::recorderVersion, "recorder_version"},
}};

inline constexpr Words<bool Profile::*, 2> traits{{
    {&Profile::holdsTimings, "timings"},
    {&Profile::stacksAreEstimated, "estimated-stacks"},
}};

inline constexpr Words<bool Event::*, 4> eventTraits{{
    {&Event::complete, "complete"},
    {&Event::higherIsBetter, "higher-is-better"},
    {&Event::averaged, "averaged"},
    {&Event::lasts, "lasts"},
}};

template <class Value, size_t Count>
[[nodiscard]] std::string_view wordFor(const Words<Value, Count>& words, Value value)
{
    return std::ranges::find(words, value, &std::pair<Value, std::string_view>::first)->second;
}

/// Throws Error for a word that is not there.
template <class Value, size_t Count>
[[nodiscard]] Value valueOf(const Words<Value, Count>& words, std::string_view word)
{
    const auto found = std::ranges::find(words, word, &std::pair<Value, std::string_view>::second);
    if (found == words.end())
        throw Error(PCLENS_TEXT("unknown word '%1'"), {std::string(word)});
    return found->first;
}

} // namespace pclens::session
