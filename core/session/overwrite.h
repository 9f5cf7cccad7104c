#pragma once

// Decides, for every command and dialog, whether an output may replace the file that is at its path.

#include "core/session/session.h"

namespace pclens {

enum class OutputKind : uint8_t { Session, Pprof, Folded, Png, Svg, Pdf, RatioSet, Text };

/// By the name's suffix.
[[nodiscard]] OutputKind outputKindOf(const std::string& path);

/// Whether the file at `path` is one of `others`, under whatever name. "-" is standard input.
[[nodiscard]] bool isAmong(const std::string& path, const std::vector<std::string>& others);

struct Overwrite {
    Message loss{};
    /// What the file holds, if it is a session whose work addMissingWork() would save.
    std::optional<Session> session{};
};

/// Says what would be lost if the file is one of `inputs` or of another kind. A session may be read and then written.
[[nodiscard]] std::optional<Overwrite> checkOverwrite(const std::string& path, OutputKind kind,
                                                      const std::vector<std::string>& inputs);

/// The same for saving `next`, which must also keep the work in the file. `known` is what the user has seen of that
/// file, and so may have changed or removed on purpose; if it has a dataset, the file must still hold those samples.
[[nodiscard]] std::optional<Overwrite> checkOverwrite(const std::string& path, const Session& next,
                                                      const Session& known, Progress& progress);

} // namespace pclens
