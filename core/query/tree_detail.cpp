#include "core/query/tree_detail.h"

namespace pclens {
namespace {

/// From the top down to `row`, as far as the rows are plain.
std::vector<FunctionId> functionsDownTo(const Table& tree, RowId row)
{
    std::vector<FunctionId> functions;
    for (; row != totalRow; row = tree.rows[row].parent) {
        if (tree.rows[row].kind == RowKind::Plain)
            functions.push_back(tree.dataset.code->frames[tree.rows[row].site.frame].function);
    }
    std::ranges::reverse(functions);
    return functions;
}

} // namespace

uint64_t pathTo(const Table& tree, RowId row)
{
    uint64_t path = pathOfTotal;
    for (const FunctionId function : functionsDownTo(tree, row))
        path = pathBelow(path, function);
    return path;
}

bool hasUnlisted(const Table& tree, RowId row)
{
    const std::vector<RowId>& children = tree.rows[row].children;
    return !children.empty() && tree.rows[children.back()].kind == RowKind::Unlisted;
}

bool openRow(TreeDetail& detail, const Table& tree, RowId row, double share)
{
    bool isNews = false;
    uint64_t path = pathOfTotal;
    for (const FunctionId function : functionsDownTo(tree, row)) {
        isNews = detail.open.try_emplace(path, 1).second || isNews;
        path = pathBelow(path, function);
    }
    const auto [entry, isNew] = detail.open.try_emplace(path, share);
    isNews = isNews || isNew || share < entry->second;
    entry->second = std::min(entry->second, share);
    return isNews;
}

RowId counterpartOf(const Table& tree, RowId row, const Table& other)
{
    RowId found = totalRow;
    for (const FunctionId function : functionsDownTo(tree, row)) {
        const std::vector<RowId>& children = other.rows[found].children;
        const auto child = std::ranges::find_if(children, [&](RowId id) {
            const Row& own = other.rows[id];
            return own.kind == RowKind::Plain && other.dataset.code->frames[own.site.frame].function == function;
        });
        if (child == children.end())
            break;
        found = *child;
    }
    return found;
}

} // namespace pclens
