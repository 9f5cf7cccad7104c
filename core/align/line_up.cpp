#include "core/align/line_up.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <ranges>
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

/// For each of `few`, the index of its partner in `many`.
std::vector<size_t> choosePartners(std::span<const uint64_t> few, std::span<const uint64_t> many)
{
    // A choice is by how many places the partner lies further on, which never gets less.
    const size_t choices = many.size() - few.size() + 1;
    const auto shift = [&](size_t index, size_t choice) {
        return static_cast<double>(static_cast<int64_t>(many[index + choice] - few[index]));
    };
    const auto edit = [](double size) { return size == 0 ? 0 : 1 + std::log1p(std::abs(size)) / 10; };
    std::vector<double> costs(choices);
    std::vector<std::vector<size_t>> previous(few.size(), std::vector<size_t>(choices));
    for (size_t choice = 0; choice < choices; ++choice)
        costs[choice] = edit(shift(0, choice));
    for (size_t index = 1; index < few.size(); ++index) {
        for (size_t choice = choices; choice-- > 0;) {
            const auto costFrom = [&](size_t from) {
                return costs[from] + edit(shift(index, choice) - shift(index - 1, from));
            };
            constexpr size_t mostLeftOutTogether = 64;
            const size_t lowest = choice - std::min(choice, mostLeftOutTogether);
            previous[index][choice] = std::ranges::min(std::views::iota(lowest, choice + 1), {}, costFrom);
            costs[choice] = costFrom(previous[index][choice]);
        }
    }
    std::vector<size_t> partners(few.size());
    auto choice = static_cast<size_t>(std::ranges::min_element(costs) - costs.begin());
    for (size_t index = few.size(); index-- > 0; choice = previous[index][choice])
        partners[index] = index + choice;
    return partners;
}

} // namespace

std::vector<std::optional<size_t>> pairByPosition(std::span<const uint64_t> before, std::span<const uint64_t> after)
{
    std::vector<std::optional<size_t>> partners(after.size());
    constexpr size_t mostPairs = size_t{1} << 20U;
    if (before.size() != after.size() && before.size() * after.size() > mostPairs) {
        for (size_t index = 0; index < after.size(); ++index) {
            const auto same = std::ranges::lower_bound(before, after[index]);
            if (same != before.end() && *same == after[index] && (index == 0 || after[index - 1] != after[index]))
                partners[index] = static_cast<size_t>(same - before.begin());
        }
    } else if (!after.empty() && after.size() <= before.size()) {
        std::ranges::copy(choosePartners(after, before), partners.begin());
    } else if (!after.empty() && !before.empty()) {
        for (size_t index = 0; const size_t partner : choosePartners(before, after))
            partners[partner] = index++;
    }
    return partners;
}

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
