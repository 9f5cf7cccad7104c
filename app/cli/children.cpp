#include "app/cli/children.h"

#include "core/support/text.h"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <cstdio>

namespace pclens::cli {
namespace {

constexpr std::array stoppers{SIGINT, SIGTERM, SIGHUP};
constexpr int notStarted = 127;

volatile std::sig_atomic_t awaited = 0;
volatile std::sig_atomic_t stopped = 0;

/// A terminal sends Ctrl+C to perf and the program as well. Any other request to stop is passed on.
void passOn(int number, siginfo_t* info, void* /*context*/)
{
    stopped = 1;
    if (awaited > 0 && (info->si_code != SI_KERNEL || number != SIGINT))
        ::kill(awaited, SIGINT);
}

/// `prepare` runs in the child.
pid_t start(std::vector<std::string> command, const std::function<void()>& prepare)
{
    std::vector<char*> words(command.size() + 1);
    std::ranges::transform(command, words.begin(), [](std::string& word) { return word.data(); });
    const pid_t pid = ::fork();
    if (pid < 0)
        throw Error("cannot run %1: %2", {command.front(), systemErrorText(errno)});
    if (pid > 0)
        return pid;
    for (const int number : {SIGXFSZ, SIGINT, SIGTERM, SIGHUP})
        std::signal(number, SIG_DFL);
    prepare();
    ::execvp(words.front(), words.data());
    std::perror(words.front());
    ::_exit(notStarted);
}

PerfExit await(pid_t pid, rusage* used = nullptr)
{
    awaited = pid;
    int status = 0;
    const bool hasEnded = ::wait4(pid, &status, 0, used) == pid;
    awaited = 0;
    if (!hasEnded)
        return {.code = notStarted};
    return WIFEXITED(status) ? PerfExit{.code = WEXITSTATUS(status)} : PerfExit{.signal = WTERMSIG(status)};
}

/// Our end and the child's. Unlike a pipe, it can be written without a signal when the child has gone.
std::pair<FileDescriptor, FileDescriptor> lineToChild()
{
    std::array<int, 2> ends{};
    if (::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
        throw Error("cannot start a process: %1", {systemErrorText(errno)});
    return {FileDescriptor(ends[0]), FileDescriptor(ends[1])};
}

double nanosecondsOf(const timeval& time)
{
    return 1e9 * static_cast<double>(time.tv_sec) + 1e3 * static_cast<double>(time.tv_usec);
}

} // namespace

StopRequests::StopRequests()
{
    struct sigaction action{};
    action.sa_sigaction = passOn;
    action.sa_flags = SA_SIGINFO | SA_RESTART;
    for (size_t i = 0; i < stoppers.size(); ++i)
        ::sigaction(stoppers[i], &action, &before_[i]);
}

StopRequests::~StopRequests()
{
    for (size_t i = 0; i < stoppers.size(); ++i)
        ::sigaction(stoppers[i], &before_[i], nullptr);
}

bool StopRequests::any()
{
    return stopped != 0;
}

PerfExit runPerf(std::vector<std::string> command, bool keepOutputClean)
{
    const StopRequests requests;
    const PerfExit exit = await(start(std::move(command), [&] {
        if (keepOutputClean)
            ::dup2(STDERR_FILENO, STDOUT_FILENO);
    }));
    return StopRequests::any() ? PerfExit() : exit;
}

HeldProgram::HeldProgram(std::vector<std::string> words, std::vector<std::string> environment)
{
    FileDescriptor theirs;
    std::tie(line_, theirs) = lineToChild();
    const std::string name(baseName(words.front()));
    pid_ = start(std::move(words), [&] {
        // Or the samples of starting the program would be those of a process called pclens.
        ::prctl(PR_SET_NAME, name.c_str());
        line_ = {};
        for (std::string& assignment : environment)
            ::putenv(assignment.data());
        ::dup2(::open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
        ::dup2(STDERR_FILENO, STDOUT_FILENO);
        rusage used{};
        ::getrusage(RUSAGE_SELF, &used);
        char go = 0;
        if (::write(theirs.get(), &used, sizeof used) < 0 || ::read(theirs.get(), &go, 1) != 1)
            ::_exit(notStarted);
    });
}

HeldProgram::~HeldProgram()
{
    if (pid_ > 0) {
        ::kill(pid_, SIGKILL);
        await(pid_);
    }
}

HeldProgram::Outcome HeldProgram::run()
{
    // The process touches a few more pages on its way to the program.
    constexpr long slackKib = 1024;
    rusage before{};
    ::recv(line_.get(), &before, sizeof before, MSG_WAITALL);
    const auto startTime = std::chrono::steady_clock::now();
    ::send(line_.get(), "", 1, MSG_NOSIGNAL);
    rusage used{};
    const PerfExit exit = await(std::exchange(pid_, 0), &used);
    const std::chrono::duration<double, std::nano> wallTime = std::chrono::steady_clock::now() - startTime;
    const auto cpuTimeOf = [](const rusage& all) { return nanosecondsOf(all.ru_utime) + nanosecondsOf(all.ru_stime); };
    return {exit,
            {wallTime.count(), cpuTimeOf(used) - cpuTimeOf(before), 1024 * static_cast<double>(used.ru_maxrss)},
            used.ru_maxrss <= before.ru_maxrss + slackKib};
}

AttachedPerf::AttachedPerf(std::vector<std::string> command, const std::string& log)
{
    // perf starts cat once it is recording, so the echo says that it is. It stops when the input of cat ends.
    command.insert(command.end(), {"--", "cat"});
    FileDescriptor theirs;
    std::tie(line_, theirs) = lineToChild();
    pid_ = start(std::move(command), [&] {
        ::dup2(theirs.get(), STDIN_FILENO);
        ::dup2(theirs.get(), STDOUT_FILENO);
        ::dup2(::open(log.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, S_IRUSR | S_IWUSR), STDERR_FILENO);
    });
    theirs = {};
    char echo = 0;
    isRecording_ = ::send(line_.get(), &echo, 1, MSG_NOSIGNAL) == 1 && ::read(line_.get(), &echo, 1) == 1;
}

PerfExit AttachedPerf::finish()
{
    line_ = {};
    const PerfExit exit = pid_ > 0 ? await(std::exchange(pid_, 0)) : PerfExit();
    // If it sees the process end first, it ends cat and then itself with this signal.
    return exit.signal == SIGTERM ? PerfExit() : exit;
}

} // namespace pclens::cli
