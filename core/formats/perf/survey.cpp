#include "core/formats/perf/survey.h"

#include "core/formats/perf/folder.h"
#include "core/formats/perf/problems.h"
#include "core/formats/perf/sample.h"
#include "core/formats/perf/skim.h"

#include <utility>

namespace pclens::perf {
namespace {

constexpr uint64_t sectionSize = 16;

/// Types count up from 1, and Android's and OpenHarmony's recorders have ranges of their own. Any other type is not a
/// record from the future but bytes that were never a record.
bool isPlausible(RecordType type)
{
    const auto number = static_cast<uint32_t>(type);
    return (number > 0 && number <= 0xFFFF) || number == 0x7FFF'FFFF;
}

class Surveyor {
public:
    Surveyor(const InputFile& file, const FileHeader& header) : file_(file), header_(header) {}

    Survey run(size_t blockSize, Progress& progress) &&
    {
        if (!header_.pipe) {
            readAttrs();
            readEventTypes();
        }
        const std::optional<uint64_t> cut = readRecords({&file_, header_}, blockSize, progress);
        if (survey_.attrs.size() == 0)
            throw Error(PCLENS_TEXT("%1 describes no event up to byte %2: it is cut short or damaged."),
                        {file_.name(), std::to_string(cut.value_or(file_.size()))});

        if (header_.unfinished)
            survey_.diagnostics.add(problem::killed);
        else if (header_.data.liesIn(file_))
            readFeatures();
        if (cut)
            survey_.diagnostics.add(problem::cut, {std::to_string(*cut)});
        survey_.features.directory |= header_.features[static_cast<size_t>(Feature::Directory)];
        if (survey_.features.directory)
            readFolder(blockSize, progress);
        sortByMoment(survey_.sideBand, survey_.attrs);
        return std::move(survey_);
    }

private:
    [[nodiscard]] std::string load(Section section) const { return file_.read(section.offset, section.size); }
    [[nodiscard]] Cursor cursor(std::string_view bytes) const { return {bytes, header_.order}; }

    void addAttr(Cursor attr, Cursor ids)
    {
        if (!survey_.attrs.add(readAttr(attr), ids))
            throw Error(PCLENS_TEXT("%1 is damaged: it claims more than %2 events."),
                        {file_.name(), std::to_string(survey_.attrs.size())});
        survey_.sampleCounts.push_back(0);
    }

    void readAttrs()
    {
        // Each id stands for a descriptor that perf had open, so eight million are more than enough.
        uint64_t roomForIds = std::min(file_.size(), uint64_t{64} << 20U);
        for (uint64_t done = 0; done < header_.attrs.size; done += header_.attrSize) {
            const uint64_t offset = header_.attrs.offset + done;
            const std::string entry = load({offset, header_.attrSize});
            Cursor in = cursor(entry);
            const Cursor attr = in.take(header_.attrSize - sectionSize);
            const Section ids = Section::read(in);
            if (!ids.liesIn(file_) || ids.size > roomForIds)
                throw Error(PCLENS_TEXT("%1 is cut short or damaged: the event at byte %2 has ids outside the file."),
                            {file_.name(), std::to_string(offset)});
            roomForIds -= ids.size;
            addAttr(attr, cursor(load(ids)));
        }
    }

    void readEventTypes()
    {
        constexpr uint64_t entrySize = 8 + 64;
        if (!header_.eventTypes.liesIn(file_) || header_.eventTypes.size > entrySize * survey_.attrs.size())
            return;
        const std::string entries = load(header_.eventTypes);
        for (Cursor in = cursor(entries); in.size() >= entrySize;)
            readEventType(in.take(entrySize), survey_.features);
    }

    /// After the data comes a section for each bit of the header's bitmap.
    void readFeatures()
    {
        const uint64_t tableOffset = header_.data.offset + header_.data.size;
        const std::string table = load({tableOffset, header_.features.count() * sectionSize});
        Cursor in = cursor(table);
        for (size_t feature = 0; feature < header_.features.size(); ++feature) {
            if (!header_.features[feature])
                continue;
            const Section section = Section::read(in);
            if (!in.ok() || !section.liesIn(file_))
                damagedFeature(file_.size());
            else if (isWanted(feature) &&
                     !readFeature(static_cast<Feature>(feature), cursor(load(section)), survey_.features))
                damagedFeature(section.offset);
        }
    }

    void damagedFeature(uint64_t offset) { addOnce(problem::damagedFeatures, {std::to_string(offset)}); }

    void addOnce(const DiagnosticKind& kind, std::vector<std::string> arguments = {})
    {
        if (survey_.diagnostics.find(kind.id) == nullptr)
            survey_.diagnostics.add(kind, std::move(arguments));
    }

    void readFolder(size_t blockSize, Progress& progress)
    {
        for (const std::string& path : filesBeside(file_.name(), survey_.diagnostics)) {
            const InputFile& file = survey_.folderFiles.emplace_back(path, progress);
            const Part part{&file, {.order = header_.order, .data = {0, file.size()}}};
            if (const std::optional<uint64_t> cut = readRecords(part, blockSize, progress))
                survey_.diagnostics.add(problem::cutPart, {std::to_string(*cut), file.name()});
        }
    }

