#pragma once

#include "core/support/file_descriptor.h"

#include <string>
#include <string_view>

namespace pclens {

/// Replaces a file all at once: the new content grows beside it, without a name where the file system allows, and
/// until commit() succeeds the old file is untouched. Failures throw Error.
class OutputFile {
public:
    explicit OutputFile(const std::string& path);
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;
    ~OutputFile();

    void write(std::string_view bytes);
    /// Gives the new content a name, under which another program can write it.
    const std::string& scratchName();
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
