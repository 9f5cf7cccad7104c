#include "core/symbols/given_names.h"

#include "core/code/decoded_routine.h"
#include "core/support/hash.h"
#include "core/support/text.h"
#include "core/symbols/demangle.h"
#include "core/symbols/lambda_names.h"

#include <algorithm>
#include <map>

namespace pclens::symbols {
namespace {

/// Wherever a binary is loaded, an address keeps its place within a page.
constexpr uint64_t pageMask = 0xFFF;

/// Without what tools print differently: template arguments, parameters, versions and clone suffixes.
std::string stemOf(std::string_view name)
{
    std::string stem;
    size_t depth = 0;
    for (const char letter : name.substr(0, std::min(name.find_first_of("@'"), name.find(" [")))) {
        if (letter == '<' || letter == '(')
            ++depth;
        else if ((letter == '>' || letter == ')') && depth > 0)
            --depth;
        else if (depth == 0 && letter != '_' && letter != ' ')
            stem += letter;
    }
    return stem;
}

/// Aliases such as malloc and __libc_malloc count as agreeing.
bool namesAgree(const std::string& given, const Symbol& symbol)
{
    if (given == symbol.name)
        return true;
    const std::string demangled = demangle(symbol.name);
    if (parseLambda(given))
        return lambdaCalled(demangled).has_value();
    const std::string ours = stemOf(demangled);
    const std::string theirs = stemOf(given);
    return !ours.empty() && !theirs.empty() &&
           (ours.find(theirs) != std::string::npos || theirs.find(ours) != std::string::npos);
}

const Routine* routineAt(const std::vector<Routine>& sorted, uint64_t address)
{
    const auto after = std::ranges::upper_bound(sorted, address, {}, &Routine::address);
    const Routine* routine = after == sorted.begin() ? nullptr : &*std::prev(after);
    return routine && address - routine->address < routine->bytes.size() ? routine : nullptr;
}

bool mostNamesAgree(const Job& job, const ModuleCode& code, const SymbolTable& symbols)
{
    std::map<std::pair<const Function*, const Symbol*>, int64_t> pairs;
    for (const Location& location : code.locations) {
        const Symbol* symbol =
            symbols.at(location.address - (job.profile.pcs[location.pc].returnAddress ? 1 : 0)).symbol;
        // Valgrind calls a function that it knows no name for by its address.
        if (const Function* function = givenFunction(job.given, location.pc);
            function && symbol && !function->name.starts_with("0x"))
            ++pairs[{function, symbol}];
    }
    int64_t balance = 0;
    for (const auto& [pair, count] : pairs)
        balance += namesAgree(pair.first->name, *pair.second) ? count : -count;
    return balance >= 0;
}

bool startInstructions(const Job& job, const ModuleCode& code)
{
    std::map<const Routine*, std::vector<uint64_t>> sampled;
    for (const Location& location : code.locations) {
        const Routine* routine = routineAt(code.routines, location.address);
        if (routine && routine->whole && !job.profile.pcs[location.pc].returnAddress)
            sampled[routine].push_back(location.address);
    }
    size_t all = 0;
    size_t inside = 0;
    for (const auto& [routine, addresses] : sampled) {
        job.progress.throwIfCancelled();
        const isa::DecodedRoutine decoding(*routine);
        all += addresses.size();
        for (const uint64_t address : addresses)
            inside += decoding.indexAt(address) ? 0 : 1;
    }
    // Data among the code, or a jump over a lock prefix, puts a few inside what looks like one instruction.
    constexpr size_t oneIn = 50;
    return inside * oneIn <= all;
}

/// Makes frames that have the input's function and the binary's lines.
class Renamer {
public:
    explicit Renamer(ModuleCode& code) : code_(code) {}

    /// One frame, with the line of `frame` itself or of the outermost call that it is inlined into.
    FrameId flat(const Function& function, FrameId frame, bool innermostLine)
    {
        const FunctionId id = idOf(function, frame);
        while (!innermostLine && code_.frames[frame].inlinedInto)
            frame = code_.frames[frame].inlinedInto;
        return intern({id, code_.frames[frame].file, code_.frames[frame].line});
    }

    /// The same frames, with `function` as the outermost.
    FrameId nested(const Function& function, FrameId frame)
    {
        const FunctionId id = idOf(function, frame);
        std::vector<Frame> chain;
        for (; frame; frame = code_.frames[frame].inlinedInto)
            chain.push_back(code_.frames[frame]);
        chain.back().function = id;
        for (; !chain.empty(); chain.pop_back())
            frame = intern({chain.back().function, chain.back().file, chain.back().line, frame});
        return frame;
    }

private:
    /// Where the input has only a name, the binary tells which function of that name lies at `frame`.
    FunctionId idOf(const Function& function, FrameId frame)
    {
        while (code_.frames[frame].inlinedInto)
            frame = code_.frames[frame].inlinedInto;
        const FunctionId found = function.file.empty() ? code_.frames[frame].function : FunctionId();
        FunctionId& id = functions_[{&function, found}];
        if (!id) {
            Function placed = found ? code_.functions[found] : function;
            if (!parseLambda(placed.name))
                placed.name = function.name;
            id = code_.functions.add(std::move(placed));
        }
        return id;
    }

    FrameId intern(const Frame& frame)
    {
        FrameId& id = frames_[{frame.function, frame.file, frame.line, frame.inlinedInto}];
        if (!id)
            id = code_.frames.add(frame);
        return id;
    }

