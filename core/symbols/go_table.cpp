#include "core/symbols/go_table.h"

#include "core/symbols/byte_cursor.h"
#include "core/symbols/elf_file.h"

#include <algorithm>
#include <map>

namespace pclens::symbols {
namespace {

constexpr uint64_t magicOf118 = 0xFFFF'FFF0;
constexpr uint64_t magicOf120 = 0xFFFF'FFF1;
constexpr uint64_t missing = 0xFFFF'FFFF;

const Section* sectionOf(const ElfFile& file)
{
    const Section* section = file.section(".gopclntab");
    return section ? section : file.section(".data.rel.ro.gopclntab");
}

std::string_view from(std::string_view bytes, uint64_t offset)
{
    return bytes.substr(std::min<uint64_t>(offset, bytes.size()));
}

/// The runtime's _func.
struct GoFunction {
    Range range{};
    std::string_view name{};
    uint64_t files = 0; ///< This and the next two are offsets of tables by PC, or 0.
    uint64_t lines = 0;
    uint64_t inlines = 0;
    uint64_t unit = 0;
    uint64_t inlineTree = missing;
};

/// The runtime's inlinedCall.
struct GoCall {
    std::string_view name{};
    uint64_t site = 0; ///< The offset of an instruction that has the line of the call.
    uint32_t firstLine = 0;
};

class GoTable {
public:
    explicit GoTable(const ElfFile& file) : file_(file)
    {
        const Section* section = sectionOf(file);
        const std::string_view bytes = section ? section->bytes() : "";
        ByteCursor in = cursor(bytes);
        const uint64_t magic = in.fixed(4);
        in.take(2);
        quantum_ = in.fixed(1);
        word_ = in.fixed(1);
        if (!section || (magic != magicOf118 && magic != magicOf120) || (word_ != 4 && word_ != 8))
            return;
        isOld_ = magic == magicOf118;
        const uint64_t count = in.fixed(word_);
        in.take(word_); // the number of files
        text_ = in.fixed(word_);
        for (std::string_view* part : {&names_, &units_, &files_, &values_, &functions_})
            *part = from(bytes, in.fixed(word_));
        findModule(section->header.sh_addr, section->header.sh_addr + bytes.size() - names_.size());
        count_ = count < functions_.size() / 8 && file.isCode(text_) ? count : 0;
    }

    [[nodiscard]] size_t size() const { return count_; }
    /// `index` may be size(), for the end of the last function.
    [[nodiscard]] uint64_t startOf(size_t index) const { return text_ + number(functions_, 8 * index); }

    [[nodiscard]] GoFunction function(size_t index) const
    {
        const std::string_view entry = from(functions_, number(functions_, 8 * index + 4));
        const uint64_t size = isOld_ ? 40 : 44;
        const uint64_t tables = number(entry, 28);
        const uint64_t data = number(entry, size - 1, 1);
        constexpr uint64_t inlineTable = 2;
        constexpr uint64_t inlineData = 3;
        return {{startOf(index), startOf(index + 1)},
                textAt(names_, number(entry, 4)),
                number(entry, 20),
                number(entry, 24),
                tables > inlineTable ? number(entry, size + 4 * inlineTable) : 0,
                number(entry, 32),
                data > inlineData ? number(entry, size + 4 * (tables + inlineData)) : missing};
    }

    /// The value for each stretch of `function`. Its -1 is RangeMap::none.
    [[nodiscard]] RangeMap byPc(const GoFunction& function, uint64_t table) const
    {
        std::vector<RangeMap::Entry> entries;
        ByteCursor in = cursor(table == 0 ? "" : from(values_, table));
        uint32_t value = RangeMap::none;
        for (uint64_t address = function.range.start; address < function.range.end && !in.atEnd();) {
            const auto change = static_cast<uint32_t>(in.unsignedLeb());
            if (change == 0 && address > function.range.start)
                break;
            value += (change & 1U) != 0 ? ~(change >> 1U) : change >> 1U;
            const uint64_t size = std::min(in.unsignedLeb() * quantum_, function.range.end - address);
            if (size == 0)
                break;
            if (value != RangeMap::none)
                entries.push_back({{address, address + size}, value});
            address += size;
        }
        return RangeMap(std::move(entries));
    }

    [[nodiscard]] std::string_view fileName(const GoFunction& function, uint32_t file) const
    {
        const uint64_t at = 4 * (function.unit + file);
        return at < units_.size() ? textAt(files_, number(units_, at)) : "";
    }

    [[nodiscard]] std::optional<GoCall> call(const GoFunction& function, uint32_t index) const
    {
        const uint64_t size = isOld_ ? 20 : 16;
        const uint64_t start = functionData_ + function.inlineTree + size * index;
        const std::string entry =
            functionData_ == 0 || function.inlineTree == missing ? "" : file_.read({start, start + size});
        const uint64_t name = number(entry, isOld_ ? 12 : 4);
        const GoCall found{textAt(names_, name), number(entry, isOld_ ? 16 : 8),
                           isOld_ ? 0 : static_cast<uint32_t>(number(entry, 12))};
        // The module's layout may change without a new magic number.
        const bool isSound = entry.size() == size && !found.name.empty() && (name == 0 || names_[name - 1] == '\0') &&
                             found.site < function.range.size();
        return isSound ? std::optional(found) : std::nullopt;
    }

private:
    [[nodiscard]] ByteCursor cursor(std::string_view bytes) const { return {bytes, file_.bigEndian()}; }
    [[nodiscard]] uint64_t number(std::string_view bytes, uint64_t offset, uint64_t size = 4) const
    {
        return cursor(from(bytes, offset)).fixed(size);
    }
    [[nodiscard]] std::string_view textAt(std::string_view bytes, uint64_t offset) const
    {
        return cursor(from(bytes, offset)).terminated();
    }

