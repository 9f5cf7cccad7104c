#include "widgets/distribution/distribution_view.h"

namespace pclens {

DistributionView::DistributionView(Controller& controller) : View(controller, "distribution") {}

void DistributionView::refresh() {}

} // namespace pclens
