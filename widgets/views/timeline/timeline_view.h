#pragma once

#include "widgets/views/view.h"

namespace pclens {

class TimelineWidget;

/// The current metric over time, with a track for each thread, process or CPU.
class TimelineView : public View {
    Q_OBJECT

public:
    explicit TimelineView(Controller& controller);

    [[nodiscard]] QSize sizeHint() const override;

protected:
    void refresh() override;

private:
    TimelineWidget* tracks_;
    QComboBox* by_;
    QComboBox* span_;
    QLabel* summary_;
};

} // namespace pclens
