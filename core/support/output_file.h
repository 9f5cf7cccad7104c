#pragma once

#include "core/support/file_descriptor.h"

#include <string>
#include <string_view>

namespace pclens {

/// Replaces a file all at once: the new content grows under a temporary name beside it, and until commit() succeeds
/// the old file is untouched. Failures throw Error.
class OutputFile {
public:
    explicit OutputFile(const std::string& path);
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;
    ~OutputFile();

    /// For a library that wants to open the file itself.
    [[nodiscard]] const std::string& temporaryPath() const { return temporary_; }

    void write(std::string_view bytes);
    void commit();

private:
    [[noreturn]] void fail(int errorNumber) const;

    std::string name_;
    std::string target_;
    std::string temporary_;
    FileDescriptor descriptor_;
};

/// Replaces the file at `path` through an OutputFile.
void replaceFile(const std::string& path, std::string_view bytes);

/// Writes every byte or throws an Error about `name`.
void writeAll(const FileDescriptor& file, std::string_view bytes, const std::string& name);

} // namespace pclens
