#include "core/formats/perf/block_source.h"

namespace pclens::perf {
namespace {

std::string_view room(std::vector<char>& buffer, size_t size)
{
    if (buffer.size() < size)
        buffer = std::vector<char>(size + size / 8);
    return {buffer.data(), size};
}

} // namespace

BlockSource::BlockSource(const InputFile& file, const FileHeader& header, const Survey& survey, size_t blockSize,
                         Progress& progress)
    : file_(file), order_(header.order), progress_(progress), stored_(survey.blocks), size_(file.size() / blockSize)
{
    if (survey.compressed) {
        constexpr size_t usualRatio = 8;
        size_ = file.size() * usualRatio / blockSize;
        stream_.emplace(file, header, blockSize, progress);
    }
}

bool BlockSource::take(Taken& taken)
{
    if (stream_) {
        const std::optional<Block> block = stream_->next();
        if (!block)
            return false;
        taken.block = *block;
        taken.block.records = room(taken.buffer, block->records.size());
        block->records.copy(taken.buffer.data(), block->records.size());
        taken.recordsBefore = recordCount_;
        recordCount_ += block->recordCount;
        return true;
    }
    if (stored_.empty())
        return false;
    const auto [bytes, recordsBefore] = stored_.front();
    stored_ = stored_.subspan(1);
    progress_.advance(static_cast<double>(bytes.offset) / static_cast<double>(file_.size()));
    taken.block = {room(taken.buffer, bytes.size), order_, bytes.offset};
    taken.recordsBefore = recordsBefore;
    return true;
}

void BlockSource::fill(Taken& taken) const
{
    if (!stream_)
        file_.read(taken.block.offset, std::span(taken.buffer).first(taken.block.records.size()));
}

} // namespace pclens::perf
