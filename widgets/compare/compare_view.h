#pragma once

#include "widgets/views/view.h"

namespace pclens {

class CompareView : public View {
    Q_OBJECT

public:
    explicit CompareView(Controller& controller);

private:
    void refresh() override;
};

} // namespace pclens
