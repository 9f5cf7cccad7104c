#pragma once

// The subcommands. Each throws Error if it cannot do what was asked.

#include "app/cli/options.h"

namespace pclens::cli {

void explain(const Options& options);
void report(const Options& options);
void stats(const Options& options);
/// Returns the exit status.
int compare(const Options& options);
int ab(const Options& options);
void plot(const Options& options);
void convert(const Options& options);
void events(const Options& options);
void plan(const Options& options);
/// Returns the recording's path.
std::string record(const Options& options);

} // namespace pclens::cli
