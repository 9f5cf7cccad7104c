#include "core/code/classify.h"
#include "core/formats/unwrap.h"
#include "core/session/checksum.h"
#include "core/session/database.h"
#include "core/session/packing.h"
#include "core/session/settings.h"
#include "core/session/vocabulary.h"
#include "core/support/parallel.h"
#include "core/support/text.h"
#include "core/support/wording.h"

#include <atomic>
#include <bit>
#include <cmath>
#include <functional>

namespace pclens {
namespace {

using namespace session;

// Where SQLite keeps these in its 100-byte header.
constexpr size_t versionOffset = 60;
constexpr size_t applicationIdOffset = 68;
constexpr size_t maxRoutineSize = size_t{1} << 26U;

int64_t headerField(std::string_view head, size_t offset)
{
    int64_t value = 0;
    for (const char byte : head.substr(offset, 4))
        value = value * 256 + static_cast<unsigned char>(byte);
    return value;
}

template <class Value>
Value restored(uint64_t value)
{
    if constexpr (std::is_same_v<Value, double>)
        return std::bit_cast<double>(value);
    else
        return static_cast<Value>(value);
}

template <class Value>
Column<Value> restoredColumn(Column<uint64_t> stored)
{
    if constexpr (std::is_same_v<Value, uint64_t>) {
        return stored;
    } else {
        if (stored.isConstant())
            return {stored.size(), restored<Value>(stored[0])};
        std::vector<Value> values(stored.size());
        std::ranges::transform(stored.values(), values.begin(), [](uint64_t value) { return restored<Value>(value); });
        return Column(std::move(values));
    }
}

void require(bool holds, std::string_view list)
{
    if (!holds)
        throw Error(PCLENS_TEXT("the list '%1' is incomplete"), {std::string(list)});
}

/// No reader makes values past these, and sums over them, or over their squares, would overflow.
void checkMagnitudes(const Profile& profile)
{
    constexpr double largestWeight = 1e140;
    bool sound = true;
    double count = 0;
    for (const Event& event : profile.events) {
        const Samples& samples = event.samples;
        sound = sound && std::abs(event.maxPeriod) <= largestWeight;
        samples.weight.forEachDistinct([&](double weight) { sound = sound && std::abs(weight) <= largestWeight; });
        event.running.forEachDistinct([&](double share) { sound = sound && share >= 0 && share <= 1; });
        const auto entriesEach = static_cast<double>(samples.count.isConstant() ? samples.size() : 1);
        samples.count.forEachDistinct([&](uint64_t each) { count += static_cast<double>(each) * entriesEach; });
    }
    if (!sound || count > 0x1p63)
        throw Error(PCLENS_TEXT("a sample's weight, count or share of time is out of range"));
}

/// A piece of a few bytes can stand for a million values, so what a session unpacks to is limited as for any
/// compressed file. Several threads may spend at once.
class Allowance {
public:
    explicit Allowance(uint64_t fileSize) : limit_(largestUnpacked(fileSize)) {}

    void spend(uint64_t bytes)
    {
        if (bytes > limit_ || spent_.fetch_add(bytes) + bytes > limit_)
            throw Error(PCLENS_TEXT("it unpacks to more than %1 MiB, too much for its size"),
                        {std::to_string(limit_ >> 20U)});
    }

private:
    uint64_t limit_;
    std::atomic<uint64_t> spent_ = 0;
};

class Reader {
public:
    /// `image` must outlive it.
    Reader(std::string& image, Allowance& allowance, Progress& progress)
        : version_(headerField(image, versionOffset)), database_(Database::view(image)), allowance_(allowance),
          progress_(progress)
    {
    }

    Session read(bool classify)
    {
        // The dataset may be one of the compared runs too.
        const bool hasRuns = version_ >= 2 && database_.prepare("SELECT id FROM compared_run").next();
        Session session{readDataset(classify || hasRuns), readWorkspace()};
        session.sources = session.dataset.code->sources;
        if (hasRuns)
            session.runs = readComparedRuns(session.dataset);
        return session;
    }

private:
    Dataset readDataset(bool classify)
    {
        readRun();
        readTasks();
        readCounters();
        readNames();
        if (version_ >= 2)
            readSideTables();
        if (version_ >= 3)
            readTraitsAndPlaces();
        readRoutines();
        if (version_ >= 4)
            readJumpsAndWatchedTimes();
        readLists();
        readDiagnostics();
        code_.sources = readSources();
        for (const std::string& fault : {findFault(profile_), findFault(code_, profile_)}) {
            if (!fault.empty())
                throw Error(fault);
        }
        checkMagnitudes(profile_);
        for (Event& event : profile_.events)
            event.lasts = event.lasts || (version_ < 4 && event.computed && event.name == "off-cpu");
        summarise(profile_);
        if (classify)
            isa::classifyLocations(profile_, code_, progress_);
        return {std::make_shared<Profile>(std::move(profile_)), std::make_shared<CodeMap>(std::move(code_))};
    }

