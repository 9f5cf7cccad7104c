#include "widgets/common/controller.h"

#include "widgets/common/background_job.h"

namespace pclens {

void Controller::notify(unsigned what)
{
    if (shown_.code != dataset().code)
        BackgroundJob::discard(std::make_shared<Dataset>(std::exchange(shown_, dataset())));
    if ((what & NewData) != 0)
        search_.clear();
    selection_ = {selected()};
    if (what != 0)
        emit changed(what);
    emit savedStateChanged();
}

void Controller::select(const Selection& selection, Cost cost)
{
    selectedCost_ = cost;
    Analysis::select(selection);
}

FilterStep Controller::filterForSelection(bool keep) const
{
    if (selectedCost_ == Cost::Inclusive && selection_.key == Key::Function && !selection_.function.empty())
        return keep ? selection_.withCalls(dataset()) : selection_.edited(StackEdit::Kind::Drop);
    return keep ? selection_.only() : selection_.without();
}

void Controller::setTimeRange(const std::optional<Term>& time)
{
    std::vector<FilterStep> filters = workspace().filters;
    std::erase_if(filters, [](const FilterStep& step) { return timeRangeOf(step.expression).has_value(); });
    if (time)
        filters.push_back(selectionOf(*time).only());
    setFilters(std::move(filters));
}

void Controller::setSearch(const QString& text)
{
    if (std::exchange(search_, text) != text)
        emit changed(NewSearch);
}

} // namespace pclens
