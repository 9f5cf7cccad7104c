#pragma once

#include "core/formats/perf/survey.h"

namespace pclens::perf {

/// Deals out a recording's blocks in file order, each into a buffer of the taker's.
class BlockSource {
public:
    struct Taken {
        Block block{};
        size_t part = 0;
        uint64_t recordsBefore = 0;
        std::vector<char> buffer{};

        [[nodiscard]] FilePlace placeOf(const Record& record) const { return {part, block.offsetOf(record)}; }
    };

    BlockSource(const Survey& survey, size_t blockSize, Progress& progress);

    /// About how many blocks there are.
    [[nodiscard]] size_t size() const { return size_; }

    /// Returns false after the last block. One thread at a time may call it, and then calls fill().
    bool take(Taken& taken);
    /// Does the part of the reading that threads can do at once.
    void fill(Taken& taken) const;

private:
    bool takeFromStream(Taken& taken);

    const Survey& survey_;
    size_t blockSize_;
    Progress& progress_;
    size_t size_ = 0;
    size_t next_ = 0;                    ///< The stored block, or in a compressed recording the part.
    std::optional<RecordStream> stream_; ///< Of a compressed part, which can only be read from its start.
    uint64_t recordCount_ = 0;
};

} // namespace pclens::perf
