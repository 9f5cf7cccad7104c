#pragma once

#include "core/support/output_file.h"

#include <memory>

struct z_stream_s; // NOLINT(readability-identifier-naming): zlib names it.

namespace pclens {

/// An OutputFile that compresses what it is given.
class GzipFile {
public:
    explicit GzipFile(const std::string& path);

    void write(std::string_view bytes) { compress(bytes, false); }
    void commit();

private:
    struct End {
        void operator()(z_stream_s* stream) const;
    };

    void compress(std::string_view bytes, bool last);

    OutputFile file_;
    std::unique_ptr<z_stream_s, End> stream_;
};

} // namespace pclens
