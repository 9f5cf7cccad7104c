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

BlockSource::BlockSource(const Survey& survey, size_t blockSize, Progress& progress)
    : survey_(survey), blockSize_(blockSize), progress_(progress)
{
    constexpr size_t usualRatio = 8;
    for (const Part& part : survey.parts)
        size_ += part.file->size() * (survey.compressed ? usualRatio : 1) / blockSize;
}

bool BlockSource::takeFromStream(Taken& taken)
{
    for (; next_ < survey_.parts.size(); ++next_, stream_.reset()) {
        if (const Part& part = survey_.parts[next_]; !stream_)
            stream_.emplace(*part.file, part.header, blockSize_, progress_);
        const std::optional<Block> block = stream_->next();
        if (!block)
            continue;
        taken.block = *block;
        taken.block.records = room(taken.buffer, block->records.size());
        block->records.copy(taken.buffer.data(), block->records.size());
        taken.part = next_;
        taken.recordsBefore = recordCount_;
        recordCount_ += block->recordCount;
        return true;
    }
    return false;
}

bool BlockSource::take(Taken& taken)
{
    if (survey_.compressed)
        return takeFromStream(taken);
    if (next_ == survey_.blocks.size())
        return false;
    progress_.advance(static_cast<double>(next_) / static_cast<double>(survey_.blocks.size()));
    const auto [part, bytes, recordsBefore] = survey_.blocks[next_++];
    taken.block = {room(taken.buffer, bytes.size), survey_.parts[part].header.order, bytes.offset};
    taken.part = part;
    taken.recordsBefore = recordsBefore;
    return true;
}

void BlockSource::fill(Taken& taken) const
{
    if (!survey_.compressed)
        survey_.parts[taken.part].file->read(taken.block.offset,
                                             std::span(taken.buffer).first(taken.block.records.size()));
}

} // namespace pclens::perf
