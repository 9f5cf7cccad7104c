#include "core/record/perf_program.h"

#include "core/support/text.h"

#include <endian.h>
#include <linux/capability.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <array>
#include <cstring>
#include <filesystem>
#include <fstream>

namespace pclens {
namespace {

constexpr auto perfInstallers = std::to_array<std::pair<std::string_view, const char*>>({
    {"ubuntu", "apt install linux-tools-generic"},
    {"debian", "apt install linux-perf"},
    {"fedora", "dnf install perf"},
    {"rhel", "dnf install perf"},
    {"suse", "zypper install perf"},
    {"arch", "pacman -S perf"},
    {"alpine", "apk add perf"},
});

std::string startOfFile(const std::string& path)
{
    std::string text(4096, '\0');
    text.resize(static_cast<size_t>(std::ifstream(path).read(text.data(), std::ssize(text)).gcount()));
    return text;
}

/// The distribution's id, and then those of the ones that it derives from.
std::vector<std::string> distributionIds(const std::string& root)
{
    std::string text = startOfFile(root + "/etc/os-release");
    std::erase_if(text, [](char letter) { return letter == '"' || letter == '\''; });
    std::vector<std::string> ids;
    for (const std::string_view key : {"ID=", "ID_LIKE="}) {
        for (const std::string_view line : split(text, '\n')) {
            if (!line.starts_with(key))
                continue;
            for (const std::string_view id : split(line.substr(key.size()), ' '))
                ids.emplace_back(id);
        }
    }
    return ids;
}

std::string perfInstaller(const std::string& root)
{
    for (const std::string& id : distributionIds(root)) {
        // Only Ubuntu's own kernels have this file and a package each; WSL's has neither.
        if (id == "ubuntu" && ::access((root + "/proc/version_signature").c_str(), F_OK) == 0)
            return "apt install linux-tools-$(uname -r)";
        for (const auto& [known, command] : perfInstallers) {
            if (id == known)
                return command;
        }
    }
    return "";
}

} // namespace

std::string perfBehind(const std::string& found, const std::string& root)
{
    const std::string tools = "/usr/lib/linux-tools/";
    if (const std::string script = startOfFile(found);
        !script.starts_with("#!") || script.find(tools + '$') == std::string::npos)
        return found;

    const std::string kernel(split(startOfFile(root + "/proc/sys/kernel/osrelease"), '\n').front());
    std::string newest;
    std::error_code ignored;
    for (const auto& folder : std::filesystem::directory_iterator(root + tools, ignored)) {
        std::string path = folder.path() / "perf";
        if (::access(path.c_str(), X_OK) != 0)
            continue;
        if (folder.path().filename() == kernel)
            return path;
        if (::strverscmp(path.c_str(), newest.c_str()) > 0)
            newest = path;
    }
    return newest;
}

Message howToInstallPerf(const std::string& root)
{
    const std::string conda = "conda install -c conda-forge linux-perf";
    const std::string installer = perfInstaller(root);
    if (installer.empty())
        return {PCLENS_TEXT("Install your distribution's package perf, or without root run: %1"), {conda}};
    // A container has no sudo.
    return {PCLENS_TEXT("Run '%1', or without root '%2'."), {(::geteuid() == 0 ? "" : "sudo ") + installer, conda}};
}

bool isPrivilegedPerf(const std::string& path)
{
    vfs_ns_cap_data sets{};
    const auto permits = [&](unsigned number) {
        return (le32toh(sets.data[number / 32].permitted) >> number % 32 & 1U) != 0;
    };
    return ::getxattr(path.c_str(), "security.capability", &sets, sizeof sets) > 0 &&
           (permits(CAP_PERFMON) || permits(CAP_SYS_ADMIN));
}

} // namespace pclens
