#include "widgets/common/run_words.h"

#include "core/query/contents.h"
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
    // Qt's plurals take an int, which a count need not fit in.
    const bool one = count == 1;
    switch (kindOf(profile)) {
    case Contents::Kind::Samples: return one ? RunWords::tr("1 sample") : RunWords::tr("%1 samples").arg(number(count));
    case Contents::Kind::Timings: return one ? RunWords::tr("1 value") : RunWords::tr("%1 values").arg(number(count));
    case Contents::Kind::Readings:
        return one ? RunWords::tr("1 reading") : RunWords::tr("%1 readings").arg(number(count));
    case Contents::Kind::Counts: break;
    }
    return {};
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

} // namespace pclens
