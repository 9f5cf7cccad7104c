#include "core/session/checksum.h"
#include "core/session/database.h"
#include "core/session/packing.h"
#include "core/session/settings.h"
#include "core/session/vocabulary.h"
#include "core/support/output_file.h"
#include "core/support/parallel.h"
#include "core/support/scratch_name.h"
#include "core/support/wording.h"

#include <fmt/core.h>

#include <fcntl.h>

#include <bit>
#include <functional>

namespace pclens {

extern const char* const sessionSchema;

namespace {

using namespace session;

template <class Tag>
uint64_t stored(Id<Tag> id)
{
    return id ? id.index() : ~uint64_t{0};
}

uint64_t stored(double value)
{
    return std::bit_cast<uint64_t>(value);
}

template <std::integral Integer>
uint64_t stored(Integer value)
{
    return static_cast<uint64_t>(static_cast<int64_t>(value));
}

std::optional<int64_t> unlessNegative(int64_t value)
{
    return value == -1 ? std::nullopt : std::optional(value);
}

class Writer {
public:
    Writer(const Session& session, Database& database, Progress& progress)
        : profile_(*session.dataset.profile), code_(*session.dataset.code), workspace_(session.workspace),
          sources_(session.sources), runs_(session.runs), database_(database), progress_(progress)
    {
    }

    void write()
    {
        database_.execute(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}; BEGIN; {}", applicationId,
                                      formatVersion, sessionSchema));
        writeRun();
        writeTasks();
        writeCounters();
        writeNames();
        writeRoutines();
        writeLists();
        writeDiagnostics();
        writeWorkspace();
        writeComparedRuns();
        database_.execute("COMMIT");
    }

private:
    Statement insertInto(std::string_view table, size_t columns)
    {
        std::string marks = "?";
        for (size_t i = 1; i < columns; ++i)
            marks += ", ?";
        return database_.prepare(fmt::format("INSERT INTO {} VALUES ({})", table, marks));
    }

    void writeRun()
    {
        Statement run = insertInto("run", 2);
        for (const auto& [field, key] : runFields)
            run.run(key, profile_.info.*field);
        Statement trait = insertInto("trait", 1);
        for (const auto& [field, word] : traits) {
            if (profile_.*field)
                trait.run(word);
        }
        Statement events = insertInto("event", 12);
        Statement eventTrait = insertInto("event_trait", 2);
        for (const EventId id : profile_.events.ids()) {
            const Event& e = profile_.events[id];
            events.run(id, e.name, e.unit, e.genericName, e.encoding, e.modes, unlessNegative(e.group), e.sampled,
                       e.hasSkid, e.computed, e.maxPeriod, e.samples.size());
            for (const auto& [field, word] : eventTraits) {
                if (e.*field)
                    eventTrait.run(id, word);
            }
        }
        if (profile_.defaultEvent)
            insertInto("default_event", 1).run(profile_.defaultEvent);
    }

    void writeTasks()
    {
        Statement processes = insertInto("process", 3);
        for (const ProcessId id : profile_.processes.ids())
            processes.run(id, profile_.processes[id].pid, profile_.processes[id].name);
        Statement threads = insertInto("thread", 4);
        for (const ThreadId id : profile_.threads.ids())
            threads.run(id, profile_.threads[id].tid, profile_.threads[id].name, profile_.threads[id].process);
        Statement origins = insertInto("origin", 2);
        for (const OriginId id : profile_.origins.ids())
            origins.run(id, profile_.origins[id]);
        Statement processOrigins = insertInto("process_origin", 2);
        for (const ProcessId id : profile_.processes.ids()) {
            if (const OriginId origin = profile_.processes[id].origin)
                processOrigins.run(id, origin);
        }
        Statement labels = insertInto("thread_label", 2);
        for (const ThreadId id : profile_.threads.ids()) {
            for (const std::string& label : profile_.threads[id].labels)
                labels.run(id, label);
        }
        Statement watched = insertInto("watched_time", 3);
        for (const WatchedTime& time : profile_.watched)
            watched.run(time.thread, time.start, time.end);
        Statement losses = insertInto("loss", 4);
        for (const Loss& loss : profile_.losses)
            losses.run(unlessNegative(static_cast<int64_t>(loss.time)), loss.count, loss.thread,
                       unlessNegative(loss.cpu));
    }

    void writeCounters()
    {
        Statement intervals = insertInto("counter_interval", 5);
        for (size_t id = 0; const CounterInterval& interval : profile_.intervals)
            intervals.run(id++, interval.start, interval.end, interval.wholeRun, interval.command);
        Statement places = insertInto("counter_place", 3);
        for (const EventId id : profile_.events.ids()) {
            const Event& event = profile_.events[id];
            for (const Place& place : event.places)
                places.run(id, place.thread, unlessNegative(place.cpu));
            writeColumn(fmt::format("sample {}", id.index()), "running", event.running.size(), false,
                        [&](size_t index) { return event.running[index]; });
        }
    }

