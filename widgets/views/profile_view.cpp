#include "widgets/views/profile_view.h"

#include "core/query/contents.h"
#include "widgets/common/words.h"
#include "widgets/views/scope_switches.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>

namespace pclens {

ProfileView::ProfileView(Controller& controller)
    : TablePage(controller, "profile"), inlines_(inlinesSwitch(controller)), cost_(new QLabel(tr("(self cost)")))
{
    std::vector<std::pair<QString, QString>> groupings{{tr("Tree: module to instruction"), "tree"}};
    for (const Dimension& dimension : dimensions()) {
        if (dimension.key != Key::Slice)
            groupings.emplace(dimension.key == Key::Function ? groupings.begin() : groupings.end(),
                              titleOf(dimension.key), shown(dimension.word));
    }
    grouping_ = addChoice(tr("Rows:"), "by", groupings);
    controls().addWidget(inlines_);
    addTableControls();
    cost_->setToolTip(
        plainTip(tr("A row's figures leave out the functions that it calls. Calls shows inclusive cost.")));
    controls().addWidget(cost_);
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
    cost_->setVisible(ofCode);
    showTable(key ? std::vector{*key} : levels, Shape::Self);
}

} // namespace pclens
