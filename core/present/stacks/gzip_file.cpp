#include "core/present/stacks/gzip_file.h"

#define ZLIB_CONST
#include <zlib.h>

#include <algorithm>
#include <array>

namespace pclens {

void GzipFile::End::operator()(z_stream_s* stream) const
{
    deflateEnd(stream);
    delete stream;
}

GzipFile::GzipFile(const std::string& path) : file_(path), stream_(new z_stream{})
{
    constexpr int withGzipHeader = MAX_WBITS + 16;
    constexpr int level = 3; // Speed matters more here than the last bytes.
    if (deflateInit2(stream_.get(), level, Z_DEFLATED, withGzipHeader, MAX_MEM_LEVEL, Z_DEFAULT_STRATEGY) != Z_OK)
        throw std::bad_alloc();
}

void GzipFile::compress(std::string_view bytes, bool last)
{
    std::array<char, 1U << 16U> buffer{};
    do {
        const size_t taken = std::min<size_t>(bytes.size(), 1U << 30U);
        stream_->next_in = reinterpret_cast<const Bytef*>(bytes.data());
        stream_->avail_in = static_cast<uInt>(taken);
        bytes.remove_prefix(taken);
        do {
            stream_->next_out = reinterpret_cast<Bytef*>(buffer.data());
            stream_->avail_out = buffer.size();
            deflate(stream_.get(), last && bytes.empty() ? Z_FINISH : Z_NO_FLUSH);
            file_.write({buffer.data(), buffer.size() - stream_->avail_out});
        } while (stream_->avail_out == 0);
    } while (!bytes.empty());
}

void GzipFile::commit()
{
    compress("", true);
    file_.commit();
}

} // namespace pclens
