#include "core/symbols/function_list.h"

#include "core/symbols/demangle.h"
#include "core/symbols/lambda_names.h"

#include <algorithm>
#include <map>

namespace pclens::symbols {
namespace {

/// Each may take another compilation unit to be read.
constexpr size_t mostNamesakeSymbols = 8;

/// The symbol at a function's out-of-line copy may also be a clone's ("f.part.0") or, after identical code was folded,
/// another function's.
bool isOwnSymbol(const Symbol& symbol, const Definition& definition)
{
    const std::string_view hint = definition.symbolHint;
    if (lambdaCalled(definition.name))
        return symbol.name.find('.') == std::string_view::npos && lambdaCalled(demangle(symbol.name));
    return symbol.name.find('.') == std::string_view::npos &&
           (symbol.name == hint ||
            (symbol.name.starts_with("_Z") &&
             symbol.name.find(std::to_string(hint.size()).append(hint)) != std::string_view::npos));
}

/// The line of the outermost function at `address`.
SourceLine lineAt(DebugInfo& dwarf, uint64_t address)
{
    const SourcePlace place = dwarf.at(address);
    return place.calls.empty() ? place.line : place.calls.front().site;
}

} // namespace

FunctionList::FunctionList(ModuleId module, const SymbolTable& symbols, Dwarf dwarf, bool allFiles, ModuleCode& code)
    : module_(module), symbols_(symbols), dwarf_(std::move(dwarf)), allFiles_(allFiles), functions_(code.functions)
{
}

FunctionId FunctionList::of(const Symbol* symbol)
{
    const FunctionId id = add(symbol);
    if (symbol && withNamesakes_.insert(symbol).second) {
        for (const Symbol* other : symbols_.namesakesOf(*symbol, mostNamesakeSymbols))
            add(other);
        addNamesakes(id);
    }
    return id;
}

FunctionId FunctionList::ofInlined(const Definition& definition)
{
    const FunctionId id = add(definition);
    addNamesakes(id);
    return id;
}

void FunctionList::addNamesakes(FunctionId function)
{
    const Definition* definition = origins_[function].definition;
    if (definition && definition->namesakes && definition->namesakes->size() > 1 &&
        withNamesakes_.insert(definition->namesakes).second) {
        for (const Definition* other : *definition->namesakes)
            add(*other);
    }
}

FunctionId FunctionList::add(const Symbol* symbol)
{
    if (const auto known = ids_.find(symbol); known != ids_.end())
        return known->second;
    Function function{symbol ? demangle(symbol->name) : std::string(unknownName), module_};
    Origin origin{.isSymbol = true};
    const bool hasNamesake = symbol && symbols_.hasNamesake(*symbol);
    const bool isLambda = lambdaCalled(function.name).has_value();
    if (DebugInfo* dwarf = symbol && (allFiles_ || hasNamesake || isLambda) ? dwarf_() : nullptr) {
        const Definition* definition = origin.definition = dwarf->functionAt(symbol->range.start);
        const bool isPlaced = definition && !definition->file.empty();
        const SourceLine place =
            isPlaced ? SourceLine{definition->file, definition->firstLine} : lineAt(*dwarf, symbol->range.start);
        function.name = withLambdaPlace(function.name, place.file, place.line, definition ? definition->ordinal : 1);
        function.file = place.file;
        if (isPlaced && !isLambda)
            origin = {definition, true, definition->firstLine, definition->lastLine};
    }
    // With a file from DWARF, the copies that many units make of one static function in a header are one function.
    if (hasNamesake && function.file.empty())
        function = {function.name, module_, symbol->range.start, symbol->range.end, "", std::string(symbol->file)};
    origins_.add(origin);
    return ids_[symbol] = functions_.add(std::move(function));
}

FunctionId FunctionList::add(const Definition& definition)
{
    if (const auto known = ids_.find(&definition); known != ids_.end())
        return known->second;
    // DWARF often lacks the linkage name of a local function, but the symbol of its out-of-line copy has it.
    const Symbol* copy = definition.outOfLine == 0 ? nullptr : symbols_.at(definition.outOfLine).symbol;
    if (copy && isOwnSymbol(*copy, definition)) {
        const FunctionId id = add(copy);
        return ids_[&definition] = id;
    }
    Function function{
        withLambdaPlace(std::string(definition.name), definition.file, definition.firstLine, definition.ordinal),
        module_};
    function.file = definition.file;
    const bool isLambda = function.name != definition.name;
    origins_.add({&definition, false, isLambda ? 0 : definition.firstLine, isLambda ? 0 : definition.lastLine});
    return ids_[&definition] = functions_.add(std::move(function));
}

/// For a local function in a header, whose out-of-line copy is in another unit than the inlined one.
void FunctionList::nameLikeSymbols()
{
    using Key = std::tuple<std::string_view, std::string_view, uint32_t>;
    const auto keyOf = [](const Definition& one) { return Key{one.name, one.file, one.firstLine}; };
    std::map<Key, const std::string*> names;
    for (const FunctionId id : functions_.ids()) {
        const Definition* definition = origins_[id].definition;
        const std::string& name = functions_[id].name;
        if (!origins_[id].isSymbol || !definition || !name.starts_with(std::string(definition->name) + '(') ||
            name.ends_with(']'))
            continue;
        const std::string*& known = names.try_emplace(keyOf(*definition), &name).first->second;
        known = known && *known == name ? known : nullptr;
    }
    for (const FunctionId id : functions_.ids()) {
        const auto found = origins_[id].isSymbol ? names.end() : names.find(keyOf(*origins_[id].definition));
        if (found != names.end() && found->second)
            functions_[id].name = *found->second;
    }
}

void FunctionList::settle(std::vector<FunctionId>& ofOneName)
{
    // Units may reach one header by different paths, or have copies of it.
    const auto isProgramWide = [&](FunctionId id) {
        return origins_[id].definition && origins_[id].definition->programWide && functions_[id].end == 0;
    };
    std::string common;
    for (const FunctionId id : ofOneName) {
        if (const std::string& file = functions_[id].file; isProgramWide(id) && !file.empty())
            common = common.empty() ? file : std::min(common, file);
    }
    for (const FunctionId id : ofOneName) {
        if (isProgramWide(id))
            functions_[id].file = common;
    }

    // Copies in one file whose lines overlap are one function, which gets a line only if the file has another.
    std::erase_if(ofOneName, [&](FunctionId id) { return isProgramWide(id) || origins_[id].firstLine == 0; });
    std::ranges::sort(ofOneName, {},
                      [&](FunctionId id) { return std::tie(functions_[id].file, origins_[id].firstLine); });
    for (auto first = ofOneName.begin(), next = first; first != ofOneName.end(); first = next) {
        uint32_t line = 0;
        for (uint32_t reach = 0; next != ofOneName.end() && functions_[*next].file == functions_[*first].file; ++next) {
            line = origins_[*next].firstLine > reach ? origins_[*next].firstLine : line;
            reach = std::max(reach, origins_[*next].lastLine);
            functions_[*next].line = line;
        }
        if (line == functions_[*first].line)
            std::for_each(first, next, [&](FunctionId id) { functions_[id].line = 0; });
    }
}

void FunctionList::finish()
{
    nameLikeSymbols();
    std::unordered_map<std::string_view, std::vector<FunctionId>> byName;
    for (const FunctionId id : functions_.ids()) {
        if (origins_[id].definition)
            byName[functions_[id].name].push_back(id);
    }
    for (auto& [name, ids] : byName) {
        if (ids.size() > 1)
            settle(ids);
    }
}

} // namespace pclens::symbols
