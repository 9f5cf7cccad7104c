#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace pclens::test {

/// Describes a small HPCToolkit database, and lays out its two files.
struct Database {
    enum class Relation : uint8_t { Enclosed, Call, InlinedCall };
    enum class Construct : uint8_t { Function, Loop, Line, Instruction };
    /// Indices into the names that meta() gives.
    enum class Kind : uint8_t { Node, Rank, Thread, GpuStream };

    struct Context {
        size_t parent = 0; ///< An index of an earlier one.
        Relation relation = Relation::Enclosed;
        Construct construct = Construct::Line;
        std::string name{}; ///< Of a function.
        uint32_t place = 0; ///< A line of a.c, or an address in the module.
    };

    struct Thread {
        std::vector<std::pair<Kind, uint32_t>> identifiers;
        std::map<std::pair<size_t, size_t>, double> costs; ///< Own cost, by context and metric.
    };

    std::string module = "/nowhere/app";
    std::vector<std::string> metrics{};
    std::vector<Context> contexts{{}}; ///< The first stands for the main thread's entry point.
    std::vector<Thread> threads{};

    size_t add(Context context)
    {
        contexts.push_back(std::move(context));
        return contexts.size() - 1;
    }

    [[nodiscard]] std::string meta() const;
    [[nodiscard]] std::string profiles() const;
};

} // namespace pclens::test
