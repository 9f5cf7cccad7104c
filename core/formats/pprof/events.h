#pragma once

#include "core/formats/pprof/document.h"
#include "core/model/profile.h"

namespace pclens::pprof {

/// The good samples of a file.
struct SampleTable {
    std::vector<StackId> stacks;
    std::vector<ThreadId> threads;
    std::vector<std::vector<int64_t>> values; ///< For each sample type, one for each sample.
};

/// Adds an event for each sample type. It has a sampling error where the file tells how many samples there were.
void addEvents(const Document& document, const SampleTable& table, Profile& profile);

} // namespace pclens::pprof
