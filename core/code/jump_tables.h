#pragma once

#include "core/model/code_map.h"

#include <functional>

namespace pclens::isa {

/// Gives as many as it has of `count` bytes at `address` in a binary.
using ReadBytes = std::function<std::string(uint64_t address, size_t count)>;

/// Where the routine's indirect jumps can go, as far as the instructions before each lead to a table.
[[nodiscard]] std::vector<TableJump> readJumpTables(const Routine& routine, const ReadBytes& read);

} // namespace pclens::isa