    ModuleCode& code_;
    std::map<std::pair<const Function*, FunctionId>, FunctionId> functions_;
    FlatMap<std::tuple<FunctionId, FileId, uint32_t, FrameId>, FrameId> frames_;
};

/// What an input says about a module.
struct Given {
    bool allNames = true;
    bool lines = false;
    bool inlines = false;
};

Given givenAbout(const CodeMap& code, std::span<const PcId> pcs)
{
    Given given;
    for (const PcId pc : pcs) {
        if (!givenFunction(&code, pc)) {
            given.allNames = false;
            continue;
        }
        const Frame& frame = code.frames[code.locations[locationOf(pc)].frame];
        given.lines = given.lines || frame.line > 0;
        given.inlines = given.inlines || frame.inlinedInto;
    }
    return given;
}

/// The input may spell a function's path in another way than the binary, or give that of its first line.
void useGivenFiles(const CodeMap& given, ModuleId module, ModuleCode& code)
{
    std::multimap<std::string_view, const Function*> byName;
    for (const Function& function : given.functions) {
        if (function.module == module && !function.file.empty())
            byName.emplace(function.name, &function);
    }
    for (Function& function : code.functions) {
        const auto [first, last] = byName.equal_range(function.name);
        const auto likeness = [&](const auto& entry) {
            const std::string& file = entry.second->file;
            return std::tuple(file == function.file, baseName(file) == baseName(function.file),
                              entry.second->line == function.line);
        };
        if (first != last)
            function = *std::ranges::max_element(first, last, {}, likeness)->second;
    }
}

bool isAboutLines(Shortfall shortfall)
{
    return shortfall == Shortfall::NoLines || shortfall == Shortfall::UnreadableDwarf ||
           shortfall == Shortfall::NoAlternate;
}

void keepRelevant(std::vector<Shortfall>& shortfalls, const Given& given)
{
    if (given.lines)
        std::erase_if(shortfalls, isAboutLines);
    if (!given.allNames)
        return;
    std::ranges::replace(shortfalls, Shortfall::Unverified, Shortfall::UnverifiedCode);
    std::erase_if(shortfalls, [](Shortfall shortfall) {
        return shortfall != Shortfall::UnverifiedCode && shortfall != Shortfall::OtherBuild &&
               shortfall != Shortfall::Disagrees && shortfall != Shortfall::Damaged && !isAboutLines(shortfall);
    });
}

} // namespace

const Function* givenFunction(const CodeMap* given, PcId pc)
{
    const FrameId frame = given ? given->locations[locationOf(pc)].frame : FrameId();
    if (!frame)
        return nullptr;
    const Function& function = given->functions[given->frames[given->outermost(frame)].function];
    return function.name == unknownName ? nullptr : &function;
}

std::vector<Location> placeInFunctions(const Job& job, std::span<const PcId> pcs, const SymbolTable& symbols)
{
    std::multimap<uint64_t, const Symbol*> byPlaceInPage;
    for (const Symbol& symbol : symbols.all())
        byPlaceInPage.emplace(symbol.range.start & pageMask, &symbol);
    const auto onlySymbol = [&](const Function& function, uint64_t placeInPage) -> const Symbol* {
        std::vector<const Symbol*> fitting;
        for (auto [entry, end] = byPlaceInPage.equal_range(placeInPage); entry != end; ++entry) {
            if (namesAgree(function.name, *entry->second))
                fitting.push_back(entry->second);
        }
        return fitting.size() == 1 ? fitting.front() : nullptr;
    };

    std::map<std::pair<const Function*, uint64_t>, const Symbol*> found;
    std::vector<Location> locations;
    for (const PcId id : pcs) {
        job.progress.throwIfCancelled();
        const Function* function = givenFunction(job.given, id);
        if (!function)
            continue;
        const uint64_t offset = job.profile.pcs[id].address;
        const uint64_t placeInPage = (job.given->locations[locationOf(id)].address - offset) & pageMask;
        const auto [entry, isNew] = found.try_emplace({function, placeInPage});
        if (isNew)
            entry->second = onlySymbol(*function, placeInPage);
        if (entry->second && offset < entry->second->range.size() + (job.profile.pcs[id].returnAddress ? 1 : 0))
            locations.push_back({id, entry->second->range.start + offset});
    }
    return locations;
}

bool agreesWithInput(const Job& job, const ModuleCode& code, const SymbolTable& symbols)
{
    return mostNamesAgree(job, code, symbols) && startInstructions(job, code);
}

void keepGivenNames(const Job& job, std::span<const PcId> pcs, ModuleCode& code)
{
    const Given given = givenAbout(*job.given, pcs);
    keepRelevant(code.shortfalls, given);

    if (!code.functions.empty())
        useGivenFiles(*job.given, code.functions[FunctionId(0)].module, code);
    Renamer renamer(code);
    std::vector<const Function*> owners(code.routines.size());
    for (Location& location : code.locations) {
        const Function* function = givenFunction(job.given, location.pc);
        if (!function)
            continue;
        const uint64_t back = job.profile.pcs[location.pc].returnAddress ? 1 : 0;
        if (const Routine* routine = routineAt(code.routines, location.address - back)) {
            // Valgrind's "f'2" shares its code with "f".
            const Function*& owner = owners[static_cast<size_t>(routine - code.routines.data())];
            owner = owner && owner->name.size() <= function->name.size() ? owner : function;
        }
        const Frame& frame = job.given->frames[job.given->locations[locationOf(location.pc)].frame];
        const bool gainsLine = location.frame && !frame.file && !frame.inlinedInto;
        location.frame = gainsLine ? renamer.flat(*function, location.frame, false) : FrameId();
    }
    for (size_t index = 0; index < owners.size(); ++index) {
        if (const Function* owner = owners[index]) {
            for (LineRun& run : code.routines[index].lines)
                run.frame =
                    given.inlines ? renamer.nested(*owner, run.frame) : renamer.flat(*owner, run.frame, given.lines);
        }
    }
}

} // namespace pclens::symbols
