#pragma once

#include "core/analysis/sharing.h"
#include "core/present/sheet.h"

namespace pclens {

/// A row for each line.
[[nodiscard]] Sheet sheetOf(const std::shared_ptr<const SharedLines>& lines);
/// A row for each offset, thread and instruction of one of them.
[[nodiscard]] Sheet sheetOfLine(const std::shared_ptr<const SharedLines>& lines, size_t line);

} // namespace pclens
