#include "core/model/namesakes.h"

#include "core/model/name_match.h"
#include "core/support/hash.h"
#include "core/support/parsing.h"

#include <fmt/core.h>

#include <map>
#include <mutex>
#include <unordered_map>

namespace pclens {
namespace {

/// From the name alone to the whole path.
std::vector<std::string_view> endsOf(std::string_view path)
{
    std::vector<std::string_view> ends;
    for (size_t at = path.size(); at-- > 0;) {
        if (at == 0 || path[at - 1] == '/')
            ends.push_back(path.substr(at));
    }
    return ends;
}

std::string placeText(std::string_view file, uint32_t line, std::optional<uint64_t> address)
{
    std::string place = line > 0 ? fmt::format("{}:{}", file, line) : std::string(file);
    return address ? fmt::format("{}{}{:#x}", place, place.empty() ? "" : " ", *address) : place;
}

std::optional<uint64_t> addressOf(const Function& function)
{
    return function.end > function.start ? std::optional(function.start) : std::nullopt;
}

using Places = FlatMap<FunctionId, std::string>;

Places placesIn(const Dataset& dataset)
{
    const CodeMap& code = *dataset.code;
    std::unordered_map<std::string_view, std::vector<FunctionId>> byName;
    for (const FunctionId id : code.functions.ids())
        byName[code.functions[id].name].push_back(id);
    Places places;
    for (const auto& [name, ids] : byName) {
        if (ids.size() == 1)
            continue;
        std::map<std::string_view, std::vector<const Function*>> byModule;
        for (const FunctionId id : ids)
            byModule[dataset.profile->modules[code.functions[id].module].name].push_back(&code.functions[id]);
        for (const auto& [module, functions] : byModule) {
            for (size_t index = 0; std::string& place : placesAmong(functions))
                places[FunctionId(static_cast<size_t>(functions[index++] - &code.functions[FunctionId(0)]))] =
                    std::move(place);
        }
    }
    return places;
}

/// The alternatives of a glob, with their escapes.
std::vector<std::string_view> alternativesOf(std::string_view pattern)
{
    std::vector<std::string_view> alternatives;
    size_t start = 0;
    for (size_t at = 0; at < pattern.size(); at += pattern[at] == '\\' ? 2 : 1) {
        if (pattern[at] == '|') {
            alternatives.push_back(pattern.substr(start, at - start));
            start = at + 1;
        }
    }
    alternatives.push_back(pattern.substr(start));
    return alternatives;
}

/// The name and the place of an alternative. The latter is "" if it has none.
std::pair<std::string_view, std::string_view> partsOf(std::string_view alternative)
{
    const size_t open = alternative.ends_with(')') ? alternative.rfind(" (") : npos;
    if (open == npos)
        return {alternative, ""};
    return {alternative.substr(0, open), alternative.substr(open + 2, alternative.size() - open - 3)};
}

bool liesIn(const Glob& place, const Function& function)
{
    const std::optional<uint64_t> address = addressOf(function);
    return (address && place.matches(placeText("", 0, address))) ||
           std::ranges::any_of(endsOf(function.file), [&](std::string_view end) {
               return place.matches(end) || place.matches(placeText(end, function.line, address));
           });
}

PcFilter functionTerm(std::string glob)
{
    return {PcFilter::Op::Term, {Key::Function, {}, std::move(glob)}};
}

} // namespace

std::vector<std::string> placesAmong(std::span<const Function* const> namesakes)
{
    if (namesakes.size() == 1)
        return {""};
    std::unordered_map<std::string_view, size_t> inFile;
    std::unordered_map<std::string_view, size_t> filesWithEnd;
    for (const Function* function : namesakes) {
        if (inFile[function->file]++ > 0)
            continue;
        for (const std::string_view end : endsOf(function->file))
            ++filesWithEnd[end];
    }
    std::vector<std::string> places;
    for (const Function* function : namesakes) {
        const std::vector<std::string_view> ends = endsOf(function->file);
        const auto unique = std::ranges::find(ends, 1, [&](std::string_view end) { return filesWithEnd[end]; });
        const std::string_view file = unique == ends.end() ? function->file : *unique;
        const bool isEnough = !file.empty() && inFile[function->file] == 1;
        places.push_back(isEnough ? std::string(file) : placeText(file, function->line, addressOf(*function)));
    }
    return places;
}

std::string placeOf(const Dataset& dataset, FunctionId function)
{
    // Each row's label asks, and a CodeMap never changes.
    static std::mutex mutex;
    static std::map<std::weak_ptr<const CodeMap>, Places, std::owner_less<>> known;
    const std::scoped_lock lock(mutex);
    auto entry = known.find(dataset.code);
    if (entry == known.end()) {
        std::erase_if(known, [](const auto& old) { return old.first.expired(); });
        entry = known.emplace(dataset.code, placesIn(dataset)).first;
    }
    const auto place = entry->second.find(function);
    return place == entry->second.end() ? "" : place->second;
}

std::string_view withoutParameters(std::string_view name)
{
    const size_t close = name.rfind(')');
    if (close == std::string_view::npos || name.find("::", close) != std::string_view::npos)
        return name;
    int depth = 0;
    for (size_t at = close; at > 0; --at) {
        depth += (name[at] == ')' ? 1 : 0) - (name[at] == '(' ? 1 : 0);
        if (depth == 0)
            return name.substr(0, at);
    }
    return name;
}

std::string withPlace(std::string_view name, std::string_view place)
{
    return place.empty() ? std::string(name) : fmt::format("{} ({})", name, place);
}

FunctionGlob::FunctionGlob(std::string_view pattern) : whole_(pattern)
{
    for (const std::string_view alternative : alternativesOf(pattern)) {
        if (const auto [name, place] = partsOf(alternative); !place.empty())
            placed_.emplace_back(name, place);
    }
}

bool FunctionGlob::matches(const Function& function) const
{
    return pclens::matches(whole_, function) || std::ranges::any_of(placed_, [&](const std::pair<Glob, Glob>& globs) {
               return pclens::matches(globs.first, function) && liesIn(globs.second, function);
           });
}

std::string FunctionGlob::escaped(std::string_view name, std::string_view place)
{
    // Brackets that could be taken for those of the place are escaped.
    const auto inside = [](std::string text) {
        for (size_t at = text.find(" ("); at != npos; at = text.find(" (", at))
            text.insert(at + 1, "\\");
        return text;
    };
    const std::string glob = Glob::escaped(name);
    return withPlace(place.empty() && name.ends_with(')') ? inside(glob) : glob, inside(Glob::escaped(place)));
}

PcFilter onlyFunction(const Dataset& dataset, FunctionId function)
{
    const Function& own = dataset.code->functions[function];
    const std::string& module = dataset.profile->modules[own.module].name;
    const std::string place = placeOf(dataset, function);
    PcFilter filter = functionTerm(FunctionGlob::escaped(own.name, place));

    // A glob also matches short forms, so "f" lets "f(int)" through, and "f (a.c)" the one in "lib/a.c".
    const FunctionGlob glob(filter.term.glob);
    std::vector<std::string> others;
    for (const Function& other : dataset.code->functions) {
        if (&other == &own || !glob.matches(other) || dataset.profile->modules[other.module].name != module)
            continue;
        if (other.name != own.name)
            others.push_back(FunctionGlob::escaped(other.name, ""));
        else if (place.empty())
            others.push_back(Glob::escaped(own.name) + " (*)");
        else
            others.push_back(FunctionGlob::escaped(own.name, placeText(other.file, other.line, addressOf(other))));
    }
    std::ranges::sort(others);
    others.erase(std::ranges::unique(others).begin(), others.end());
    for (std::string& other : others) {
        if (!FunctionGlob(other).matches(own))
            filter = both(filter, negated(functionTerm(std::move(other))));
    }
    return both(filter, named(Key::Module, module));
}

std::string placeIn(const PcFilter& filter)
{
    std::string place;
    for (const PcFilter& part : both(filter, {}).operands) {
        // Sessions of formats 1 and 2 tell namesakes by a range of addresses.
        if (part.op == PcFilter::Op::Term && part.term.kind == Key::Pc)
            return placeText("", 0, part.term.low);
        if (part.op == PcFilter::Op::Term && part.term.kind == Key::Function)
            place = partsOf(part.term.glob).second;
    }
    for (size_t at = place.find('\\'); at != npos; at = place.find('\\', at + 1))
        place.erase(at, 1);
    return place;
}

} // namespace pclens
