#pragma once

// Finds each function in all the runs that have it, though its lines, its folder and its namesakes differ among them.

#include "core/align/modules.h"

namespace pclens {

/// `dataset` with the copies and pieces of each function as one function under its plain name. Queries then count a
/// sample once for it, even where one piece calls another.
[[nodiscard]] Dataset withPlainFunctions(Dataset dataset);

class CommonFunctions {
public:
    CommonFunctions() = default;
    /// The runs have plain functions, and come in the order of their `labels`.
    CommonFunctions(std::vector<Dataset> runs, const std::vector<size_t>& labels,
                    const std::vector<ModuleNames>& modules);

    /// The same for a function in every run.
    [[nodiscard]] size_t numberOf(size_t run, FunctionId function) const { return numbers_[run][function]; }
    /// What tells it from its namesakes in all the runs, in the terms of the first that has it. See namesakes.h.
    [[nodiscard]] const std::string& placeOf(size_t number) const { return places_[number]; }
    /// What it is in each run that has it, with the profile of that run.
    [[nodiscard]] std::vector<std::pair<const Profile*, Function>> definitionsOf(size_t number) const;
    /// `filter` for one of the runs: where it gives a function's place in any run, it takes that function in this one.
    /// The run `author` is asked first.
    [[nodiscard]] PcFilter filterForRun(PcFilter filter, size_t run, size_t author) const;

private:
    void findPlaces(const std::vector<ModuleNames>& modules);

    std::vector<Dataset> runs_;
    std::vector<IdVector<FunctionId, size_t>> numbers_;
    std::vector<std::vector<std::pair<size_t, FunctionId>>> members_; ///< Runs and their functions, for each number.
    std::vector<std::string> places_;
};

} // namespace pclens
