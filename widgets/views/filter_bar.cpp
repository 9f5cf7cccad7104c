#include "widgets/views/filter_bar.h"

#include "core/analysis/summary.h"
#include "core/session/settings.h"
#include "widgets/common/colours.h"
#include "widgets/common/controls.h"
#include "widgets/common/flow_layout.h"
#include "widgets/common/keyboard.h"
#include "widgets/common/words.h"
#include "widgets/views/metrics/formula_edit.h"
#include "widgets/views/prune_control.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QToolButton>

namespace pclens {
namespace {

/// A rounded button that stands for one filter. Delete presses it too.
class Chip : public QToolButton {
public:
    [[nodiscard]] QSize sizeHint() const override
    {
        return {fontMetrics().horizontalAdvance(text()) + fontMetrics().height() + 4, fontMetrics().height() + 8};
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const QColor rim = palette().color(QPalette::Highlight);
        const QColor fill = blended(palette().color(QPalette::Base), rim, 0.25);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(underMouse() || hasFocus() ? rim : fill, hasFocus() ? 2 : 1));
        painter.setBrush(fill);
        painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 9, 9);
        painter.setPen(palette().color(QPalette::Text));
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextHideMnemonic, text());
    }

    void keyPressEvent(QKeyEvent* event) override
    {
        if (isEnter(event->key()) || event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace)
            click();
        else
            QToolButton::keyPressEvent(event);
    }
};

} // namespace

FilterBar::FilterBar(Controller& controller, QWidget* parent)
    : QWidget(parent), controller_(controller), chips_(new FlowLayout),
      edit_(new FormulaEdit(controller, Grammar::Filter)), mistake_(errorLabel()), coverage_(plainLabel())
{
    auto* ready = new QToolButton;
    ready->setText(tr("Filter") + ' ');
    ready->setPopupMode(QToolButton::InstantPopup);
    ready->setMenu(new QMenu(ready));
    addReadyFilters(*ready->menu(), controller);

    edit_->setObjectName("filterEdit");
    edit_->setAccessibleName(tr("Add a filter"));
    edit_->setPlaceholderText(tr("Type a filter, like: load and user"));
    edit_->setMinimumWidth(15 * fontMetrics().height());
    coverage_->setObjectName("coverage");
    coverage_->setWordWrap(false);
    coverage_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    coverage_->setMinimumHeight(edit_->sizeHint().height());
    chips_->addWidget(coverage_, 1);
    mistake_->setObjectName("filterMistake");

    auto* row = new QHBoxLayout;
    row->addWidget(ready, 0, Qt::AlignTop);
    row->addWidget(edit_, 0, Qt::AlignTop);
    row->addLayout(chips_, 1);
    row->addSpacing(12);
    row->addWidget(new PruneControl(controller), 0, Qt::AlignTop);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 3, 8, 3);
    column->addLayout(row);
    column->addWidget(mistake_);

    connect(edit_, &QLineEdit::returnPressed, this, &FilterBar::addTyped);
    connect(edit_, &QLineEdit::textEdited, mistake_, &QLabel::hide);
    connect(&controller, &Controller::changed, this, [this](unsigned what) {
        if ((what & Controller::NewFigures) != 0) {
            showChips();
            showCoverage();
        }
    });
}

void FilterBar::focusInEvent(QFocusEvent* /*event*/)
{
    edit_->setFocus();
}

void FilterBar::addReadyFilters(QMenu& menu, Controller& controller)
{
    const auto add = [&](QMenu& to, const QString& text, const std::string& filter) {
        to.addAction(text, &controller,
                     [&controller, filter] { controller.addFilter({std::nullopt, filter, filter}); });
    };
    add(menu, tr("User &Code Only"), "user");
    add(menu, tr("&Kernel Code Only"), "kernel");
    QMenu& only = *menu.addMenu(tr("Only &Instructions of a Class"));
    QMenu& without = *menu.addMenu(tr("Wit&hout Instructions of a Class"));
    for (const std::string& word : classWords()) {
        add(only, shown(word), word);
        add(without, shown(word), "not " + word);
    }
}

