#pragma once

#include "core/formats/perf/attr.h"
#include "core/formats/perf/features.h"

namespace pclens::perf {

/// An Event, as yet without samples, for each attr.
[[nodiscard]] std::vector<Event> describeEvents(const AttrTable& attrs, const Features& features);

/// Whether it is a software event, a tracepoint, a probe or a breakpoint, which needs none of the processor's counters.
[[nodiscard]] bool isCountedByKernel(const Attr& attr, const Features& features);

/// Whether `name` is that of the event of perf record --off-cpu.
[[nodiscard]] bool isOffCpuTime(std::string_view name);

} // namespace pclens::perf
