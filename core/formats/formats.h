#pragma once

#include "core/formats/read_options.h"
#include "core/model/code_map.h"
#include "core/support/input_file.h"

namespace pclens {

struct InputFormat {
    const char* name;  ///< For ReadOptions::format.
    const char* title; ///< A PCLENS_TEXT phrase.
};

[[nodiscard]] std::vector<InputFormat> inputFormats();

/// Reads the file in the format that `options` name, or else in the one that its content shows. The dataset has no code
/// map if the format holds addresses that are still to be looked up. Throws Error, for an unknown format with the list
/// of known ones, and for an ambiguous file with the candidates.
[[nodiscard]] Dataset readProfile(const InputFile& file, const ReadOptions& options, Progress& progress);

} // namespace pclens