    std::vector<LabelledRun> readComparedRuns(const Dataset& own)
    {
        std::vector<LabelledRun> runs;
        forEachEntry("compared_run", "label", [&](const Statement& row) { runs.push_back({row.text(0), own}); });
        if (version_ >= 4)
            readWorkAndUsage(runs);
        Statement pieces = database_.prepare("SELECT data FROM compared_piece WHERE run = ? ORDER BY rowid");
        for (size_t id = 0; id < runs.size(); ++id) {
            std::string image;
            for (pieces.start(id); pieces.next();)
                image += pieces.bytes(0);
            if (image.empty())
                continue;
            require(isSession(image), "compared_run");
            runs[id].dataset = Reader(image, allowance_, progress_).readDataset(true);
        }
        return runs;
    }

    void readWorkAndUsage(std::vector<LabelledRun>& runs)
    {
        const auto runOf = [&](const Statement& row) -> LabelledRun& {
            require(static_cast<size_t>(row.integer(0)) < runs.size(), "compared_run");
            return runs[static_cast<size_t>(row.integer(0))];
        };
        const auto amount = [](const Statement& row, int column) {
            require(row.real(column) >= 0 && row.real(column) <= 1e100, "compared_run");
            return row.real(column);
        };
        forEachRow("SELECT run, work FROM compared_work",
                   [&](const Statement& row) { runOf(row).work = amount(row, 1); });
        forEachRow("SELECT run, wall_time, cpu_time, memory FROM compared_usage", [&](const Statement& row) {
            runOf(row).usage = Usage{amount(row, 1), amount(row, 2), amount(row, 3)};
        });
    }

    void forEachRow(const std::string& sql, const std::function<void(const Statement&)>& take)
    {
        for (Statement rows = database_.prepare(sql); rows.next();) {
            progress_.throwIfCancelled();
            take(rows);
        }
    }

    /// The id comes after `columns`, and is checked here.
    void forEachEntry(const std::string& table, const std::string& columns,
                      const std::function<void(const Statement&)>& take)
    {
        const auto idColumn = static_cast<int>(split(columns, ',').size());
        int64_t expected = 0;
        forEachRow("SELECT " + columns + ", id FROM " + table + " ORDER BY id", [&](const Statement& row) {
            require(row.integer(idColumn) == expected++, table);
            take(row);
        });
    }

    void readRun()
    {
        forEachRow("SELECT key, value FROM run",
                   [&](const Statement& row) { profile_.info.*valueOf(runFields, row.bytes(0)) = row.text(1); });
        forEachEntry(
            "event",
            "name, unit, generic_name, encoding, modes, counter_group, sampled, has_skid, computed, period, samples",
            [&](const Statement& row) {
                profile_.events.add({row.text(0), row.text(1), row.text(2), row.text(3), row.text(4),
                                     row.smallInteger(5), row.integer(6) != 0, row.integer(7) != 0, row.integer(8) != 0,
                                     row.real(9), row.real(9)});
                allowance_.spend(static_cast<uint64_t>(row.integer(10)));
                sampleCounts_.add(static_cast<size_t>(row.integer(10)));
            });
    }

    void readTasks()
    {
        forEachEntry("process", "pid, name",
                     [&](const Statement& row) { profile_.processes.add({row.smallInteger(0), row.text(1)}); });
        forEachEntry("thread", "tid, name, process", [&](const Statement& row) {
            profile_.threads.add({row.smallInteger(0), row.text(1), row.id<ProcessId>(2)});
        });
        forEachRow("SELECT time, count, thread, cpu FROM loss ORDER BY rowid", [&](const Statement& row) {
            profile_.losses.push_back({static_cast<uint64_t>(row.integer(0, -1)), static_cast<uint64_t>(row.integer(1)),
                                       row.id<ThreadId>(2), row.smallInteger(3)});
        });
    }

    void readCounters()
    {
        forEachEntry("counter_interval", "start_time, end_time, whole_run, command", [&](const Statement& row) {
            profile_.intervals.push_back({static_cast<uint64_t>(row.integer(0)), static_cast<uint64_t>(row.integer(1)),
                                          row.integer(2) != 0, row.text(3)});
        });
        forEachRow("SELECT event, thread, cpu FROM counter_place ORDER BY rowid", [&](const Statement& row) {
            entryOf(row, profile_.events, "event").places.push_back({row.id<ThreadId>(1), row.smallInteger(2)});
        });
    }

