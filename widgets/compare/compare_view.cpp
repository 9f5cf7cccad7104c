#include "widgets/compare/compare_view.h"

namespace pclens {

CompareView::CompareView(Controller& controller) : View(controller, "compare") {}

void CompareView::refresh() {}

} // namespace pclens
