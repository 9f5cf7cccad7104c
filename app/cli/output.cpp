#include "app/cli/output.h"

#include "core/query/figure.h"
#include "core/session/settings.h"
#include "core/session/work.h"
#include "core/support/output_file.h"
#include "core/support/text.h"

#include <fmt/core.h>
#include <sys/stat.h>

namespace pclens::cli {
namespace {

std::string lineOf(const Diagnostic& diagnostic)
{
    return (diagnostic.severity == Severity::Note ? "note: " : "warning: ") + printable(diagnostic.text()) + '\n';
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

void print(std::string_view text)
{
    writeAll(FileDescriptor(::dup(STDOUT_FILENO)), text, "standard output");
}

void warn(const std::vector<Diagnostic>& diagnostics, bool all)
{
    size_t folded = 0;
    for (const Diagnostic& diagnostic : diagnostics) {
        if (diagnostic.isMinor() && !all)
            ++folded;
        else
            fmt::print(stderr, "{}", lineOf(diagnostic));
    }
    if (folded > 0)
        fmt::print(stderr, "note: Warnings about less than {} of the cost: {}. --all-warnings shows them.\n",
                   formatShare(minorShare, 1), folded);
}

void printReport(const std::string& report, const std::vector<Diagnostic>& diagnostics, const Options& options)
{
    std::string warnings;
    for (const Diagnostic& diagnostic : diagnostics) {
        if (options.format == "text" && diagnostic.severity != Severity::Note && !diagnostic.isMinor())
            warnings += lineOf(diagnostic);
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
    Progress progress;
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
