#pragma once

// Events, ratio sets, plans and recordings in print. `format` is "text", "json" or "csv". Text is fitted
// to `width`, as in TextLayout.

#include "core/pmu/event_list.h"
#include "core/record/recording.h"

namespace pclens {

[[nodiscard]] std::string eventListing(const pmu::Cpu& cpu, const std::vector<pmu::ListedPmu>& pmus,
                                       const Diagnostics& diagnostics, std::string_view format, size_t width = 0);
[[nodiscard]] std::string ratioListing(const std::vector<RatioSet>& sets, const Diagnostics& diagnostics,
                                       std::string_view format, size_t width = 0);
[[nodiscard]] std::string planListing(const Plan& plan, std::string_view format, size_t width = 0);
[[nodiscard]] std::string recordingListing(const Recording& recording, const std::string& path,
                                           std::string_view format);

} // namespace pclens
