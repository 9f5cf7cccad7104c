#pragma once

#include "core/metrics/metric.h"
#include "core/query/time_grid.h"

#include <optional>

namespace pclens {

/// What a row stands for.
enum class Key : uint8_t { Module, Function, File, Line, Pc, Class, Thread, Process, Cpu, Slice };

/// The keys' words on the command line and in sessions, in the order of the enumeration.
inline constexpr std::array<std::string_view, 10> keyWords{"module", "function", "file",    "line", "pc",
                                                           "class",  "thread",   "process", "cpu",  "time"};

[[nodiscard]] constexpr std::string_view wordOf(Key key)
{
    return keyWords[static_cast<size_t>(key)];
}

[[nodiscard]] constexpr std::optional<Key> keyNamed(std::string_view word)
{
    const auto* found = std::ranges::find(keyWords, word);
    return found == keyWords.end() ? std::nullopt : std::optional(static_cast<Key>(found - keyWords.begin()));
}

/// Whether a sample's row follows from its thread, CPU or time rather than from its stack.
[[nodiscard]] constexpr bool isContextKey(Key key)
{
    return key >= Key::Thread;
}

/// Which samples count, and where their cost goes.
struct Scope {
    PcFilter where{};
    bool inlines = true; ///< An inlined function is a function of its own.
    bool deskid = false; ///< Samples with skid move to the previous instruction.
};

enum class Shape : uint8_t {
    Self,      ///< A sample counts where its PC is. Each key is a level of the tree.
    Inclusive, ///< One key. A sample also counts, as inclusive cost, once in every row that is on its stack.
};

struct Query {
    std::vector<Metric> metrics;
    Scope scope{};
    /// From the top level down; none gives just the total. A context key or Class stands alone.
    std::vector<Key> keys{};
    Shape shape = Shape::Self;
    TimeGrid grid{}; ///< For Key::Slice.

    /// Each distinct term of the scope and the metrics.
    [[nodiscard]] std::vector<Term> terms() const
    {
        std::vector<Term> all;
        scope.where.collectTerms(all);
        for (const Metric& metric : metrics)
            metric.collectTerms(all);
        return all;
    }
};

} // namespace pclens
