#include "core/support/bundle.h"

#include <sys/auxv.h>
#include <unistd.h>

#include <filesystem>

namespace pclens {

std::string bundled(std::string_view name)
{
    // /proc/self/exe would be the loader where the bundled glibc is used.
    const auto* program = reinterpret_cast<const char*>(::getauxval(AT_EXECFN)); // NOLINT(performance-no-int-to-ptr)
    if (program == nullptr || !std::string_view(program).ends_with("/lib/pclens/pclens"))
        return "";
    const std::string path = std::filesystem::path(program).replace_filename(name);
    return ::access(path.c_str(), F_OK) == 0 ? path : "";
}

} // namespace pclens