void FilterBar::addTyped()
{
    const std::string text = edit_->text().trimmed().toStdString();
    if (text.empty())
        return;
    try {
        static_cast<void>(parsePcFilter(edit_->text().toStdString()));
        controller_.addFilter({std::nullopt, text, text});
        edit_->clear();
    } catch (const SyntaxError& error) {
        mistake_->setText(FormulaEdit::describe(error));
        mistake_->show();
        edit_->setCursorPosition(static_cast<int>(error.column()) - 1);
    }
}

void FilterBar::addChip(const QString& text, const QString& tip, const std::function<void()>& remove)
{
    const QList<QToolButton*> others = findChildren<QToolButton*>("chip");
    auto* chip = new Chip;
    chip->setObjectName("chip");
    chip->setText(withoutMnemonic(fontMetrics().elidedText(text, Qt::ElideMiddle, 16 * fontMetrics().height())) +
                  QStringLiteral("  ×"));
    chip->setAccessibleName(tr("Remove the filter %1").arg(text));
    chip->setToolTip(plainTip(tip + '\n' + tr("Click to remove it.")));
    connect(chip, &QToolButton::clicked, this, remove, Qt::QueuedConnection);
    chips_->insertWidget(chips_->indexOf(coverage_), chip);
    setTabOrder(others.isEmpty() ? static_cast<QWidget*>(edit_) : others.back(), chip);
}

void FilterBar::showChips()
{
    const QList<QToolButton*> old = findChildren<QToolButton*>("chip");
    if (std::ranges::any_of(old, &QWidget::hasFocus))
        edit_->setFocus();
    qDeleteAll(old);
    for (const FilterStep& step : controller_.workspace().filters) {
        addChip(shown(step.label), shown(step.expression), [this, step] {
            std::vector<FilterStep> filters = controller_.workspace().filters;
            std::erase(filters, step);
            controller_.setFilters(std::move(filters));
        });
    }
    const Scope scope = controller_.scope();
    if (!scope.deskid && std::ranges::any_of(controller_.profile().events, &Event::hasSkid))
        addChip(tr("skid not corrected"), tr("Samples count for the instruction that perf reported."),
                [this] { controller_.setSetting(settings::deskid, "1", Controller::NewScope); });
    if (!scope.inlines)
        addChip(tr("no inlined functions"), tr("Inlined functions count as part of their callers."),
                [this] { controller_.setSetting(settings::inlines, "1", Controller::NewScope); });
}

void FilterBar::showCoverage()
{
    job_.cancel();
    coverage_->clear();
    if (controller_.profile().sampleCount() == 0)
        return;
    const Metric metric = additiveFor(controller_.profile(), controller_.currentMetric());
    const QString name = fontMetrics().elidedText(shown(metric.name), Qt::ElideMiddle, 12 * fontMetrics().height());
    job_.start(
        [metric, now = controller_.snapshot()](Progress& progress) {
            const auto totalIn = [&](const Scope& scope) {
                return figureOf(runQuery(now.dataset, {{metric}, scope}, progress, now.cache.get()), totalRow, 0);
            };
            Figure passed = totalIn(now.scope);
            const double whole = totalIn(now.scope.unfiltered()).value.value_or(0);
            passed.share = passed.value && whole != 0 ? std::optional(*passed.value / whole) : std::nullopt;
            return passed;
        },
        [this, name](const std::shared_ptr<const Figure>& figure) {
            const QString value = number(figure->valueText());
            coverage_->setText(controller_.workspace().filters.empty()
                                   ? tr("Showing all of %1: %2").arg(name, value)
                                   : tr("Showing %1 of %2: %3").arg(number(figure->shareText()), name, value));
            coverage_->setToolTip(plainTip(tr("Shares in every view are of what the filters pass.")));
        },
        [this](const QString& cause) { coverage_->setText(cause); });
}

} // namespace pclens
