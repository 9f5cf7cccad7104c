#pragma once

#include "core/formats/timing_table/layout.h"
#include "core/formats/timing_table/timings_builder.h"

namespace pclens::timing_table {

/// Adds the values of all the file's rows to `builder`, with diagnostics for what is no row or no value.
void readRows(const InputFile& file, const ReadOptions& options, Layout layout, TimingsBuilder& builder,
              Progress& progress);

} // namespace pclens::timing_table
