#pragma once

#include "widgets/common/controller.h"

#include <QWidget>

class QCheckBox;
class QDoubleSpinBox;
class QSlider;
class QToolButton;

namespace pclens {

/// The slider for the pruning budget, and a pop-up with the separate budgets and the rules.
class PruneControl : public QWidget {
    Q_OBJECT

public:
    explicit PruneControl(Controller& controller, QWidget* parent = nullptr);

private:
    QWidget* makeOptions();
    void showPruning(const Pruning& pruning);
    void apply();

    Controller& controller_;
    QSlider* slider_;
    QToolButton* button_;
    QDoubleSpinBox* budget_ = nullptr;
    QDoubleSpinBox* ioCalls_ = nullptr;
    QDoubleSpinBox* ioBytes_ = nullptr;
    QDoubleSpinBox* callFloor_ = nullptr;
    QCheckBox* threadSetUp_;
    QCheckBox* idleCalls_;
    bool showing_ = false;
};

} // namespace pclens
