#include "widgets/tables/shown_tree.h"

namespace pclens {

ShownTree shownTreeOf(const Table& table, Arrangement arrangement)
{
    ShownTree tree{std::move(arrangement), IdVector<RowId, RowId>(table.rows.size()),
                   IdVector<RowId, uint32_t>(table.rows.size())};
    bool isTooDeep = false;
    for (const RowId row : table.rows.ids() | std::views::drop(1)) {
        const RowId parent = table.rows[row].parent;
        const bool isListed = tree.levels[parent] > deepestNesting;
        tree.levels[row] = tree.levels[parent] + 1;
        tree.parents[row] = isListed ? tree.parents[parent] : parent;
        isTooDeep = isTooDeep || isListed;
    }
    for (const RowId row : isTooDeep ? tree.flattened() : std::vector<RowId>()) {
        if (tree.levels[row] >= deepestNesting)
            tree.children[row].clear();
        if (tree.levels[row] > deepestNesting) {
            std::vector<RowId>& list = tree.children[tree.parents[row]];
            tree.position[row] = static_cast<uint32_t>(list.size());
            list.push_back(row);
        }
    }
    return tree;
}

} // namespace pclens
