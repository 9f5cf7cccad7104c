#pragma once

#include "core/formats/read_options.h"
#include "core/model/capabilities.h"
#include "core/session/session.h"

namespace pclens {

/// A file that has been read. Binaries are not looked at until resolve() is called, so that the caller can first see
/// its events and decide how much it needs to know.
class Input {
public:
    /// Reads a profile of any known format, a database's folder or a session; "-" is standard input. Throws Error.
    Input(const std::string& path, ReadOptions options, Progress& progress);
    /// Merges them if there are several, and keeps the metrics, notes and source files of those that are sessions.
    Input(const std::vector<std::string>& paths, ReadOptions options, Progress& progress);

    /// Its dataset has no code map before resolve(), unless the file had one.
    [[nodiscard]] const Session& session() const { return session_; }
    [[nodiscard]] const Profile& profile() const { return *session_.dataset.profile; }
    [[nodiscard]] const Workspace& workspace() const { return session_.workspace; }
    [[nodiscard]] const SourceTexts& sources() const { return session_.sources; }
    [[nodiscard]] const std::vector<LabelledRun>& runs() const { return session_.runs; }
    [[nodiscard]] bool isSession() const { return isSession_; }
    /// Whether the options' warm-up has been left out of every file. Only the readers of timings do that.
    [[nodiscard]] bool skipsWarmUp() const { return capabilitiesOf(profile()).singleValues && !holdsSessions_; }

    /// Whether resolve() has anything to look up.
    [[nodiscard]] bool needsBinaries() const;
    [[nodiscard]] Dataset resolve(SymbolDetail detail, Progress& progress) const;

private:
    void read(const std::string& path, Progress& progress);

    ReadOptions options_;
    Session session_;
    bool isSession_ = false;
    bool holdsSessions_ = false;
};

} // namespace pclens
