#include "core/metrics/ratio_sets.h"

#include "core/formats/unwrap.h"
#include "core/metrics/expression.h"
#include "core/metrics/lexer.h"
#include "core/metrics/top_down_models.h"
#include "core/pmu/cpus.h"
#include "core/support/input_file.h"
#include "core/support/output_file.h"
#include "core/support/wording.h"

#include <nlohmann/json.hpp>

#include <filesystem>
#include <set>

namespace pclens {

extern const char* const builtinMetricsJson;
extern const char* const ratioSetsJson;

namespace {

using Json = nlohmann::json;
using Names = std::vector<std::string>;

constexpr uint64_t maxFileSize = 1U << 20U;
constexpr int maxDepth = 8;

constexpr DiagnosticKind unreadableSet{"unreadable-ratio-set", Severity::Warning,
                                       PCLENS_TEXT("A ratio set was left out: %t2."),
                                       PCLENS_TEXT("Correct the file or delete it.")};

/// As an argument for %t, without the library's error number.
std::string causeOf(const std::exception& error)
{
    if (const auto* own = dynamic_cast<const Error*>(&error))
        return nested(own->message());
    const std::string text = error.what();
    return nested({"%1", {text.starts_with("[json.") ? text.substr(text.find(' ') + 1) : text}});
}

Ratio readRatio(const Json& entry, const Names& cpus)
{
    const std::string better = entry.value("better", "lower");
    if (better != "lower" && better != "higher")
        throw Error(PCLENS_TEXT("'better' is 'lower' or 'higher', not '%1'"), {better});
    Ratio ratio{entry.at("name"), entry.at("formula"), entry.value("unit", ""), entry.value("meaning", ""),
                better == "higher"};
    if (entry.contains("warning"))
        ratio.warningLevel = entry.at("warning").get<double>();
    for (const std::string& cpu : entry.value("cpus", cpus))
        ratio.cpus.push_back(pmu::cpuNamed(cpu).family);
    if (!isName(ratio.name))
        throw Error(PCLENS_TEXT("a name has only letters, digits, '_', '.' and hyphens between them"));
    static_cast<void>(parseExpression(ratio.formula));
    return ratio;
}

RatioSet readSet(const Json& data)
{
    RatioSet set{data.at("name")};
    // The name becomes that of a file.
    if (!isName(set.name) || set.name.starts_with('.'))
        throw Error(PCLENS_TEXT("a set's name has only letters, digits, '_' and hyphens between them"));
    set.title = data.value("title", set.name);
    const Names cpus = data.value("cpus", Names{});
    for (const Json& entry : data.at("ratios")) {
        try {
            set.ratios.push_back(readRatio(entry, cpus));
        } catch (const std::exception& error) {
            throw Error(PCLENS_TEXT("ratio %1: %t2"), {std::to_string(set.ratios.size() + 1), causeOf(error)});
        }
    }
    if (set.ratios.empty())
        throw Error(PCLENS_TEXT("the set has no ratios"));
    return set;
}

std::string readText(const std::string& path)
{
    Progress progress;
    Diagnostics ignored; // A stream that breaks off is no whole JSON, and is refused as such.
    const InputFile file = unwrap(InputFile(path, progress), ignored, progress);
    if (file.size() > maxFileSize)
        throw Error(PCLENS_TEXT("%1: is too large for a ratio set"), {path});
    return file.read(0, maxFileSize);
}

RatioSet parseSet(const std::string& text, const std::string& path)
{
    const auto limitDepth = [](int depth, Json::parse_event_t, const Json&) {
        if (depth > maxDepth)
            throw Error(PCLENS_TEXT("nested more than %1 deep"), {std::to_string(maxDepth)});
        return true;
    };
    try {
        RatioSet set = readSet(Json::parse(text, limitDepth));
        set.path = path;
        return set;
    } catch (const std::exception& error) {
        throw Error("%1: %t2", {path, causeOf(error)});
    }
}

RatioSet genericRatios()
{
    RatioSet set{std::string(genericSet), PCLENS_TEXT("Generic perf events")};
    const Json data = Json::parse(builtinMetricsJson);
    for (const Json& group : data.at("groups")) {
        for (Json entry : group.at("metrics")) {
            if (!group.value("generic_ratios", false) || entry.contains("assumes_unit") || entry.contains("native"))
                continue;
            entry["formula"] = entry.at("formulas").front();
            entry["meaning"] = entry.at("description");
            entry.emplace("unit", "%");
            set.ratios.push_back(readRatio(entry, {}));
        }
    }
    return set;
}

const std::vector<RatioSet>& builtinSets()
{
    static const std::vector<RatioSet> all = [] {
        std::vector<RatioSet> sets;
        for (const Json& entry : Json::parse(ratioSetsJson))
            sets.push_back(readSet(entry));
        sets.push_back({std::string(topDownSet), topDownTitle});
        sets.push_back(genericRatios());
        return sets;
    }();
    return all;
}

} // namespace

bool Ratio::holdsFor(std::string_view family) const
{
    return cpus.empty() || std::ranges::count(cpus, family) > 0;
}

std::string ratioSetFolder()
{
    if (const char* config = std::getenv("XDG_CONFIG_HOME"); config != nullptr && *config == '/')
        return std::string(config) + "/pclens/ratio-sets";
    const char* home = std::getenv("HOME");
    return home == nullptr || *home == '\0' ? "" : std::string(home) + "/.config/pclens/ratio-sets";
}

std::vector<RatioSet> ratioSets(Diagnostics& problems)
{
    std::set<std::string> paths;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(ratioSetFolder(), ignored)) {
        if (entry.path().extension() == ".json" && entry.is_regular_file(ignored))
            paths.insert(entry.path());
    }
    std::vector<RatioSet> sets;
    for (const std::string& path : paths) {
        try {
            sets.push_back(parseSet(readText(path), path));
        } catch (const Error& error) {
            problems.add(unreadableSet, {causeOf(error)});
        }
    }
    for (const RatioSet& set : builtinSets()) {
        if (std::ranges::count(sets, set.name, &RatioSet::name) == 0)
            sets.push_back(set);
    }
    return sets;
}

