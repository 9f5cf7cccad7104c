#include "core/formats/perf/file_versions.h"

#include "core/support/input_file.h"

#include <fcntl.h>
#include <linux/fs.h>
#include <sys/ioctl.h>
#include <sys/stat.h>

#include <algorithm>

namespace pclens::perf {
namespace {

/// Times are in nanoseconds since 1970.
struct OnDisk {
    std::pair<uint32_t, uint32_t> device{};
    Inode inode{};
    std::optional<uint64_t> born{};
    uint64_t written = 0;
    uint64_t changed = 0; ///< Also by being renamed.
};

uint64_t nanoseconds(const statx_timestamp& time)
{
    return static_cast<uint64_t>(time.tv_sec) * 1'000'000'000 + time.tv_nsec;
}

std::optional<OnDisk> lookAt(const std::string& path)
{
    const FileDescriptor file = openRegularFile(path);
    struct statx status{};
    if (!file || ::statx(file.get(), "", AT_EMPTY_PATH, STATX_BASIC_STATS | STATX_BTIME, &status) != 0)
        return std::nullopt;
    long generation = 0;
    if (::ioctl(file.get(), FS_IOC_GETVERSION, &generation) != 0)
        generation = 0;
    return OnDisk{{status.stx_dev_major, status.stx_dev_minor},
                  {status.stx_ino, static_cast<uint32_t>(generation)},
                  (status.stx_mask & STATX_BTIME) != 0 ? std::optional(nanoseconds(status.stx_btime)) : std::nullopt,
                  nanoseconds(status.stx_mtime),
                  nanoseconds(status.stx_ctime)};
}

const Mmap* codeFileOf(const SideRecord& record)
{
    const auto* mmap = std::get_if<Mmap>(&record.what);
    return mmap != nullptr && mmap->executable && mmap->inode.number != 0 && mmap->path.starts_with('/') ? mmap
                                                                                                         : nullptr;
}

uint64_t lastTimeOf(const Survey& survey)
{
    const uint64_t ofSamples = survey.features.lastSampleTime < firstFakeTime ? survey.features.lastSampleTime : 0;
    return survey.attrs.timed() && !survey.sideBand.empty() ? std::max(ofSamples, survey.sideBand.back().moment) : 0;
}

} // namespace

FileVersions::FileVersions(const Survey& survey, bool looksAtDisk)
{
    for (const SideRecord& record : survey.sideBand) {
        if (const Mmap* mmap = codeFileOf(record))
            last_[{mmap->path, mmap->device}].inode = mmap->inode;
    }
    if (looksAtDisk)
        compareWithDisk(survey);
    for (auto& [location, last] : last_) {
        if (!last.onDisk && survey.features.disputedPaths.contains(location.first))
            last.inode = {};
    }
}

/// The recording's own file was born as it began and last written as it ended. A copy shows no such span, and so
/// nothing seems to have changed during it.
void FileVersions::compareWithDisk(const Survey& survey)
{
    const std::optional<OnDisk> recording = lookAt(survey.parts.front().file->name());
    if (!recording || !recording->born)
        return;
    const auto isDuring = [&](uint64_t time) { return *recording->born < time && time <= recording->written; };
    const uint64_t lastTime = lastTimeOf(survey);
    for (auto& [location, last] : last_) {
        const std::optional<OnDisk> file = lookAt(location.first);
        if (!file || file->device != location.second)
            continue;
        last.onDisk = file->inode.mayBe(last.inode);
        if (!last.onDisk && isDuring(file->changed))
            last.inode = file->inode;
        // perf finished no earlier than its last record.
        if (isDuring(file->written))
            last.since = lastTime - std::min(lastTime, recording->written - file->written);
    }
}

bool FileVersions::isReplaced(const Mmap& mmap, uint64_t time) const
{
    const auto last = last_.find({mmap.path, mmap.device});
    if (last == last_.end() || mmap.inode.number == 0)
        return false;
    return !mmap.inode.mayBe(last->second.inode) || (time == noTime ? 0 : time) < last->second.since;
}

} // namespace pclens::perf
