#include "core/session/open.h"

#include "core/align/merger.h"
#include "core/align/source_names.h"
#include "core/code/classify.h"
#include "core/formats/foreign_formats.h"
#include "core/formats/formats.h"
#include "core/formats/unwrap.h"
#include "core/model/limits.h"
#include "core/pmu/cpus.h"
#include "core/pmu/native_names.h"
#include "core/session/settings.h"
#include "core/support/parallel.h"
#include "core/symbols/symbolize.h"

#include <sys/stat.h>

namespace pclens {
namespace {

constexpr DiagnosticKind formulasDiffer{"merge-formulas", Severity::Warning,
                                        PCLENS_TEXT("The sessions define the metric %2 differently."),
                                        PCLENS_TEXT("The first one's formula is used: %3")};
constexpr DiagnosticKind givenTwice{"merge-same-file", Severity::Warning,
                                    PCLENS_TEXT("A file that is given more than once counts each time, as %2 does."),
                                    ""};

std::string fileOf(const std::string& path)
{
    struct stat status{};
    if (path == "-" || ::stat(path.c_str(), &status) != 0 || !S_ISDIR(status.st_mode))
        return path;
    for (const char* name : {"meta.db", "data"}) {
        const std::string file = path + (path.ends_with('/') ? "" : "/") + name;
        if (::stat(file.c_str(), &status) == 0 && S_ISREG(status.st_mode))
            return file;
    }
    refuseForeignFolder(path);
    throw Error(
        PCLENS_TEXT("%1: is a folder, but neither an HPCToolkit database, as it has no meta.db, nor a recording "
                    "of perf's, as it has no file called data. To merge the files in it, give each of them."),
        {path});
}

/// For a profile that has just been made, and that nothing else is reading yet.
Profile& unshared(const Dataset& dataset)
{
    return *std::const_pointer_cast<Profile>(dataset.profile);
}

bool awaitsClasses(const CodeMap& code)
{
    return !code.routines.empty() && std::ranges::all_of(code.locations, [](const Location& location) {
        return location.classes.has(InstructionClass::Unknown);
    });
}

Diagnostics findRepeats(const std::vector<std::string>& paths, const std::vector<std::string>& names)
{
    if (std::ranges::count(paths, "-") > 1)
        throw Error(PCLENS_TEXT("Standard input can be read only once."));
    Diagnostics diagnostics;
    std::map<std::pair<dev_t, ino_t>, size_t> seen;
    for (size_t i = 0; i < paths.size() && diagnostics.all().empty(); ++i) {
        struct stat status{};
        if (::stat(paths[i].c_str(), &status) != 0)
            continue;
        if (const auto [first, isNew] = seen.try_emplace({status.st_dev, status.st_ino}, i); !isNew)
            diagnostics.add(givenTwice, {names[first->second]});
    }
    return diagnostics;
}

/// Filters and ways of looking were chosen for other data, and stay behind.
void keepWork(Session& merged, const Session& own, Diagnostics& diagnostics)
{
    Workspace& workspace = merged.workspace;
    for (const MetricDefinition& metric : own.workspace.metrics) {
        const auto known = std::ranges::find(workspace.metrics, metric.name, &MetricDefinition::name);
        if (known == workspace.metrics.end())
            workspace.metrics.push_back(metric);
        else if (known->expression != metric.expression)
            diagnostics.add(formulasDiffer, {metric.name, known->expression});
    }
    for (const Note& note : own.workspace.notes) {
        const auto known = std::ranges::find(workspace.notes, note.subject, &Note::subject);
        if (known == workspace.notes.end())
            workspace.notes.push_back(note);
        else if (known->text.find(note.text) == std::string::npos)
            known->text += (known->text.empty() ? "" : "\n") + note.text;
    }
    if (const auto folders = own.workspace.settings.find(settings::sourceFolders);
        folders != own.workspace.settings.end())
        workspace.settings.insert(*folders);
    merged.sources.insert(own.sources.begin(), own.sources.end());
}

} // namespace

Input::Input(const std::string& path, ReadOptions options, Progress& progress) : options_(std::move(options))
{
    read(path, progress);
}

Input::Input(const std::vector<std::string>& paths, ReadOptions options, Progress& progress)
    : options_(std::move(options))
{
    if (paths.size() <= 1) {
        read(paths.empty() ? "" : paths.front(), progress);
        return;
    }
    progress.begin(PCLENS_TEXT("Merging files"));
    const std::vector<std::string> names = sourceNames(paths);
    Diagnostics diagnostics = findRepeats(paths, names);
    Merger merger;
    prepareAndRunInOrder(
        paths.size(),
        [&](size_t index, Progress& own) {
            Input input(paths[index], options_, own);
            if (input.isSession_)
                input.session_.dataset = input.resolve({}, own);
            return [&, index, input = std::move(input)] {
                merger.add(input.session_.dataset, names[index]);
                holdsSessions_ = holdsSessions_ || input.isSession_;
                keepWork(session_, input.session_, diagnostics);
            };
        },
        progress);
    session_.dataset = std::move(merger).finish();
    unshared(session_.dataset).diagnostics.add(diagnostics);
}

void Input::read(const std::string& path, Progress& progress)
{
    Diagnostics diagnostics;
    const InputFile file = unwrap(InputFile(fileOf(path), progress), diagnostics, progress);
    holdsSessions_ = isSession_ = pclens::isSession(file.read(0, 100));
    if (isSession_)
        session_ = loadSession(file, progress, false);
    else
        session_.dataset = readProfile(file, options_, progress);
    checkLimits(session_.dataset, file.name());
    for (const LabelledRun& run : session_.runs)
        checkLimits(run.dataset, file.name());
    Profile& profile = unshared(session_.dataset);
    profile.diagnostics.add(diagnostics);
    if (!options_.cpu.empty()) {
        const pmu::Cpu& cpu = pmu::cpuNamed(options_.cpu);
        profile.info.cpuId = cpu.name;
        pmu::addNativeNames(profile);
    }
    // Every database's file has the same name.
    constexpr std::string_view meta = "/meta.db";
    if (!isSession_ && profile.info.source.ends_with(meta))
        profile.info.source.resize(profile.info.source.size() - meta.size());
}

bool Input::needsBinaries() const
{
    return !session_.dataset.code || std::ranges::any_of(session_.dataset.code->binaries, &Binary::pending);
}

Dataset Input::resolve(SymbolDetail detail, Progress& progress) const
{
    Dataset dataset = session_.dataset;
    if (isSession_ && detail.code && awaitsClasses(*dataset.code)) {
        auto code = std::make_shared<CodeMap>(*dataset.code);
        isa::classifyLocations(*dataset.profile, *code, progress, detail.loops);
        dataset.code = std::move(code);
    } else if (!dataset.code) {
        dataset.code = std::make_shared<CodeMap>(symbolize(*dataset.profile, options_.symbols, detail, progress));
    } else if (needsBinaries()) {
        dataset.code =
            std::make_shared<CodeMap>(symbolize(*dataset.profile, *dataset.code, options_.symbols, detail, progress));
    }
    return dataset;
}

} // namespace pclens
