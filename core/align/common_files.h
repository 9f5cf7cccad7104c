#pragma once

#include "core/model/code_map.h"

#include <unordered_map>

namespace pclens {

/// Numbers the source files of several runs, so that a file has one number in whatever folder each was built.
class CommonFiles {
public:
    /// `labels` has the label of each run, in order. The runs must outlive it.
    CommonFiles(const std::vector<Dataset>& runs, const std::vector<size_t>& labels);

    /// 0 for "".
    [[nodiscard]] size_t numberOf(size_t label, std::string_view path) const;

private:
    std::vector<std::unordered_map<std::string_view, size_t>> ofLabels_;
};

} // namespace pclens
