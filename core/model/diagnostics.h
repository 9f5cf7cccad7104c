#pragma once

#include "core/support/message.h"

#include <cstdint>
#include <string>
#include <vector>

namespace pclens {

enum class Severity : uint8_t {
    Note,    ///< Worth knowing; the figures stand.
    Warning, ///< Names or classes are missing or uncertain, or a figure is easy to misread.
    Serious, ///< Cost is missing from the figures, or a figure means nothing.
};

/// One thing that can be skipped, lost or guessed. Each folder defines its own kinds as constants.
/// In both texts %1 is the count, and %2 onwards are the diagnostic's arguments.
struct DiagnosticKind {
    const char* id; ///< Stable, like "lost-samples": sessions store it.
    Severity severity;
    const char* text;   ///< A PCLENS_TEXT sentence that says what happened.
    const char* remedy; ///< A PCLENS_TEXT sentence that says what to do, or "".
};

struct Diagnostic {
    std::string id;
    Severity severity = Severity::Note;
    std::string pattern{};
    std::string remedyPattern{};
    std::vector<std::string> arguments{};
    uint64_t count = 0;

    [[nodiscard]] Message message() const;
    [[nodiscard]] Message remedy() const;
    /// The message and the remedy, in English.
    [[nodiscard]] std::string text() const;
};

class Diagnostics {
public:
    /// Diagnostics of one kind with equal arguments become one, and their counts add up.
    void add(const DiagnosticKind& kind, std::vector<std::string> arguments = {}, uint64_t count = 1);
    void add(Diagnostic diagnostic);
    void add(const Diagnostics& others);

    /// The worst first, and otherwise in the order of their first appearance.
    [[nodiscard]] const std::vector<Diagnostic>& all() const { return all_; }
    /// The first diagnostic of a kind, or null.
    [[nodiscard]] const Diagnostic* find(std::string_view id) const;

private:
    std::vector<Diagnostic> all_;
};

} // namespace pclens
