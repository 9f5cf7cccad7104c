#pragma once

#include "core/model/profile.h"

namespace pclens::perf_script {

/// What `perf script --header` says about a run.
class Header {
public:
    /// Takes a line that starts with '#'.
    void add(std::string_view comment);

    [[nodiscard]] const RunInfo& info() const { return info_; }
    /// Without samples, and just as perf.data gives them.
    [[nodiscard]] std::vector<Event> events() const;

private:
    RunInfo info_;
    std::vector<std::string> eventLines_;
};

/// A sampled event, as far as its name tells.
[[nodiscard]] Event eventNamed(const std::string& name, bool periodsAreOne = false);

[[nodiscard]] bool isTimer(const Event& event);

} // namespace pclens::perf_script
