#include "core/model/filter.h"

#include "core/support/glob.h"
#include "core/support/text.h"

#include <fmt/core.h>

namespace pclens {
namespace {

constexpr uint64_t nanosecondsPerSecond = 1'000'000'000;

std::string boundText(Key kind, uint64_t bound)
{
    if (kind == Key::Pc)
        return fmt::format("{:#x}", bound);
    if (kind != Key::Slice)
        return std::to_string(bound);
    std::string text = fmt::format("{}.{:09}", bound / nanosecondsPerSecond, bound % nanosecondsPerSecond);
    text.erase(text.find_last_not_of('0') + 1);
    return text.ends_with('.') ? text.substr(0, text.size() - 1) : text;
}

} // namespace

std::string Term::range() const
{
    return boundText(kind, low) + (low == high ? "" : ".." + boundText(kind, high));
}

std::string Term::text() const
{
    if (kind == Key::Class)
        return classes == memoryClasses ? "memory" : classes.text();
    const Dimension& dimension = dimensionOf(kind);
    switch (dimension.operand) {
    case Dimension::Operand::Glob: return fmt::format("{}=\"{}\"", dimension.termWord, glob);
    case Dimension::Operand::Range: return fmt::format("{}={}", dimension.termWord, range());
    case Dimension::Operand::None: break;
    }
    return std::string(dimension.termWord);
}

std::string PcFilter::text() const
{
    if (op == Op::Term)
        return term.text();
    std::vector<std::string> parts;
    for (const PcFilter& operand : operands) {
        const bool looser = (operand.op == Op::Or && op != Op::Or) || (operand.op == Op::And && op == Op::Not);
        parts.push_back(looser ? "(" + operand.text() + ")" : operand.text());
    }
    if (op == Op::Not)
        return "not " + parts.front();
    return join(parts, op == Op::And ? " and " : " or ");
}

void PcFilter::collectTerms(std::vector<Term>& terms) const
{
    if (op == Op::Term && std::ranges::find(terms, term) == terms.end())
        terms.push_back(term);
    for (const PcFilter& operand : operands)
        operand.collectTerms(terms);
}

PcFilter both(const PcFilter& first, const PcFilter& second)
{
    PcFilter result;
    for (const PcFilter* filter : {&first, &second}) {
        if (filter->op == PcFilter::Op::And)
            result.operands.insert(result.operands.end(), filter->operands.begin(), filter->operands.end());
        else
            result.operands.push_back(*filter);
    }
    return result;
}

PcFilter negated(PcFilter filter)
{
    return {PcFilter::Op::Not, {}, {std::move(filter)}};
}

PcFilter named(Key key, std::string_view name)
{
    return {PcFilter::Op::Term, {key, {}, Glob::escaped(name)}};
}

PcFilter within(Key key, uint64_t low, uint64_t high)
{
    return {PcFilter::Op::Term, {.kind = key, .low = low, .high = high}};
}

} // namespace pclens
