#include "core/align/line_matcher.h"

#include "core/support/text.h"

#include <utility>

namespace pclens {
namespace {

/// Following edits takes the square of their number in memory.
constexpr ptrdiff_t mostEdits = 4000;

using Lines = std::vector<std::string_view>;

/// Myers's search for the shortest edit. For each number of edits, and each number of insertions among them, it gives
/// how many old lines that gets through. Empty if there are too many.
std::vector<std::vector<ptrdiff_t>> furthestReaches(const Lines& old, const Lines& now)
{
    std::vector<std::vector<ptrdiff_t>> reaches;
    for (ptrdiff_t edits = 0; edits <= mostEdits; ++edits) {
        std::vector<ptrdiff_t> reach;
        for (size_t added = 0; std::cmp_less_equal(added, edits); ++added) {
            const ptrdiff_t byRemoving = std::cmp_less(added, edits) ? reaches.back()[added] + 1 : 0;
            ptrdiff_t from = std::max(byRemoving, added > 0 ? reaches.back()[added - 1] : 0);
            ptrdiff_t to = from - edits + 2 * static_cast<ptrdiff_t>(added);
            // Indentation does not make another line.
            for (; from < std::ssize(old) && to < std::ssize(now) &&
                   trimmed(old.begin()[from]) == trimmed(now.begin()[to]);
                 ++from)
                ++to;
            reach.push_back(from);
            if (from == std::ssize(old) && to == std::ssize(now)) {
                reaches.push_back(std::move(reach));
                return reaches;
            }
        }
        reaches.push_back(std::move(reach));
    }
    return {};
}

LineDiff diffOfTexts(std::string_view before, std::string_view after)
{
    if (before == after)
        return {};
    const Lines old = split(before, '\n');
    const std::vector<std::vector<ptrdiff_t>> reaches = furthestReaches(old, split(after, '\n'));
    if (reaches.empty())
        return {.guessed = true};
    LineDiff diff{std::vector<LineDiff::Line>(old.size())};
    // From the end back: the lines that each edit let through, and then the edit.
    size_t added = reaches.back().size() - 1;
    for (size_t edits = reaches.size(); edits-- > 0;) {
        const ptrdiff_t byRemoving = added < edits ? reaches[edits - 1][added] + 1 : 0;
        const ptrdiff_t byAdding = added > 0 ? reaches[edits - 1][added - 1] : 0;
        const bool removes = added < edits && byRemoving > byAdding;
        const auto first = static_cast<size_t>(std::max(byRemoving, byAdding));
        for (size_t line = first - (removes ? 1 : 0); std::cmp_less(line, reaches[edits][added]); ++line)
            diff.lines[line] = {std::string(old[line]), static_cast<uint32_t>(line + 1 + 2 * added - edits),
                                line < first};
        added -= removes || edits == 0 ? 0 : 1;
    }
    return diff;
}

} // namespace

const LineMatcher::Modules& LineMatcher::modulesOf(size_t run) const
{
    const auto [modules, isNew] = modules_.try_emplace(run);
    const CodeMap& code = *runs_.all[run].dataset.code;
    if (!isNew)
        return modules->second;
    IdVector<FileId, bool> seen(code.files.size());
    for (const Frame& frame : code.frames) {
        if (frame.file && !seen[frame.file]) {
            seen[frame.file] = true;
            modules->second.emplace(code.files[frame.file], code.functions[frame.function].module);
        }
    }
    return modules->second;
}

std::shared_ptr<const SourceText> LineMatcher::textAsBuilt(size_t run, const Modules::value_type& file) const
{
    const CodeMap& code = *runs_.all[run].dataset.code;
    SourceFinder finder = finder_;
    finder.kept = code.sources;
    const std::shared_ptr<const SourceText> source = finder.find(std::string(file.first));
    const bool isEdited = source && source->modified > code.binaries[file.second].modified;
    return isEdited ? nullptr : source;
}

const LineMatcher::Modules::value_type* LineMatcher::fileIn(size_t run, const std::string& path) const
{
    const Modules& files = modulesOf(run);
    auto found = files.find(path);
    // Builds are often made in different folders.
    if (const auto nameOf = [](const auto& file) { return baseName(file.first); };
        found == files.end() && std::ranges::count(files, baseName(path), nameOf) == 1)
        found = std::ranges::find(files, baseName(path), nameOf);
    return found == files.end() ? nullptr : &*found;
}

std::string LineMatcher::pathIn(size_t run, const std::string& path) const
{
    const std::scoped_lock lock(mutex_);
    const auto* file = fileIn(run, path);
    return file != nullptr ? std::string(file->first) : "";
}

LineDiff LineMatcher::compare(size_t run, const std::string& path) const
{
    const auto* own = fileIn(run, path);
    const auto* other = fileIn(reference_, path);
    if (run == reference_ || own == nullptr || other == nullptr)
        return {};

    const std::string& build = runs_.all[run].dataset.profile->modules[own->second].buildId;
    if (!build.empty() && build == runs_.all[reference_].dataset.profile->modules[other->second].buildId)
        return {};
    const std::shared_ptr<const SourceText> before = textAsBuilt(run, *own);
    const std::shared_ptr<const SourceText> after = textAsBuilt(reference_, *other);
    return before && after ? diffOfTexts(before->text, after->text) : LineDiff{.guessed = true};
}

const LineDiff& LineMatcher::diffOf(size_t run, const std::string& path) const
{
    const std::scoped_lock lock(mutex_);
    const auto [diff, isNew] = diffs_.try_emplace({run, path});
    if (isNew)
        diff->second = compare(run, path);
    return diff->second;
}

} // namespace pclens
