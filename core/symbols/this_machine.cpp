#include "core/symbols/this_machine.h"

#include "core/support/huge_pages.h"
#include "core/support/input_file.h"
#include "core/support/text.h"
#include "core/symbols/byte_cursor.h"
#include "core/symbols/elf_file.h"

#include <link.h>
#include <sys/auxv.h>
#include <sys/stat.h>
#include <sys/utsname.h>

#include <bit>
#include <cerrno>

namespace pclens::symbols {

bool recordedHere(const RunInfo& info)
{
    utsname names{};
    return uname(&names) == 0 && info.hostname == names.nodename && info.kernelRelease == names.release;
}

bool namesAnotherHost(const RunInfo& info)
{
    utsname names{};
    return !info.hostname.empty() && uname(&names) == 0 && info.hostname != names.nodename;
}

std::string runningKernelBuildId()
{
    std::string notes;
    if (readRegularFile("/sys/kernel/notes", notes) != 0)
        return "";
    for (ByteCursor cursor(notes, std::endian::native == std::endian::big); !cursor.atEnd();) {
        const uint64_t nameSize = cursor.fixed(4);
        const uint64_t size = cursor.fixed(4);
        const uint64_t type = cursor.fixed(4);
        const std::string_view name = cursor.take((nameSize + 3) / 4 * 4);
        const std::string_view value = cursor.take((size + 3) / 4 * 4);
        if (type == NT_GNU_BUILD_ID && name.starts_with("GNU"))
            return hexadecimal(value.substr(0, size));
    }
    return "";
}

std::string_view ownVdso()
{
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the kernel hands the address over as an integer.
    const auto* header = reinterpret_cast<const ElfW(Ehdr)*>(getauxval(AT_SYSINFO_EHDR));
    if (!header)
        return {};
    // The section headers come last.
    return {reinterpret_cast<const char*>(header), header->e_shoff + size_t{header->e_shnum} * header->e_shentsize};
}

int readRegularFile(const std::string& path, std::string& contents)
{
    constexpr size_t limit = size_t{1} << 28U;
    errno = EINVAL; // Stays for a file that is there but not regular.
    const FileDescriptor file = openRegularFile(path);
    if (!file)
        return errno;
    std::vector<char> buffer(size_t{1} << 16U);
    // Files in /proc give no size. Room that is never filled costs nothing, and growing copies megabytes of symbols.
    struct stat status{};
    const size_t size = ::fstat(file.get(), &status) == 0 ? std::min(static_cast<size_t>(status.st_size), limit) : 0;
    contents.reserve(path.starts_with("/proc/") ? size_t{16} << 20U : size);
    preparePages(contents.data(), size);
    while (contents.size() < limit) {
        const ssize_t count = ::read(file.get(), buffer.data(), buffer.size());
        if (count <= 0)
            return count == 0 ? 0 : errno;
        contents.append(buffer.data(), static_cast<size_t>(count));
    }
    return EFBIG;
}

} // namespace pclens::symbols
