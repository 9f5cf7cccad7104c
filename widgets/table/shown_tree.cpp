#include "widgets/table/shown_tree.h"

#include "core/query/row_label.h"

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

RowPath extendedPath(RowPath parent, const Table& table, RowId row)
{
    return qHash(QByteArray::fromStdString(table.rows[row].key == Key::Function ? labelOf(table, row).title()
                                                                                : nameOf(table, row)),
                 parent + 1);
}

std::vector<RowId> rowsAlong(const QSet<RowPath>& paths, const Table& table, const ShownTree& tree)
{
    std::vector<RowId> rows;
    for (std::vector<std::pair<RowId, RowPath>> pending{{totalRow, 0}}; !paths.isEmpty() && !pending.empty();) {
        const auto [parent, path] = pending.back();
        pending.pop_back();
        for (const RowId row : tree.children[parent]) {
            if (tree.children[row].empty())
                continue;
            if (const RowPath own = extendedPath(path, table, row); paths.contains(own)) {
                rows.push_back(row);
                pending.emplace_back(row, own);
            }
        }
    }
    return rows;
}

} // namespace pclens
