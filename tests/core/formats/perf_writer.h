#pragma once

// Writes small perf.data files. It takes its numbers from the system's header, not from the reader's.

#include <linux/perf_event.h>

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace pclens::test {

struct PerfLayout {
    bool bigEndian = false;
    bool narrow = false; ///< The recorder's `long` has 32 bits.
    bool pipe = false;
    uint32_t compression = 0; ///< The type of the compressed records, 81 or 83; or 0.
};

struct PerfEvent {
    std::string name{}; ///< Left out of the file if no event has one.
    uint32_t type = PERF_TYPE_HARDWARE;
    uint64_t config = 0;
    uint64_t period = 1000;
    uint64_t fields = PERF_SAMPLE_IDENTIFIER | PERF_SAMPLE_IP | PERF_SAMPLE_TID | PERF_SAMPLE_TIME | PERF_SAMPLE_CPU |
                      PERF_SAMPLE_PERIOD | PERF_SAMPLE_CALLCHAIN;
    uint64_t readFormat = 0;
    unsigned precision = 0;
    bool inherit = false;
    bool userOnly = false;
    bool sampleIdAll = true;
    uint64_t branchType = 0;
    uint64_t userRegisters = 0;
    uint16_t maxStack = 0;
    bool backward = false;
    bool twoCpus = false; ///< It also has the id 200 + n.
};

struct PerfTask {
    uint32_t pid = 10;
    uint32_t tid = pid;
};

struct PerfSample {
    uint64_t time = 1;
    uint64_t ip = 0;
    uint64_t period = 1;
    PerfTask task{};
    uint16_t mode = PERF_RECORD_MISC_USER;
    size_t event = 0;
    std::vector<uint64_t> chain{};
    std::vector<uint64_t> counters{}; ///< Of the events from `event` on.
    std::string tail{};               ///< The fields after the call chain.
    uint64_t enabled = 0;
    uint64_t running = 0;
    bool secondCpu = false;
    uint64_t address = 0; ///< Of data.
};

struct PerfMapping {
    uint64_t time = 0;
    std::string path{};
    uint64_t start = 0;
    uint64_t length = 0x1000;
    uint64_t offset = 0;
    PerfTask task{};
    uint16_t mode = PERF_RECORD_MISC_USER;
    std::string buildId{};
    uint64_t inode = 0;
    uint64_t generation = 0;
};

/// Event number n has the id 100 + n, and every record comes from CPU 3.
class PerfWriter {
public:
    explicit PerfWriter(PerfLayout layout, std::vector<PerfEvent> events = {{}});

    void sample(const PerfSample& sample);
    void map(const PerfMapping& mapping);
    void comm(uint64_t time, PerfTask task, const std::string& name, bool exec = false);
    void fork(uint64_t time, PerfTask child, PerfTask parent);
    void kernelSymbol(uint64_t time, const std::string& name, uint64_t start, bool removed);
    /// A record of the kernel's whose body is 64-bit words.
    void words(uint32_t type, uint64_t time, const std::vector<uint64_t>& body, PerfTask task = {}, uint16_t misc = 0);
    void auxTrace(const std::string& payload);
    void junk(const std::string& bytes) { data_ += bytes; }

    void buildId(const std::string& path, const std::string& id, uint16_t mode = PERF_RECORD_MISC_USER);
    void feature(unsigned number, const std::string& content) { features_[number] = content; }
    [[nodiscard]] std::string text(const std::string& value) const;
    [[nodiscard]] std::string number(uint64_t value, size_t size = 8) const;

    /// Of the records so far, before compression.
    [[nodiscard]] size_t dataSize() const { return data_.size(); }
    /// The records alone, as a file of a folder holds them.
    [[nodiscard]] std::string storedData() const;
    /// As perf leaves the file, or as it stands while perf is running.
    [[nodiscard]] std::string bytes(bool finished = true) const;

private:
    [[nodiscard]] std::string record(uint32_t type, uint16_t misc, const std::string& body) const;
    [[nodiscard]] std::string ids(PerfTask task) const;
    [[nodiscard]] std::string attr(const PerfEvent& event) const;
    [[nodiscard]] std::string idsOf(size_t event) const;
    [[nodiscard]] std::string pipeBytes() const;
    [[nodiscard]] std::string featureBitmap() const;
    void sideBand(uint32_t type, uint16_t misc, const std::string& body, uint64_t time, PerfTask task);

    PerfLayout layout_;
    std::vector<PerfEvent> events_;
    std::string data_;
    std::map<unsigned, std::string> features_;
};

} // namespace pclens::test
