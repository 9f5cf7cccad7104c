#include "widgets/views/profile_view.h"

#include "core/query/contents.h"
#include "widgets/common/words.h"
#include "widgets/views/scope_switches.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>

namespace pclens {

ProfileView::ProfileView(Controller& controller) : TablePage(controller, "profile"), inlines_(inlinesSwitch(controller))
{
    std::vector<std::pair<QString, QString>> groupings{{tr("Tree: module to instruction"), "tree"}};
    for (const Dimension& dimension : dimensions()) {
        if (dimension.key != Key::Slice)
            groupings.emplace(dimension.key == Key::Function ? groupings.begin() : groupings.end(),
                              titleOf(dimension.key), shown(dimension.word));
    }
    grouping_ = addChoice(tr("Rows:"), "by", groupings);
    cost_ = addChoice(tr("Cost:"), "cost", {{tr("Self"), "self"}, {tr("Inclusive"), "inclusive"}});
    cost_->setToolTip(
        plainTip(tr("Self cost leaves out the functions that a row calls, and inclusive cost counts them.")));
    controls().addWidget(inlines_);
    addTableControls();
    table().setAccessibleName(tr("Profile"));
}

void ProfileView::refresh()
{
    const std::optional<Key> key = keyNamed(wordOf(grouping_));
    std::vector levels{Key::Module, Key::File, Key::Function, Key::Line, Key::Pc};
    const Contents contents = contentsOf(controller().dataset());
    std::erase_if(levels, [&](Key level) { return level != Key::Function && !contents.has(level); });
    const bool ofCode = contents.code && isSiteKey(key.value_or(Key::Function));
    inlines_->setVisible(ofCode && hasInlinedCode(controller().dataset()));
    // Only a flat list of places on stacks has inclusive cost.
    cost_->setEnabled(ofCode && key && contents.stacks);
    if (!cost_->isEnabled())
        cost_->setCurrentIndex(0);
    showTable(key ? std::vector{*key} : levels, wordOf(cost_) == "self" ? Shape::Self : Shape::Inclusive);
}

} // namespace pclens
