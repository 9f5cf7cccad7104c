#pragma once

#include "core/support/hash.h"
#include "core/symbols/definition.h"
#include "core/symbols/dwarf_names.h"
#include "core/symbols/source_files.h"

#include <deque>
#include <functional>

namespace pclens::symbols {

/// The functions that have code in one compilation unit, inlined or not. They are described as they are asked for.
class UnitFunctions {
public:
    /// `addAll` calls add() for all functions, which only namesakes need. `addLines` calls addLine() for all code. That
    /// is needed only where a function does not say where it is written, as with clang -gline-tables-only.
    UnitFunctions(DwarfNames& names, SourceFiles& files, std::function<void()> addAll, std::function<void()> addLines)
        : names_(names), files_(files), addAll_(std::move(addAll)), addLines_(std::move(addLines))
    {
    }

    /// Numbers the function of which `copy` is an inlined or an out-of-line copy. `start` is 0 for the former.
    uint32_t add(Dwarf_Die copy, uint64_t start);
    void addLine(uint32_t function, std::string_view file, uint32_t line);

    [[nodiscard]] const Definition& describe(uint32_t function);

private:
    struct Entry {
        Dwarf_Die origin{};
        Definition definition{};
        bool described = false;
        uint32_t column = 0;
        Definition lines{}; ///< Just the file and the lines of its code.
    };

    void fill(Entry& entry);
    void findNamesakes(uint32_t function);
    static void numberLambdas(std::vector<Entry*> lambdas);

    DwarfNames& names_;
    SourceFiles& files_;
    std::function<void()> addAll_;
    std::function<void()> addLines_; ///< Empty once it has run.
    std::deque<Entry> entries_;
    uint32_t named_ = 0; ///< How many of them `byShortName_` has.
    FlatMap<uintptr_t, uint32_t> byOrigin_;
    std::unordered_map<std::string_view, std::vector<uint32_t>> byShortName_;
    std::deque<std::vector<const Definition*>> namesakes_;
};

} // namespace pclens::symbols
