#include "core/query/row_finder.h"

#include "core/code/instruction.h"
#include "core/query/tasks.h"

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

} // namespace

RowFinder::RowFinder(Table& table)
    : table_(table), profile_(*table.dataset.profile), code_(*table.dataset.code),
      modules_(firstOfEachName(profile_.modules))
{
    if (!table.query.keys.empty() && isTaskKey(table.query.keys.front()))
        tasks_ = rowIndices(profile_, table.query.keys.front());
    table.addRow({});
    topFunctions_.resize(code_.functions.size());
    pivot_ = functionsNamedBy(table.dataset, table.query.pivot);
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

RowId RowFinder::mappedRow(RowId parent, Key key, Site site)
{
    // What has no file stays apart by module, which is then all that can be said of it.
    const Frame& frame = code_.frames[site.frame];
    const bool byFile = (key == Key::File || key == Key::Line) && frame.file;
    const ModuleId module = byFile || key == Key::Function ? ModuleId() : moduleOf(site);
    uint64_t value = 0;
    if (key == Key::Function)
        value = frame.function.index();
    else if (key == Key::Pc)
        value = code_.locations[site.location].address;
    else if (byFile)
        value = uint64_t{frame.file.index()} << 32U | (key == Key::Line ? frame.line : 0);

    const auto [entry, isNew] =
        rows_.try_emplace({uint64_t{module.index()} << 32U | parent.index(), value}, table_.rows.size());
    if (isNew)
        return table_.addRow({parent, key, 0, site});
    if (Row& row = table_.rows[entry->second]; byFile && moduleOf(row.site) != moduleOf(site))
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
        const auto [starts, isNew] = starts_.try_emplace(routine);
        if (isNew) {
            for (const isa::Instruction& each : isa::decodeAll(routine->architecture, routine->bytes, routine->address))
                starts->second.push_back(each.address);
        }
        if (const auto after = std::ranges::lower_bound(starts->second, address); after != starts->second.begin())
            address = *std::prev(after);
    }
    const auto [entry, isNew] = rows_.try_emplace({moduleOf(site).index(), address}, table_.rows.size());
    return isNew ? table_.addRow({totalRow, Key::Pc, static_cast<uint32_t>(location.address - address), site})
                 : entry->second;
}

RowId RowFinder::pathRow(StackId stack, const StackView& view)
{
    const auto descend = [&](RowId row) {
        for (; !sites_.empty(); sites_.pop_back())
            row = rowOf(row, Key::Function, sites_.back());
        return row;
    };
    if (view.isEdited()) {
        view.sites(stack, sites_);
        return descend(totalRow);
    }

    // Unedited, a stack's row follows from its parent's, so each node is looked at once rather than once per stack.
    const auto enter = [&](RowId row, LocationId location) {
        for (FrameId frame = view.frameAt(location); frame; frame = code_.frames[frame].inlinedInto)
            sites_.push_back({location, frame});
        return descend(row);
    };
    callerRows_.resize(profile_.stacks.size());
    std::vector<StackId> unknown;
    StackId known = profile_.stacks[stack].parent;
    for (; known && !callerRows_[known]; known = profile_.stacks[known].parent)
        unknown.push_back(known);
    RowId row = known ? callerRows_[known] : totalRow;
    for (; !unknown.empty(); unknown.pop_back())
        row = callerRows_[unknown.back()] = enter(row, locationOf(profile_.stacks[unknown.back()].pc));
    return enter(row, view.sampled(stack));
}

uint32_t RowFinder::indexOf(Key key, uint32_t scanned) const
{
    return isTaskKey(key) ? tasks_[ThreadId(scanned)] : scanned;
}

void RowFinder::chargeKeys(const Cell& cell, const StackView& view)
{
    const Site leaf = view.leaf(cell.stack);
    const std::vector<Key>& keys = table_.query.keys;
    for (const Key key : keys) {
        if (key < Key::Class)
            charges_.self.push_back(rowOf(charges_.self.back(), key, leaf));
        else if (key > Key::Class)
            charges_.self.push_back(
                rowOf(charges_.self.back(), key, indexOf(key, key == keys.front() ? cell.key : cell.track)));
        for (uint32_t index = 0; key == Key::Class && index < instructionClassNames.size(); ++index) {
            if (code_.locations[view.sampled(cell.stack)].classes.has(static_cast<InstructionClass>(index)))
                charges_.self.push_back(rowOf(totalRow, Key::Class, index));
        }
    }
}

void RowFinder::chargeOnce(RowId row)
{
    lastCharged_.resize(table_.rows.size());
    if (std::exchange(lastCharged_[row], calls_) != calls_)
        charges_.inclusive.push_back(row);
}

void RowFinder::chargeStack(StackId stack, const StackView& view)
{
    ++calls_;
    view.sites(stack, sites_);
    const Shape shape = table_.query.shape;
    const Key key = table_.query.keys.front();
    for (size_t i = 0; i < sites_.size(); ++i) {
        const size_t shown = i + (shape == Shape::Callers ? 1 : 0) - (shape == Shape::Callees ? 1 : 0);
        if (!pivot_[view.functionOf(sites_[i])] || shown >= sites_.size())
            continue;
        const RowId row =
            shape == Shape::Within && key == Key::Pc ? instructionRow(sites_[i]) : rowOf(totalRow, key, sites_[shown]);
        chargeOnce(row);
        const bool isSelf = shape == Shape::Within ? sites_[i].location == sites_[0].location : std::min(i, shown) == 0;
        if (isSelf && charges_.self.size() == 1)
            charges_.self.push_back(row);
    }
}

const Charges& RowFinder::chargesOf(const Cell& cell, const StackView& view)
{
    const Query& query = table_.query;
    charges_.self.assign(1, totalRow);
    charges_.inclusive.clear();
    if (query.shape == Shape::TopDown) {
        charges_.self.push_back(pathRow(cell.stack, view));
    } else if (query.shape != Shape::Self && !query.keys.empty() && query.keys.front() < Key::Class) {
        chargeStack(cell.stack, view);
    } else {
        chargeKeys(cell, view);
        if (query.shape != Shape::Self)
            charges_.inclusive.assign(charges_.self.begin() + 1, charges_.self.end());
    }
    return charges_;
}

} // namespace pclens
