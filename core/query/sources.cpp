#include "core/query/sources.h"

#include "core/support/input_file.h"
#include "core/support/text.h"

#include <sys/stat.h>

#include <utility>

namespace pclens {
namespace {

constexpr size_t mostKeptBytes = size_t{32} << 20U;

std::shared_ptr<const SourceText> readSource(const std::string& path)
{
    const FileDescriptor file = openRegularFile(path);
    struct stat status{};
    if (!file || ::fstat(file.get(), &status) != 0 || std::cmp_greater(status.st_size, maxSourceSize))
        return nullptr;
    std::string text(static_cast<size_t>(status.st_size), '\0');
    if (::read(file.get(), text.data(), text.size()) != status.st_size || text.find('\0') != std::string::npos)
        return nullptr;
    return std::make_shared<SourceText>(SourceText{std::move(text), status.st_mtime});
}

std::shared_ptr<const SourceText> searchFor(const std::string& path, const std::vector<std::string>& folders)
{
    const std::string whole = path.starts_with('/') ? path : '/' + path;
    for (size_t slash = 0; slash != std::string::npos; slash = whole.find('/', slash + 1)) {
        for (const std::string& folder : folders) {
            if (auto source = readSource(folder + whole.substr(slash)))
                return source;
        }
    }
    return nullptr;
}

} // namespace

std::shared_ptr<const SourceText> SourceFinder::find(const std::string& path) const
{
    const std::vector<std::string_view> lines = split(folders, '\n');
    for (size_t i = 0; i + 1 < lines.size(); i += 2) {
        if (!path.starts_with(lines[i]))
            continue;
        if (auto source = readSource(std::string(lines[i + 1]) + path.substr(lines[i].size())))
            return source;
    }
    if (const auto copy = kept.find(path); copy != kept.end())
        return copy->second;
    if (auto source = sysroot.empty() ? nullptr : readSource(sysroot + "/" + path))
        return source;
    if (auto source = readSource(path))
        return source;
    return searchFor(path, searched);
}

void SourceFinder::locate(const std::string& path, const std::string& actual)
{
    // Drop the whole names that both end in.
    std::string from = "/" + path;
    std::string to = actual;
    while (from.find('/') != std::string::npos && to.find('/') != std::string::npos && baseName(from) == baseName(to)) {
        from.erase(from.rfind('/'));
        to.erase(to.rfind('/'));
    }
    const std::string slash = from.size() > path.size() ? "" : "/";
    folders.insert(0, (from.empty() ? "" : from.substr(1) + slash) + "\n" + to + slash + "\n");
}

SourceTexts hotSources(const Dataset& dataset, const SourceFinder& finder, Progress& progress)
{
    const Profile& profile = *dataset.profile;
    const CodeMap& code = *dataset.code;
    IdVector<StackId, uint64_t> samples(profile.stacks.size());
    for (const Event& event : profile.events) {
        for (size_t i = 0; i < event.samples.size(); ++i)
            ++samples[event.samples.stack[i]];
    }
    IdVector<FileId, uint64_t> heat(code.files.size());
    for (size_t index = profile.stacks.size(); index-- > 0;) {
        const Stack& stack = profile.stacks[StackId(index)];
        if (stack.parent)
            samples[stack.parent] += samples[StackId(index)];
        for (FrameId frame = code.locations[locationOf(stack.pc)].frame; frame;
             frame = code.frames[frame].inlinedInto) {
            if (code.frames[frame].file)
                heat[code.frames[frame].file] += samples[StackId(index)];
        }
    }

    std::vector<FileId> files;
    std::ranges::copy_if(code.files.ids(), std::back_inserter(files), [&](FileId file) { return heat[file] > 0; });
    std::ranges::sort(files, std::greater(), [&](FileId file) { return std::pair(heat[file], file); });
    SourceTexts sources;
    size_t bytes = 0;
    for (const FileId file : files) {
        progress.throwIfCancelled();
        if (auto source = finder.find(code.files[file]); source && bytes + source->text.size() <= mostKeptBytes) {
            bytes += source->text.size();
            sources[code.files[file]] = std::move(source);
        }
    }
    return sources;
}

} // namespace pclens
