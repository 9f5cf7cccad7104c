#include "core/session/run_work.h"

#include "core/analysis/compare/work_done.h"
#include "core/session/open.h"
#include "core/support/parsing.h"

namespace pclens {

void setWork(LabelledRun& run, const std::string& numberOrPath, Progress& progress)
{
    if (capabilitiesOf(*run.dataset.profile).singleValues)
        throw Error(PCLENS_TEXT("%1 holds timings, which are compared per call and take no amount of work."),
                    {run.dataset.profile->info.source});
    const std::optional<double> number = realIn(numberOrPath);
    if (!number)
        takeWorkFrom(Input(numberOrPath, {}, progress).resolve({}, progress), run);
    else if (*number >= 1e-30 && *number <= 1e30)
        run.work = *number;
    else
        throw Error(PCLENS_TEXT("An amount of work is a positive number, and %1 is none."), {numberOrPath});
}

} // namespace pclens
