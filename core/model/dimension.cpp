#include "core/model/dimension.h"

#include "core/model/filter.h"
#include "core/support/glob.h"

namespace pclens {
namespace {

using Basis = Dimension::Basis;

Key addTo(std::vector<Dimension>& all, Dimension dimension)
{
    dimension.key = static_cast<Key>(all.size());
    if (dimension.termWord.empty())
        dimension.termWord = dimension.word;
    return all.emplace_back(std::move(dimension)).key;
}

std::vector<Dimension>& table()
{
    static std::vector<Dimension> all = [] {
        std::vector<Dimension> entries;
        for (Dimension& dimension : builtInDimensions())
            addTo(entries, std::move(dimension));
        return entries;
    }();
    return all;
}

} // namespace

PcFilter TimeGrid::filter(size_t first, size_t last) const
{
    return within(Key::Slice, startOf(first), startOf(last + 1) - 1);
}

std::optional<size_t> TimeGrid::sliceAt(uint64_t time) const
{
    if (count == 0 || time < start || time >= startOf(count))
        return std::nullopt;
    return edges.empty() ? (time - start) / width
                         : static_cast<size_t>(std::ranges::upper_bound(edges, time) - edges.begin() - 1);
}

std::string KeyLabel::field(std::string_view word) const
{
    for (const auto& [known, text] : {std::pair("module", &module),
                                      {"function", &function},
                                      {"instruction", &instruction},
                                      {"id", &id},
                                      {"source", &source},
                                      {"file", &file},
                                      {"place", &place}}) {
        if (word == known)
            return *text;
    }
    const auto other = others.find(word);
    return other == others.end() ? "" : other->second;
}

std::string Dimension::nameOf(const KeyValue& value) const
{
    return name != nullptr ? name(value) : columnValues(value.profile(), key)[value.index].name;
}

Dimension::Test Dimension::testOf(const Dataset& dataset, const Term& term) const
{
    if (test != nullptr)
        return test(dataset, term);
    return [this, glob = Glob(term.glob)](const KeyValue& value) { return glob.matches(nameOf(value)); };
}

PcFilter Dimension::filterOf(const KeyValue& value) const
{
    if (filter != nullptr)
        return filter(value);
    const PcFilter own = named(key, nameOf(value));
    return basis == Basis::Site && idOfSite(value).perModule ? both(own, named(Key::Module, value.module())) : own;
}

std::span<const Dimension> dimensions()
{
    return {std::ranges::find_if(table(), [](const Dimension& each) { return *each.title != '\0'; }), table().end()};
}

std::span<const Dimension> termDimensions()
{
    return table();
}

const Dimension& dimensionOf(Key key)
{
    return table()[static_cast<size_t>(key)];
}

Key addDimension(Dimension dimension)
{
    return addTo(table(), std::move(dimension));
}

std::string_view wordOf(Key key)
{
    return dimensionOf(key).word;
}

std::optional<Key> keyNamed(std::string_view word)
{
    const std::span<const Dimension> all = dimensions();
    const auto found = std::ranges::find(all, word, &Dimension::word);
    return found == all.end() ? std::nullopt : std::optional(found->key);
}

bool isSiteKey(Key key)
{
    return dimensionOf(key).basis == Basis::Site;
}

bool isContextKey(Key key)
{
    const Basis basis = dimensionOf(key).basis;
    return basis != Basis::Site && basis != Basis::Stack && basis != Basis::Instruction;
}

bool isTaskKey(Key key)
{
    return dimensionOf(key).basis == Basis::Thread;
}

bool rowsOverlap(Key key)
{
    return dimensionOf(key).basis == Basis::Instruction;
}

IdVector<ThreadId, uint32_t> rowIndices(const Profile& profile, Key key)
{
    return dimensionOf(isTaskKey(key) ? key : Key::Thread).indicesOfThreads(profile);
}

std::span<const ColumnValue> columnValues(const Profile& profile, Key key)
{
    static const std::vector<ColumnValue> none(1);
    const auto values = profile.columnValues.find(wordOf(key));
    return values == profile.columnValues.end() ? none : values->second;
}

} // namespace pclens
