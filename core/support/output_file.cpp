#include "core/support/output_file.h"

#include "core/support/message.h"
#include "core/support/scratch_name.h"

#include <fcntl.h>
#include <sys/stat.h>

#include <cerrno>
#include <cstdio>
#include <filesystem>

namespace pclens {
namespace {

Error writeError(const std::string& name, int errorNumber)
{
    return Error(PCLENS_TEXT("%1: cannot write: %t2"), {name, systemErrorText(errorNumber)});
}

std::string handleOf(const FileDescriptor& file)
{
    return "/proc/self/fd/" + std::to_string(file.get());
}

} // namespace

OutputFile::OutputFile(const std::string& path) : name_(path)
{
    // Through a symbolic link, replace the file and keep the link.
    std::error_code error;
    std::filesystem::path target = std::filesystem::absolute(path, error);
    if (!error)
        target = std::filesystem::weakly_canonical(target, error);
    if (error)
        fail(error.value());
    target_ = target.string();

    struct stat old{};
    const bool exists = ::stat(target_.c_str(), &old) == 0;
    if (exists && !S_ISREG(old.st_mode))
        throw Error(PCLENS_TEXT("%1: cannot write: it is not a regular file"), {name_});
    if (exists && ::access(target_.c_str(), W_OK) != 0)
        fail(errno);

    // A file without a name vanishes even if the process is killed. Not every file system has them.
    descriptor_ = FileDescriptor(::open(target.parent_path().c_str(), O_WRONLY | O_TMPFILE | O_CLOEXEC, 0666));
    if (!descriptor_ || ::access(handleOf(descriptor_).c_str(), F_OK) != 0) {
        temporary_ = unusedNameBeside(target_);
        descriptor_ = FileDescriptor(::open(temporary_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
    }
    if (!descriptor_)
        fail(errno);
    if (exists)
        ::fchmod(descriptor_.get(), old.st_mode & 0777U);
}

OutputFile::~OutputFile()
{
    if (!temporary_.empty())
        ::unlink(temporary_.c_str());
}

void OutputFile::write(std::string_view bytes)
{
    writeAll(descriptor_, bytes, name_);
}

const std::string& OutputFile::scratchName()
{
    if (temporary_.empty()) {
        const std::string name = unusedNameBeside(target_);
        if (::linkat(AT_FDCWD, handleOf(descriptor_).c_str(), AT_FDCWD, name.c_str(), AT_SYMLINK_FOLLOW) != 0)
            fail(errno);
        temporary_ = name;
    }
    return temporary_;
}

void OutputFile::commit()
{
    if (::fsync(descriptor_.get()) != 0)
        fail(errno);
    // Only a rename can replace a file.
    if (std::rename(scratchName().c_str(), target_.c_str()) != 0)
        fail(errno);
    temporary_.clear();
    const FileDescriptor folder(::open(std::filesystem::path(target_).parent_path().c_str(), O_RDONLY | O_CLOEXEC));
    if (folder)
        ::fsync(folder.get());
}

void OutputFile::fail(int errorNumber) const
{
    throw writeError(name_, errorNumber);
}

void replaceFile(const std::string& path, std::string_view bytes)
{
    OutputFile file(path);
    file.write(bytes);
    file.commit();
}

void writeAll(const FileDescriptor& file, std::string_view bytes, const std::string& name)
{
    while (!bytes.empty()) {
        const ssize_t count = ::write(file.get(), bytes.data(), bytes.size());
        if (count >= 0)
            bytes.remove_prefix(static_cast<size_t>(count));
        else if (errno != EINTR)
            throw writeError(name, errno);
    }
}

} // namespace pclens
