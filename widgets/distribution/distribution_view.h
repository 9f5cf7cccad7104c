#pragma once

#include "widgets/views/view.h"

namespace pclens {

class DistributionView : public View {
    Q_OBJECT

public:
    explicit DistributionView(Controller& controller);

private:
    void refresh() override;
};

} // namespace pclens