    /// The runtime's moduledata starts with the addresses of the table and of its names.
    void findModule(uint64_t table, uint64_t names)
    {
        for (const char* name : {".go.module", ".noptrdata", ".data"}) {
            const Section* section = file_.section(name);
            const std::string_view bytes = section ? section->bytes() : "";
            for (uint64_t offset = 0; offset < bytes.size(); offset += word_) {
                const auto field = [&](uint64_t index) { return number(bytes, offset + index * word_, word_); };
                if (field(0) == table && field(1) == names) {
                    text_ = field(22);
                    functionData_ = field(isOld_ ? 38 : 40);
                    return;
                }
            }
        }
    }

    const ElfFile& file_;
    bool isOld_ = false;
    uint64_t quantum_ = 1; ///< The size of the smallest instruction.
    uint64_t word_ = 8;
    size_t count_ = 0;
    uint64_t text_ = 0;
    uint64_t functionData_ = 0;
    std::string_view names_;
    std::string_view units_;
    std::string_view files_;
    std::string_view values_;
    std::string_view functions_;
};

class GoLines final : public DebugInfo {
public:
    explicit GoLines(const ElfFile& file) : table_(file)
    {
        std::vector<RangeMap::Entry> entries;
        for (uint32_t index = 0; index < table_.size(); ++index) {
            if (const Range range{table_.startOf(index), table_.startOf(index + size_t{1})}; range.start < range.end)
                entries.push_back({range, index});
        }
        byAddress_ = RangeMap(std::move(entries));
    }

    SourcePlace at(uint64_t address) override
    {
        constexpr size_t deepest = 256;
        const RangeMap::Entry entry = byAddress_.at(address);
        if (entry.value == RangeMap::none)
            return {entry.range};
        const Decoded& code = decoded(entry.value);
        SourcePlace place{entry.range, lineAt(code, address)};
        for (const RangeMap* map : {&code.files, &code.lines, &code.inlines})
            place.range = place.range.within(map->at(address).range);
        std::string_view file = place.line.file;
        for (uint32_t index = code.inlines.at(address).value;
             index != RangeMap::none && place.calls.size() < deepest;) {
            const std::optional<GoCall> call = table_.call(code.function, index);
            if (!call)
                break;
            const uint64_t site = code.function.range.start + call->site;
            place.calls.push_back({lineAt(code, site), define(call->name, file, call->firstLine)});
            file = place.calls.back().site.file;
            index = code.inlines.at(site).value;
        }
        std::ranges::reverse(place.calls);
        return place;
    }

    const Definition* functionAt(uint64_t address) override
    {
        const uint32_t index = byAddress_.at(address).value;
        if (index == RangeMap::none)
            return nullptr;
        const Decoded& code = decoded(index);
        const SourceLine first = lineAt(code, code.function.range.start);
        return define(code.function.name, first.file, first.line);
    }

    [[nodiscard]] std::set<DwarfGap> gaps() const override { return gaps_; }

private:
    struct Decoded {
        GoFunction function{};
        RangeMap files{};
        RangeMap lines{};
        RangeMap inlines{};
    };

    const Decoded& decoded(uint32_t index)
    {
        const auto [entry, isNew] = decoded_.try_emplace(index);
        if (isNew) {
            const GoFunction function = table_.function(index);
            entry->second = {function, table_.byPc(function, function.files), table_.byPc(function, function.lines),
                             table_.byPc(function, function.inlines)};
        }
        return entry->second;
    }

    [[nodiscard]] SourceLine lineAt(const Decoded& code, uint64_t address) const
    {
        const uint32_t line = code.lines.at(address).value;
        const std::string_view file = table_.fileName(code.function, code.files.at(address).value);
        return line == RangeMap::none || file.empty() ? SourceLine() : SourceLine{file, line};
    }

    const Definition* define(std::string_view name, std::string_view file, uint32_t line)
    {
        const Definition definition{
            .name = name, .file = file, .firstLine = line, .lastLine = line, .programWide = true};
        return &definitions_.try_emplace({name, file}, definition).first->second;
    }

    GoTable table_;
    RangeMap byAddress_;
    std::map<uint32_t, Decoded> decoded_;
    std::map<std::pair<std::string_view, std::string_view>, Definition> definitions_;
    std::set<DwarfGap> gaps_;
};

} // namespace

bool hasGoTable(const ElfFile& file)
{
    return sectionOf(file) != nullptr;
}

std::vector<Symbol> goFunctions(const ElfFile& file)
{
    const GoTable table(file);
    std::vector<Symbol> symbols;
    for (size_t index = 0; index < table.size(); ++index) {
        const GoFunction function = table.function(index);
        if (function.range.start < function.range.end && file.isCode(function.range.start) && !function.name.empty())
            symbols.push_back({function.range, function.name});
    }
    return symbols;
}

std::unique_ptr<DebugInfo> openGoLines(const ElfFile& file)
{
    return std::make_unique<GoLines>(file);
}

} // namespace pclens::symbols
