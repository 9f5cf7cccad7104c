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
    for (const Key key : {Key::Function, Key::Module, Key::File, Key::Line, Key::Pc, Key::Class, Key::Thread,
                          Key::Process, Key::Source, Key::Label, Key::Cpu})
        groupings.emplace_back(titleOf(key), shown(pclens::wordOf(key)));
    std::swap(groupings[0], groupings[1]);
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
    const bool ofCode = contents.isOfCode() && key.value_or(Key::Function) < Key::Class;
    inlines_->setVisible(ofCode && hasInlinedCode(controller().dataset()));
    cost_->setVisible(ofCode);
    showTable(key ? std::vector{*key} : levels, Shape::Self);
}

} // namespace pclens
