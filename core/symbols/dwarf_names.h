#pragma once

#include <elfutils/libdw.h>

#include <string>
#include <unordered_map>
#include <vector>

namespace pclens::symbols {

/// A string attribute of `die` or of what it is an instance or the definition of; "" if there is none.
[[nodiscard]] std::string_view textAttribute(Dwarf_Die die, unsigned attribute);

[[nodiscard]] std::string_view linkageName(Dwarf_Die function);

/// Names functions as their symbols would, as far as DWARF allows.
class DwarfNames {
public:
    /// The demangled linkage name, or else the name inside its namespaces and classes.
    [[nodiscard]] const std::string& of(Dwarf_Die function);
    /// The entry that says where `function` is written: itself, or for a lambda of GCC's its type.
    [[nodiscard]] Dwarf_Die placeOf(Dwarf_Die function);

private:
    [[nodiscard]] std::string qualified(Dwarf_Die function);
    [[nodiscard]] std::vector<Dwarf_Die> ancestors(Dwarf_Die die);

    // Both are keyed by Dwarf_Die::addr, which unlike an offset is unique across split and alternate files.
    std::unordered_map<const void*, std::string> names_;
    std::unordered_map<const void*, std::vector<Dwarf_Die>> children_;
};

} // namespace pclens::symbols
