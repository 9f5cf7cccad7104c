#pragma once

// What a picture says under its title, so that it can be read without the program.

#include "core/model/code_map.h"
#include "core/query/query.h"

namespace pclens {

/// The parts that are not empty, on one line.
[[nodiscard]] Message dotted(std::vector<Message> parts);
/// The file, the processor and the command.
[[nodiscard]] Message runSubtitle(const Profile& profile);
/// Which samples count, and where their cost goes.
[[nodiscard]] Message filterSubtitle(const Profile& profile, const Scope& scope);
/// A line for each of the first warnings, without notes and minor ones.
[[nodiscard]] std::vector<Message> warningSubtitles(const std::vector<Diagnostic>& diagnostics);
/// A line for the run, one for the filters, and the warnings of the dataset and of the query.
[[nodiscard]] std::vector<Message> usualSubtitles(const Dataset& dataset, const Scope& scope,
                                                  const Diagnostics& ofQuery);

} // namespace pclens
