#include "tests/core/properties/child.h"

#include "core/support/output_file.h"

#include <pthread.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <tbb/global_control.h>

#include <array>
#include <csignal>
#include <stdexcept>

#ifdef __has_feature
#define PCLENS_HAS(feature) __has_feature(feature)
#else
#define PCLENS_HAS(feature) 0
#endif

namespace pclens::test {
namespace {

// Sanitizers reserve terabytes, and multiply the time and the size of each frame.
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__) || PCLENS_HAS(address_sanitizer) ||                  \
    PCLENS_HAS(thread_sanitizer)
constexpr bool sanitized = true;
#else
constexpr bool sanitized = false;
#endif

void applyCaps()
{
    // Qt Test has handlers of its own.
    for (const int number : {SIGSEGV, SIGBUS, SIGABRT, SIGALRM})
        std::signal(number, SIG_DFL);
    const auto cap = [](auto resource, rlim_t most) {
        const rlimit limit{most, most};
        ::setrlimit(resource, &limit);
    };
    cap(RLIMIT_CORE, 0);
    ::alarm(sanitized ? 280 : 60);
    if (sanitized)
        return;
    cap(RLIMIT_CPU, 20);
    cap(RLIMIT_DATA, rlim_t{1} << 30U);
    // Each thread's stack counts as data.
    ::setenv("PCLENS_THREADS", "2", 1);
}

void runOnSmallStack(std::function<void()> work)
{
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, (sanitized ? size_t{8} : size_t{1}) << 20U);
    const auto start = [](void* function) -> void* {
        (*static_cast<std::function<void()>*>(function))();
        return nullptr;
    };
    if (pthread_t thread{}; pthread_create(&thread, &attributes, start, &work) == 0)
        pthread_join(thread, nullptr);
    pthread_attr_destroy(&attributes);
}

} // namespace

std::string confined(const std::function<std::string()>& work, const std::function<void(pid_t)>& meanwhile)
{
    // A child would inherit the locks that oneTBB's threads hold, but not the threads.
    tbb::task_scheduler_handle scheduler{tbb::attach()};
    tbb::finalize(scheduler);

    std::array<int, 2> ends{};
    const pid_t child = ::pipe(ends.data()) == 0 ? ::fork() : -1;
    if (child < 0)
        throw std::runtime_error("cannot start a process");
    const FileDescriptor reading(ends[0]);
    FileDescriptor writing(ends[1]);
    if (child == 0) {
        applyCaps();
        std::string result = "no thread";
        runOnSmallStack([&] {
            try {
                result = work();
            } catch (const std::exception& error) {
                result = error.what();
            }
        });
        writeAll(writing, result, "the pipe");
        ::_exit(0);
    }
    writing = FileDescriptor();
    if (meanwhile)
        meanwhile(child);
    std::string result;
    std::array<char, 4096> buffer{};
    for (ssize_t count = 0; (count = ::read(reading.get(), buffer.data(), buffer.size())) > 0;)
        result.append(buffer.data(), static_cast<size_t>(count));
    int status = 0;
    ::waitpid(child, &status, 0);
    if (WIFSIGNALED(status))
        return "signal " + std::to_string(WTERMSIG(status));
    return WEXITSTATUS(status) == 0 ? result : "status " + std::to_string(WEXITSTATUS(status));
}

} // namespace pclens::test
