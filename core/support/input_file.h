#pragma once

#include "core/support/file_descriptor.h"
#include "core/support/progress.h"

#include <cstdint>
#include <functional>
#include <span>
#include <string>

namespace pclens {

/// An input that can be read at any offset, from any thread. It is never mapped, so a file that shrinks while it is
/// read gives an Error rather than SIGBUS, and a large one does not stay resident.
class InputFile {
public:
    /// Opens `path`, or standard input for "-". A pipe is first copied to a nameless temporary file.
    InputFile(const std::string& path, Progress& progress);

    /// Makes a nameless temporary file of all that `produce` hands to its argument. It stands in for `original`.
    using Sink = std::function<void(std::string_view)>;
    InputFile(const InputFile& original, const std::function<void(const Sink&)>& produce);

    /// What messages call the file.
    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] uint64_t size() const { return size_; }

    /// Fills `buffer` from `offset` and returns the number of bytes read, which is less only at the end of the file.
    size_t read(uint64_t offset, std::span<char> buffer) const;

    /// Up to `count` bytes from `offset`. It never allocates more than the file holds.
    [[nodiscard]] std::string read(uint64_t offset, uint64_t count) const;

private:
    void spool(const std::function<void(const Sink&)>& produce);
    void drain(const Sink& sink, Progress& progress) const;
    [[noreturn]] void fail(int errorNumber) const;

    std::string name_;
    FileDescriptor descriptor_;
    uint64_t size_ = 0;
};

/// Opens `path` for reading if it is a regular file. Paths that a profile names go through here, because opening a
/// FIFO or a device can block or have effects.
[[nodiscard]] FileDescriptor openRegularFile(const std::string& path);

} // namespace pclens
