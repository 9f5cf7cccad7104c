#pragma once

// What perf says about a run besides its records. A file has it after the data; a pipe has it in records, which may
// come before the attrs or after the mappings that they describe. So it is gathered first and applied later.

#include "core/formats/perf/abi.h"
#include "core/formats/perf/cursor.h"
#include "core/model/instruction_class.h"
#include "core/model/profile.h"

#include <map>
#include <optional>
#include <set>

namespace pclens::perf {

struct EventName {
    std::string name;
    std::optional<uint64_t> id{};
};

struct Group {
    uint32_t leader = 0; ///< An attr's index. The other members follow it.
    uint32_t size = 0;
};

struct Features {
    RunInfo info;
    std::vector<EventName> descriptions;           ///< In the order of the attrs.
    std::map<uint64_t, std::string> namesById;     ///< From EVENT_UPDATE.
    std::map<uint64_t, std::string> namesByConfig; ///< From EVENT_TYPE, which does not say of which PMU.
    std::map<uint64_t, std::string> tracepoints;   ///< "system:name" by config.
    std::map<uint32_t, std::string> pmus;          ///< By attr.type.
    std::map<uint64_t, std::string> tracepointFormats;
    std::vector<Group> groups;
    std::map<std::string, std::string> userBuildIds; ///< By path.
    std::set<std::string> disputedPaths;             ///< Those listed with several build ids, and so with none above.
    std::map<std::string, std::string> kernelBuildIds;
    uint64_t lastSampleTime = 0; ///< 0 if it is not given.
    uint32_t onlineCpus = 0;
    bool stat = false;
    bool directory = false;
};

/// Whether readFeature() has a use for the feature with this number.
[[nodiscard]] bool isWanted(uint64_t feature);

// Each of these returns false if its input is damaged.

bool readFeature(Feature feature, Cursor in, Features& features);
bool readBuildId(uint16_t flags, Cursor body, Features& features);
bool readEventType(Cursor in, Features& features);
bool readEventUpdate(Cursor body, Features& features);

/// X64, AArch64 or Other, for a name as uname -m prints it.
[[nodiscard]] Architecture architectureNamed(std::string_view name);

/// A build id as Module::buildId wants it; "" if it is all zeros.
[[nodiscard]] std::string buildIdText(std::string_view bytes);

} // namespace pclens::perf
