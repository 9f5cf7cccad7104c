#pragma once

#include "core/formats/callgrind/call_graph.h"
#include "core/formats/callgrind/words.h"
#include "core/support/line_reader.h"

#include <map>

namespace pclens::callgrind {

/// What the "key: value" lines have said so far. Each part of a file may say it anew.
class Header {
public:
    enum class Subposition : uint8_t { Address, Line, Other };

    Header(Profile& profile, const LineReader& lines) : profile_(profile), lines_(lines) {}

    /// Ignores a key that it does not know.
    void read(std::string_view key, std::string_view value);
    /// Gives the events what "event:" lines say of them, which may come before or after "events:".
    void finish();

    /// What the numbers on a cost line stand for: first these, then the costs of these events.
    [[nodiscard]] const std::vector<Subposition>& subpositions() const { return subpositions_; }
    [[nodiscard]] const std::vector<uint32_t>& columns() const { return columns_; }

    /// The thread of the current part. The first call for each adds it to the profile.
    ThreadId thread();

    /// The key of the line with which the writer ends each part, giving the sum of its costs; "" if it is unknown.
    [[nodiscard]] std::string_view closingKey() const { return closingKey_; }
    /// Cachegrind gives a command, but neither its own name nor the format's version.
    [[nodiscard]] bool isCachegrind() const;

private:
    void readEvents(Words words);
    void readPositions(Words words);
    void describeEvent(std::string_view text);

    Profile& profile_;
    const LineReader& lines_;
    std::vector<Subposition> subpositions_{Subposition::Line};
    std::vector<uint32_t> columns_;
    std::map<std::string, std::string> longNames_;
    std::string_view closingKey_;
    std::string program_{unknownName};
    bool hasVersion_ = false;
    int32_t pid_ = -1;
    int32_t tid_ = -1;
    std::map<std::pair<int32_t, std::string>, ProcessId> processes_;
    std::map<std::pair<ProcessId, int32_t>, ThreadId> threads_;
};

} // namespace pclens::callgrind
