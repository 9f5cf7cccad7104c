#include "core/support/line_reader.h"

namespace pclens {

LineReader::LineReader(const InputFile& file, Progress& progress) : file_(file), progress_(progress) {}

bool LineReader::refill()
{
    constexpr size_t chunkSize = size_t{1} << 18U;
    buffer_.erase(0, buffer_.size() - rest_.size());
    while (offset_ < file_.size()) {
        progress_.advance(static_cast<double>(offset_) / static_cast<double>(file_.size()));
        const size_t kept = buffer_.size();
        if (kept > maxLineLength) {
            ++number_;
            throw error(PCLENS_TEXT("the line is longer than %1 MiB"), {std::to_string(maxLineLength >> 20U)});
        }
        buffer_.resize(kept + std::min<uint64_t>(chunkSize, file_.size() - offset_));
        offset_ += file_.read(offset_, std::span(buffer_).subspan(kept));
        rest_ = buffer_;
        if (const size_t end = rest_.find('\n', kept); end != std::string_view::npos)
            return take(end, end + 1);
    }
    rest_ = buffer_;
    if (rest_.empty())
        return false;
    unfinished_ = true;
    return take(rest_.size(), rest_.size());
}

Error LineReader::error(std::string_view cause, std::vector<std::string> arguments) const
{
    return Error(Message{std::string(cause), std::move(arguments), file_.name() + ":" + std::to_string(number_)});
}

} // namespace pclens
