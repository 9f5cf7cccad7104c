#include "core/align/line_matcher.h"

#include "core/support/text.h"

#include <dtl/dtl.hpp>

namespace pclens {
namespace {

/// Diffing takes the product of the lengths where all differs.
constexpr size_t mostLines = 50'000;

/// Indentation does not make another line.
std::vector<std::string_view> withoutIndents(std::vector<std::string_view> lines)
{
    std::ranges::transform(lines, lines.begin(), trimmed);
    return lines;
}

LineDiff diffOfTexts(std::string_view before, std::string_view after)
{
    if (before == after)
        return {};
    const std::vector<std::string_view> old = split(before, '\n');
    const std::vector<std::string_view> now = split(after, '\n');
    if (std::max(old.size(), now.size()) > mostLines)
        return {.guessed = true};
    dtl::Diff<std::string_view> edits(withoutIndents(old), withoutIndents(now));
    edits.compose();
    LineDiff diff;
    for (uint32_t line = 0; const auto& [text, edit] : edits.getSes().getSequence()) {
        line += edit.type == dtl::SES_DELETE ? 0 : 1;
        if (edit.type != dtl::SES_ADD)
            diff.lines.push_back({std::string(old[diff.lines.size()]), line, edit.type == dtl::SES_DELETE});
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
    std::shared_ptr<const SourceText> source = finder.find(std::string(file.first));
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
