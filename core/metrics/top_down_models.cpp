// Intel's corrections are left out where their events are missing. So a Skylake that has neither
// cpu_clk_unhalted.one_thread_active nor .thread_any is taken to have its core to itself.

#include "core/metrics/top_down_models.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <span>

namespace pclens {

extern const char* const topDownJson;

namespace {

using Json = nlohmann::json;

const Json& data()
{
    static const Json parsed = Json::parse(topDownJson);
    return parsed;
}

void addTerms(TopDownModel& model, const Json& terms)
{
    for (const auto& [name, formulas] : terms.items()) {
        std::vector<Expression>& parsed = model.terms[name] = {};
        for (const Json& formula : formulas)
            parsed.push_back(parseExpression(formula.get<std::string>()));
    }
}

std::vector<TopDownModel> readModels()
{
    std::vector<TopDownModel> models;
    for (const Json& entry : data().at("models")) {
        TopDownModel model{entry.at("name"), entry.at("cpus"), entry.value("only_counted", false)};
        if (const auto like = std::ranges::find(models, entry.value("like", ""), &TopDownModel::name);
            like != models.end())
            model.terms = like->terms;
        else
            addTerms(model, data().at("shared"));
        addTerms(model, entry.at("slots"));
        models.push_back(std::move(model));
    }
    return models;
}

std::optional<Spelled> spelled(const TopDownModel& model, const Expression& expression,
                               const TopDownModel::Naming& naming)
{
    if (expression.op == Operator::Number)
        return Spelled{expression.op, expression.text};
    if (expression.op == Operator::Set) {
        if (model.terms.contains(expression.text) || topDownPart(expression.text) != nullptr)
            return model.spell(expression.text, naming);
        const std::string name = naming(expression.text);
        return name.empty() ? std::nullopt : std::optional(Spelled{expression.op, name});
    }
    std::vector<Spelled> operands;
    for (const Expression& operand : expression.operands) {
        std::optional<Spelled> own = spelled(model, operand, naming);
        if (!own)
            return std::nullopt;
        operands.push_back(std::move(*own));
    }
    // A correction whose event is missing is left out.
    if ((expression.op == Operator::Add || expression.op == Operator::Subtract) && operands.back().second == "0")
        return operands.front();
    return Spelled{expression.op, applied(expression.op, operands)};
}

} // namespace

const std::vector<TopDownPart>& topDownParts()
{
    static const std::vector<TopDownPart> parts = [] {
        std::vector<TopDownPart> all;
        for (const Json& entry : data().at("parts"))
            all.push_back({entry.at("name"), entry.value("of", ""), entry.at("meaning"),
                           entry.value("better", "lower") == "higher", entry.value("optional", false)});
        return all;
    }();
    return parts;
}

const TopDownPart* topDownPart(std::string_view name)
{
    const auto found = std::ranges::find(topDownParts(), name, &TopDownPart::name);
    return found == topDownParts().end() ? nullptr : &*found;
}

std::optional<Spelled> TopDownModel::spell(const std::string& term, const Naming& naming) const
{
    const auto found = terms.find(term);
    for (const Expression& formula : found == terms.end() ? std::span<const Expression>() : found->second) {
        if (std::optional<Spelled> result = spelled(*this, formula, naming))
            return result;
    }
    return std::nullopt;
}

std::vector<const TopDownModel*> topDownModels(std::string_view family)
{
    static const std::vector<TopDownModel> all = readModels();
    std::vector<const TopDownModel*> own;
    for (const TopDownModel& model : all) {
        if (std::ranges::count(model.families, family) > 0)
            own.push_back(&model);
    }
    return own;
}

} // namespace pclens
