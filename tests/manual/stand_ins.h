#pragma once

#include <map>
#include <string>

namespace pclens::test {

/// The content of each input that the manual's commands name. None needs perf or hardware counters: pclens finds a
/// format from the content, so a session from the examples, with its clock copied under the names of hardware events,
/// can go by the name "perf.data".
[[nodiscard]] std::map<std::string, std::string> standIns();

} // namespace pclens::test
