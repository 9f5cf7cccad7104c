#pragma once

#include "widgets/views/view.h"

namespace pclens {

class BalanceView : public View {
    Q_OBJECT

public:
    explicit BalanceView(Controller& controller);

private:
    void refresh() override;
};

} // namespace pclens
