#include "core/compare/line_up.h"

#include <algorithm>
#include <map>
#include <set>

namespace pclens {
namespace {

struct Line {
    const Entry* first;
    std::set<size_t> groups{};
    size_t joins = 0; ///< The line that it became part of, or itself.
};

bool canJoin(const Line& old, const Line& newcomer, bool several)
{
    return std::ranges::none_of(newcomer.groups, [&](size_t group) { return old.groups.contains(group); }) &&
           (!old.first->anchored || !newcomer.first->anchored) &&
           (!several || (old.first->calls > 0 && old.first->calls == newcomer.first->calls));
}

/// `kin` are the lines of one identity.
void joinNewcomers(std::vector<Line>& lines, const std::vector<size_t>& kin, size_t group)
{
    std::vector<size_t> missing;
    std::vector<size_t> newcomers;
    for (const size_t index : kin) {
        const Line& line = lines[index];
        if (line.joins == index && *line.groups.begin() == group)
            newcomers.push_back(index);
        else if (line.joins == index && *line.groups.begin() < group && !line.groups.contains(group))
            missing.push_back(index);
    }
    const auto fits = [&](size_t old, size_t newcomer) {
        return canJoin(lines[old], lines[newcomer], missing.size() > 1);
    };
    if (!std::ranges::equal(missing, newcomers, fits))
        return;
    for (size_t i = 0; i < missing.size(); ++i) {
        lines[missing[i]].groups.merge(lines[newcomers[i]].groups);
        lines[newcomers[i]].joins = missing[i];
    }
}

} // namespace

std::vector<size_t> lineUp(const std::vector<Entry>& entries)
{
    std::vector<Line> lines;
    std::vector<size_t> rows;
    std::map<std::pair<std::string_view, std::string_view>, size_t> named;
    std::map<std::string_view, std::vector<size_t>> identities;
    size_t groups = 0;
    for (const Entry& entry : entries) {
        const auto [found, isNew] = named.try_emplace({entry.name, entry.module}, lines.size());
        if (isNew)
            lines.push_back({&entry, {}, lines.size()});
        if (isNew && !entry.identity.empty())
            identities[entry.identity].push_back(found->second);
        lines[found->second].groups.insert(entry.group);
        rows.push_back(found->second);
        groups = std::max(groups, entry.group + 1);
    }
    for (const auto& [identity, kin] : identities) {
        for (size_t group = 1; kin.size() > 1 && group < groups; ++group)
            joinNewcomers(lines, kin, group);
    }

    std::map<size_t, size_t> numbers;
    for (size_t& row : rows)
        row = numbers.try_emplace(lines[row].joins, numbers.size()).first->second;
    return rows;
}

} // namespace pclens
