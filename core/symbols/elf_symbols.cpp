#include "core/symbols/elf_symbols.h"

#include "core/symbols/elf_damage.h"
#include "core/symbols/go_table.h"

#include <algorithm>

namespace pclens::symbols {
namespace {

struct Candidate {
    Symbol symbol{}; ///< One without a size reaches to the end of its section.
    bool sized = true;
    uint8_t binding = STB_GLOBAL;
    bool indirect = false;
    size_t order = SIZE_MAX; ///< Of aliases that rank equally, the first listed wins.
};

template <class Visit>
void forEachSymbol(const ElfFile* file, std::string_view tableName, const Visit& visit)
{
    const Section* table = file ? file->section(tableName) : nullptr;
    if (!table || !isSoundTable(*file, *table))
        return;
    Elf_Data* data = table->data();
    const std::string_view names = file->sections()[table->header.sh_link].bytes();
    GElf_Sym symbol{};
    for (int index = 0; gelf_getsym(data, index, &symbol); ++index) {
        if (symbol.st_shndx == SHN_UNDEF || symbol.st_name >= names.size())
            continue;
        const std::string_view rest = names.substr(symbol.st_name);
        visit(symbol, rest.substr(0, rest.find('\0')));
    }
}

void collect(const ElfFile* file, std::string_view tableName, std::vector<Candidate>& candidates)
{
    std::string_view source;
    forEachSymbol(file, tableName, [&](const GElf_Sym& symbol, std::string_view name) {
        const unsigned type = GELF_ST_TYPE(symbol.st_info);
        // The local symbols of each unit follow its file's name.
        if (type == STT_FILE || GELF_ST_BIND(symbol.st_info) != STB_LOCAL)
            source = type == STT_FILE && !name.starts_with('<') ? name : "";
        const bool function = type == STT_FUNC || type == STT_GNU_IFUNC;
        // "$x" and its like mark code and data on Arm and RISC-V. Hidden labels are notes of compiler plug-ins.
        const bool label = type == STT_NOTYPE && !name.starts_with('$') && !name.starts_with(".L") &&
                           (symbol.st_size > 0 || GELF_ST_VISIBILITY(symbol.st_other) != STV_HIDDEN);
        if (!(function || label) || name.empty() || symbol.st_shndx >= file->sections().size())
            return;
        const Section& section = file->sections()[symbol.st_shndx];
        const uint64_t start = file->machine() == EM_ARM && function ? symbol.st_value & ~uint64_t{1} : symbol.st_value;
        if (!section.isCode() || !section.range().contains(start))
            return;
        const uint64_t room = section.range().end - start;
        const bool sized = symbol.st_size > 0;
        candidates.push_back({{{start, start + (sized ? std::min(symbol.st_size, room) : room)}, name, source},
                              sized,
                              static_cast<uint8_t>(GELF_ST_BIND(symbol.st_info)),
                              type == STT_GNU_IFUNC,
                              candidates.size()});
    });
}

/// Among aliases the greatest wins. The order is perf's, so that both tools show one name.
auto rank(const Candidate& candidate)
{
    const std::string_view name = candidate.symbol.name;
    return std::tuple(candidate.sized, candidate.binding != STB_WEAK, candidate.binding == STB_GLOBAL,
                      ~name.find_first_not_of('_'), name.size());
}

std::string_view withoutVersion(std::string_view name)
{
    return name.ends_with("@plt") ? name : name.substr(0, name.find('@', 1));
}

std::vector<Symbol> choose(std::vector<Candidate> candidates)
{
    std::ranges::sort(candidates, {}, [](const Candidate& c) { return std::pair(c.symbol.range.start, c.order); });
    std::vector<Symbol> symbols;
    uint64_t coveredTo = 0;
    for (auto next = candidates.begin(); next != candidates.end();) {
        const Candidate* best = &*next;
        for (++next; next != candidates.end() && next->symbol.range.start == best->symbol.range.start; ++next) {
            if (rank(*next) > rank(*best))
                best = &*next;
        }
        Range range = best->symbol.range;
        if (best->sized)
            coveredTo = std::max(coveredTo, range.end);
        else if (range.start < coveredTo)
            continue; // A label inside a function.
        else if (next != candidates.end())
            range.end = std::min(range.end, next->symbol.range.start);
        symbols.push_back({range, withoutVersion(best->symbol.name), best->symbol.file});
    }
    return symbols;
}

} // namespace

ElfSymbols::ElfSymbols(const ModuleFiles& files)
{
    const ElfFile* binary = files.binary.get();
    std::vector<Candidate> candidates;
    collect(files.debug.get(), ".symtab", candidates);
    if (candidates.empty())
        collect(binary, ".symtab", candidates);
    if (const Section* packed = binary ? binary->section(".gnu_debugdata") : nullptr; packed && candidates.empty()) {
        miniDebugInfo_ = ElfFile::fromImage(packed->bytes(), binary->path());
        collect(miniDebugInfo_.get(), ".symtab", candidates);
    }
    if (binary && candidates.empty()) {
        for (const Symbol& function : goFunctions(*binary))
            candidates.push_back({function});
    }
    stripped_ = candidates.empty();
    collect(binary, ".dynsym", candidates);
    if (binary) {
        std::vector<Candidate> resolvers;
        std::ranges::copy_if(candidates, std::back_inserter(resolvers), &Candidate::indirect);
        stubs_ = findPltStubs(*binary, SymbolTable(choose(std::move(resolvers))));
        for (const PltStub& stub : stubs_)
            candidates.push_back({{stub.range, stub.name}});
    }
    table_ = SymbolTable(choose(std::move(candidates)));
}

std::vector<Symbol> findVariables(const ModuleFiles& files)
{
    std::vector<Candidate> candidates;
    const auto add = [&](const GElf_Sym& symbol, std::string_view name) {
        const Range range{symbol.st_value, symbol.st_value + symbol.st_size};
        if (GELF_ST_TYPE(symbol.st_info) == STT_OBJECT && range.start < range.end && !name.empty())
            candidates.push_back({.symbol = {range, name},
                                  .binding = static_cast<uint8_t>(GELF_ST_BIND(symbol.st_info)),
                                  .order = candidates.size()});
    };
    forEachSymbol(files.debug.get(), ".symtab", add);
    forEachSymbol(files.binary.get(), ".symtab", add);
    forEachSymbol(files.binary.get(), ".dynsym", add);
    return choose(std::move(candidates));
}

std::optional<uint64_t> findSymbol(const ModuleFiles& files, std::string_view name)
{
    std::optional<uint64_t> address;
    for (const ElfFile* file : {files.debug.get(), files.binary.get()}) {
        forEachSymbol(file, ".symtab", [&](const GElf_Sym& symbol, std::string_view candidate) {
            if (candidate == name)
                address = symbol.st_value;
        });
    }
    return address;
}

} // namespace pclens::symbols
