#include "core/metrics/catalog.h"

#include "core/metrics/overall.h"
#include "core/metrics/top_down.h"
#include "core/support/text.h"
#include "core/support/wording.h"

#include <set>

namespace pclens {
namespace {

/// Each metric that doubles the one before would otherwise double the work.
constexpr size_t maxParts = 4096;

constexpr DiagnosticKind moreMissesThanAccesses{
    "more-misses-than-accesses", Severity::Warning,
    PCLENS_TEXT("%2 is held at 100%, because more misses than accesses were counted. The misses may include those of "
                "prefetches or stores, or the events were counted at different times."),
    PCLENS_TEXT("Misses per 1,000 instructions do not depend on the accesses.")};

/// Replaces the names of derived metrics by their expressions.
class Expander {
public:
    Expander(const Catalog& catalog, const std::string& name) : catalog_(catalog), path_{name} {}

    void expand(Expression& expression, size_t depth)
    {
        if (path_.size() == 1)
            column_ = expression.column;
        if (++parts_ > maxParts || depth > 2 * maxNesting)
            throw SyntaxError(column_, {PCLENS_TEXT("the formula has more than %1 parts or %2 levels"),
                                        {std::to_string(maxParts), std::to_string(2 * maxNesting)}});
        if (expression.op == Operator::Set && !expression.quoted && select(catalog_.profile(), expression.text).empty())
            follow(expression, depth);
        else
            for (Expression& operand : expression.operands)
                expand(operand, depth + 1);
    }

private:
    void follow(Expression& reference, size_t depth)
    {
        const bool circular = std::ranges::find(path_, reference.text) != path_.end();
        const MetricDefinition* other = catalog_.find(reference.text);
        if (!circular && other == nullptr)
            return;
        path_.push_back(reference.text);
        if (circular)
            throw SyntaxError(column_, {PCLENS_TEXT("circular reference: %1"), {join(path_, " → ")}});
        try {
            reference = parseExpression(other->expression);
        } catch (const SyntaxError& error) {
            throw SyntaxError(column_,
                              {PCLENS_TEXT("%1 has a mistake at %t2"), {other->name, nested(error.message())}});
        }
        expand(reference, depth + 1);
        path_.pop_back();
    }

    const Catalog& catalog_;
    std::vector<std::string> path_;
    size_t column_ = 1;
    size_t parts_ = 0;
};

void findColumns(const Expression& expression, const std::string& name, std::set<size_t>& columns)
{
    if (expression.op == Operator::Set && !expression.quoted && expression.text == name)
        columns.insert(expression.column);
    for (const Expression& operand : expression.operands)
        findColumns(operand, name, columns);
}

} // namespace

Catalog::Catalog(const Profile& profile) : profile_(&profile), builtins_(builtinsFor(profile))
{
    for (const Builtin& builtin : builtins_)
        builtinDefinitions_.push_back({builtin.name, builtin.expression});
}

void Catalog::define(const MetricDefinition& definition)
{
    const auto old = std::ranges::find(definitions_, definition.name, &MetricDefinition::name);
    (old == definitions_.end() ? definitions_.emplace_back() : *old) = definition;
}

Metric Catalog::metric(const MetricDefinition& definition) const
{
    Expression expression = parseExpression(definition.expression);
    Expander(*this, definition.name).expand(expression, 0);
    Metric metric = pclens::bind(*profile_, definition.name, expression);
    metric.expression = definition.expression;

    const auto builtin = std::ranges::find(builtins_, definition.name, &Builtin::name);
    if (builtin != builtins_.end() && builtin->expression == definition.expression) {
        metric.description = builtin->description;
        metric.fraction = builtin->fraction;
        metric.higherIsBetter = builtin->higherIsBetter;
        if (!metric.absentIsZero && OverallValues(*profile_).of(metric) > ceilingOf(metric))
            metric.diagnostics.add(moreMissesThanAccesses, {metric.name});
        if (!builtin->available && topDownPart(metric.name) != nullptr) {
            metric.diagnostics = {};
            metric.diagnostics.add(whyNoTopDown(*profile_, metric.name));
        }
    }
    return metric;
}

const MetricDefinition* Catalog::find(std::string_view name) const
{
    for (const auto* list : {&definitions_, &builtinDefinitions_}) {
        if (const auto found = std::ranges::find(*list, name, &MetricDefinition::name); found != list->end())
            return &*found;
    }
    return nullptr;
}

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
