#pragma once

#include "core/formats/perf/attr.h"
#include "core/formats/perf/features.h"

namespace pclens::perf {

/// An Event, as yet without samples, for each attr.
[[nodiscard]] std::vector<Event> describeEvents(const AttrTable& attrs, const Features& features);

} // namespace pclens::perf
