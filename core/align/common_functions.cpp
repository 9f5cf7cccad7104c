#include "core/align/common_functions.h"

#include "core/align/common_files.h"
#include "core/align/line_up.h"
#include "core/align/names.h"
#include "core/model/joined_functions.h"
#include "core/model/namesakes.h"
#include "core/support/text.h"
#include "core/symbols/lambda_names.h"

#include <algorithm>
#include <set>

namespace pclens {
namespace {

/// A function of one run.
struct Occurrence {
    size_t run = 0;
    FunctionId id{};
    const Function* function = nullptr;
    std::string name{}; ///< Without what an edit elsewhere changes.
    size_t file = 0;
    uint64_t position = 0; ///< In its file, or for want of a line in its binary.
    bool isCompiled = false;
};

/// A function as far as the labels so far show it.
struct Track {
    size_t number = 0;
    size_t file = 0;
    uint64_t position = 0;
};

/// Room for the lambdas of one line.
constexpr uint64_t placesInLine = 16;

IdVector<FunctionId, uint32_t> lowestLines(const CodeMap& code)
{
    IdVector<FunctionId, uint32_t> lines(code.functions.size());
    for (const Frame& frame : code.frames) {
        uint32_t& lowest = lines[frame.function];
        if (frame.file && frame.line > 0 && (lowest == 0 || frame.line < lowest) &&
            code.files[frame.file] == code.functions[frame.function].file)
            lowest = frame.line;
    }
    return lines;
}

Occurrence occurrenceOf(const Dataset& dataset, FunctionId id, uint32_t lowestLine)
{
    const Function& function = dataset.code->functions[id];
    const ModuleKind kind = dataset.profile->modules[function.module].kind;
    Occurrence found{.id = id, .function = &function, .name = function.name};
    found.isCompiled = kind != ModuleKind::Unknown && kind != ModuleKind::Anonymous;
    if (const std::optional<symbols::Lambda> lambda = symbols::parseLambda(function.name)) {
        found.name = lambda->scope + '{' + lambda->word + '}' + (function.file.empty() ? lambda->file : "");
        found.position = lambda->line * placesInLine + lambda->ordinal;
    } else {
        const uint32_t line = function.line > 0 ? function.line : lowestLine;
        found.position = function.end > function.start ? function.start : line * placesInLine;
    }
    return found;
}

/// By common module and name, and in the order of the runs.
using Kinships = std::map<std::pair<std::string_view, std::string_view>, std::vector<const Occurrence*>>;

Kinships kinshipsOf(const std::vector<Occurrence>& all, const std::vector<Dataset>& runs,
                    const std::vector<ModuleNames>& modules)
{
    // GCC gives a local function no parameters unless it has an out-of-line copy.
    std::set<std::pair<size_t, std::string_view>> bare;
    for (const Occurrence& one : all) {
        if (one.file != 0 && withoutParameters(one.name).size() == one.name.size())
            bare.emplace(one.file, one.name);
    }
    Kinships kinships;
    for (const Occurrence& one : all) {
        const std::string_view stem = withoutParameters(one.name);
        const std::string& module = modules[one.run].at(runs[one.run].profile->modules[one.function->module].name);
        kinships[{module, bare.contains({one.file, stem}) ? stem : one.name}].push_back(&one);
    }
    return kinships;
}

/// Follows the functions of one name and module from label to label.
class Tracker {
public:
    Tracker(std::vector<IdVector<FunctionId, size_t>>& numbers, size_t& count) : numbers_(numbers), count_(count) {}