    /// Returns the offset at which they are cut or damaged, if they are.
    std::optional<uint64_t> readRecords(const Part& part, size_t blockSize, Progress& progress)
    {
        const InputFile& file = *part.file;
        part_ = survey_.parts.size();
        survey_.parts.push_back(part);
        RecordStream stream(file, part.header, blockSize, progress);
        bool skimmed = false;
        while (const std::optional<Block> block = stream.next()) {
            // By the first sample, a pipe has told of its events and compression has shown itself.
            if (!add(*block) || survey_.compressed || std::exchange(skimmed, true))
                continue;
            stream.skipTo(
                skim(file, stream.remaining(), header_.order, survey_.attrs, blockSize, [&](const Skimmed& run) {
                    progress.advance(static_cast<double>(run.bytes.offset) / static_cast<double>(file.size()));
                    add(run);
                }));
        }
        return stream.damage();
    }

    /// Returns whether the block has samples.
    bool add(const Block& block)
    {
        survey_.compressed = survey_.compressed || block.decompressed;
        if (!survey_.compressed)
            survey_.blocks.push_back({part_, {block.offset, block.records.size()}, recordCount_});
        bool hasSamples = false;
        block.forEach([&](const Record& record) {
            ++recordCount_;
            if (record.type != RecordType::Sample) {
                addOther(record, recordCount_, block.offsetOf(record), block.payload);
            } else if (const AttrId attr = survey_.attrs.ofSample(record.body)) {
                ++survey_.sampleCounts[attr.index()];
                hasSamples = true;
            }
        });
        return hasSamples;
    }

    void add(const Skimmed& run)
    {
        survey_.blocks.push_back({part_, run.bytes, recordCount_});
        auto place = run.places.begin();
        Block{run.others, header_.order}.forEach([&](const Record& record) {
            addOther(record, recordCount_ + place->index + 1, place->offset, {});
            ++place;
        });
        for (size_t index = 0; index < run.sampleCounts.size(); ++index)
            survey_.sampleCounts[index] += run.sampleCounts[index];
        recordCount_ += run.recordCount;
    }

    void addOther(const Record& record, uint64_t number, uint64_t offset, Section payload)
    {
        if (!readOther(record, number, offset, payload))
            survey_.damage.add(FilePlace{part_, offset});
    }

    /// Returns false if the record is damaged.
    bool readOther(Record record, uint64_t number, uint64_t offset, Section payload)
    {
        if (isSideBand(record.type)) {
            std::optional<SideRecord> side = readSideRecord(record, number, survey_.attrs);
            if (!side)
                return false;
            survey_.sideBand.push_back(std::move(*side));
            return true;
        }

        Features& features = survey_.features;
        Cursor& body = record.body;
        switch (record.type) {
        case RecordType::Attr: return readAttrRecord(body);
        case RecordType::EventType: return readEventType(body, features);
        case RecordType::EventUpdate: return readEventUpdate(body, features);
        case RecordType::BuildId: return readBuildId(record.misc, body, features);
        case RecordType::Throttle:
        case RecordType::Unthrottle:
            survey_.throttles.push_back({body.u64(), body.u64(), body.u64(), record.type == RecordType::Unthrottle});
            break;
        case RecordType::Read: return readFinalTimes(record);
        case RecordType::IdIndex: return readIdIndex(body);
        case RecordType::Switch:
        case RecordType::SwitchCpuWide: survey_.hasSwitches = true; break;
        case RecordType::AuxTrace: addOnce(problem::auxTrace); break;
        case RecordType::DeferredCallChain: addOnce(problem::deferredChains); break;
        case RecordType::TracingData:
            if (!readFeature(Feature::TracingData, cursor(load(payload)), features))
                damagedFeature(payload.offset);
            break;
        case RecordType::Feature:
            if (const uint64_t feature = body.u64();
                isWanted(feature) && !readFeature(static_cast<Feature>(feature), body, features))
                damagedFeature(offset);
            break;
        default: return isPlausible(record.type);
        }
        return true;
    }

    bool readAttrRecord(Cursor body)
    {
        constexpr uint32_t firstAttrSize = 64;
        Cursor start = body;
        start.skip(4);
        const Cursor attr = body.take(std::max(start.u32(), firstAttrSize));
        if (body.ok())
            addAttr(attr, body);
        return body.ok();
    }

    bool readFinalTimes(Record record)
    {
        if (survey_.attrs.size() == 0)
            return false;
        const Attr* own = survey_.attrs.ofTrailer(record.body);
        const Attr& attr = own != nullptr ? *own : survey_.attrs[0];
        const TaskId task = TaskId::read(record.body);
        Cursor counters = takeCounters(record.body, attr);
        const std::optional<CounterTimes> times = readTimes(counters, attr);
        while (times && !counters.empty()) {
            if (const std::optional<uint64_t> id = readCounter(counters, attr).id)
                survey_.finalTimes[{*id, task.tid}] = *times;
        }
        return record.body.ok();
    }

    bool readIdIndex(Cursor body)
    {
        constexpr uint64_t entrySize = 32;
        for (Cursor entries = body.take(body.u64(), entrySize); !entries.empty();) {
            const uint64_t id = entries.u64();
            entries.skip(16); // its buffer and its CPU
            survey_.followsThread[id] = static_cast<int32_t>(entries.u64()) != -1;
        }
        return body.ok();
    }

    const InputFile& file_;
    const FileHeader& header_;
    Survey survey_;
    size_t part_ = 0;
    uint64_t recordCount_ = 0;
};

} // namespace

Survey survey(const InputFile& file, const FileHeader& header, size_t blockSize, Progress& progress)
{
    return Surveyor(file, header).run(blockSize, progress);
}

} // namespace pclens::perf
