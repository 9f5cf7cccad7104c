#include "core/formats/perf/address_space.h"

#include <algorithm>
#include <span>

namespace pclens::perf {

SpaceId AddressSpaces::fork(SpaceId parent)
{
    // Passing over a parent without mappings of its own keeps look-ups short in a long line of forks.
    const Space& from = spaces_[parent];
    return spaces_.add(from.mappings.empty() ? Space{from.parent, from.inherited}
                                             : Space{parent, from.mappings.size()});
}

void AddressSpaces::add(SpaceId space, const Mapping& mapping)
{
    if (mapping.start < mapping.end)
        spaces_[space].mappings.push_back(mapping);
}

void AddressSpaces::seal()
{
    for (Space& space : spaces_)
        space.index();
}

void AddressSpaces::Space::index()
{
    for (const Mapping& mapping : mappings) {
        edges.push_back(mapping.start);
        edges.push_back(mapping.end);
    }
    std::ranges::sort(edges);
    edges.erase(std::ranges::unique(edges).begin(), edges.end());

    const auto leafAt = [&](uint64_t edge) {
        return static_cast<uint32_t>(edges.size()) +
               static_cast<uint32_t>(std::ranges::lower_bound(edges, edge) - edges.begin());
    };
    std::vector<std::pair<uint32_t, uint32_t>> tree; // Nodes and mappings.
    for (uint32_t index = 0; index < mappings.size(); ++index) {
        uint32_t left = leafAt(mappings[index].start);
        for (uint32_t right = leafAt(mappings[index].end); left < right; left /= 2, right /= 2) {
            if (left % 2 == 1)
                tree.emplace_back(left++, index);
            if (right % 2 == 1)
                tree.emplace_back(--right, index);
        }
    }
    std::ranges::sort(tree);
    for (const auto& [node, index] : tree) {
        listStarts.resize(node + 1, static_cast<uint32_t>(listed.size()));
        listed.push_back(index);
    }
    listStarts.resize(2 * edges.size() + 1, static_cast<uint32_t>(listed.size()));
}

std::pair<const Mapping*, const Mapping*> AddressSpaces::Space::around(uint64_t address, size_t count) const
{
    const auto edgesBelow = static_cast<size_t>(std::ranges::upper_bound(edges, address) - edges.begin());
    if (edgesBelow == 0)
        return {};
    const Mapping* before = nullptr;
    const Mapping* after = nullptr;
    for (auto node = static_cast<uint32_t>(edges.size() + edgesBelow - 1); node > 0; node /= 2) {
        const std::span<const uint32_t> list = std::span(listed).first(listStarts[node + 1]).subspan(listStarts[node]);
        const auto next = std::ranges::lower_bound(list, count);
        if (next != list.end() && (after == nullptr || &mappings[*next] < after))
            after = &mappings[*next];
        if (next != list.begin() && (before == nullptr || &mappings[*std::prev(next)] > before))
            before = &mappings[*std::prev(next)];
    }
    return {before, after};
}

std::vector<const Mapping*> AddressSpaces::mappingsOf(SpaceId space) const
{
    std::vector<const Mapping*> all;
    for (size_t count = spaces_[space].mappings.size(); space; space = spaces_[space].parent) {
        for (const Mapping& mapping : std::span(spaces_[space].mappings).first(count))
            all.push_back(&mapping);
        count = spaces_[space].inherited;
    }
    return all;
}

AddressSpaces::Found AddressSpaces::find(SpaceId space, uint64_t address, Moment moment) const
{
    const Space* current = &spaces_[space];
    const auto future = std::ranges::upper_bound(current->mappings, moment, {}, &Mapping::from);
    const auto [own, next] = current->around(address, static_cast<size_t>(future - current->mappings.begin()));

    Found found{own};
    if (own != nullptr)
        found.validity.first = own->from;
    if (next != nullptr)
        found.validity.last = next->from - 1;
    // A parent is older than its child, so this ends whatever the fork records say.
    for (; found.mapping == nullptr && current->parent; current = &spaces_[current->parent])
        found.mapping = spaces_[current->parent].around(address, current->inherited).first;
    return found;
}

} // namespace pclens::perf