    /// `ofLabel` are those in the runs of the next label, which are taken to be of one build.
    void add(std::span<const Occurrence* const> ofLabel)
    {
        std::map<size_t, std::vector<Alike>> byFile;
        std::map<std::tuple<size_t, std::string_view, uint32_t, uint64_t>, size_t> indices;
        for (const Occurrence* one : ofLabel) {
            std::vector<Alike>& inFile = byFile[one->file];
            const Function& function = *one->function;
            const size_t index =
                indices.try_emplace({one->file, function.name, function.line, function.start}, inFile.size())
                    .first->second;
            inFile.resize(std::max(inFile.size(), index + 1));
            inFile[index].push_back(one);
        }
        // The only function of its name is itself wherever it has moved, if a linker vouches for the name.
        if (const Occurrence& first = *ofLabel.front();
            indices.size() == 1 && tracks_.size() == 1 && (first.isCompiled || first.file == 0 || tracks_[0].file == 0))
            tracks_[0].file = first.file;

        std::map<size_t, std::vector<size_t>> known;
        for (size_t index = 0; index < tracks_.size(); ++index)
            known[tracks_[index].file].push_back(index);
        for (auto& [file, inFile] : byFile)
            follow(known[file], inFile);
    }

private:
    /// One function in the runs of one label.
    using Alike = std::vector<const Occurrence*>;

    void follow(std::vector<size_t>& known, std::vector<Alike>& found)
    {
        const auto ofKnown = [&](size_t index) { return tracks_[index].position; };
        const auto ofFound = [](const Alike& alike) { return alike.front()->position; };
        std::ranges::stable_sort(known, std::less(), ofKnown);
        std::ranges::stable_sort(found, std::less(), ofFound);
        std::vector<uint64_t> before(known.size());
        std::vector<uint64_t> after(found.size());
        std::ranges::transform(known, before.begin(), ofKnown);
        std::ranges::transform(found, after.begin(), ofFound);
        for (size_t index = 0; const std::optional<size_t> partner : pairByPosition(before, after)) {
            const Alike& alike = found[index++];
            Track& track =
                partner ? tracks_[known[*partner]] : tracks_.emplace_back(Track{count_++, alike.front()->file});
            track.position = alike.front()->position;
            for (const Occurrence* one : alike)
                numbers_[one->run][one->id] = track.number;
        }
    }

