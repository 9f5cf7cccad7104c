#pragma once

// The side band: the kernel's records that say what a sample's numbers mean.

#include "core/formats/perf/attr.h"
#include "core/formats/perf/record_stream.h"
#include "core/model/profile.h"

#include <variant>

namespace pclens::perf {

/// When a record takes effect: its time if AttrTable::timed(), or else its AttrTable::rankOf().
using Moment = uint64_t;

struct TaskId {
    int32_t pid = -1;
    int32_t tid = -1;

    [[nodiscard]] static TaskId read(Cursor& in) { return {in.i32(), in.i32()}; }
};

/// Tells the files apart that have had one path.
struct Inode {
    uint64_t number = 0;     ///< 0 if it is unknown.
    uint64_t generation = 0; ///< Tells the owners of one number apart; 0 if it is unknown.

    [[nodiscard]] bool mayBe(const Inode& other) const
    {
        return number == other.number && (generation == other.generation || generation == 0 || other.generation == 0);
    }
};

struct Mmap {
    TaskId task{};
    CpuMode mode = CpuMode::Unknown;
    bool executable = true;
    bool hugePages = false;
    uint64_t start = 0;
    uint64_t length = 0;
    uint64_t fileOffset = 0;
    std::string path{};
    std::string buildId{};
    std::pair<uint32_t, uint32_t> device{}; ///< Major and minor.
    Inode inode{};
};

struct Comm {
    TaskId task{};
    bool exec = false;
    std::string name{};
};

struct Fork {
    TaskId child{};
    TaskId parent{};
    bool synthesised = false; ///< The child was there before the recording, and its own mappings follow.
};

struct KernelSymbol {
    uint64_t start = 0;
    uint64_t length = 0;
    bool removed = false;
    std::string name{};
};

struct Lost {
    enum class Cause : uint8_t {
        FullBuffer,
        Hardware,
        Summary, ///< perf's own count at the end of the run, which repeats what FullBuffer records have said.
    };

    Cause cause = Cause::FullBuffer;
    uint64_t count = 0;
};

/// Where and when a record was written, as far as its sample id says.
struct Origin {
    TaskId task{};
    uint64_t time = noTime;
    int32_t cpu = noCpu;
};

struct SideRecord {
    uint64_t number = 0; ///< Among all the file's records.
    Moment moment = number;
    Origin origin{};
    std::variant<Mmap, Comm, Fork, KernelSymbol, Lost> what{};
};

[[nodiscard]] bool isSideBand(RecordType type);

/// From the sample id at the end of any of the kernel's records but a sample.
[[nodiscard]] Origin originOf(const Record& record, const AttrTable& attrs);

/// Decodes the record that is the file's `number`th. Gives nothing if it is damaged.
[[nodiscard]] std::optional<SideRecord> readSideRecord(const Record& record, uint64_t number, const AttrTable& attrs);

/// Puts records that are in file order into the order in which they took effect.
void sortByMoment(std::vector<SideRecord>& records, const AttrTable& attrs);

} // namespace pclens::perf
