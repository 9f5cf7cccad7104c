#include "app/window/status_bar.h"

#include "app/window/document.h"
#include "widgets/common/diagnostic_list.h"
#include "widgets/common/words.h"

#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace pclens {

StatusBar::StatusBar(const Controller& controller, Document& document, QWidget* parent)
    : QStatusBar(parent), controller_(controller), document_(document), warnings_(new QToolButton), stage_(new QLabel),
      bar_(new QProgressBar), cancel_(new QToolButton)
{
    warnings_->setObjectName("warningsButton");
    warnings_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    warnings_->setAutoRaise(true);
    bar_->setFixedWidth(12 * fontMetrics().height());
    bar_->setMaximumHeight(fontMetrics().height() + 2);
    bar_->setAccessibleName(tr("Progress"));
    cancel_->setObjectName("cancel");
    cancel_->setText(tr("Cancel"));
    cancel_->setShortcut(QKeySequence::Cancel);
    for (QWidget* part : std::initializer_list<QWidget*>{stage_, bar_, cancel_, warnings_}) {
        addPermanentWidget(part);
        part->hide();
    }
    ticker_.setInterval(80);

    connect(&ticker_, &QTimer::timeout, this, &StatusBar::showProgress);
    connect(&document, &Document::stateChanged, this, &StatusBar::showProgress);
    connect(&document, &Document::told, this, [this](const QString& news) { showMessage(news, 6000); });
    connect(cancel_, &QToolButton::clicked, &document, &Document::cancel);
    connect(warnings_, &QToolButton::clicked, this, &StatusBar::warningsClicked);
    connect(&controller, &Controller::changed, this, [this](unsigned what) {
        if ((what & (Controller::NewData | Controller::NewCode)) != 0)
            describeProfile();
    });
    showProgress();
}

void StatusBar::describeProfile()
{

    Diagnostics all = controller_.profile().diagnostics;
    all.add(controller_.dataset().code->diagnostics);
    const auto count = std::ranges::count_if(
        all.all(), [](const Diagnostic& d) { return d.severity != Severity::Note && !d.isMinor(); });
    warnings_->setVisible(count > 0);
    if (count > 0) {
        warnings_->setIcon(iconOf(all.all().front().severity));
        warnings_->setText(tr("%n warning(s)", "", static_cast<int>(count)));
        warnings_->setToolTip(plainTip(translated(all.all().front())));
    }
}

void StatusBar::showProgress()
{
    const Progress* progress = document_.progress();
    for (QWidget* part : std::initializer_list<QWidget*>{stage_, bar_})
        part->setVisible(progress != nullptr);
    cancel_->setVisible(document_.canCancel());
    if (progress == nullptr) {
        ticker_.stop();
        return;
    }
    stage_->setText(translated(Message{progress->stage()}));
    bar_->setValue(static_cast<int>(100 * progress->fraction()));
    ticker_.start();
}

} // namespace pclens
