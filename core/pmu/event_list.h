#pragma once

#include "core/model/diagnostics.h"
#include "core/pmu/machine.h"

namespace pclens::pmu {

struct ListedEvent {
    std::string name;
    Message description{};
    /// As perf takes it, or only its code if the PMU's name is unknown; "" if it needs a unit mask.
    std::string encoding{};
    Availability availability = Availability::Unchecked;
    bool isMask = false;    ///< It is a unit mask of the last event before it that is none.
    bool plannable = false; ///< A formula can name it.
};

struct ListedPmu {
    std::string name;
    Message title{};
    std::vector<ListedEvent> events{};
};

/// perf's generic events, then the CPU's own. On this machine's CPU each is tried, if `tryOpening` is set.
[[nodiscard]] std::vector<ListedPmu> listEvents(const Cpu& cpu, bool tryOpening = true);

/// The causes, with their remedies, that keep whole families of the listed events from opening.
[[nodiscard]] Diagnostics whyEventsDoNotOpen(const std::vector<ListedPmu>& pmus);

} // namespace pclens::pmu
