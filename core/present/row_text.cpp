#include "core/present/row_text.h"

#include "core/support/time_units.h"

namespace pclens {

std::vector<Message> describeFigure(const std::string& metric, const Figure& figure)
{
    std::vector<Message> lines{{"%1: %L2", {metric, figure.valueText()}}};
    if (!figure.value)
        lines.push_back({PCLENS_TEXT("No value: a divisor is 0, or no event matches.")});
    if (figure.share)
        lines.push_back({PCLENS_TEXT("%L1 of what the filters pass"), {figure.shareText()}});
    if (figure.interval && figure.interval->isBounded())
        lines.push_back({PCLENS_TEXT("95% interval of the sampling in this run: %L1"), {figure.intervalText()}});
    else if (figure.value)
        lines.push_back({figure.interval ? PCLENS_TEXT("The 95% interval has no bounds.")
                                         : PCLENS_TEXT("It has no sampling interval.")});
    if (figure.interval && nanosecondsIn(figure.unit) > 0)
        lines.push_back({PCLENS_TEXT("Times vary more than that from run to run.")});
    if (figure.interval)
        lines.push_back({PCLENS_TEXT("Samples: %1"), {std::to_string(figure.samples)}});
    if (figure.isThin())
        lines.push_back({PCLENS_TEXT("Too few samples to rely on.")});
    return lines;
}

} // namespace pclens
