#include "app/cli/output.h"

#include "app/cli/progress_line.h"
#include "core/present/sheet_writers.h"
#include "core/session/settings.h"
#include "core/session/work.h"
#include "core/support/output_file.h"

#include <fmt/core.h>
#include <sys/ioctl.h>
#include <sys/stat.h>

namespace pclens::cli {
namespace {

size_t widthOf(int descriptor)
{
    if (::isatty(descriptor) == 0)
        return 0;
    const char* variable = std::getenv("COLUMNS");
    long columns = variable == nullptr ? 0 : std::strtol(variable, nullptr, 10);
    if (winsize size{}; columns <= 0)
        columns = ::ioctl(descriptor, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
    return static_cast<size_t>(std::clamp(columns, 20L, 10'000L));
}

std::string lineOf(const Diagnostic& diagnostic, size_t width)
{
    return wrapped((diagnostic.severity == Severity::Note ? "note: " : "warning: ") + diagnostic.text(), width, 2);
}

bool warningsGoElsewhere()
{
    struct stat output{};
    struct stat errors{};
    return ::fstat(STDOUT_FILENO, &output) != 0 || ::fstat(STDERR_FILENO, &errors) != 0 ||
           output.st_dev != errors.st_dev || output.st_ino != errors.st_ino;
}

[[noreturn]] void refuse(const Overwrite& overwrite)
{
    throw Error("%1 Choose another name, or replace it with --force.", {overwrite.loss.text()});
}

} // namespace

size_t terminalWidth()
{
    return widthOf(STDOUT_FILENO);
}

size_t topOf(const Options& options)
{
    return options.top.value_or(options.format == "text" && terminalWidth() > 0 ? rowsInTerminal : 0);
}

void print(std::string_view text)
{
    hideProgress();
    writeAll(FileDescriptor(::dup(STDOUT_FILENO)), text, "standard output");
}

void warn(const std::vector<Diagnostic>& diagnostics, bool all)
{
    const size_t width = widthOf(STDERR_FILENO);
    const char* stage = commandProgress().stage();
    hideProgress();
    size_t folded = 0;
    for (const Diagnostic& diagnostic : diagnostics) {
        if (diagnostic.isMinor() && !all)
            ++folded;
        else
            fmt::print(stderr, "{}", lineOf(diagnostic, width));
    }
    const std::string note =
        fmt::format("note: Warnings about less than {} of the cost: {}. --all-warnings shows them.",
                    formatShare(minorShare, 1), folded);
    if (folded > 0)
        fmt::print(stderr, "{}", wrapped(note, width, 2));
    commandProgress().begin(stage);
}

void printReport(const std::string& report, const std::vector<Diagnostic>& diagnostics, const Options& options)
{
    std::string warnings;
    for (const Diagnostic& diagnostic : diagnostics) {
        if (options.format == "text" && diagnostic.severity != Severity::Note && !diagnostic.isMinor())
            warnings += lineOf(diagnostic, terminalWidth());
    }
    print(warnings.empty() || !warningsGoElsewhere() ? report : report + '\n' + warnings);
}

void checkOutput(const std::string& path, OutputKind kind, const std::vector<std::string>& inputs,
                 const Options& options)
{
    if (const auto overwrite = options.force ? std::nullopt : checkOverwrite(path, kind, inputs))
        refuse(*overwrite);
}

void writeSession(Session session, const std::string& path, const std::vector<std::string>& inputs,
                  const Workspace& read, const Options& options)
{
    Progress& progress = commandProgress();
    // --metric may give a metric that was read a new formula.
    const Session known{.workspace = {.metrics = read.metrics}};
    if (const auto overwrite = options.force ? std::nullopt : checkOverwrite(path, session, known, progress)) {
        if (!overwrite->session || !isAmong(path, inputs))
            refuse(*overwrite);
        addMissingWork(session, known, *overwrite->session);
    }
    const SourceFinder finder{std::exchange(session.sources, {}), settingOf(session.workspace, settings::sourceFolders),
                              options.read.symbols.sysroot};
    if (settingOf(session.workspace, settings::keepSources) != "0")
        session.sources = hotSources(session.dataset, finder, progress);
    saveSession(session, path, progress);
}

} // namespace pclens::cli
