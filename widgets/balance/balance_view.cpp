#include "widgets/balance/balance_view.h"

namespace pclens {

BalanceView::BalanceView(Controller& controller) : View(controller, "balance") {}

void BalanceView::refresh() {}

} // namespace pclens
