#include "core/support/input_file.h"

#include "core/support/huge_pages.h"
#include "core/support/message.h"
#include "core/support/output_file.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <filesystem>
#include <vector>

namespace pclens {

InputFile::InputFile(const std::string& path, Progress& progress)
    : name_(path == "-" ? "standard input" : path),
      descriptor_(path == "-" ? ::fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)
                              : ::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK))
{
    struct stat status{};
    if (!descriptor_ || ::fstat(descriptor_.get(), &status) != 0)
        fail(errno);
    if (S_ISREG(status.st_mode))
        size_ = static_cast<uint64_t>(status.st_size);
    else if (S_ISFIFO(status.st_mode) || S_ISSOCK(status.st_mode))
        spool([&](const Sink& sink) { drain(sink, progress); });
    else if (S_ISDIR(status.st_mode))
        fail(EISDIR);
    else
        throw Error(PCLENS_TEXT("%1: is a terminal or a device, not a file or a pipe"), {name_});
}

InputFile::InputFile(const InputFile& original, const std::function<void(const Sink&)>& produce) : name_(original.name_)
{
    spool(produce);
}

void InputFile::spool(const std::function<void(const Sink&)>& produce)
{
    std::error_code error;
    std::string path = (std::filesystem::temp_directory_path(error) / "pclens-XXXXXX").string();
    if (error)
        throw Error(PCLENS_TEXT("%1: cannot write: %t2"), {"TMPDIR", systemErrorText(error.value())});
    FileDescriptor copy(::mkostemp(path.data(), O_CLOEXEC));
    if (!copy)
        throw Error(PCLENS_TEXT("%1: cannot write: %t2"), {path, systemErrorText(errno)});
    ::unlink(path.c_str());
    produce([&](std::string_view bytes) {
        writeAll(copy, bytes, path);
        size_ += bytes.size();
    });
    descriptor_ = std::move(copy);
}

void InputFile::drain(const Sink& sink, Progress& progress) const
{

    progress.begin(PCLENS_TEXT("Reading from the pipe"));
    std::vector<char> buffer(1 << 20);
    for (;;) {
        progress.throwIfCancelled();
        pollfd readable{descriptor_.get(), POLLIN, 0};
        if (const int ready = ::poll(&readable, 1, 100); ready == 0 || (ready < 0 && errno == EINTR))
            continue;
        const ssize_t count = ::read(descriptor_.get(), buffer.data(), buffer.size());
        if (count == 0)
            break;
        if (count > 0)
            sink({buffer.data(), static_cast<size_t>(count)});
        else if (errno != EINTR && errno != EAGAIN)
            fail(errno);
    }
}

size_t InputFile::read(uint64_t offset, std::span<char> buffer) const
{
    const size_t wanted = offset < size_ ? std::min<uint64_t>(buffer.size(), size_ - offset) : 0;
    for (size_t done = 0; done < wanted;) {
        const ssize_t count =
            ::pread(descriptor_.get(), buffer.data() + done, wanted - done, static_cast<off_t>(offset + done));
        if (count > 0)
            done += static_cast<size_t>(count);
        else if (count == 0)
            throw Error(PCLENS_TEXT("%1: the file shrank while it was being read, at byte %2"),
                        {name_, std::to_string(offset + done)});
        else if (errno != EINTR)
            fail(errno);
    }
    return wanted;
}

std::string InputFile::read(uint64_t offset, uint64_t count) const
{
    const size_t size = offset < size_ ? std::min(count, size_ - offset) : 0;
    std::string bytes;
    reserveToFill(bytes, size);
    bytes.resize(size);
    read(offset, bytes);
    return bytes;
}

void InputFile::fail(int errorNumber) const
{
    throw Error(PCLENS_TEXT("%1: cannot read: %t2"), {name_, systemErrorText(errorNumber)});
}

FileDescriptor openRegularFile(const std::string& path)
{
    struct stat status{};
    if (::stat(path.c_str(), &status) != 0 || !S_ISREG(status.st_mode))
        return {};
    return FileDescriptor(::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
}

} // namespace pclens
