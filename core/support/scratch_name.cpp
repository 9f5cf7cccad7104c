#include "core/support/scratch_name.h"

#include <unistd.h>

#include <array>
#include <atomic>
#include <climits>
#include <random>

namespace pclens {
namespace {

/// A signal handler can neither lock nor rely on memory that may be freed.
struct GivenName {
    std::atomic<bool> isWhole = false;
    std::array<char, PATH_MAX> path{};
};

std::array<GivenName, 8> givenNames;
std::atomic<size_t> givenCount = 0;

} // namespace

std::string unusedNameBeside(const std::filesystem::path& path)
{
    std::string name = path.parent_path() / (".pclens-" + std::to_string(std::random_device()()));
    if (name.size() < PATH_MAX) {
        GivenName& given = givenNames.at(givenCount++ % givenNames.size());
        given.isWhole = false;
        given.path.at(name.copy(given.path.data(), name.size())) = '\0';
        given.isWhole = true;
    }
    return name;
}

void removeScratchFiles()
{
    for (const GivenName& given : givenNames) {
        if (given.isWhole)
            ::unlink(given.path.data());
    }
}

} // namespace pclens
