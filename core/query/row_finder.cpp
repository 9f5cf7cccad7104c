#include "core/query/row_finder.h"

#include "core/code/decoded_routine.h"

#include <bit>
#include <utility>

namespace pclens {
namespace {

IdVector<ModuleId, uint32_t> firstOfEachName(const IdVector<ModuleId, Module>& modules)
{
    std::map<std::string_view, uint32_t> seen;
    IdVector<ModuleId, uint32_t> firsts;
    for (const ModuleId id : modules.ids())
        firsts.add(seen.try_emplace(modules[id].name, id.index()).first->second);
    return firsts;
}

std::vector<uint32_t> indicesOf(const Dataset& dataset, const Dimension& dimension)
{
    std::vector<uint32_t> indices;
    if (isTaskKey(dimension.key)) {
        std::ranges::copy(rowIndices(*dataset.profile, dimension.key), std::back_inserter(indices));
    } else if (dimension.basis == Dimension::Basis::Column) {
        std::unordered_map<std::string, uint32_t> firsts;
        indices.resize(columnValues(*dataset.profile, dimension.key).size());
        for (uint32_t id = 0; id < indices.size(); ++id) {
            const KeyValue value{dataset, id};
            const std::string name = dimension.filter ? dimension.filter(value).text() : dimension.nameOf(value);
            indices[id] = firsts.try_emplace(name, id).first->second;
        }
    }
    return indices;
}

} // namespace

bool walksStacks(const Query& query)
{
    return query.shape != Shape::Self && !query.keys.empty() && isSiteKey(query.keys.front());
}

bool goesByLocations(const Query& query, const StackView& view)
{
    return query.shape == Shape::Inclusive && walksStacks(query) && !view.isEdited();
}

RowFinder::RowFinder(Table& table, const CallTree::Nodes* tree)
    : table_(table), tree_(tree), profile_(*table.dataset.profile), code_(*table.dataset.code),
      modules_(firstOfEachName(profile_.modules)), nodeRows_(tree != nullptr ? tree->size() : 0)
{
    for (const Key key : table.query.keys)
        indices_.push_back(indicesOf(table.dataset, dimensionOf(key)));
    table.addRow({});
    if (tree != nullptr || table.query.keys.empty())
        return;
    topFunctions_.resize(code_.functions.size());
    if (walksStacks(table.query)) {
        pivot_ = functionsNamedBy(table.dataset, table.query.pivot);
        lists_.resize(code_.locations.size());
    }
    // A slice without samples is a result too.
    if (table.query.keys == std::vector{Key::Slice}) {
        for (uint32_t slice = 0; slice < table.query.grid.count; ++slice)
            rowOf(totalRow, Key::Slice, slice + 1);
    }
}

RowId RowFinder::rowOf(RowId parent, Key key, uint32_t index)
{
    const auto [entry, isNew] = rows_.try_emplace({parent.index(), index}, table_.rows.size());
    return isNew ? table_.addRow({parent, key, index}) : entry->second;
}

ModuleId RowFinder::moduleOf(Site site) const
{
    return ModuleId(modules_[profile_.pcs[code_.locations[site.location].pc].module]);
}

RowId RowFinder::rowOf(RowId parent, Key key, Site site)
{
    if (key != Key::Function || parent != totalRow)
        return mappedRow(parent, key, site);
    RowId& row = topFunctions_[code_.frames[site.frame].function];
    if (!row)
        row = table_.addRow({parent, key, 0, site});
    return row;
}

RowId RowFinder::mappedRow(RowId parent, Key key, Site site, uint32_t index)
{
    const auto [value, perModule] = dimensionOf(key).idOfSite({table_.dataset, index, site});
    const ModuleId module = perModule ? moduleOf(site) : ModuleId();
    const auto [entry, isNew] =
        rows_.try_emplace({uint64_t{module.index()} << 32U | parent.index(), value}, table_.rows.size());
    if (isNew)
        return table_.addRow({parent, key, index, site});
    if (Row& row = table_.rows[entry->second];
        !perModule && key != Key::Function && moduleOf(row.site) != moduleOf(site))
        row.oneModule = false;
    return entry->second;
}

RowId RowFinder::instructionRow(Site site)
{
    // A return address stands for the call before it.
    const Location& location = code_.locations[site.location];
    const Pc& pc = profile_.pcs[location.pc];
    uint64_t address = location.address;
    if (const Routine* routine = pc.returnAddress ? code_.routineAt(pc.module, address - 1) : nullptr) {
        if (const isa::Instruction* call = isa::decoded(*routine).before(address))
            address = call->address;
    }
    const auto [entry, isNew] = rows_.try_emplace({moduleOf(site).index(), address}, table_.rows.size());
    return isNew ? table_.addRow({totalRow, Key::Pc, static_cast<uint32_t>(location.address - address), site})
                 : entry->second;
}

RowId RowFinder::addRowOf(CallNodeId node)
{
    for (; node && !nodeRows_[node]; node = (*tree_)[node].parent)
        path_.push_back(node);
    RowId row = node ? nodeRows_[node] : totalRow;
    for (; !path_.empty(); path_.pop_back()) {
        const Site site = (*tree_)[path_.back()].site;
        row = nodeRows_[path_.back()] =
            table_.addRow({.parent = row, .site = site, .kind = site.frame ? RowKind::Plain : RowKind::Unlisted});
    }
    return row;
}

void RowFinder::chargeKeys(const Cell& cell, const StackView& view)
{
    const Site leaf = view.leaf(cell.stack);
    for (size_t level = 0; level < indices_.size(); ++level) {
        const Key key = table_.query.keys[level];
        const Dimension& dimension = dimensionOf(key);
        const RowId parent = charges_.self.back();
        if (dimension.basis == Dimension::Basis::Site) {
            charges_.self.push_back(rowOf(parent, key, leaf));
        } else if (dimension.basis == Dimension::Basis::Instruction) {
            uint32_t bits = dimension.indicesOfInstruction(code_.locations[view.sampled(cell.stack)]);
            for (; bits != 0; bits &= bits - 1)
                charges_.self.push_back(rowOf(parent, key, static_cast<uint32_t>(std::countr_zero(bits))));
        } else {
            const uint32_t scanned = level == 0 ? cell.key : cell.track;
            charges_.self.push_back(rowOf(parent, key, indices_[level].empty() ? scanned : indices_[level][scanned]));
        }
    }
}

void RowFinder::chargeOnce(RowId row)
{
    if (!lastCharged_.contains(row))
        lastCharged_.resize(table_.rows.size());
    if (std::exchange(lastCharged_[row], calls_) != calls_)
        charges_.inclusive.push_back(row);
}

template <class Visitor>
void RowFinder::forEachRowOf(Site site, Visitor visit)
{
    const Key key = table_.query.keys.front();
    visit(table_.query.shape == Shape::Within && key == Key::Pc ? instructionRow(site) : rowOf(totalRow, key, site));
    const auto depthOf = dimensionOf(key).depthOfSite;
    for (uint32_t out = depthOf != nullptr ? depthOf({table_.dataset, 0, site}) : 0; out-- > 1;)
        visit(mappedRow(totalRow, key, site, out));
}

void RowFinder::chargeSites(const StackView& view)
{
    const Shape shape = table_.query.shape;
    for (size_t i = 0; i < sites_.size(); ++i) {
        const size_t shown = i + (shape == Shape::Callers ? 1 : 0) - (shape == Shape::Callees ? 1 : 0);
        if (!pivot_[view.functionOf(sites_[i])] || shown >= sites_.size())
            continue;
        const bool isSelf = shape == Shape::Within ? sites_[i].location == sites_[0].location : std::min(i, shown) == 0;
        forEachRowOf(sites_[shown], [&](RowId row) {
            chargeOnce(row);
            if (isSelf && charges_.self.size() == 1)
                charges_.self.push_back(row);
        });
    }
}

uint32_t RowFinder::addListAt(LocationId location, const StackView& view)
{
    const FrameId innermost = view.frameAt(location);
    for (FrameId frame = innermost; frame; frame = code_.frames[frame].inlinedInto) {
        if (!pivot_[code_.frames[frame].function])
            continue;
        forEachRowOf({location, frame}, [&](RowId row) {
            if (std::find(listed_.begin() + listEnds_.back(), listed_.end(), row) == listed_.end())
                listed_.push_back(row);
        });
    }
    selfRows_.push_back(pivot_[code_.frames[innermost].function] ? listed_[listEnds_.back()] : RowId());
    listEnds_.push_back(static_cast<uint32_t>(listed_.size()));
    return lists_[location] = static_cast<uint32_t>(listEnds_.size() - 1);
}

void RowFinder::chargeStack(StackId stack, const StackView& view)
{
    ++calls_;
    if (!goesByLocations(table_.query, view)) {
        view.sites(stack, sites_);
        chargeSites(view);
        return;
    }
    const auto chargeList = [&](uint32_t list) {
        for (const RowId row : rowsOf(list))
            chargeOnce(row);
    };
    const uint32_t ofLeaf = listAt(view.sampled(stack), view);
    if (selfRowOf(ofLeaf))
        charges_.self.push_back(selfRowOf(ofLeaf));
    chargeList(ofLeaf);
    for (StackId node = profile_.stacks[stack].parent; node; node = profile_.stacks[node].parent)
        chargeList(listAt(locationOf(profile_.stacks[node].pc), view));
}

const Charges& RowFinder::chargesOf(const Cell& cell, const StackView& view)
{
    const Query& query = table_.query;
    charges_.self.assign(1, totalRow);
    charges_.inclusive.clear();
    if (walksStacks(query)) {
        chargeStack(cell.stack, view);
    } else {
        chargeKeys(cell, view);
        if (query.shape != Shape::Self)
            charges_.inclusive.assign(charges_.self.begin() + 1, charges_.self.end());
    }
    return charges_;
}

} // namespace pclens
