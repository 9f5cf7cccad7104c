#include "core/metrics/renaming.h"

#include "core/metrics/expression.h"
#include "core/metrics/metric_set.h"
#include "core/support/text.h"

#include <set>

namespace pclens {
namespace {

void findColumns(const Expression& expression, const std::string& name, std::set<size_t>& columns)
{
    if (expression.op == Operator::Set && !expression.quoted && expression.text == name)
        columns.insert(expression.column);
    for (const Expression& operand : expression.operands)
        findColumns(operand, name, columns);
}

} // namespace

std::string withNameReplaced(const Profile& profile, const std::string& expression, const std::string& from,
                             const std::string& to)
{
    std::set<size_t> columns;
    try {
        if (select(profile, from).empty())
            findColumns(parseExpression(expression), from, columns);
    } catch (const SyntaxError&) {
        return expression;
    }
    std::string result;
    for (size_t at = 0; at < expression.size();) {
        const bool starts =
            !isContinuationByte(expression[at]) && columns.contains(characterCount(expression.substr(0, at)) + 1);
        result += starts ? to : expression.substr(at, 1);
        at += starts ? from.size() : 1;
    }
    return result;
}

} // namespace pclens
