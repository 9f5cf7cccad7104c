#include "core/formats/perf/skim.h"

#include "core/support/parallel.h"

#include <algorithm>
#include <atomic>

namespace pclens::perf {
namespace {

/// Small enough to stay in the processor's cache, and larger than any record.
constexpr size_t largestRead = size_t{128} * 1024;
/// Holds a sample's id.
constexpr size_t sampleStart = 64;
/// Copying a sample of this size, which has a stack dump, takes longer than a system call to step over it.
constexpr size_t largeSample = 4096;
constexpr size_t smallestRead = 256;

struct SkimJob {
    const InputFile& file;
    std::endian order;
    const AttrTable attrs; ///< A copy, because `use` may add to the original.
    size_t blockSize;
    const std::function<void(const Skimmed&)>& use;
    uint64_t end;
    uint64_t taken;
    uint64_t reached = taken; ///< The end of the last run that was used.
    std::atomic<bool> stopped = false;
};

/// Whether `bytes` starts with what look like several records, or like a sample that goes on beyond it.
bool looksLikeRecords(std::string_view bytes, std::endian order)
{
    constexpr uint32_t highestType = 127;
    for (int count = 0; count < 4; ++count) {
        const auto [type, size] = RecordHeader::peek(bytes, order);
        if (static_cast<uint32_t>(type) - 1 >= highestType || size == 0 || size % sizeof(uint64_t) != 0)
            return false;
        if (size + recordHeaderSize > bytes.size())
            return count > 0 || type == RecordType::Sample;
        bytes.remove_prefix(size);
    }
    return true;
}

/// How many whole records from `next` on have the type and the size of the one before it. Stepping by a known size, the
/// processor need not wait for each header.
size_t countAlike(std::string_view bytes, size_t next, size_t size)
{
    const auto typeAndSize = [&](size_t start) {
        return std::pair(load<uint32_t>(&bytes[start], std::endian::native),
                         load<uint16_t>(&bytes[start + 6], std::endian::native));
    };
    size_t count = 0;
    for (size_t start = next; start + size <= bytes.size() && typeAndSize(start) == typeAndSize(next - size);
         start += size)
        ++count;
    return count;
}

class Skimmer {
public:
    explicit Skimmer(SkimJob& job) : job_(job) {}

    bool take()
    {
        if (job_.stopped || job_.taken == job_.end)
            return false;
        from_ = job_.taken;
        until_ = job_.taken += std::min<uint64_t>(job_.blockSize, job_.end - from_);
        return true;
    }

    void work() { walk(guessStart()); }

    void merge()
    {
        if (job_.stopped)
            return;
        if (run_.bytes.offset != job_.reached)
            walk(job_.reached);
        if (run_.recordCount > 0)
            job_.use(run_);
        job_.reached += run_.bytes.size;
        job_.stopped = job_.reached < until_;
    }

private:
    std::string_view fetch(uint64_t offset, size_t size)
    {
        const std::span<char> room = std::span(buffer_).first(std::min<uint64_t>(size, job_.end - offset));
        return {room.data(), job_.file.read(offset, room)};
    }

    uint64_t guessStart()
    {
        for (const size_t size : {largeSample, 3 * largeSample, largestRead}) {
            const std::string_view bytes = fetch(from_, size);
            for (size_t offset = 0; offset < bytes.size(); offset += sizeof(uint64_t)) {
                if (looksLikeRecords(bytes.substr(offset), job_.order))
                    return from_ + offset;
            }
        }
        return from_;
    }

    /// Reads the records from `start` on that begin in this piece.
    void walk(uint64_t start)
    {
        run_ = {.bytes = {start, 0}, .sampleCounts = std::vector<uint64_t>(job_.attrs.size())};
        size_t wanted = smallestRead;
        while (start + run_.bytes.size < until_ && wanted > 0) {
            const uint64_t offset = start + run_.bytes.size;
            const std::string_view bytes = fetch(offset, wanted);
            wanted = walk(bytes, offset);
            if (start + run_.bytes.size == offset && offset + bytes.size() == job_.end)
                return;
        }
    }

    /// Adds to the run as many records as `bytes` shows enough of. Returns how much to read next, or 0 to stop.
    size_t walk(std::string_view bytes, uint64_t offset)
    {
        const std::endian order = job_.order;
        const uint64_t room = job_.end - offset;
        const size_t limit = std::min<uint64_t>(until_ - offset, bytes.size());
        size_t wanted = std::min(bytes.size() * 4, largestRead);
        size_t done = 0;
        uint64_t count = run_.recordCount;
        for (; done < limit && bytes.size() - done >= recordHeaderSize; ++count) {
            const std::string_view rest(bytes.data() + done, bytes.size() - done);
            const RecordHeader header = RecordHeader::peek(rest, order);
            const bool isSample = header.type == RecordType::Sample;
            if (!header.isPlain() || header.size > room - done) {
                wanted = 0;
                break;
            }
            if (header.size > rest.size() && (!isSample || rest.size() < sampleStart))
                break;
            const std::string_view record = rest.substr(0, header.size);
            if (!isSample) {
                run_.others.append(record);
                run_.places.push_back({offset + done, count});
            } else if (const AttrId attr = job_.attrs.ofSample({record.substr(recordHeaderSize), order})) {
                ++run_.sampleCounts[attr.index()];
            }
            if (isSample && header.size >= largeSample)
                wanted = smallestRead;
            done += header.size;
            if (isSample && job_.attrs.size() == 1) {
                const size_t alike = countAlike(bytes.substr(0, limit), done, header.size);
                run_.sampleCounts.front() += job_.attrs.ofSample({}) ? alike : 0;
                count += alike;
                done += alike * header.size;
            }
        }
        run_.recordCount = count;
        run_.bytes.size += done;
        return wanted;
    }

    SkimJob& job_;
    std::vector<char> buffer_ = std::vector<char>(largestRead);
    uint64_t from_ = 0;
    uint64_t until_ = 0;
    Skimmed run_;
};

} // namespace

uint64_t skim(const InputFile& file, Section data, std::endian order, const AttrTable& attrs, size_t blockSize,
              const std::function<void(const Skimmed&)>& use)
{
    SkimJob job{file, order, attrs, blockSize, use, data.offset + data.size, data.offset};
    runWorkers<Skimmer>(data.size / blockSize, job);
    return job.reached;
}

} // namespace pclens::perf