    void readNames()
    {
        forEachEntry("module", "name, kind, path, build_id, binary_path, binary_modified", [&](const Statement& row) {
            profile_.modules.add({row.text(0), valueOf(moduleKinds, row.bytes(1)), row.text(2), row.text(3)});
            code_.binaries.add({row.text(4), row.integer(5)});
        });
        forEachEntry("source_file", "path", [&](const Statement& row) { code_.files.add(row.text(0)); });
        forEachEntry("function", "name, module, start_address, end_address", [&](const Statement& row) {
            code_.functions.add({row.text(0), row.id<ModuleId>(1), static_cast<uint64_t>(row.integer(2)),
                                 static_cast<uint64_t>(row.integer(3))});
        });
    }

    /// The entry of `table` that the row's first column names.
    template <class Id, class Entry>
    static Entry& entryOf(const Statement& row, IdVector<Id, Entry>& table, std::string_view list)
    {
        require(table.contains(row.id<Id>(0)), list);
        return table[row.id<Id>(0)];
    }

    void readSideTables()
    {
        forEachRow("SELECT name FROM trait",
                   [&](const Statement& row) { profile_.*valueOf(traits, row.bytes(0)) = true; });
        forEachEntry("origin", "name", [&](const Statement& row) { profile_.origins.add(row.text(0)); });
        forEachRow("SELECT process, origin FROM process_origin", [&](const Statement& row) {
            entryOf(row, profile_.processes, "process").origin = row.id<OriginId>(1);
        });
        forEachRow("SELECT thread, label FROM thread_label ORDER BY rowid", [&](const Statement& row) {
            entryOf(row, profile_.threads, "thread").labels.push_back(row.text(1));
        });
        forEachRow("SELECT function, identity FROM function_identity",
                   [&](const Statement& row) { entryOf(row, code_.functions, "function").identity = row.text(1); });
    }

    void readTraitsAndPlaces()
    {
        forEachRow("SELECT event, name FROM event_trait", [&](const Statement& row) {
            entryOf(row, profile_.events, "event").*valueOf(eventTraits, row.bytes(1)) = true;
        });
        forEachRow("SELECT event FROM default_event",
                   [&](const Statement& row) { profile_.defaultEvent = row.id<EventId>(0); });
        forEachRow("SELECT function, file, line FROM function_place", [&](const Statement& row) {
            Function& function = entryOf(row, code_.functions, "function");
            function.file = row.text(1);
            function.line = static_cast<uint32_t>(row.integer(2));
        });
    }

    void readRoutines()
    {
        forEachRow(
            "SELECT module, address, architecture, whole, bytes, line_offsets, line_frames FROM routine ORDER BY rowid",
            [&](const Statement& row) {
                const std::string bytes = decompress(row.bytes(4), maxRoutineSize);
                allowance_.spend(bytes.size());
                Routine routine{row.id<ModuleId>(0),
                                static_cast<uint64_t>(row.integer(1)),
                                valueOf(architectures, row.bytes(2)),
                                row.integer(3) != 0,
                                {bytes.begin(), bytes.end()}};
                const std::vector<uint64_t> offsets = unpack(row.bytes(5));
                const std::vector<uint64_t> frames = unpack(row.bytes(6));
                require(offsets.size() == frames.size(), "routine");
                allowance_.spend(offsets.size() * sizeof(LineRun));
                for (size_t i = 0; i < offsets.size(); ++i)
                    routine.lines.push_back({static_cast<uint32_t>(offsets[i]), FrameId(frames[i])});
                code_.routines.push_back(std::move(routine));
            });
    }

    void readJumpsAndWatchedTimes()
    {
        const auto number = [](const Statement& row, int column) { return static_cast<uint64_t>(row.integer(column)); };
        forEachRow("SELECT routine, from_address, to_address FROM table_jump ORDER BY rowid",
                   [&](const Statement& row) {
                       require(number(row, 0) < code_.routines.size(), "routine");
                       code_.routines[number(row, 0)].tableJumps.push_back({number(row, 1), number(row, 2)});
                   });
        forEachRow("SELECT thread, start_time, end_time FROM watched_time ORDER BY rowid", [&](const Statement& row) {
            profile_.watched.push_back({row.id<ThreadId>(0), number(row, 1), number(row, 2)});
        });
    }

