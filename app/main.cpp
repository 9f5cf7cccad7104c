#include "app/cli/commands.h"
#include "app/cli/progress_line.h"
#include "app/window/launch.h"
#include "core/support/text.h"

#include <QApplication>

#include <unistd.h>

#include <csignal>
#include <cstdio>

namespace {

using namespace pclens;

bool hasDisplay()
{
    const auto isSet = [](const char* name) { return !qEnvironmentVariableIsEmpty(name); };
    return isSet("DISPLAY") || isSet("WAYLAND_DISPLAY") || isSet("QT_QPA_PLATFORM");
}

int showWindows(const cli::Options& options)
{
    if (!options.files.empty() && !hasDisplay() && options.files.front() != "-" &&
        ::access(options.files.front().c_str(), F_OK) != 0)
        throw Error("'%1' is neither a subcommand nor a file; see --help.", {options.files.front()});
    if (!hasDisplay())
        throw Error("there is no display for the window. The subcommands need none; see --help.");

    constexpr size_t mostWindows = 16;
    if (options.files.size() > mostWindows && !options.merge)
        throw Error("that would be %1 windows. To see the files in one, add --merge.",
                    {std::to_string(options.files.size())});
    std::vector<std::vector<std::string>> files;
    for (const std::string& file : options.files)
        (options.merge && !files.empty() ? files.back() : files.emplace_back()).push_back(file);
    const Launch launch(files, options.read);
    return QApplication::exec();
}

int recordAndOpen(cli::Options options)
{
    options.files = {cli::record(options)};
    const bool byHand = options.format == "text" && ::isatty(STDOUT_FILENO) != 0 && hasDisplay();
    return options.record.open.value_or(byHand) ? showWindows(options) : cli::exitDone;
}

int run(int count, char** arguments)
{
    int status = cli::exitDone;
    const std::optional<cli::Options> options = cli::parseOptions(count, arguments, status);
    if (!options)
        return status;
    std::optional<cli::ProgressLine> progress;
    if (options->command != cli::Command::Window && options->command != cli::Command::Record)
        progress.emplace();
    switch (options->command) {
    case cli::Command::Window: return showWindows(*options);
    case cli::Command::Explain: cli::explain(*options); break;
    case cli::Command::Report: cli::report(*options); break;
    case cli::Command::Stats: cli::stats(*options); break;
    case cli::Command::Compare: return cli::compare(*options);
    case cli::Command::Ab: return cli::ab(*options);
    case cli::Command::Plot: cli::plot(*options); break;
    case cli::Command::Convert: cli::convert(*options); break;
    case cli::Command::Events: cli::events(*options); break;
    case cli::Command::Plan: cli::plan(*options); break;
    case cli::Command::Record: return recordAndOpen(*options);
    }
    return cli::exitDone;
}

} // namespace

int main(int count, char** arguments)
{
    // A file-size limit should give an error message, and leave no temporary file.
    std::signal(SIGXFSZ, SIG_IGN);
    try {
        return run(count, arguments);
    } catch (const std::bad_alloc&) {
        std::fputs("pclens: out of memory (std::bad_alloc)\n", stderr);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "pclens: %s\n", printable(error.what()).c_str());
    }
    return cli::exitRefused;
}
