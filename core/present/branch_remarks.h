#pragma once

#include "core/analysis/branch_flow.h"
#include "core/present/listing.h"

namespace pclens {

/// Says after each instruction that ran what its loop's trips and its block's share are, and how it branched.
void addBranchRemarks(const Dataset& dataset, const std::map<uint64_t, InstructionFlow>& flows,
                      std::span<ListingLine> instructions);

} // namespace pclens
