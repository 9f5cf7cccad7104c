#include "core/symbols/dwarf_names.h"

#include "core/model/profile.h"
#include "core/symbols/demangle.h"

#include <dwarf.h>

#include <algorithm>

namespace pclens::symbols {
namespace {

/// The entry that lies in the scope where the source declares `die`.
Dwarf_Die declarationOf(Dwarf_Die die)
{
    constexpr int maxLinks = 16; // A damaged file may hold a cycle.
    for (int link = 0; link < maxLinks; ++link) {
        Dwarf_Attribute attribute{};
        Dwarf_Die target{};
        if ((!dwarf_attr(&die, DW_AT_abstract_origin, &attribute) &&
             !dwarf_attr(&die, DW_AT_specification, &attribute)) ||
            !dwarf_formref_die(&attribute, &target))
            break;
        die = target;
    }
    return die;
}

/// No user can write a call operator that is artificial.
bool isLambdaOfGcc(Dwarf_Die function)
{
    return dwarf_hasattr_integrate(&function, DW_AT_artificial) &&
           textAttribute(function, DW_AT_name).starts_with("operator()");
}

bool isType(Dwarf_Die die)
{
    const int tag = dwarf_tag(&die);
    return tag == DW_TAG_class_type || tag == DW_TAG_structure_type || tag == DW_TAG_union_type;
}

} // namespace

std::string_view textAttribute(Dwarf_Die die, unsigned attribute)
{
    Dwarf_Attribute found{};
    const char* text = dwarf_formstring(dwarf_attr_integrate(&die, attribute, &found));
    return text ? text : "";
}

std::string_view linkageName(Dwarf_Die function)
{
    const std::string_view name = textAttribute(function, DW_AT_linkage_name);
    return name.empty() ? textAttribute(function, DW_AT_MIPS_linkage_name) : name;
}

const std::string& DwarfNames::of(Dwarf_Die function)
{
    const auto [entry, isNew] = names_.try_emplace(function.addr);
    if (isNew) {
        const std::string_view mangled = linkageName(function);
        entry->second = mangled.empty() ? qualified(function) : demangle(mangled);
        // With -g1, GCC leaves a lambda's scopes out.
        if (entry->second.starts_with("operator()") && isLambdaOfGcc(function))
            entry->second.insert(0, "{unnamed type}::");
    }
    return entry->second;
}

Dwarf_Die DwarfNames::placeOf(Dwarf_Die function)
{
    if (dwarf_hasattr_integrate(&function, DW_AT_decl_line) || !isLambdaOfGcc(function))
        return function;
    const std::vector<Dwarf_Die> scopes = ancestors(declarationOf(function));
    return !scopes.empty() && isType(scopes.front()) ? scopes.front() : function;
}

std::string DwarfNames::qualified(Dwarf_Die function)
{
    std::string name(textAttribute(function, DW_AT_name));
    if (name.empty())
        return std::string(unknownName);
    constexpr int maxFunctions = 8;
    for (int level = 0; level < maxFunctions; ++level) {
        // Only a function with C linkage is external without a linkage name, and its symbol has no scopes.
        bool plain = dwarf_hasattr_integrate(&function, DW_AT_external) != 0;
        bool inFunction = false;
        for (Dwarf_Die scope : ancestors(declarationOf(function))) {
            const int tag = dwarf_tag(&scope);
            const std::string_view part = textAttribute(scope, DW_AT_name);
            if (tag == DW_TAG_namespace && !plain) {
                name.insert(0, "::").insert(0, part.empty() ? "(anonymous namespace)" : part);
            } else if (isType(scope)) {
                name.insert(0, "::").insert(0, part.empty() ? "{unnamed type}" : part);
                plain = false;
            } else if (tag == DW_TAG_subprogram) {
                if (const std::string_view mangled = linkageName(scope); !mangled.empty())
                    return demangle(mangled) + "::" + name;
                name.insert(0, "::").insert(0, part);
                function = scope;
                inFunction = true;
                break;
            }
        }
        if (!inFunction)
            break;
    }
    return name;
}

/// The innermost first. dwarf_getscopes_die would walk the whole unit each time.
std::vector<Dwarf_Die> DwarfNames::ancestors(Dwarf_Die die)
{
    std::vector<Dwarf_Die> path;
    Dwarf_Die scope{};
    if (!dwarf_diecu(&die, &scope, nullptr, nullptr))
        return path;
    while (scope.addr != die.addr) {
        path.push_back(scope);
        const auto [entry, isNew] = children_.try_emplace(scope.addr);
        std::vector<Dwarf_Die>& children = entry->second;
        Dwarf_Die child{};
        for (bool more = isNew && dwarf_child(&scope, &child) == 0; more; more = dwarf_siblingof(&child, &child) == 0)
            children.push_back(child);
        const auto after = std::ranges::upper_bound(children, die.addr, {}, &Dwarf_Die::addr);
        if (after == children.begin())
            return {};
        scope = *std::prev(after);
    }
    std::ranges::reverse(path);
    return path;
}

} // namespace pclens::symbols
