#include "app/cli/compare.h"

#include "app/cli/commands.h"
#include "core/support/message.h"

namespace pclens::cli {

int compare(const Options& /*options*/)
{
    throw Error("compare is not there yet");
}

Picture comparisonPicture(const Options& /*options*/)
{
    throw Error("compare is not there yet");
}

} // namespace pclens::cli
