#include "app/cli/progress_line.h"

#include "core/support/scratch_name.h"

#include <fmt/core.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <condition_variable>
#include <csignal>
#include <mutex>

namespace pclens::cli {
namespace {

constexpr std::chrono::milliseconds firstPaintAfter(500);
constexpr std::chrono::milliseconds paintEvery(100);
/// The cursor stays at the start of the line, so that what another program prints covers it.
constexpr std::string_view eraseRest = "\x1B[K\r";

std::mutex painting;
std::atomic<bool> isPainted = false;

void writeToTerminal(std::string_view text)
{
    [[maybe_unused]] const ssize_t written = ::write(STDERR_FILENO, text.data(), text.size());
}

/// Safe in a signal handler.
void eraseLine()
{
    if (isPainted.exchange(false))
        writeToTerminal(eraseRest);
}

void stopAtOnce(int number)
{
    removeScratchFiles();
    if (isPainted)
        writeToTerminal("\r"); // The terminal has echoed "^C".
    eraseLine();
    // A shell ends a script's loop only if the command died of the signal.
    std::signal(number, SIG_DFL);
    std::raise(number);
}

void paintLine()
{
    const std::scoped_lock lock(painting);
    const Progress& progress = commandProgress();
    std::string text = progress.stage();
    if (text.empty() || ::tcgetpgrp(STDERR_FILENO) != ::getpgrp())
        return;
    const double done = progress.fraction();
    text += done > 0 && done < 1 ? fmt::format("... {}%", static_cast<int>(100 * done)) : "...";
    // A line that wraps cannot be erased.
    if (winsize size{}; ::ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0)
        text.resize(std::min<size_t>(text.size(), size.ws_col - 1U));
    isPainted = true;
    writeToTerminal(text.append(eraseRest));
}

void paintUntil(const std::stop_token& stop)
{
    std::mutex own;
    std::unique_lock lock(own);
    std::condition_variable_any wakeUp;
    for (auto pause = firstPaintAfter; !wakeUp.wait_for(lock, stop, pause, [&] { return stop.stop_requested(); });
         pause = paintEvery)
        paintLine();
}

} // namespace

ProgressLine::ProgressLine()
{
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
        if (std::signal(number, stopAtOnce) == SIG_IGN) // as under nohup
            std::signal(number, SIG_IGN);
    }
    const char* terminal = std::getenv("TERM");
    if (::isatty(STDERR_FILENO) != 0 && terminal != nullptr && std::string_view(terminal) != "dumb")
        painter_ = std::jthread(paintUntil);
}

ProgressLine::~ProgressLine()
{
    painter_ = {};
    eraseLine();
}

Progress& commandProgress()
{
    static Progress progress;
    return progress;
}

void hideProgress()
{
    const std::scoped_lock lock(painting);
    commandProgress().begin("");
    eraseLine();
}

} // namespace pclens::cli
