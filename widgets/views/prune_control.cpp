#include "widgets/views/prune_control.h"

#include "core/query/pruning.h"
#include "widgets/common/controls.h"
#include "widgets/common/words.h"

#include <QCheckBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>
#include <QScopedValueRollback>
#include <QSlider>
#include <QToolButton>

namespace pclens {
namespace {

/// The slider's stops, in percent.
constexpr std::array stops{0.0, 0.1, 0.5, 1.0, 2.0, 5.0, 10.0, 20.0, 30.0, 50.0};

} // namespace

PruneControl::PruneControl(Controller& controller, QWidget* parent)
    : QWidget(parent), controller_(controller), slider_(new QSlider(Qt::Horizontal)), button_(new QToolButton),
      threadSetUp_(new QCheckBox(tr("Thread start and join, barrier and queue set-up"))),
      idleCalls_(new QCheckBox(tr("Lock and I/O functions that never waited or moved a byte")))
{
    setToolTip(
        plainTip(tr("Folds the smallest rows of tables, trees and the flame graph into one, as long as no thread loses "
                    "more than this of any metric.")));
    slider_->setObjectName("pruneSlider");
    slider_->setAccessibleName(tr("Pruning budget"));
    slider_->setRange(0, stops.size() - 1);
    slider_->setPageStep(1);
    slider_->setFixedWidth(6 * fontMetrics().height());
    button_->setObjectName("pruneOptions");
    button_->setMinimumWidth(fontMetrics().horizontalAdvance(tr("Prune: %1%").arg("00.0")) + 16);
    connect(button_, &QToolButton::clicked, this, [this, options = makeOptions()] {
        options->adjustSize();
        options->move(mapToGlobal(rect().bottomRight()) - QPoint(options->width(), 0));
        options->show();
        budget_->setFocus();
    });

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(button_);
    row->addWidget(slider_);

    connect(slider_, &QSlider::valueChanged, this, [this](int stop) {
        if (!showing_)
            budget_->setValue(stops.at(static_cast<size_t>(stop)));
    });
    connect(&controller, &Controller::changed, this, [this](unsigned what) {
        if ((what & Controller::NewPruning) != 0)
            showPruning(controller_.pruning());
    });
}

QWidget* PruneControl::makeOptions()
{
    // Not a menu, in which Tab would not reach the fields.
    auto* page = new QFrame(this, Qt::Popup);
    page->setFrameShape(QFrame::StyledPanel);
    page->setAttribute(Qt::WA_NoMouseReplay);
    auto* form = new QFormLayout(page);
    const auto addNumber = [&](const QString& label, double lowest, double highest, const QString& suffix,
                               const QString& atLowest) {
        auto* box = new QDoubleSpinBox;
        box->setDecimals(1);
        box->setRange(lowest, highest);
        box->setSuffix(suffix);
        box->setSpecialValueText(atLowest);
        box->setKeyboardTracking(false);
        connect(box, &QDoubleSpinBox::valueChanged, this, &PruneControl::apply);
        form->addRow(captionFor(box, label), box);
        return box;
    };
    form->addRow(headingLabel(tr("The most that a thread may lose")));
    budget_ = addNumber(tr("Time and other metrics:"), 0, 100, "%", {});
    ioCalls_ = addNumber(tr("I/O calls:"), -1, 100, "%", tr("the same"));
    ioBytes_ = addNumber(tr("I/O bytes:"), -1, 100, "%", tr("the same"));
    form->addRow(headingLabel(tr("Fold these first, within those budgets")));
    for (QCheckBox* rule : {threadSetUp_, idleCalls_}) {
        form->addRow(rule);
        connect(rule, &QCheckBox::toggled, this, &PruneControl::apply);
    }
    callFloor_ = addNumber(tr("Mean time per call below:"), 0, 1e6, ' ' + tr("µs"), tr("off"));
    idleCalls_->setToolTip(tr("Needs call stacks with off-cpu or io-bytes."));
    callFloor_->setToolTip(tr("Needs a clock, and calls counted by io-calls or a probe."));
    return page;
}

void PruneControl::showPruning(const Pruning& pruning)
{
    const QScopedValueRollback showing(showing_, true);
    const Profile& profile = controller_.profile();
    const double percent = 100 * pruning.budget;
    const auto* stop = std::ranges::min_element(stops, {}, [&](double each) { return std::abs(each - percent); });
    slider_->setValue(static_cast<int>(stop - stops.begin()));
    button_->setText(pruning.isOn() ? tr("Prune: %1%").arg(locale().toString(percent)) : tr("Prune: off"));
    budget_->setValue(percent);
    ioCalls_->setValue(pruning.ioCalls ? 100 * *pruning.ioCalls : -1);
    ioBytes_->setValue(pruning.ioBytes ? 100 * *pruning.ioBytes : -1);
    ioCalls_->setEnabled(!select(profile, "io-calls").empty());
    ioBytes_->setEnabled(!select(profile, "io-bytes").empty());
    threadSetUp_->setChecked(pruning.threadSetUp);
    idleCalls_->setChecked(pruning.idleCalls);
    idleCalls_->setEnabled(canApply(profile, PruneRule::IdleCall));
    callFloor_->setValue(pruning.callFloor / 1000);
    callFloor_->setEnabled(canApply(profile, PruneRule::ShortCall));
}

void PruneControl::apply()
{
    if (showing_)
        return;
    const auto own = [](const QDoubleSpinBox* box) {
        return box->value() < 0 ? std::nullopt : std::optional(box->value() / 100);
    };
    controller_.setPruning({budget_->value() / 100, own(ioCalls_), own(ioBytes_), threadSetUp_->isChecked(),
                            idleCalls_->isChecked(), 1000 * callFloor_->value()});
}

} // namespace pclens
