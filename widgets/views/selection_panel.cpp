#include "widgets/views/selection_panel.h"

#include "core/query/short_name.h"
#include "widgets/common/colours.h"
#include "widgets/common/mix_bar.h"
#include "widgets/common/words.h"
#include "widgets/tables/figure_delegate.h"
#include "widgets/tables/table_model.h"
#include "widgets/views/overview.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

namespace pclens {
namespace {

struct Findings {
    std::vector<Figure> figures;
    Mix mix;
};

} // namespace

SelectionPanel::SelectionPanel(Controller& controller)
    : View(controller, "selection", Controller::NewFigures | Controller::NewSelection), name_(headingLabel({})),
      place_(plainLabel()), buttons_(new QWidget), figures_(new QTreeWidget), mixHeading_(headingLabel({})),
      mix_(new MixBar)
{
    name_->setObjectName("selectionName");
    auto* row = new QHBoxLayout(buttons_);
    row->setContentsMargins({});
    const auto addButton = [&](const QString& text, FilterStep (Selection::*step)() const) {
        auto* button = new QPushButton(text);
        connect(button, &QPushButton::clicked, this, [&controller, step] {
            if (controller.selection())
                controller.addFilter((controller.selection().*step)());
        });
        row->addWidget(button);
    };
    addButton(tr("Filter to This"), &Selection::only);
    addButton(tr("Filter Out"), &Selection::without);

    figures_->setObjectName("figures");
    figures_->setAccessibleName(tr("Metrics of the selection"));
    figures_->setColumnCount(2);
    figures_->setHeaderHidden(true);
    figures_->setRootIsDecorated(false);
    figures_->setIndentation(0);
    figures_->setItemsExpandable(false);
    figures_->setSelectionMode(QAbstractItemView::NoSelection);
    figures_->setItemDelegate(new FigureDelegate(figures_));
    figures_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    figures_->header()->setStretchLastSection(false);
    figures_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    figures_->setColumnWidth(1, FigureDelegate::cellWidth(fontMetrics(), true));

    auto* column = new QVBoxLayout;
    column->setContentsMargins({});
    for (QWidget* part : std::initializer_list<QWidget*>{name_, place_, buttons_, figures_, mixHeading_, mix_})
        column->addWidget(part);
    column->addStretch();
    setContent(scrolling(column));
    connect(mix_, &MixBar::kindClicked, this, [&controller](size_t kind) { filterToMixKind(controller, kind); });
}

QSize SelectionPanel::sizeHint() const
{
    return {19 * fontMetrics().height(), 400};
}

void SelectionPanel::refresh()
{
    if (controller().profile().sampleCount() == 0) {
        showNotice(tr("There are no samples."));
        return;
    }
    const Selection selection = controller().selection();
    const std::vector<Metric> metrics = controller().shownMetrics();
    compute(
        [metrics, current = controller().currentMetric(),
         subset = selection ? parsePcFilter(selection.filter) : PcFilter()](const Snapshot& now, Progress& progress) {
            return Findings{figuresOf(now.dataset, metrics, now.scope, subset, progress, now.cache.get()),
                            mixOf(now.dataset, additiveFor(*now.dataset.profile, current), now.scope, subset, progress,
                                  now.cache.get())};
        },
        [this, selection, metrics](const std::shared_ptr<const Findings>& findings) {
            const bool isPlace = selection && selection.key < Key::Class;
            const QString name = isPlace     ? shown(shortName(selection.key, selection.name))
                                 : selection ? selection.label()
                                             : tr("All samples");
            // A zero-width space after each "::" lets a long name wrap.
            name_->setText(QString(name).replace("::", QStringLiteral("::\u200B")));
            name_->setToolTip(plainTip(shown(selection.name)));
            const QString module = selection.module.empty() || selection.key == Key::Module
                                       ? QString()
                                       : tr(" in %1").arg(shown(selection.module));
            place_->setText(selection ? titleOf(selection.key) + module
                                      : tr("Click a row or a bar to look at it alone."));
            buttons_->setVisible(static_cast<bool>(selection));
            showFigures(metrics, findings->figures);
            mixHeading_->setText(tr("Instruction mix of %1").arg(shown(findings->mix.metric)));
            mix_->setMix(findings->mix);
        });
}

void SelectionPanel::showFigures(const std::vector<Metric>& metrics, const std::vector<Figure>& figures)
{
    figures_->clear();
    for (size_t i = 0; i < metrics.size(); ++i) {
        const Figure& figure = figures[i];
        auto* item = new QTreeWidgetItem(figures_, {shown(metrics[i].name), number(figure.valueText())});
        item->setToolTip(0, metricTip(controller().profile(), metrics[i]));
        item->setToolTip(1, figureTip(metrics[i].name, figure));
        item->setData(1, TableModel::BarRole, std::clamp(figure.share.value_or(0), 0.0, 1.0));
        item->setData(1, TableModel::ThinRole, figure.isThin());
        if (figure.share)
            item->setData(1, TableModel::AsideRole, number(figure.shareText()));

        const QString samples = tr("%Ln sample(s)", "", static_cast<int>(std::min<uint64_t>(figure.samples, INT_MAX)));
        auto* trust = new QTreeWidgetItem(
            item, {figure.interval ? tr("95%: %1, %2").arg(number(figure.intervalText()), samples) : samples});
        trust->setFirstColumnSpanned(true);
        trust->setTextAlignment(0, Qt::AlignRight | Qt::AlignVCenter);
        trust->setForeground(0, dimColour(palette()));
        trust->setToolTip(0, item->toolTip(1));
    }
    figures_->expandAll();
    figures_->setFixedHeight(2 * static_cast<int>(metrics.size()) * figures_->sizeHintForRow(0) +
                             2 * figures_->frameWidth());
}

} // namespace pclens
