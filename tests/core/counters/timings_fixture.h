#pragma once

#include "core/model/dataset_builder.h"

namespace pclens::test {

struct TimingRow {
    std::string name;
    std::vector<std::optional<double>> cells;
};

/// What a reader makes of a table with these columns and rows.
inline Dataset timingsFrom(std::vector<Event> columns, const std::vector<TimingRow>& rows,
                           const Diagnostics& diagnostics = {})
{
    DatasetBuilder builder;
    Profile& profile = builder.profile();
    profile.holdsTimings = true;
    profile.info.source = "times.csv";
    profile.diagnostics = diagnostics;
    for (Event& column : columns) {
        column.sampled = false;
        profile.events.add(std::move(column));
    }
    for (const TimingRow& row : rows) {
        const StackId stack = builder.stack({}, builder.namedPc(row.name, builder.unknownModule()));
        for (size_t i = 0; i < row.cells.size(); ++i) {
            if (row.cells[i])
                profile.events[EventId(i)].samples.add({*row.cells[i], stack, noTime, builder.unknownThread()});
        }
    }
    return std::move(builder).finish();
}

} // namespace pclens::test
