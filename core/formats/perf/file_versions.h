#pragma once

#include "core/formats/perf/survey.h"

namespace pclens::perf {

/// Finds the mappings of files that were replaced during a recording. perf takes a build id from what lies at a path
/// when it finishes, so the id that it lists is not theirs.
class FileVersions {
public:
    /// With `looksAtDisk`, the files at the recorded paths are evidence too.
    FileVersions(const Survey& survey, bool looksAtDisk);

    /// `time` is that of the mapping's record.
    [[nodiscard]] bool isReplaced(const Mmap& mmap, uint64_t time) const;

private:
    using Location = std::pair<std::string, std::pair<uint32_t, uint32_t>>; ///< A path and a device.

    /// What lay at a path in the end.
    struct Last {
        Inode inode{};
        uint64_t since = 0; ///< It was written over in place no earlier than this, on the recording's clock.
        bool onDisk = false;
    };

    void compareWithDisk(const Survey& survey);

    std::map<Location, Last> last_;
};

} // namespace pclens::perf