    void writeNames()
    {
        Statement modules = insertInto("module", 7);
        for (const ModuleId id : profile_.modules.ids()) {
            const Module& module = profile_.modules[id];
            modules.run(id, module.name, wordFor(moduleKinds, module.kind), module.path, module.buildId,
                        code_.binaries[id].path, code_.binaries[id].modified);
        }
        Statement files = insertInto("source_file", 2);
        for (const FileId id : code_.files.ids())
            files.run(id, code_.files[id]);
        Statement functions = insertInto("function", 5);
        Statement identities = insertInto("function_identity", 2);
        Statement places = insertInto("function_place", 3);
        for (const FunctionId id : code_.functions.ids()) {
            const Function& function = code_.functions[id];
            functions.run(id, function.name, function.module, function.start, function.end);
            if (!function.identity.empty())
                identities.run(id, function.identity);
            if (!function.file.empty() || function.line > 0)
                places.run(id, function.file, function.line);
        }
    }

    void writeRoutines()
    {
        Statement routines = insertInto("routine", 7);
        Statement jumps = insertInto("table_jump", 3);
        for (const Routine& routine : code_.routines) {
            progress_.throwIfCancelled();
            for (const TableJump& jump : routine.tableJumps)
                jumps.run(&routine - code_.routines.data(), jump.from, jump.to);
            std::vector<uint64_t> offsets;
            std::vector<uint64_t> frames;
            for (const LineRun& run : routine.lines) {
                offsets.push_back(run.offset);
                frames.push_back(stored(run.frame));
            }
            routines.run(routine.module, routine.address, wordFor(architectures, routine.architecture), routine.whole,
                         Blob{compress(std::string(routine.bytes.begin(), routine.bytes.end()))},
                         Blob{pack(offsets, true)}, Blob{pack(frames, true)});
        }
    }

    /// `valueAt` takes an index.
    template <class ValueAt>
    void writeColumn(const std::string& list, std::string_view name, size_t count, bool rising, ValueAt valueAt)
    {
        std::vector<std::string> pieces((count + pieceSize - 1) / pieceSize);
        parallelFor(pieces.size(), [&](size_t piece) {
            progress_.throwIfCancelled();
            std::vector<uint64_t> values(std::min(pieceSize, count - piece * pieceSize));
            for (size_t i = 0; i < values.size(); ++i)
                values[i] = stored(valueAt(piece * pieceSize + i));
            pieces[piece] = pack(values, rising);
        });
        Statement insert = insertInto("packed_column", 4);
        for (size_t piece = 0; piece < pieces.size(); ++piece)
            insert.run(list, name, piece, Blob{pieces[piece]});
    }

    template <class Id, class Entry, class Field>
    void writeField(const std::string& list, std::string_view name, const IdVector<Id, Entry>& table, size_t count,
                    Field Entry::* field, bool rising = false)
    {
        writeColumn(list, name, count, rising, [&](size_t index) { return table[Id(index)].*field; });
    }

    void writeLists()
    {
        const size_t frames = code_.frames.size();
        writeField("frame", "function", code_.frames, frames, &Frame::function, true);
        writeField("frame", "file", code_.frames, frames, &Frame::file);
        writeField("frame", "line", code_.frames, frames, &Frame::line);
        writeField("frame", "inlined_into", code_.frames, frames, &Frame::inlinedInto, true);

        const size_t pcs = profile_.pcs.size();
        writeField("pc", "module", profile_.pcs, pcs, &Pc::module);
        writeField("pc", "recorded_address", profile_.pcs, pcs, &Pc::address);
        writeField("pc", "address", code_.locations, pcs, &Location::address);
        writeField("pc", "kernel", profile_.pcs, pcs, &Pc::kernel);
        writeField("pc", "return_address", profile_.pcs, pcs, &Pc::returnAddress);
        writeField("pc", "frame", code_.locations, pcs, &Location::frame);

        writeField("stack", "parent", profile_.stacks, profile_.stacks.size(), &Stack::parent, true);
        writeField("stack", "pc", profile_.stacks, profile_.stacks.size(), &Stack::pc);

        const auto all = static_cast<double>(profile_.events.size());
        for (const EventId id : profile_.events.ids()) {
            progress_.advance(id.index() / all);
            const Samples& samples = profile_.events[id].samples;
            const auto write = [&](std::string_view name, const auto& column, bool rising) {
                writeColumn(fmt::format("sample {}", id.index()), name, samples.size(), rising,
                            [&](size_t index) { return column[index]; });
            };
            write("weight", samples.weight, false);
            write("stack", samples.stack, false);
            write("time", samples.time, true);
            write("thread", samples.thread, false);
            write("cpu", samples.cpu, false);
            if (samples.totalCount() != samples.size())
                write("count", samples.count, false);
            for (const auto& [word, ids] : samples.columns)
                write("key " + word, ids, false);
        }
        Statement insert = insertInto("column_value", 6);
        for (const auto& [word, values] : profile_.columnValues) {
            for (size_t id = 0; const ColumnValue& value : values)
                insert.run(word, id++, value.name, value.stack, value.thread, value.number);
        }
    }