    std::vector<IdVector<FunctionId, size_t>>& numbers_;
    size_t& count_;
    std::vector<Track> tracks_;
};

} // namespace

Dataset withPlainFunctions(Dataset dataset)
{
    const CodeMap& code = *dataset.code;
    std::map<std::tuple<std::string_view, std::string_view, std::string_view, uint32_t>, std::vector<FunctionId>>
        pieces;
    bool changes = false;
    for (const FunctionId id : code.functions.ids()) {
        const Function& function = code.functions[id];
        const std::string_view name = plainFunctionName(function.name);
        pieces[{dataset.profile->modules[function.module].name, name, function.file, function.line}].push_back(id);
        changes = changes || name != function.name;
    }
    if (!changes)
        return dataset;
    auto plain = std::make_shared<CodeMap>(code);
    IdVector<FunctionId, FunctionId> into(code.functions.size());
    for (const auto& [key, ids] : pieces) {
        // Where only addresses tell namesakes apart, nothing says whose a piece is, so the pieces stay together.
        const auto isWhole = [&](FunctionId id) { return code.functions[id].name == std::get<1>(key); };
        const bool hasNamesakes = std::ranges::count_if(ids, isWhole) > 1;
        FunctionId host;
        for (const FunctionId id : ids) {
            if (hasNamesakes && isWhole(id)) {
                into[id] = id;
                continue;
            }
            into[id] = host = host ? host : id;
            Function& function = plain->functions[id];
            function.name = std::get<1>(key);
            function.start = function.end = 0;
        }
    }
    joinFunctions(*plain, into);
    joinFunctionsWithoutFiles(*plain, *dataset.profile);
    dataset.code = std::move(plain);
    return dataset;
}

CommonFunctions::CommonFunctions(std::vector<Dataset> runs, const std::vector<size_t>& labels,
                                 const std::vector<ModuleNames>& modules)
    : runs_(std::move(runs))
{
    const CommonFiles files(runs_, labels);
    std::vector<Occurrence> all;
    for (size_t run = 0; run < runs_.size(); ++run) {
        const IdVector<FunctionId, uint32_t> lines = lowestLines(*runs_[run].code);
        numbers_.emplace_back(lines.size());
        for (const FunctionId id : lines.ids()) {
            Occurrence& one = all.emplace_back(occurrenceOf(runs_[run], id, lines[id]));
            one.run = run;
            one.file = files.numberOf(labels[run], one.function->file);
        }
    }
    size_t count = 0;
    for (const auto& [key, kin] : kinshipsOf(all, runs_, modules)) {
        Tracker tracker(numbers_, count);
        for (auto first = kin.begin(), next = first; first != kin.end(); first = next) {
            next = std::find_if(first, kin.end(),
                                [&](const Occurrence* one) { return labels[one->run] != labels[(*first)->run]; });
            tracker.add({first, next});
        }
    }
    members_.resize(count);
    for (const Occurrence& one : all)
        members_[numbers_[one.run][one.id]].emplace_back(one.run, one.id);
    findPlaces(modules);
}

void CommonFunctions::findPlaces(const std::vector<ModuleNames>& modules)
{
    const auto functionOf = [&](size_t number) {
        const auto [run, id] = members_[number].front();
        return &runs_[run].code->functions[id];
    };
    std::map<std::pair<std::string_view, std::string_view>, std::vector<size_t>> byName;
    for (size_t number = 0; number < members_.size(); ++number) {
        const size_t run = members_[number].front().first;
        const Function& function = *functionOf(number);
        byName[{modules[run].at(runs_[run].profile->modules[function.module].name), function.name}].push_back(number);
    }
    places_.resize(members_.size());
    for (const auto& [key, numbers] : byName) {
        std::vector<const Function*> namesakes(numbers.size());
        std::ranges::transform(numbers, namesakes.begin(), functionOf);
        // A new function may stand where another stood in an earlier build.
        std::map<std::string, size_t> uses;
        for (size_t index = 0; const std::string& place : placesAmong(namesakes)) {
            const size_t use = ++uses[place];
            places_[numbers[index++]] = use == 1 ? place : place + (place.empty() ? "#" : " #") + std::to_string(use);
        }
    }
}

std::vector<std::pair<const Profile*, Function>> CommonFunctions::definitionsOf(size_t number) const
{
    std::vector<std::pair<const Profile*, Function>> definitions;
    for (const auto& [run, id] : members_[number])
        definitions.emplace_back(runs_[run].profile.get(), runs_[run].code->functions[id]);
    return definitions;
}

PcFilter CommonFunctions::filterForRun(PcFilter filter, size_t run, size_t author) const
{
    for (PcFilter& operand : filter.operands)
        operand = filterForRun(std::move(operand), run, author);
    Term& term = filter.term;
    if (filter.op != PcFilter::Op::Term || (term.kind != Key::Function && term.kind != Key::Under))
        return filter;
    term.glob = std::string(plainFunctionName(term.glob));
    const FunctionGlob glob(term.glob);
    if (!glob.hasPlace() && !symbols::parseLambda(term.glob))
        return filter;

    // Where lines have moved, a place may be another function's in each build. The first run that knows it decides.
    std::set<size_t> wanted;
    const bool isExact = term.glob.find_first_of("*?|") == std::string::npos;
    for (size_t turn = 0; turn < runs_.size() && (wanted.empty() || !isExact); ++turn) {
        const size_t other = (author + turn) % runs_.size();
        for (const FunctionId id : runs_[other].code->functions.ids()) {
            if (glob.matches(runs_[other].code->functions[id]))
                wanted.insert(numbers_[other][id]);
        }
    }
    std::vector<std::string> alternatives;
    for (const FunctionId id : runs_[run].code->functions.ids()) {
        if (wanted.contains(numbers_[run][id]))
            alternatives.push_back(
                FunctionGlob::escaped(runs_[run].code->functions[id].name, pclens::placeOf(runs_[run], id)));
    }
    if (!wanted.empty())
        term.glob = join(alternatives, "|");
    return filter;
}

} // namespace pclens
