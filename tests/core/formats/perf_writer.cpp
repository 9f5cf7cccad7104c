#include "tests/core/formats/perf_writer.h"

#include <zstd.h>

#include <array>
#include <memory>

namespace pclens::test {
namespace {

constexpr size_t attrSize = 128;
constexpr uint64_t firstId = 100;
constexpr uint32_t cpu = 3;
constexpr unsigned buildIdFeature = 2;
constexpr uint64_t formatLost = 16;

std::string padded(std::string text, size_t size)
{
    text.resize(size);
    return text;
}

std::string aligned(const std::string& text)
{
    return padded(text, (text.size() + 8) / 8 * 8);
}

std::string onlyIf(uint64_t condition, const std::string& bytes)
{
    return condition != 0 ? bytes : "";
}

/// One zstd frame that is flushed but never ended, as perf's is.
std::string compressed(const std::string& data)
{
    const std::unique_ptr<ZSTD_CCtx, size_t (*)(ZSTD_CCtx*)> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
    std::string packed(ZSTD_compressBound(data.size()) + 1024, '\0');
    ZSTD_inBuffer input{data.data(), data.size(), 0};
    ZSTD_outBuffer output{packed.data(), packed.size(), 0};
    ZSTD_compressStream2(context.get(), &output, &input, ZSTD_e_flush);
    return packed.substr(0, output.pos);
}

} // namespace

PerfWriter::PerfWriter(PerfLayout layout, std::vector<PerfEvent> events) : layout_(layout), events_(std::move(events))
{
    features_[3] = text("host");
    if (events_.front().name.empty())
        return;
    std::string& descriptions = features_[12] = number(events_.size(), 4) + number(attrSize, 4);
    for (size_t index = 0; index < events_.size(); ++index)
        descriptions += attr(events_[index]) + number(1, 4) + text(events_[index].name) + number(firstId + index);
}

std::string PerfWriter::number(uint64_t value, size_t size) const
{
    std::string bytes(size, '\0');
    for (size_t index = 0; index < size; ++index)
        bytes[layout_.bigEndian ? size - 1 - index : index] = static_cast<char>(value >> (8 * index));
    return bytes;
}

std::string PerfWriter::text(const std::string& value) const
{
    return number(aligned(value).size(), 4) + aligned(value);
}

std::string PerfWriter::record(uint32_t type, uint16_t misc, const std::string& body) const
{
    return number(type, 4) + number(misc, 2) + number(body.size() + 8, 2) + body;
}

std::string PerfWriter::ids(PerfTask task) const
{
    return number(task.pid, 4) + number(task.tid, 4);
}

std::string PerfWriter::idsOf(size_t event) const
{
    return number(firstId + event) + onlyIf(events_[event].twoCpus, number(2 * firstId + event));
}

std::string PerfWriter::attr(const PerfEvent& event) const
{
    std::string flags(8, '\0');
    const auto set = [&](unsigned bit, bool value) {
        const unsigned mask = layout_.bigEndian ? 0x80U >> (bit % 8) : 1U << (bit % 8);
        flags[bit / 8] = static_cast<char>(static_cast<uint8_t>(flags[bit / 8]) | (value ? mask : 0));
    };
    set(1, event.inherit);
    set(5, event.userOnly);
    set(6, event.userOnly);
    set(layout_.bigEndian ? 16 : 15, (event.precision & 1U) != 0);
    set(layout_.bigEndian ? 15 : 16, (event.precision & 2U) != 0);
    set(18, event.sampleIdAll);
    set(27, event.backward);
    set(20, !event.userOnly && event.precision == 0);
    return padded(number(event.type, 4) + number(attrSize, 4) + number(event.config) + number(event.period) +
                      number(event.fields) + number(event.readFormat) + flags + padded("", 24) +
                      number(event.branchType) + padded(number(event.userRegisters), 28) + number(event.maxStack, 2),
                  attrSize);
}

void PerfWriter::sample(const PerfSample& sample)
{
    const PerfEvent& event = events_[sample.event % events_.size()];
    const auto field = [&](uint64_t bit, const std::string& bytes) { return onlyIf(event.fields & bit, bytes); };
    const uint64_t ownId = (sample.secondCpu ? 2 * firstId : firstId) + sample.event;
    const std::string id = number(ownId);

    const std::string times = onlyIf(event.readFormat & PERF_FORMAT_TOTAL_TIME_ENABLED, number(sample.enabled)) +
                              onlyIf(event.readFormat & PERF_FORMAT_TOTAL_TIME_RUNNING, number(sample.running));
    const bool isGroup = (event.readFormat & PERF_FORMAT_GROUP) != 0;
    std::string counters = onlyIf(isGroup, number(sample.counters.size()) + times);
    for (size_t index = 0; index < sample.counters.size(); ++index)
        counters += number(sample.counters[index]) + onlyIf(!isGroup, times) + number(ownId + index) +
                    onlyIf(event.readFormat & formatLost, number(0));
    std::string chain = number(sample.chain.size());
    for (const uint64_t entry : sample.chain)
        chain += number(entry);

    data_ += record(PERF_RECORD_SAMPLE, sample.mode,
                    field(PERF_SAMPLE_IDENTIFIER, id) + field(PERF_SAMPLE_IP, number(sample.ip)) +
                        field(PERF_SAMPLE_TID, ids(sample.task)) + field(PERF_SAMPLE_TIME, number(sample.time)) +
                        field(PERF_SAMPLE_ADDR, number(sample.address)) + field(PERF_SAMPLE_ID, id) +
                        field(PERF_SAMPLE_CPU, ids({cpu, 0})) + field(PERF_SAMPLE_PERIOD, number(sample.period)) +
                        field(PERF_SAMPLE_READ, counters) + field(PERF_SAMPLE_CALLCHAIN, chain) + sample.tail);
}

void PerfWriter::sideBand(uint32_t type, uint16_t misc, const std::string& body, uint64_t time, PerfTask task)
{
    const PerfEvent& event = events_.back();
    const auto field = [&](uint64_t bit, const std::string& bytes) { return onlyIf(event.fields & bit, bytes); };
    const std::string id = number(firstId + events_.size() - 1);
    const std::string trailer = field(PERF_SAMPLE_TID, ids(task)) + field(PERF_SAMPLE_TIME, number(time)) +
                                field(PERF_SAMPLE_ID, id) + field(PERF_SAMPLE_CPU, ids({cpu, 0})) +
                                field(PERF_SAMPLE_IDENTIFIER, id);
    data_ += record(type, misc, body + onlyIf(event.sampleIdAll, trailer));
}

void PerfWriter::map(const PerfMapping& mapping)
{
    const std::string place =
        ids(mapping.task) + number(mapping.start) + number(mapping.length) + number(mapping.offset);
    if (mapping.inode != 0) {
        sideBand(PERF_RECORD_MMAP2, mapping.mode,
                 place + number(0) + number(mapping.inode) + number(mapping.generation) + number(5, 4) + number(2, 4) +
                     aligned(mapping.path),
                 mapping.time, mapping.task);
        return;
    }
    if (mapping.buildId.empty()) {
        sideBand(PERF_RECORD_MMAP, mapping.mode, place + aligned(mapping.path), mapping.time, mapping.task);
        return;
    }
    const std::string identity = padded(number(mapping.buildId.size(), 1), 4) + padded(mapping.buildId, 20);
    sideBand(PERF_RECORD_MMAP2, mapping.mode | PERF_RECORD_MISC_MMAP_BUILD_ID,
             place + identity + number(5, 4) + number(2, 4) + aligned(mapping.path), mapping.time, mapping.task);
}

void PerfWriter::comm(uint64_t time, PerfTask task, const std::string& name, bool exec)
{
    sideBand(PERF_RECORD_COMM, exec ? PERF_RECORD_MISC_COMM_EXEC : 0, ids(task) + aligned(name), time, task);
}

void PerfWriter::fork(uint64_t time, PerfTask child, PerfTask parent)
{
    sideBand(PERF_RECORD_FORK, 0, ids({child.pid, parent.pid}) + ids({child.tid, parent.tid}) + number(time), time,
             parent);
}

void PerfWriter::kernelSymbol(uint64_t time, const std::string& name, uint64_t start, bool removed)
{
    sideBand(PERF_RECORD_KSYMBOL, 0,
             number(start) + number(0x100, 4) + number(1, 2) + number(removed, 2) + aligned(name), time, {});
}

void PerfWriter::words(uint32_t type, uint64_t time, const std::vector<uint64_t>& body, PerfTask task, uint16_t misc)
{
    std::string bytes;
    for (const uint64_t word : body)
        bytes += number(word);
    sideBand(type, misc, bytes, time, task);
}

void PerfWriter::auxTrace(const std::string& payload)
{
    data_ += record(71, 0, padded(number(payload.size()), 40)) + payload;
}

void PerfWriter::buildId(const std::string& path, const std::string& id, uint16_t mode)
{
    const std::string entry =
        record(67, mode | 0x8000U, number(~0U, 4) + padded(id, 20) + padded(number(id.size(), 1), 4) + aligned(path));
    (layout_.pipe ? data_ : features_[buildIdFeature]) += entry;
}

std::string PerfWriter::storedData() const
{
    if (layout_.compression == 0)
        return data_;
    constexpr size_t chunkSize = 61;
    const std::string packed = compressed(data_);
    std::string records;
    for (size_t offset = 0; offset < packed.size(); offset += chunkSize) {
        const std::string chunk = packed.substr(offset, chunkSize);
        records +=
            record(layout_.compression, 0, layout_.compression == 83 ? number(chunk.size()) + aligned(chunk) : chunk);
        records += record(68, 0, ""); // FINISHED_ROUND
    }
    return records;
}

std::string PerfWriter::pipeBytes() const
{
    std::string file = number(16);
    for (const auto& [feature, content] : features_)
        file += record(80, 0, number(feature) + content);
    for (size_t index = 0; index < events_.size(); ++index)
        file += record(64, 0, attr(events_[index]) + idsOf(index));
    return file + storedData();
}

std::string PerfWriter::featureBitmap() const
{
    std::array<uint64_t, 4> words{};
    for (const auto& feature : features_)
        words.at(feature.first / 64) |= uint64_t{1} << (feature.first % 64);
    std::string bitmap;
    for (const uint64_t bits : words)
        bitmap += layout_.narrow ? number(bits, 4) + number(bits >> 32U, 4) : number(bits);
    return bitmap;
}

std::string PerfWriter::bytes(bool finished) const
{
    const std::string magic = layout_.bigEndian ? "2ELIFREP" : "PERFILE2";
    if (layout_.pipe)
        return magic + pipeBytes();

    constexpr size_t headerSize = 104;
    std::string idList;
    std::string attrs;
    for (size_t index = 0; index < events_.size(); ++index) {
        attrs += attr(events_[index]) + number(headerSize + idList.size()) + number(idsOf(index).size());
        idList += idsOf(index);
    }
    const std::string data = storedData();
    const size_t dataOffset = headerSize + idList.size() + attrs.size();
    std::string table;
    std::string contents;
    for (const auto& [feature, content] : features_) {
        table += number(dataOffset + data.size() + 16 * features_.size() + contents.size()) + number(content.size());
        contents += content;
    }
    return magic + number(headerSize) + number(attrSize + 16) + number(headerSize + idList.size()) +
           number(attrs.size()) + number(dataOffset) + number(finished ? data.size() : 0) + number(0) + number(0) +
           featureBitmap() + idList + attrs + data + onlyIf(finished, table + contents);
}

} // namespace pclens::test
