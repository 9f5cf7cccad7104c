#include "tests/support/workshop.h"

#include <QHash>
#include <QProcess>
#include <QStandardPaths>

#include <sys/resource.h>
#include <sys/sysinfo.h>
#include <unistd.h>

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace pclens::test {
namespace {

/// Known counts need a buffer that outlasts a busy machine's pauses. There is one for each CPU, and only root may lock
/// more memory than its limit.
QString bufferSize()
{
    rlimit limit{};
    ::getrlimit(RLIMIT_MEMLOCK, &limit);
    const rlim_t share = ::geteuid() == 0 ? RLIM_INFINITY : limit.rlim_cur / static_cast<rlim_t>(::get_nprocs());
    return QString("%1K").arg(std::clamp<rlim_t>(std::bit_floor(share / 1024), 512, 32768));
}

QStringList recordCommand(const QString& options, const QStringList& command, const std::string& output)
{
    QStringList own{"-m", bufferSize()};
    // On some kernels only root may ask for stacks that could have a kernel part.
    if (::geteuid() != 0)
        own << "--user-callchains";
    return QStringList{"perf", "record", "-N", "--no-bpf-event", "-o", QString::fromStdString(output)} + own +
           options.split(' ', Qt::SkipEmptyParts) + QStringList{"--"} + command;
}

/// Where tests/fuzz/run.sh wants copies of the small files that tests make, as seeds; or null.
const char* seedFolder()
{
    return std::getenv("PCLENS_SEEDS");
}

constexpr size_t largestSeed = size_t{1} << 17U;

void keepSeed(std::string_view content)
{
    if (seedFolder() && !content.empty() && content.size() <= largestSeed) {
        const std::string name = std::to_string(std::hash<std::string_view>()(content));
        std::ofstream(std::filesystem::path(seedFolder()) / name, std::ios::binary) << content;
    }
}

void keepSeedsIn(const Workshop& shop)
{
    for (const auto& entry : std::filesystem::directory_iterator(shop.path(""))) {
        if (std::error_code error; entry.is_regular_file(error) && entry.file_size(error) <= largestSeed)
            static_cast<void>(shop.read(entry.path().filename()));
    }
}

} // namespace

std::string Workshop::path(const std::string& name) const
{
    return folder_.path().toStdString() + "/" + name;
}

std::string Workshop::write(const std::string& name, const std::string& content) const
{
    std::filesystem::create_directories(std::filesystem::path(path(name)).parent_path());
    std::ofstream(path(name), std::ios::binary) << content;
    keepSeed(content);
    return path(name);
}

std::string Workshop::read(const std::string& name) const
{
    std::ostringstream content;
    content << std::ifstream(path(name), std::ios::binary).rdbuf();
    keepSeed(content.view());
    return content.str();
}

Outcome Workshop::attempt(const QStringList& command) const
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("HOME", folder_.path());
    environment.insert("LC_ALL", "C.UTF-8");
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder_.path());
    process.setStandardInputFile(QProcess::nullDevice());
    process.start(command.first(), command.mid(1));
    const bool ended = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    Outcome outcome{ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
    if (seedFolder()) {
        keepSeedsIn(*this);
        keepSeed(outcome.output.toStdString());
        keepSeed(outcome.errors.toStdString());
    }
    return outcome;
}

QByteArray Workshop::run(const QStringList& command) const
{
    const Outcome outcome = attempt(command);
    if (outcome.status != 0) {
        const QString failure = command.join(' ') + " failed: " + outcome.errors;
        qWarning("%s", qPrintable(failure));
        throw std::runtime_error(failure.toStdString());
    }
    return outcome.output;
}

std::string Workshop::compile(const QString& source, const std::string& name, const QStringList& flags,
                              const QString& compiler) const
{
    run(QStringList{compiler, "-O2", "-g", "-Wl,--build-id", PCLENS_SOURCE_DIR "/tests/programs/" + source, "-o",
                    QString::fromStdString(path(name))} +
        flags);
    return path(name);
}

std::string Workshop::record(const QString& options, const QStringList& command, const std::string& name) const
{
    run(recordCommand(options, command, path(name)));
    return path(name);
}

bool hasProgram(const QString& name)
{
    return !QStandardPaths::findExecutable(name).isEmpty();
}

bool canRecord(const QString& options)
{
    static QHash<QString, bool> known;
    if (!known.contains(options))
        known[options] = Workshop().attempt(recordCommand(options, {"true"}, "perf.data")).status == 0;
    return known[options];
}

} // namespace pclens::test