    std::vector<std::string> piecesOf(std::string_view list, std::string_view name)
    {
        std::vector<std::string> pieces;
        Statement& rows =
            pieces_ ? *pieces_
                    : pieces_.emplace(database_.prepare(
                          "SELECT piece, data FROM packed_column WHERE list = ? AND name = ? ORDER BY piece"));
        for (rows.start(list, name); rows.next();) {
            require(rows.integer(0) == std::ssize(pieces), list);
            pieces.push_back(rows.text(1));
        }
        return pieces;
    }

    /// The first field that is read decides how long the list is.
    template <class Id, class Entry, class Field>
    void readField(std::string_view list, std::string_view name, IdVector<Id, Entry>& table, Field Entry::* field)
    {
        const size_t known = table.size();
        const std::vector<std::string> pieces = piecesOf(list, name);
        // All pieces but the last are full. A table that grows holds its old entries beside their copies.
        if (known == 0 && !pieces.empty())
            allowance_.spend(2 * ((pieces.size() - 1) * pieceSize + unpackColumn(pieces.back()).size()) *
                             sizeof(Entry));
        size_t count = 0;
        for (const std::string& piece : pieces) {
            progress_.throwIfCancelled();
            const std::vector<uint64_t> values = unpack(piece);
            require(known == 0 || count + values.size() <= known, list);
            table.resize(std::max(table.size(), count + values.size()));
            for (const uint64_t value : values)
                table[Id(count++)].*field = restored<Field>(value);
        }
        require(known == 0 || known == count, list);
    }

    template <class Value>
    std::function<void()> columnJob(EventId event, std::string_view name, Column<Value>& column)
    {
        const std::string list = "sample " + std::to_string(event.index());
        return [this, &column, list, count = sampleCounts_[event], pieces = piecesOf(list, name)] {
            require((count + pieceSize - 1) / pieceSize == pieces.size(), list);
            column.reserve(count);
            for (const std::string& piece : pieces) {
                progress_.throwIfCancelled();
                const Column<Value> part = restoredColumn<Value>(unpackColumn(piece));
                if (column.isConstant() && (!part.isConstant() || (column.size() > 0 && part[0] != column[0])))
                    allowance_.spend(count * sizeof(Value));
                column.append(part);
            }
            require(column.size() == count, list);
        };
    }

    void readLists()
    {
        readField("frame", "function", code_.frames, &Frame::function);
        readField("frame", "file", code_.frames, &Frame::file);
        readField("frame", "line", code_.frames, &Frame::line);
        readField("frame", "inlined_into", code_.frames, &Frame::inlinedInto);
        readField("pc", "module", profile_.pcs, &Pc::module);
        readField("pc", "recorded_address", profile_.pcs, &Pc::address);
        readField("pc", "kernel", profile_.pcs, &Pc::kernel);
        readField("pc", "return_address", profile_.pcs, &Pc::returnAddress);
        allowance_.spend(2 * profile_.pcs.size() * sizeof(Location));
        for (const PcId pc : profile_.pcs.ids())
            code_.locations.add({pc});
        readField("pc", "address", code_.locations, &Location::address);
        readField("pc", "frame", code_.locations, &Location::frame);
        readField("stack", "parent", profile_.stacks, &Stack::parent);
        readField("stack", "pc", profile_.stacks, &Stack::pc);

        if (database_.prepare("SELECT 1 FROM packed_column WHERE name LIKE 'key %'").next()) {
            const std::string number = version_ >= 4 ? "number" : "0";
            forEachRow("SELECT key, id, name, stack, thread, " + number + " FROM column_value ORDER BY id",
                       [&](const Statement& row) {
                           std::vector<ColumnValue>& values = profile_.columnValues[row.text(0)];
                           require(row.integer(1) == std::ssize(values), "column_value");
                           values.push_back({row.text(2), row.id<StackId>(3), row.id<ThreadId>(4),
                                             static_cast<uint64_t>(row.integer(5))});
                       });
        }
        std::vector<std::function<void()>> jobs;
        for (const EventId id : profile_.events.ids()) {
            Samples& samples = profile_.events[id].samples;
            jobs.push_back(columnJob(id, "time", samples.time));
            jobs.push_back(columnJob(id, "stack", samples.stack));
            jobs.push_back(columnJob(id, "weight", samples.weight));
            jobs.push_back(columnJob(id, "thread", samples.thread));
            jobs.push_back(columnJob(id, "cpu", samples.cpu));
            if (piecesOf("sample " + std::to_string(id.index()), "count").empty())
                samples.count = {sampleCounts_[id], 1};
            else
                jobs.push_back(columnJob(id, "count", samples.count));
            for (const auto& [word, values] : profile_.columnValues) {
                if (!piecesOf("sample " + std::to_string(id.index()), "key " + word).empty())
                    jobs.push_back(columnJob(id, "key " + word, samples.columns[word]));
            }
            if (profile_.hasReadings())
                jobs.push_back(columnJob(id, "running", profile_.events[id].running));
        }
        parallelFor(jobs.size(), [&](size_t job) {
            progress_.advance(static_cast<double>(job) / static_cast<double>(jobs.size()));
            jobs[job]();
        });
    }

