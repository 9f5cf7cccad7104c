#include "core/formats/perf/folder.h"

#include "core/formats/perf/problems.h"
#include "core/support/parsing.h"
#include "core/support/text.h"

#include <filesystem>
#include <map>

namespace pclens::perf {
namespace {

std::optional<uint32_t> numberOf(std::string_view name)
{
    constexpr std::string_view prefix = "data.";
    return name.starts_with(prefix) ? numberIn<uint32_t>(name.substr(prefix.size())) : std::nullopt;
}

std::map<uint32_t, std::string> numberedFiles(const std::string& folder)
{
    namespace fs = std::filesystem;
    std::map<uint32_t, std::string> files;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); entry != fs::directory_iterator(); entry.increment(error)) {
        if (const auto number = numberOf(entry->path().filename().native()); number && entry->is_regular_file(error))
            files[*number] = entry->path();
    }
    return files;
}

} // namespace

std::string folderOfHeader(const std::string& path)
{
    if (baseName(path) != "data")
        return path;
    const std::string folder = std::filesystem::path(path).parent_path();
    return folder.empty() ? "." : folder;
}

std::vector<std::string> filesBeside(const std::string& header, Diagnostics& diagnostics)
{
    std::vector<std::string> paths;
    std::optional<size_t> missing;
    for (auto& [number, path] : numberedFiles(folderOfHeader(header))) {
        if (number != paths.size() && !missing)
            missing = paths.size();
        paths.push_back(std::move(path));
    }
    if (missing || paths.empty())
        diagnostics.add(problem::directory, {std::to_string(missing.value_or(0))});
    return paths;
}

} // namespace pclens::perf
