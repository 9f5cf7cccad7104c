#pragma once

#include "core/support/message.h"

#include <cstdint>
#include <optional>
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

inline constexpr double minorShare = 0.005;

struct Diagnostic {
    std::string id;
    Severity severity = Severity::Note;
    std::string pattern{};
    std::string remedyPattern{};
    std::vector<std::string> arguments{};
    uint64_t count = 0;
    /// The part of the cost that it touches, from 0 to 1, for the event where that is largest. None if it touches
    /// everything, or if nothing says how much.
    std::optional<double> share{};

    /// Whether it touches so little of the cost that it is folded away unless asked for.
    [[nodiscard]] bool isMinor() const { return share && *share < minorShare; }
    [[nodiscard]] Message message() const;
    [[nodiscard]] Message remedy() const;
    /// The message and the remedy, in English.
    [[nodiscard]] std::string text() const;
};

class Diagnostics {
public:
    /// Diagnostics of one kind with equal arguments become one, and their counts and shares add up.
    void add(const DiagnosticKind& kind, std::vector<std::string> arguments = {}, uint64_t count = 1,
             std::optional<double> share = std::nullopt);
    void add(Diagnostic diagnostic);
    void add(const Diagnostics& others);

    /// Multiplies every share, for when what they are shares of becomes part of something larger.
    void scaleShares(double factor);

    /// Warnings, then notes, then minor ones. Within each the largest share comes first, and then the worst.
    [[nodiscard]] const std::vector<Diagnostic>& all() const { return all_; }
    /// The first diagnostic of a kind, or null.
    [[nodiscard]] const Diagnostic* find(std::string_view id) const;

private:
    std::vector<Diagnostic> all_;
};

} // namespace pclens