RatioSet importRatioSet(const std::string& path)
{
    const std::string text = readText(path);
    RatioSet set = parseSet(text, path);
    const std::string folder = ratioSetFolder();
    if (folder.empty())
        throw Error(PCLENS_TEXT("there is nowhere to keep %1: set HOME or XDG_CONFIG_HOME"), {path});
    std::error_code error;
    if (std::filesystem::create_directories(folder, error); error)
        throw Error("%1: %t2", {folder, systemErrorText(error.value())});
    set.path = folder + "/" + set.name + ".json";
    replaceFile(set.path, text);
    return set;
}

void exportRatioSet(const std::vector<Ratio>& ratios, const std::string& path)
{
    const std::string title = std::filesystem::path(path).stem();
    std::string name = title;
    std::ranges::replace_if(name, [](char letter) { return letter == '.' || wordLength({&letter, 1}) == 0; }, '_');
    Json data{{"name", isName(name) ? name : "set_" + name}, {"title", title}, {"ratios", Json::array()}};
    for (const Ratio& ratio : ratios) {
        Json entry{{"name", ratio.name},       {"formula", ratio.formula},
                   {"meaning", ratio.meaning}, {"unit", ratio.unit},
                   {"cpus", ratio.cpus},       {"better", ratio.higherIsBetter ? "higher" : "lower"}};
        if (ratio.warningLevel)
            entry["warning"] = *ratio.warningLevel;
        data["ratios"].push_back(std::move(entry));
    }
    const std::string text = data.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
    // What could not be imported again is not written.
    static_cast<void>(parseSet(text, path));
    replaceFile(path, text);
}

} // namespace pclens
