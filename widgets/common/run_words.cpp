#include "widgets/common/run_words.h"

#include "core/model/capabilities.h"
#include "core/model/tasks.h"
#include "core/support/parsing.h"
#include "core/support/text.h"
#include "widgets/common/words.h"

#include <QCoreApplication>

#include <set>

namespace pclens {
namespace {

struct RunWords {
    Q_DECLARE_TR_FUNCTIONS(RunWords)
};

} // namespace

QString nameOfRun(const Profile& profile)
{
    if (profile.origins.size() < 2)
        return shown(baseName(profile.info.source));
    return RunWords::tr("%1 and %2 more").arg(shown(profile.origins[OriginId(0)]), number(profile.origins.size() - 1));
}

QString countedSamples(const Profile& profile, uint64_t count)
{
    // Qt's plurals take an int, which a count need not fit in. Its last digits choose the same form.
    constexpr uint64_t many = 1'000'000'000;
    const auto n = static_cast<int>(count < many ? count : many + count % many);
    const std::string_view entries = capabilitiesOf(profile).entries;
    if (entries == "samples")
        return RunWords::tr("%1 sample(s)", "", n).arg(number(count));
    if (entries == "values")
        return RunWords::tr("%1 value(s)", "", n).arg(number(count));
    return entries == "readings" ? RunWords::tr("%1 reading(s)", "", n).arg(number(count)) : QString();
}

QString countedSamples(const Profile& profile)
{
    std::set<std::pair<int32_t, uint64_t>> seen;
    uint64_t all = 0;
    for (const Event& event : profile.events) {
        const uint64_t count = event.samples.totalCount();
        if (event.group < 0 || !event.sampled || seen.emplace(event.group, count).second)
            all += count;
    }
    return countedSamples(profile, all);
}

QString countedRows(const Table& table, std::span<const RowId> rows)
{
    const Key key = table.query.keys.front();
    if (key != Key::Thread && key != Key::Process)
        return counted(key, rows.size());
    const Profile& profile = *table.dataset.profile;
    const IdVector<ThreadId, uint32_t> threads = wholeThreads(profile);
    std::set<std::pair<int64_t, int64_t>> tasks;
    size_t others = 0;
    for (const RowId id : rows) {
        const Row& row = table.rows[id];
        const bool isOwn = row.kind == RowKind::Plain && row.run == 0;
        if (isOwn && key == Key::Thread)
            tasks.emplace(0, threads[ThreadId(row.index)]);
        else if (const Process* own = isOwn ? &profile.processes[ProcessId(row.index)] : nullptr;
                 own != nullptr && own->pid >= 0)
            tasks.emplace(own->origin.index(), own->pid);
        else
            ++others;
    }
    return counted(key, tasks.size() + others);
}

QString phraseOf(std::string_view text)
{
    return QCoreApplication::translate("core", printable(text).c_str());
}

QString rowName(std::string_view name)
{
    return isOneOf(name, {"[total]", "[no address]", "[no labels]", "[wall time]", "[CPU time]", "[peak memory]"})
               ? phraseOf(name)
               : shown(name);
}

QString shownLines(std::string_view text)
{
    QStringList lines;
    for (const std::string_view line : split(text, '\n'))
        lines << shown(line);
    return lines.join('\n');
}

} // namespace pclens