    void readDiagnostics()
    {
        const std::string share = version_ >= 3 ? "share" : "-1";
        forEachRow("SELECT kind, severity, message, remedy, arguments, count, " + share +
                       " FROM diagnostic ORDER BY rowid",
                   [&](const Statement& row) {
                       const std::vector<std::string_view> arguments = split(row.bytes(4), '\0');
                       profile_.diagnostics.add({row.text(0),
                                                 valueOf(severities, row.bytes(1)),
                                                 row.text(2),
                                                 row.text(3),
                                                 {arguments.begin(), arguments.end() - 1},
                                                 static_cast<uint64_t>(row.integer(5)),
                                                 row.real(6) >= 0 ? std::optional(row.real(6)) : std::nullopt});
                   });
    }

    Workspace readWorkspace()
    {
        Workspace workspace;
        forEachRow("SELECT name, expression FROM metric ORDER BY position",
                   [&](const Statement& row) { workspace.metrics.push_back({row.text(0), row.text(1)}); });
        forEachRow("SELECT kind, label, expression FROM filter ORDER BY position", [&](const Statement& row) {
            workspace.filters.push_back({valueOf(filterKinds, row.bytes(0)), row.text(1), row.text(2)});
            static_cast<void>(parsePcFilter(row.bytes(2))); // a filter that cannot apply must not pass for applied
        });
        forEachRow(
            "SELECT kind, name, module, filter, function, text FROM note ORDER BY position", [&](const Statement& row) {
                const std::optional<Key> key = keyNamed(row.bytes(0));
                require(key.has_value(), "note");
                static_cast<void>(parsePcFilter(row.bytes(3)));
                if (!row.bytes(4).empty())
                    static_cast<void>(parsePcFilter(row.bytes(4)));
                workspace.notes.push_back({{*key, row.text(1), row.text(2), row.text(3), row.text(4)}, row.text(5)});
            });
        forEachRow("SELECT key, value FROM setting",
                   [&](const Statement& row) { workspace.settings[row.text(0)] = row.text(1); });
        // Up to version 2, samples stayed where they were recorded unless the setting said otherwise.
        if (version_ <= 2)
            workspace.settings.try_emplace(settings::deskid, "0");
        return workspace;
    }

    SourceTexts readSources()
    {
        SourceTexts sources;
        forEachRow("SELECT path, modified, content FROM source_text", [&](const Statement& row) {
            std::string text = decompress(row.bytes(2), maxSourceSize);
            allowance_.spend(text.size());
            sources[row.text(0)] = std::make_shared<SourceText>(SourceText{std::move(text), row.integer(1)});
        });
        return sources;
    }

    int64_t version_;
    Database database_;
    std::optional<Statement> pieces_; ///< Asked for every column.
    Allowance& allowance_;
    Progress& progress_;
    Profile profile_;
    CodeMap code_;
    IdVector<EventId, size_t> sampleCounts_;
};

} // namespace

bool isSession(std::string_view head)
{
    return head.starts_with("SQLite format 3") && head.size() >= applicationIdOffset + 4 &&
           headerField(head, applicationIdOffset) == applicationId;
}

Session loadSession(const InputFile& file, Progress& progress, bool classify)
{
    progress.begin(PCLENS_TEXT("Reading the session"));
    std::string image = file.read(0, file.size());
    if (!isSession(image))
        throw Error(PCLENS_TEXT("%1: is not a pclens session"), {file.name()});
    if (const int64_t version = headerField(image, versionOffset); version > formatVersion)
        throw Error(
            PCLENS_TEXT("%1: is a session of format version %2, from a newer pclens. This one reads up to version %3."),
            {file.name(), std::to_string(version), std::to_string(formatVersion)});
    try {
        if (!isIntact(image))
            throw Error(PCLENS_TEXT("its checksum does not match, so it was cut short or changed after it was saved"));
        Allowance allowance(image.size());
        return Reader(image, allowance, progress).read(classify);
    } catch (const Error& error) {
        throw Error(PCLENS_TEXT("%1: the session is damaged: %t2"), {file.name(), nested(error.message())});
    }
}

} // namespace pclens
