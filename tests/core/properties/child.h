#pragma once

#include <sys/types.h>

#include <functional>
#include <string>

namespace pclens::test {

/// Runs `work` in a child process with 1 GiB of memory, 20 s of processor time and a minute in all, on a thread with a
/// stack of 1 MiB. Returns its result, the text of what it throws, or like "signal 11". `meanwhile` gets its id.
[[nodiscard]] std::string confined(const std::function<std::string()>& work,
                                   const std::function<void(pid_t)>& meanwhile = {});

} // namespace pclens::test
