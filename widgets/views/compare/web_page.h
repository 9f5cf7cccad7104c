#pragma once

#include "core/analysis/compare/comparison.h"
#include "widgets/common/picture.h"

namespace pclens {

/// One self-contained page, with the bars and then `other`, if there is one.
[[nodiscard]] std::string pageOf(const std::shared_ptr<const Comparison>& comparison,
                                 const std::optional<Picture>& other = {}, size_t top = 0);

} // namespace pclens
