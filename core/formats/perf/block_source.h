#pragma once

#include "core/formats/perf/survey.h"

namespace pclens::perf {

/// Deals out a recording's blocks in file order, each into a buffer of the taker's.
class BlockSource {
public:
    struct Taken {
        Block block{};
        uint64_t recordsBefore = 0;
        std::vector<char> buffer{};
    };

    BlockSource(const InputFile& file, const FileHeader& header, const Survey& survey, size_t blockSize,
                Progress& progress);

    /// About how many blocks there are.
    [[nodiscard]] size_t size() const { return size_; }

    /// Returns false after the last block. One thread at a time may call it, and then calls fill().
    bool take(Taken& taken);
    /// Does the part of the reading that threads can do at once.
    void fill(Taken& taken) const;

private:
    const InputFile& file_;
    std::endian order_;
    Progress& progress_;
    std::span<const StoredBlock> stored_;
    size_t size_;
    std::optional<RecordStream> stream_; ///< Of a compressed recording, which can only be read from its start.
    uint64_t recordCount_ = 0;
};

} // namespace pclens::perf
