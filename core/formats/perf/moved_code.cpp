#include "core/formats/perf/moved_code.h"

#include "core/formats/perf/modules.h"

#include <utility>

namespace pclens::perf {
namespace {

bool isInHugePages(const Mmap& mmap)
{
    constexpr uint64_t hugePage = uint64_t{2} << 20U;
    return mmap.hugePages || (mmap.start % hugePage == 0 && mmap.length % hugePage == 0);
}

/// `file` as it would be mapped from `start` to `end`.
Mapping stretched(Mapping file, uint64_t start, uint64_t end, Moment from)
{
    file.from = from;
    file.start = start;
    file.end = end;
    return file;
}

} // namespace

std::vector<Mapping> MovedCode::add(Tasks::ProgramIndex program, const Mmap& mmap, const Mapping& mapping, bool atStart)
{
    if (!mmap.executable || mapping.start >= mapping.end)
        return {};
    if (isAnonymous(mmap) || mmap.path.starts_with("/memfd:") || mmap.path.starts_with("[anon"))
        return addMemory(layouts_[program], mmap, mapping, atStart);
    return mmap.path.starts_with('/') ? addFile(layouts_[program], mmap, mapping, atStart) : std::vector<Mapping>();
}

void MovedCode::fork(Tasks::ProgramIndex parent, Tasks::ProgramIndex child)
{
    const auto from = layouts_.find(parent);
    if (from == layouts_.end() || parent == child)
        return;
    // Only the program's own code is handed down, which lies lowest: a shell forks often, and has many libraries.
    const Layout& old = from->second;
    Layout& layout = layouts_[child] = {old.program};
    if (!old.code.empty() && old.code.begin()->second.module == old.program)
        layout.code.insert(*old.code.begin());
}

std::vector<Mapping> MovedCode::addFile(Layout& layout, const Mmap& mmap, const Mapping& mapping, bool atStart)
{
    if (!layout.program)
        layout.program = mapping.module;
    Mapping whole = mapping;
    std::vector<Mapping> moved;
    // What comes before in the file would lie just there.
    if (const std::optional<Mapping> before = std::exchange(layout.previous, std::nullopt);
        atStart && before && before->end == mapping.start && before->end - before->start <= mmap.fileOffset) {
        moved.push_back(stretched(mapping, before->start, before->end, mapping.from));
        whole.start = before->start;
    }
    for (auto old = layout.code.upper_bound(whole.start); old != layout.code.end() && old->second.start < whole.end;
         old = layout.code.erase(old)) {
        // A change of protection repeats a part of a mapping.
        if (const Mapping& known = old->second; known.module == whole.module && known.bias == whole.bias)
            whole = stretched(whole, std::min(whole.start, known.start), std::max(whole.end, known.end), whole.from);
    }
    layout.code[whole.end] = whole;
    return moved;
}

std::vector<Mapping> MovedCode::addMemory(Layout& layout, const Mmap& mmap, const Mapping& mapping, bool atStart)
{
    layout.previous = atStart ? std::optional(mapping) : std::nullopt;
    // What was moved before perf began shows as a hole in the program's code.
    if (const auto before = layout.code.find(mapping.start);
        atStart && before != layout.code.end() && before->second.module == layout.program && isInHugePages(mmap))
        return {stretched(before->second, mapping.start, mapping.end, mapping.from)};

    constexpr size_t mostSegments = 16;
    std::vector<Mapping> moved;
    for (auto old = layout.code.upper_bound(mapping.start);
         old != layout.code.end() && old->second.start < mapping.end && moved.size() < mostSegments;) {
        const Mapping& file = old->second;
        const bool isWithin = file.start <= mapping.start && mapping.end <= file.end;
        const bool isAll = file.start == mapping.start && mapping.end == file.end;
        if (file.module != layout.program && !isAll && !(isWithin && isInHugePages(mmap))) {
            old = layout.code.erase(old);
            continue;
        }
        moved.push_back(
            stretched(file, std::max(file.start, mapping.start), std::min(file.end, mapping.end), mapping.from));
        ++old;
    }
    return moved;
}

} // namespace pclens::perf
