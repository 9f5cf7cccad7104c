#pragma once

// Datasets and their figures as text, so that a failing comparison shows both sides.

#include "core/formats/read_options.h"
#include "core/query/table.h"

#include <QStringList>

namespace pclens::test {

/// Reads a file and looks its PCs up, and throws if the dataset breaks a rule of the model.
[[nodiscard]] Dataset openDataset(const std::string& path, const ReadOptions& options = {});

/// A line for each sample, like "main;f+inlined 3", in the order of the file.
[[nodiscard]] QStringList stacksOf(const Dataset& dataset, size_t event = 0);

[[nodiscard]] Metric metricOf(const Dataset& dataset, const std::string& expression, const std::string& name = "m");
[[nodiscard]] Table tableOf(const Dataset& dataset, const Query& query);

/// "NAME=VALUE" for each row in which `metric` is not 0, sorted. In a tree NAME is the row's path.
[[nodiscard]] QStringList rowsOf(const Table& table, size_t metric = 0);

/// The ids of the profile's diagnostics, separated by spaces.
[[nodiscard]] QString problemsOf(const Dataset& dataset);

} // namespace pclens::test
