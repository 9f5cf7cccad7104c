#pragma once

#include <QStringList>
#include <QTemporaryDir>

#include <string>

namespace pclens::test {

struct Outcome {
    int status = -1; ///< -1 if the program crashed or did not start.
    QByteArray output;
    QByteArray errors;
};

/// A temporary folder in which a test compiles, records and runs real tools. It is also their home folder.
class Workshop {
public:
    [[nodiscard]] std::string path(const std::string& name) const;
    /// Writes a file, making its folders, and returns its path.
    std::string write(const std::string& name, const std::string& content) const;
    [[nodiscard]] std::string read(const std::string& name) const;

    /// Runs a program in the folder, without a shell.
    [[nodiscard]] Outcome attempt(const QStringList& command) const;
    /// The same, but returns its output and throws if it fails.
    QByteArray run(const QStringList& command) const;

    /// Compiles tests/programs/`source` with -O2 -g into `name`, and returns its path.
    std::string compile(const QString& source, const std::string& name, const QStringList& flags = {},
                        const QString& compiler = "gcc") const;
    /// Runs perf record with `options` (split at spaces) on `command`, and returns the recording's path.
    std::string record(const QString& options, const QStringList& command, const std::string& name = "perf.data") const;

private:
    QTemporaryDir folder_;
};

[[nodiscard]] bool hasProgram(const QString& name);
/// Whether perf is installed and may record with `options` here.
[[nodiscard]] bool canRecord(const QString& options = "-e page-faults:u");

} // namespace pclens::test

#define SKIP_UNLESS_PERF_RECORDS(...)                                                                                  \
    if (!pclens::test::canRecord(__VA_ARGS__))                                                                         \
    QSKIP("perf is missing or may not record this here")
