#include "core/align/common_files.h"

#include "core/support/text.h"

#include <algorithm>
#include <map>
#include <set>

namespace pclens {
namespace {

using Paths = std::set<std::string_view>;

std::string_view folderOf(std::string_view path)
{
    return path.substr(0, path.size() - baseName(path).size());
}

/// The last `depth` parts of `path`; "" if it has fewer.
std::string_view endOf(std::string_view path, size_t depth)
{
    for (size_t at = path.size(); at-- > 0;) {
        if ((at == 0 || path[at - 1] == '/') && --depth == 0)
            return path.substr(at);
    }
    return "";
}

/// The files that some runs have.
struct FileTree {
    explicit FileTree(const Paths& paths)
    {
        for (const std::string_view path : paths) {
            folders.insert(folderOf(path));
            ++names[baseName(path)];
        }
    }

    Paths folders;
    std::map<std::string_view, size_t> names;
};

/// Pairs paths that only one side has, by the longest end that no other path of either side shares.
std::map<std::string_view, std::string_view> findMoved(const Paths& before, const Paths& after)
{
    const FileTree old(before);
    const FileTree now(after);
    // Of a common name like "__init__.py", each run may have met another file in folders that stayed where they were.
    const auto couldBeOne = [&](std::string_view from, std::string_view to) {
        const bool isCommon = old.names.at(baseName(from)) > 1 || now.names.at(baseName(to)) > 1;
        return !isCommon || (!now.folders.contains(folderOf(from)) && !old.folders.contains(folderOf(to)));
    };
    std::array<Paths, 2> open;
    std::ranges::set_difference(before, after, std::inserter(open[0], open[0].end()));
    std::ranges::set_difference(after, before, std::inserter(open[1], open[1].end()));
    std::map<std::string_view, std::string_view> origins;
    constexpr size_t deepest = 12;
    for (size_t depth = deepest; depth > 0; --depth) {
        std::map<std::string_view, std::array<std::vector<std::string_view>, 2>> byEnd;
        for (const size_t side : {0U, 1U}) {
            for (const std::string_view path : open[side])
                byEnd[endOf(path, depth)][side].push_back(path);
        }
        for (const auto& [end, sides] : byEnd) {
            if (end.empty() || sides[0].size() != 1 || sides[1].size() != 1 || !couldBeOne(sides[0][0], sides[1][0]))
                continue;
            origins[sides[1][0]] = sides[0][0];
            open[0].erase(sides[0][0]);
            open[1].erase(sides[1][0]);
        }
    }
    return origins;
}

} // namespace

CommonFiles::CommonFiles(const std::vector<Dataset>& runs, const std::vector<size_t>& labels)
    : ofLabels_(labels.back() + 1)
{
    std::vector<Paths> paths(ofLabels_.size());
    for (size_t run = 0; run < runs.size(); ++run) {
        paths[labels[run]].insert(runs[run].code->files.begin(), runs[run].code->files.end());
        for (const Function& function : runs[run].code->functions)
            paths[labels[run]].insert(function.file);
        paths[labels[run]].erase("");
    }
    std::vector<std::string_view> latest; // The path of each file in the last label that had it.
    for (size_t label = 0; label < paths.size(); ++label) {
        std::unordered_map<std::string_view, size_t> known;
        for (size_t index = 0; index < latest.size(); ++index)
            known[latest[index]] = index;
        const auto origins = findMoved({latest.begin(), latest.end()}, paths[label]);
        for (const std::string_view path : paths[label]) {
            const auto origin = origins.find(path);
            const size_t index =
                known.try_emplace(origin == origins.end() ? path : origin->second, latest.size()).first->second;
            latest.resize(std::max(latest.size(), index + 1));
            latest[index] = path;
            ofLabels_[label][path] = index + 1;
        }
    }
}

size_t CommonFiles::numberOf(size_t label, std::string_view path) const
{
    return path.empty() ? 0 : ofLabels_[label].at(path);
}

} // namespace pclens
