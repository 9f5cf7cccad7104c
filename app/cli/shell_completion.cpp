#include "app/cli/shell_completion.h"

#include "app/cli/syntax.h"
#include "core/metrics/builtins.h"
#include "core/pmu/machine.h"
#include "core/record/plan.h"
#include "core/support/text.h"

#include <algorithm>
#include <map>

namespace pclens::cli {
namespace {

/// What the words before the cursor have settled.
struct Context {
    const CommandSyntax* command = nullptr;
    const Parameter* awaited = nullptr; ///< The option whose value comes next.
    size_t positionals = 0;
    bool optionsEnded = false;
    std::string cpu{};
};

struct Offer {
    std::string kind = "nothing";
    std::map<std::string, std::string> words{}; ///< With their descriptions.
    std::string prefix{};
};

const Parameter* optionNamed(const CommandSyntax& command, std::string_view name)
{
    const auto found = std::ranges::find_if(
        command.options, [&](const Parameter& option) { return std::ranges::count(option.names, name) > 0; });
    return found == command.options.end() ? nullptr : &*found;
}

Context contextOf(const std::vector<CommandSyntax>& commands, std::span<const std::string> words)
{
    Context context{&commands.front()};
    std::string_view previous;
    for (const std::string& word : words) {
        if (previous == "--cpu" || word.starts_with("--cpu="))
            context.cpu = word.substr(word.find('=') + 1);
        previous = word;
        const auto named = std::ranges::find(commands, word, &CommandSyntax::name);
        if (context.awaited != nullptr || context.optionsEnded) {
            context.awaited = nullptr;
        } else if (word == "--") {
            context.optionsEnded = true;
        } else if (word.starts_with('-') && word != "-") {
            const Parameter* option = optionNamed(*context.command, word);
            context.awaited = option != nullptr && !option->value.empty() ? option : nullptr;
        } else if (context.command->name.empty() && named != commands.end()) {
            context = {&*named};
        } else {
            ++context.positionals;
        }
    }
    return context;
}

std::vector<RatioSet> setsIn(const Context& context)
{
    Diagnostics ignored;
    return setsFor(ratioSets(ignored), context.cpu.empty() ? pmu::thisCpu() : pmu::cpuNamed(context.cpu));
}

/// Commands that count take the ratios of a CPU's sets, and those that read a profile its built-in metrics.
std::map<std::string, std::string> metricsIn(const Context& context)
{
    std::map<std::string, std::string> metrics;
    if (optionNamed(*context.command, "--set") == nullptr) {
        for (const Builtin& builtin : builtinsFor(Profile{}))
            metrics.emplace(builtin.name, builtin.description);
        return metrics;
    }
    for (const RatioSet& set : setsIn(context)) {
        for (const Ratio& ratio : set.ratios)
            metrics.emplace(ratio.name, ratio.meaning);
    }
    return metrics;
}

Offer valuesOf(const Parameter& parameter, const Context& context)
{
    if (parameter.value == "FILE" || parameter.value == "DIR")
        return {parameter.value == "DIR" ? "folders" : "files"};
    Offer offer;
    for (const std::string& choice : parameter.choices)
        offer.words.emplace(choice, "");
    const std::string name = parameter.names.empty() ? "" : parameter.names.back();
    if (name == "--metric" || name == "--higher-is-better") {
        offer.words = metricsIn(context);
    } else if (name == "--cpu") {
        for (const pmu::Cpu& cpu : pmu::knownCpus())
            offer.words.emplace(cpu.name, cpu.title);
    } else if (name == "--set") {
        for (const RatioSet& set : setsIn(context))
            offer.words.emplace(set.name, set.title);
    }
    return offer;
}

Offer optionsFor(const Context& context, const std::string& word)
{
    Offer offer;
    if (const size_t equals = word.find('='); equals != std::string::npos) {
        if (const Parameter* option = optionNamed(*context.command, word.substr(0, equals)))
            offer = valuesOf(*option, context);
        offer.prefix = word.substr(0, equals + 1);
        return offer;
    }
    for (const Parameter& option : context.command->options) {
        for (const std::string& name : option.names)
            offer.words.emplace(name, option.help);
    }
    return offer;
}

Offer offerFor(const std::vector<CommandSyntax>& commands, const Context& context, const std::string& word)
{
    const CommandSyntax& command = *context.command;
    if (context.awaited != nullptr)
        return valuesOf(*context.awaited, context);
    if (context.optionsEnded)
        return {command.name == "record" ? "command" : "files"};
    if (word.starts_with('-') || command.positionals.empty())
        return optionsFor(context, word);

    Offer offer = valuesOf(command.positionals[std::min(context.positionals, command.positionals.size() - 1)], context);
    if (command.name.empty() && context.positionals == 0) {
        for (const CommandSyntax& other : std::span(commands).subspan(1))
            offer.words.emplace(other.name, other.help);
    }
    // Commands that give verdicts take their files as LABEL=FILE.
    if (const size_t equals = word.find('='); equals < word.find('/') && optionNamed(command, "--threshold") != nullptr)
        offer.prefix = word.substr(0, equals + 1);
    return offer;
}

} // namespace

std::string shellCompletion(std::span<const std::string> words)
{
    const std::vector<CommandSyntax> commands = describeSyntax();
    const std::string last = words.empty() ? "" : words.back();
    const Offer offer =
        offerFor(commands, contextOf(commands, words.first(words.empty() ? 0 : words.size() - 1)), last);

    std::string text = offer.kind + ':' + printable(offer.prefix) + '\n';
    for (const auto& [word, description] : offer.words) {
        if (word.starts_with(last.substr(offer.prefix.size())))
            text.append(word).append("\t").append(printable(description)).append("\n");
    }
    return text;
}

} // namespace pclens::cli
