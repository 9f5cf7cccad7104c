#pragma once

// Where the subcommands' results and warnings go.

#include "app/cli/options.h"
#include "core/session/overwrite.h"

namespace pclens::cli {

/// The columns of the terminal that standard output is, or 0 if it is none. COLUMNS overrides the terminal's own word.
[[nodiscard]] size_t terminalWidth();
/// How many rows a report shows; 0 is all.
[[nodiscard]] size_t topOf(const Options& options);

/// Writes to standard output, or throws Error.
void print(std::string_view text);

/// Prints each to standard error. Without `all`, minor ones are only counted.
void warn(const std::vector<Diagnostic>& diagnostics, bool all = false);
inline void warn(const Diagnostics& diagnostics, bool all = false)
{
    warn(diagnostics.all(), all);
}

/// Text that is saved or piped apart from standard error ends with its warnings. The other formats have their own place
/// for them, or none.
void printReport(const std::string& report, const std::vector<Diagnostic>& diagnostics, const Options& options);

/// Throws Error if writing there would lose something, unless that is forced.
void checkOutput(const std::string& path, OutputKind kind, const std::vector<std::string>& inputs,
                 const Options& options);

/// Saves `session` with its hot source files, of which `session.sources` are the copies that it came with. `read` is
/// the work in the first input.
void writeSession(Session session, const std::string& path, const std::vector<std::string>& inputs,
                  const Workspace& read, const Options& options);

} // namespace pclens::cli