    void writeDiagnostics()
    {
        Statement insert = insertInto("diagnostic", 7);
        for (const Diagnostics* list : {&profile_.diagnostics, &code_.diagnostics}) {
            for (const Diagnostic& diagnostic : list->all()) {
                std::string arguments;
                for (const std::string& argument : diagnostic.arguments)
                    arguments.append(argument.substr(0, argument.find('\0'))).push_back('\0');
                insert.run(diagnostic.id, wordFor(severities, diagnostic.severity), diagnostic.pattern,
                           diagnostic.remedyPattern, Blob{arguments}, diagnostic.count, diagnostic.share.value_or(-1));
            }
        }
    }

    void writeWorkspace()
    {
        Statement metrics = insertInto("metric", 3);
        for (size_t position = 0; const MetricDefinition& metric : workspace_.metrics)
            metrics.run(position++, metric.name, metric.expression);
        Statement filters = insertInto("filter", 4);
        for (size_t position = 0; const FilterStep& filter : workspace_.filters) {
            static_cast<void>(parsePcFilter(filter.expression)); // or the file could not be opened again
            filters.run(position++, wordFor(filterKinds, filter.edit), filter.label, filter.expression);
        }
        Statement notes = insertInto("note", 7);
        for (size_t position = 0; const auto& [subject, text] : workspace_.notes) {
            static_cast<void>(parsePcFilter(subject.filter));
            notes.run(position++, wordOf(subject.key), subject.name, subject.module, subject.filter, subject.function,
                      text);
        }
        Statement sources = insertInto("source_text", 3);
        for (const auto& [path, source] : sources_)
            sources.run(path, source->modified, Blob{compress(source->text)});
        Statement settings = insertInto("setting", 2);
        for (const auto& [key, value] : workspace_.settings)
            settings.run(key, value);
    }

    void writeComparedRuns()
    {
        constexpr size_t mostBytes = size_t{1} << 26U; // SQLite refuses a blob of 1 GB.
        Statement runs = insertInto("compared_run", 2);
        Statement pieces = insertInto("compared_piece", 2);
        for (size_t id = 0; id < runs_.size(); ++id) {
            runs.run(id, runs_[id].label);
            if (runs_[id].work > 0)
                insertInto("compared_work", 2).run(id, runs_[id].work);
            if (const std::optional<Usage>& usage = runs_[id].usage)
                insertInto("compared_usage", 4).run(id, usage->wallTime, usage->cpuTime, usage->peakMemory);
            if (runs_[id].dataset.profile.get() == &profile_)
                continue;
            Database inner = Database::inMemory();
            Session run{runs_[id].dataset};
            if (settingOf(workspace_, settings::keepSources) != "0")
                run.sources =
                    hotSources(run.dataset, {run.dataset.code->sources, settingOf(workspace_, settings::sourceFolders)},
                               progress_);
            Writer(run, inner, progress_).write();
            const std::string image = inner.image();
            for (size_t start = 0; start < image.size(); start += mostBytes)
                pieces.run(id, Blob{std::string_view(image).substr(start, mostBytes)});
        }
    }

    const Profile& profile_;
    const CodeMap& code_;
    const Workspace& workspace_;
    const SourceTexts& sources_;
    const std::vector<LabelledRun>& runs_;
    Database& database_;
    Progress& progress_;
};

/// The bytes of the session's database. SQLite hands over no more than 2 GiB from memory, so it gets a file beside
/// `path`, which has a name only until it is open.
std::string imageOf(const Session& session, const std::string& path, Progress& progress)
{
    std::error_code ignored;
    const std::string name = unusedNameBeside(std::filesystem::weakly_canonical(path, ignored));
    const FileDescriptor scratch(::open(name.c_str(), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0600));
    if (!scratch)
        throw Error("%t1", {systemErrorText(errno)});
    std::unique_ptr<const char, int (*)(const char*)> naming(name.c_str(), ::unlink);
    Database database = Database::create(name);
    naming.reset();
    Writer(session, database, progress).write();

    std::string image(static_cast<size_t>(std::max<off_t>(::lseek(scratch.get(), 0, SEEK_END), 0)), '\0');
    for (size_t done = 0; done < image.size();) {
        const ssize_t count = ::pread(scratch.get(), &image[done], image.size() - done, static_cast<off_t>(done));
        if (count <= 0)
            throw Error("%t1", {systemErrorText(count < 0 ? errno : EIO)});
        done += static_cast<size_t>(count);
    }
    return image;
}

} // namespace

void saveSession(const Session& session, const std::string& path, Progress& progress)
{
    progress.begin(PCLENS_TEXT("Saving the session"));
    OutputFile file(path);
    std::string image;
    try {
        image = imageOf(session, path, progress);
    } catch (const Error& error) {
        throw Error(PCLENS_TEXT("%1: cannot write: %t2"), {path, nested(error.message())});
    }
    const std::string head = sealedHead(image);
    file.write(image.replace(0, head.size(), head));
    file.commit();
}

} // namespace pclens
