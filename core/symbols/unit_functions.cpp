#include "core/symbols/unit_functions.h"

#include "core/symbols/lambda_names.h"

#include <dwarf.h>

#include <algorithm>
#include <map>
#include <utility>

namespace pclens::symbols {
namespace {

Dwarf_Die originOf(Dwarf_Die die)
{
    constexpr int maxLinks = 16; // A damaged file may hold a cycle.
    Dwarf_Attribute attribute{};
    Dwarf_Die origin{};
    for (int link = 0;
         link < maxLinks && dwarf_formref_die(dwarf_attr(&die, DW_AT_abstract_origin, &attribute), &origin); ++link)
        die = origin;
    return die;
}

uint32_t numberOf(Dwarf_Die die, unsigned name)
{
    Dwarf_Attribute attribute{};
    Dwarf_Word value = 0;
    dwarf_formudata(dwarf_attr_integrate(&die, name, &attribute), &value);
    return static_cast<uint32_t>(value);
}

int languageOf(Dwarf_Die die)
{
    Dwarf_Die unit{};
    return dwarf_diecu(&die, &unit, nullptr, nullptr) ? dwarf_srclang(&unit) : -1;
}

bool isC(int language)
{
    constexpr int c17 = 0x2c;
    return language == DW_LANG_C89 || language == DW_LANG_C || language == DW_LANG_C99 || language == DW_LANG_C11 ||
           language == c17;
}

/// Equal for all functions that could get one name.
std::string_view shortNameOf(Dwarf_Die function)
{
    const std::string_view name = textAttribute(function, DW_AT_name);
    return name.substr(0, name.find_first_of("<#"));
}

} // namespace

uint32_t UnitFunctions::add(Dwarf_Die copy, uint64_t start)
{
    const Dwarf_Die origin = originOf(copy);
    const auto [known, isNew] =
        byOrigin_.try_emplace(reinterpret_cast<uintptr_t>(origin.addr), static_cast<uint32_t>(entries_.size()));
    if (isNew)
        entries_.push_back({origin});
    if (uint64_t& outOfLine = entries_[known->second].definition.outOfLine; outOfLine == 0)
        outOfLine = start;
    return known->second;
}

void UnitFunctions::addLine(uint32_t function, std::string_view file, uint32_t line)
{
    Definition& definition = entries_[function].lines;
    if (line == 0 || (definition.lastLine > 0 && definition.file != file))
        return;
    definition.file = file;
    definition.firstLine = definition.lastLine == 0 ? line : std::min(definition.firstLine, line);
    definition.lastLine = std::max(definition.lastLine, line);
}

const Definition& UnitFunctions::describe(uint32_t function)
{
    Entry& entry = entries_[function];
    fill(entry);
    if (!entry.definition.namesakes && !entry.definition.programWide && entry.definition.firstLine > 0)
        findNamesakes(function);
    return entry.definition;
}

void UnitFunctions::fill(Entry& entry)
{
    if (std::exchange(entry.described, true))
        return;
    Definition& definition = entry.definition;
    const std::string_view mangled = linkageName(entry.origin);
    const int language = languageOf(entry.origin);
    definition.name = names_.of(entry.origin);
    definition.symbolHint = mangled.empty() ? textAttribute(entry.origin, DW_AT_name) : mangled;
    // Rust's names lose the hash that makes them unique.
    definition.programWide = dwarf_hasattr_integrate(&entry.origin, DW_AT_external) != 0 && language != DW_LANG_Rust &&
                             !lambdaCalled(definition.name);
    const Dwarf_Die place = names_.placeOf(entry.origin);
    definition.file = files_.declaring(place);
    if (!definition.file.empty()) {
        definition.firstLine = definition.lastLine = numberOf(place, DW_AT_decl_line);
        entry.column = numberOf(place, DW_AT_decl_column);
    } else if (!definition.programWide) {
        if (const std::function<void()> addLines = std::exchange(addLines_, {}))
            addLines();
        definition.file = entry.lines.file;
        // A file of C has no namesakes, and other units may have kept other lines of the function.
        definition.firstLine = isC(language) ? 0 : entry.lines.firstLine;
        definition.lastLine = isC(language) ? 0 : entry.lines.lastLine;
    }
}

void UnitFunctions::findNamesakes(uint32_t function)
{
    addAll_();
    for (; named_ < entries_.size(); ++named_)
        byShortName_[shortNameOf(entries_[named_].origin)].push_back(named_);
    std::map<std::tuple<std::string_view, bool, std::string>, std::vector<Entry*>> groups;
    for (const uint32_t index : byShortName_[shortNameOf(entries_[function].origin)]) {
        Entry& entry = entries_[index];
        fill(entry);
        const Definition& definition = entry.definition;
        if (definition.programWide || definition.firstLine == 0)
            continue;
        const std::optional<Lambda> lambda = lambdaCalled(definition.name);
        groups[{definition.file, lambda.has_value(), lambda ? lambda->scope : std::string(definition.name)}].push_back(
            &entry);
    }
    for (const auto& [key, members] : groups) {
        std::vector<const Definition*>& all = namesakes_.emplace_back();
        for (Entry* member : members) {
            all.push_back(&member->definition);
            member->definition.namesakes = &all;
        }
        if (std::get<bool>(key))
            numberLambdas(members);
    }
}

/// GCC gives columns. Clang gives none, but numbers the types, which all instances of a generic lambda share.
void UnitFunctions::numberLambdas(std::vector<Entry*> lambdas)
{
    const auto placeOf = [](const Entry* entry) {
        const uint32_t column = entry->column;
        return std::tuple(entry->definition.firstLine, column,
                          column > 0 ? 0 : lambdaCalled(entry->definition.name)->number);
    };
    std::ranges::sort(lambdas, {}, placeOf);
    for (size_t index = 1; index < lambdas.size(); ++index) {
        const Definition& before = lambdas[index - 1]->definition;
        if (Definition& own = lambdas[index]->definition; own.firstLine == before.firstLine)
            own.ordinal = before.ordinal + (placeOf(lambdas[index]) == placeOf(lambdas[index - 1]) ? 0 : 1);
    }
}

} // namespace pclens::symbols
