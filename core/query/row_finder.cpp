#include "core/query/row_finder.h"

#include <map>
#include <utility>

namespace pclens {
namespace {

template <class Id, class Value, class Identity>
IdVector<Id, uint32_t> firstWithSame(const IdVector<Id, Value>& values, Identity identity)
{
    std::map<std::invoke_result_t<Identity, const Value&>, uint32_t> seen;
    IdVector<Id, uint32_t> firsts;
    for (const Id id : values.ids())
        firsts.add(seen.try_emplace(identity(values[id]), id.index()).first->second);
    return firsts;
}

} // namespace

RowFinder::RowFinder(Table& table)
    : table_(table), profile_(*table.dataset.profile), code_(*table.dataset.code),
      modules_(firstWithSame(profile_.modules, [](const Module& module) { return std::string_view(module.name); })),
      threads_(firstWithSame(profile_.threads,
                             [this](const Thread& thread) {
                                 return std::pair(thread.tid,
                                                  std::string_view(profile_.processes[thread.process].name));
                             })),
      processes_(firstWithSame(profile_.processes, [](const Process& process) {
          return std::pair(process.pid, std::string_view(process.name));
      }))
{
    add({});
    // A slice without samples is a result too.
    if (table.query.keys == std::vector{Key::Slice}) {
        for (uint32_t slice = 0; slice < table.query.grid.count; ++slice)
            rowOf(totalRow, Key::Slice, slice + 1);
    }
}

RowId RowFinder::add(const Row& row)
{
    lastCharged_.add(0);
    const RowId id = table_.rows.add(row);
    if (row.parent)
        table_.rows[row.parent].children.push_back(id);
    return id;
}

RowId RowFinder::rowOf(RowId parent, Key key, uint32_t index)
{
    const auto [entry, isNew] = rows_.try_emplace({parent.index(), index}, table_.rows.size());
    return isNew ? add({parent, key, index}) : entry->second;
}

ModuleId RowFinder::moduleOf(Site site) const
{
    return ModuleId(modules_[profile_.pcs[code_.locations[site.location].pc].module]);
}

RowId RowFinder::rowOf(RowId parent, Key key, Site site)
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
        return add({parent, key, 0, site});
    if (Row& row = table_.rows[entry->second]; byFile && moduleOf(row.site) != moduleOf(site))
        row.oneModule = false;
    return entry->second;
}

uint32_t RowFinder::indexOf(Key key, const Cell& cell) const
{
    if (key == Key::Thread)
        return threads_[ThreadId(cell.key)];
    return key == Key::Process ? processes_[profile_.threads[ThreadId(cell.key)].process] : cell.key;
}

void RowFinder::chargeClasses(Site leaf)
{
    for (uint32_t index = 0; index < instructionClassNames.size(); ++index) {
        if (code_.locations[leaf.location].classes.has(static_cast<InstructionClass>(index)))
            charges_.self.push_back(rowOf(totalRow, Key::Class, index));
    }
}

void RowFinder::chargeStack(StackId stack, const StackView& view)
{
    ++calls_;
    view.sites(stack, sites_);
    for (const Site site : sites_) {
        const RowId row = rowOf(totalRow, table_.query.keys.front(), site);
        if (std::exchange(lastCharged_[row], calls_) != calls_)
            charges_.inclusive.push_back(row);
    }
}

const Charges& RowFinder::chargesOf(const Cell& cell, const StackView& view)
{
    charges_.self.assign(1, totalRow);
    charges_.inclusive.clear();
    const Site leaf = view.leaf(cell.stack);
    bool onStack = false;
    for (const Key key : table_.query.keys) {
        onStack = key < Key::Class;
        if (key == Key::Class)
            chargeClasses(leaf);
        else if (onStack)
            charges_.self.push_back(rowOf(charges_.self.back(), key, leaf));
        else
            charges_.self.push_back(rowOf(charges_.self.back(), key, indexOf(key, cell)));
    }
    if (table_.query.shape == Shape::Inclusive && onStack)
        chargeStack(cell.stack, view);
    else if (table_.query.shape == Shape::Inclusive)
        charges_.inclusive = charges_.self;
    return charges_;
}

} // namespace pclens
