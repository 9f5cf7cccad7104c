#pragma once

#include "core/formats/perf/attr.h"
#include "core/formats/perf/features.h"

namespace pclens::perf {

/// Where an integer lies in a tracepoint's raw data.
struct TraceField {
    uint32_t offset = 0;
    uint32_t size = 0; ///< 4 or 8.

    /// Nothing if the data is too short.
    [[nodiscard]] std::optional<int64_t> read(Cursor raw) const
    {
        raw.skip(offset);
        const int64_t value = size == 4 ? raw.i32() : static_cast<int64_t>(raw.u64());
        return raw.ok() ? std::optional(value) : std::nullopt;
    }
};

/// "system:name" if the attr is a tracepoint that the recording describes, or else "".
[[nodiscard]] std::string_view tracepointName(const Attr& attr, const Features& features);

/// Nothing unless the attr's samples have raw data with such an integer in it.
[[nodiscard]] std::optional<TraceField> findField(const Attr& attr, const Features& features, const char* name);

} // namespace pclens::perf
