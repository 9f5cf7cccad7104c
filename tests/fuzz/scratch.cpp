#include "tests/fuzz/scratch.h"

#include "core/support/input_file.h"
#include "core/support/output_file.h"

#include <QTemporaryDir>

#include <fcntl.h>

#include <cstdlib>

namespace pclens::fuzz {
namespace {

const std::string& folder()
{
    static const QTemporaryDir temporary;
    static const std::string path = [] {
        ::unsetenv("DEBUGINFOD_URLS");
        return temporary.path().toStdString() + "/";
    }();
    return path;
}

} // namespace

std::string scratchFile(const std::string& name, std::string_view bytes)
{
    std::string path = folder() + name;
    ::unlink(path.c_str()); // Overwriting a file makes some file systems write it to disk at once.
    writeAll(FileDescriptor(::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600)), bytes, path);
    return path;
}

// A sysroot would not do: ".." leads out of it, and a binary with a build id is looked for outside it too. So the
// linker sends the core's calls of openRegularFile() here.
#define OPEN_REGULAR_FILE "_ZN6pclens15openRegularFileERKNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEE"
FileDescriptor openAnywhere(const std::string& path) __asm__("__real_" OPEN_REGULAR_FILE);
FileDescriptor openInFolder(const std::string& path) __asm__("__wrap_" OPEN_REGULAR_FILE);

FileDescriptor openInFolder(const std::string& path)
{
    const bool inside = path.starts_with(folder()) && path.find('/', folder().size()) == std::string::npos;
    return inside ? openAnywhere(path) : FileDescriptor();
}

} // namespace pclens::fuzz
