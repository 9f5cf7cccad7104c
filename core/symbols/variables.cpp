#include "core/symbols/variables.h"

#include "core/symbols/demangle.h"
#include "core/symbols/dwarf_names.h"
#include "core/symbols/elf_symbols.h"

#include <dwarf.h>

#include <algorithm>

namespace pclens::symbols {
namespace {

constexpr uint64_t pageBytes = 4096;
/// Damaged DWARF may nest without end.
constexpr int mostLevels = 32;

/// Without typedefs and qualifiers.
std::optional<Dwarf_Die> typeOf(Dwarf_Die die)
{
    Dwarf_Attribute attribute{};
    Dwarf_Die type{};
    if (dwarf_formref_die(dwarf_attr_integrate(&die, DW_AT_type, &attribute), &type) == nullptr ||
        dwarf_peel_type(&type, &type) != 0)
        return std::nullopt;
    return type;
}

uint64_t sizeOf(std::optional<Dwarf_Die> type)
{
    Dwarf_Word size = 0;
    return type && dwarf_aggregate_size(&*type, &size) == 0 ? size : 0;
}

/// The member or the base class of `type` that holds `offset`, which becomes the offset in that.
std::optional<Dwarf_Die> memberAt(Dwarf_Die type, uint64_t& offset)
{
    std::optional<Dwarf_Die> found;
    uint64_t inside = 0;
    Dwarf_Die member{};
    for (int end = dwarf_child(&type, &member); end == 0; end = dwarf_siblingof(&member, &member)) {
        Dwarf_Attribute attribute{};
        Dwarf_Word start = 0;
        // An empty base class shares its place with the member after it, so the last one counts.
        if (dwarf_formudata(dwarf_attr(&member, DW_AT_data_member_location, &attribute), &start) == 0 &&
            dwarf_hasattr(&member, DW_AT_bit_size) == 0 && offset - start < sizeOf(typeOf(member))) {
            found = member;
            inside = offset - start;
        }
    }
    offset = inside;
    return found;
}

/// Like ".slots[].count". The members of the standard library's types are left out, since the user never names them.
std::string fieldAt(Dwarf_Die variable, uint64_t offset)
{
    std::string path;
    std::string indices;
    std::optional<Dwarf_Die> type = typeOf(variable);
    for (int level = 0; type && level < mostLevels; ++level) {
        const int tag = dwarf_tag(&*type);
        if (tag == DW_TAG_array_type) {
            type = typeOf(*type);
            offset %= std::max<uint64_t>(sizeOf(type), 1);
            indices = "[]";
            continue;
        }
        const std::optional<Dwarf_Die> member =
            tag == DW_TAG_structure_type || tag == DW_TAG_class_type ? memberAt(*type, offset) : std::nullopt;
        const std::string_view name = member ? textAttribute(*member, DW_AT_name) : "";
        if (!name.empty() && !name.starts_with("__") && !name.starts_with("_M_"))
            path.append(std::exchange(indices, "")).append(".").append(name);
        type = member ? typeOf(*member) : std::nullopt;
    }
    return path;
}

void collectVariables(Dwarf_Die scope, int level, std::map<uint64_t, Dwarf_Die>& variables)
{
    Dwarf_Die die{};
    for (int end = dwarf_child(&scope, &die); end == 0; end = dwarf_siblingof(&die, &die)) {
        const int tag = dwarf_tag(&die);
        if (tag == DW_TAG_namespace || tag == DW_TAG_subprogram || tag == DW_TAG_lexical_block) {
            if (level < mostLevels)
                collectVariables(die, level + 1, variables);
            continue;
        }
        Dwarf_Attribute location{};
        Dwarf_Op* operations = nullptr;
        size_t count = 0;
        if (tag != DW_TAG_variable ||
            dwarf_getlocation(dwarf_attr(&die, DW_AT_location, &location), &operations, &count) != 0 || count != 1)
            continue;
        Dwarf_Attribute indexed{};
        Dwarf_Addr address = operations->number;
        if (operations->atom == DW_OP_addr ||
            ((operations->atom == DW_OP_addrx || operations->atom == DW_OP_GNU_addr_index) &&
             dwarf_getlocation_attr(&location, operations, &indexed) == 0 && dwarf_formaddr(&indexed, &address) == 0))
            variables.try_emplace(address, die);
    }
}

} // namespace

struct Variables::State {
    ModuleFiles files;
    std::optional<SymbolTable> symbols{};
    DwarfHandle dwarf{nullptr, dwarf_end};
    std::optional<std::map<uint64_t, Dwarf_Die>> described{}; ///< By address.

    void readDwarf()
    {
        described.emplace();
        const ElfFile* file = files.dwarf();
        if (file == nullptr)
            return;
        file->unpackDebugSections();
        dwarf = file->openDwarf();
        Dwarf_Die die{};
        for (Dwarf_CU* unit = nullptr; dwarf_get_units(dwarf.get(), unit, &unit, nullptr, nullptr, &die, nullptr) == 0;)
            collectVariables(die, 0, *described);
    }
};

Variables::Variables(const Module& module, const RunInfo& info, const SymbolOptions& options)
    : state_(new State{findFiles(module, info, options)})
{
}

Variables::~Variables() = default;

std::optional<uint64_t> Variables::addressOfCode(Range offsets) const
{
    // A mapping covers whole pages, so it may start in the segment before its own.
    const ElfFile* binary = state_->files.binary.get();
    for (const Section& section : binary != nullptr ? std::span(binary->sections()) : std::span<const Section>()) {
        const GElf_Shdr& header = section.header;
        if (section.isCode() && header.sh_offset < offsets.end && offsets.start < header.sh_offset + header.sh_size)
            return header.sh_addr - header.sh_offset + offsets.start;
    }
    return std::nullopt;
}

bool Variables::holds(uint64_t address) const
{
    const ElfFile* binary = state_->files.binary.get();
    return binary != nullptr && std::ranges::any_of(binary->sections(), [&](const Section& section) {
               return (section.header.sh_flags & (SHF_ALLOC | SHF_TLS)) == SHF_ALLOC &&
                      section.range().contains(address);
           });
}

std::string Variables::nameAt(uint64_t address, bool isAccess)
{
    if (!state_->symbols)
        state_->symbols.emplace(findVariables(state_->files));
    const Symbol* symbol = state_->symbols->at(address).symbol;
    if (symbol == nullptr)
        return "";
    std::string name = demangle(symbol->name);
    if (!isAccess && symbol->range.size() <= pageBytes)
        return name;
    if (!state_->described)
        state_->readDwarf();
    const auto variable = state_->described->find(symbol->range.start);
    return variable == state_->described->end() ? name
                                                : name + fieldAt(variable->second, address - symbol->range.start);
}

} // namespace pclens::symbols
