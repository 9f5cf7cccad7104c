#include "tests/fuzz/scratch.h"

#include "core/support/input_file.h"
#include "core/support/output_file.h"
#include "tests/fuzz/invariants.h"

#include <QDir>
#include <QTemporaryDir>
#include <elfutils/libdw.h>

#include <fcntl.h>

#include <cstdlib>

namespace pclens::fuzz {
namespace {

const std::string& folder()
{
    static const QTemporaryDir temporary;
    static const std::string path = [] {
        ::unsetenv("DEBUGINFOD_URLS");
        QDir(temporary.path()).mkdir("tmp"); // for perf maps
        return temporary.path().toStdString() + "/";
    }();
    return path;
}

} // namespace

std::string scratchFile(const std::string& name, std::string_view bytes)
{
    std::string path = folder() + name;
    // Emptying it first would free its pages, and make some file systems write it to disk at once.
    const FileDescriptor file(::open(path.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0600));
    writeAll(file, bytes, path);
    require(::ftruncate(file.get(), std::ssize(bytes)) == 0, "the scratch file is written");
    return path;
}

// A sysroot would not do: ".." leads out of it, and a binary with a build id is looked for outside it too. So the
// linker sends the core's calls of openRegularFile() here.
#define OPEN_REGULAR_FILE "_ZN6pclens15openRegularFileERKNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEE"
FileDescriptor openAnywhere(const std::string& path) __asm__("__real_" OPEN_REGULAR_FILE);
FileDescriptor openInFolder(const std::string& path) __asm__("__wrap_" OPEN_REGULAR_FILE);

// libdw would itself open the .dwo file that a unit names, when it is asked for `split`.
decltype(dwarf_cu_info) unitWithSplit __asm__("__real_dwarf_cu_info");
decltype(dwarf_cu_info) unitAlone __asm__("__wrap_dwarf_cu_info");

int unitAlone(Dwarf_CU* unit, Dwarf_Half* version, uint8_t* type, Dwarf_Die* die, Dwarf_Die* /*split*/, uint64_t* id,
              uint8_t* addressSize, uint8_t* offsetSize)
{
    return unitWithSplit(unit, version, type, die, nullptr, id, addressSize, offsetSize);
}

FileDescriptor openInFolder(const std::string& path)
{
    const bool inside = path.starts_with(folder()) && path.find("..", folder().size()) == std::string::npos;
    return inside ? openAnywhere(path) : FileDescriptor();
}

} // namespace pclens::fuzz
