#include "widgets/views/profile_view.h"

#include "core/query/contents.h"
#include "widgets/common/words.h"
#include "widgets/views/scope_switches.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>

namespace pclens {

ProfileView::ProfileView(Controller& controller)
    : TablePage(controller, "profile"), inlines_(inlinesSwitch(controller)), inclusive_(new QCheckBox(tr("Inclusive")))
{
    std::vector<std::pair<QString, QString>> groupings{{tr("Tree: module to instruction"), "tree"}};
    for (const Dimension& dimension : dimensions()) {
        if (dimension.key != Key::Slice)
            groupings.emplace(dimension.key == Key::Function ? groupings.begin() : groupings.end(),
                              titleOf(dimension.key), shown(dimension.word));
    }
    grouping_ = addChoice(tr("Rows:"), "by", groupings);
    // Branches and data are rows only of some events, so choosing them may bring up another metric.
    connect(grouping_, &QComboBox::activated, this, [this, &controller] {
        const Key key = keyNamed(wordOf(grouping_)).value_or(Key::Function);
        const auto hasRows = [&](const Metric& metric) { return hasRowsOf(controller.profile(), metric, key); };
        const auto other = std::ranges::find_if(controller.metrics(), hasRows);
        if (!hasRows(controller.currentMetric()) && other != controller.metrics().end())
            controller.setCurrentMetric(Controller::keyOf(*other));
    });
    // As wide as a key's title, so that the controls fit in one row.
    grouping_->view()->setMinimumWidth(grouping_->sizeHint().width());
    grouping_->setMaximumWidth(20 * fontMetrics().averageCharWidth());
    inclusive_->setToolTip(plainTip(tr("A row's figures also count the functions that it calls.")));
    connect(inclusive_, &QCheckBox::clicked, this, [this](bool on) {
        this->controller().setSetting(settingKey("cost"), on ? "inclusive" : "self");
        invalidate();
    });
    controls().addWidget(inclusive_);
    controls().addWidget(inlines_);
    addTableControls();
    table().setAccessibleName(tr("Profile"));
}

void ProfileView::refresh()
{
    const Contents contents = contentsOf(controller().dataset());
    hideRareKeys(grouping_);
    // Without names to list, the rows start as the places where the counts were taken.
    if (!contents.names && controller().setting(settingKey("by")).empty()) {
        for (const Key place : {Key::Source, Key::Thread, Key::Cpu}) {
            if (contents.has(place))
                grouping_->setCurrentIndex(grouping_->findData(shown(pclens::wordOf(place))));
        }
    }
    const std::optional<Key> key = keyNamed(wordOf(grouping_));
    std::vector levels{Key::Module, Key::File, Key::Function, Key::Line, Key::Pc};
    std::erase_if(levels, [&](Key level) { return level != Key::Function && !contents.has(level); });
    const bool ofCode = contents.code && isSiteKey(key.value_or(Key::Function));
    inlines_->setVisible(ofCode && hasInlinedCode(controller().dataset()));
    // Only a flat list of places on stacks has inclusive cost.
    const bool canInclude = ofCode && key && contents.stacks;
    inclusive_->setVisible(canInclude);
    inclusive_->setChecked(canInclude && controller().setting(settingKey("cost")) == "inclusive");
    showTable(key ? std::vector{*key} : levels, inclusive_->isChecked() ? Shape::Inclusive : Shape::Self);
}

} // namespace pclens
