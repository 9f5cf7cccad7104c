#include "widgets/views/profile_view.h"

#include "core/query/contents.h"
#include "widgets/common/words.h"

namespace pclens {

ProfileView::ProfileView(Controller& controller) : TablePage(controller, "profile")
{
    std::vector<std::pair<QString, QString>> groupings{{tr("Tree: module to instruction"), "tree"}};
    for (const Key key : {Key::Function, Key::Module, Key::File, Key::Line, Key::Pc, Key::Class, Key::Thread,
                          Key::Process, Key::Source, Key::Label, Key::Cpu})
        groupings.emplace_back(titleOf(key), shown(pclens::wordOf(key)));
    std::swap(groupings[0], groupings[1]);
    grouping_ = addChoice(tr("Rows:"), "by", groupings);
    addTableControls();
    table().setAccessibleName(tr("Profile"));
}

void ProfileView::refresh()
{
    const std::optional<Key> key = keyNamed(wordOf(grouping_));
    std::vector levels{Key::Module, Key::File, Key::Function, Key::Line, Key::Pc};
    std::erase_if(levels, [contents = contentsOf(controller().dataset())](Key level) {
        return level != Key::Function && !contents.has(level);
    });
    showTable(key ? std::vector{*key} : levels, Shape::Self);
}

} // namespace pclens
