#include "core/formats/perf/simpleperf.h"

#include "core/formats/perf/file_header.h"
#include "core/formats/perf/problems.h"
#include "core/model/code_map_builder.h"
#include "core/support/parsing.h"
#include "core/symbols/demangle.h"
#include "core/symbols/symbol_table.h"

#include <protozero/pbf_reader.hpp>

namespace pclens::perf {
namespace {

constexpr size_t plainFiles = 128;
constexpr size_t protobufFiles = 132;

// The types of files.
constexpr uint32_t kernelType = 0;
constexpr uint32_t kernelModuleType = 1;
constexpr uint32_t elfType = 2;
constexpr uint32_t dexType = 3;

/// One file's entry.
struct FileSymbols {
    std::string_view path{};
    uint32_t type = kernelType;
    uint64_t firstAddress = 0;             ///< Of its code.
    std::optional<uint64_t> firstOffset{}; ///< Of the same byte in the file, or in a kernel module's memory.
    std::vector<symbols::Symbol> symbols{};

    void add(uint64_t start, uint64_t size, std::string_view name)
    {
        symbols.push_back({{start, start + std::min(size, noAddress - start)}, name});
    }
};

std::optional<FileSymbols> readPlain(Cursor in)
{
    FileSymbols file{in.terminated(), in.u32(), in.u64()};
    for (uint32_t count = in.u32(); count > 0 && in.ok(); --count) {
        const uint64_t start = in.u64();
        const uint32_t size = in.u32();
        file.add(start, size, in.terminated());
    }
    if (file.type != dexType && !in.empty())
        file.firstOffset = in.u64();
    return in.ok() ? std::optional(std::move(file)) : std::nullopt;
}

/// The numbers and the bytes of a message's first fields, and all the messages in one repeated field.
struct Fields {
    std::array<uint64_t, 8> numbers{};
    std::array<std::string_view, 8> bytes{};
    std::vector<std::string_view> repeated{};

    explicit Fields(std::string_view message, uint32_t repeatedTag = 0)
    {
        for (protozero::pbf_reader in(message.data(), message.size()); in.next();) {
            const uint32_t tag = in.tag();
            if (tag < numbers.size() && in.wire_type() == protozero::pbf_wire_type::varint) {
                numbers.at(tag) = in.get_uint64();
            } else if (tag < bytes.size() && in.wire_type() == protozero::pbf_wire_type::length_delimited) {
                const protozero::data_view view = in.get_view();
                (tag == repeatedTag ? repeated.emplace_back() : bytes.at(tag)) = {view.data(), view.size()};
            } else {
                in.skip();
            }
        }
    }
};

/// A FileFeature of simpleperf's record_file.proto.
std::optional<FileSymbols> readProtobuf(Cursor in)
{
    try {
        const Fields fields(in.rest(), 4);
        FileSymbols file{fields.bytes[1], static_cast<uint32_t>(fields.numbers[2]), fields.numbers[3]};
        file.firstOffset = Fields(fields.bytes[file.type == kernelModuleType ? 7 : 6]).numbers[1];
        for (const std::string_view message : fields.repeated) {
            const Fields symbol(message);
            file.add(symbol.numbers[1], symbol.numbers[2], symbol.bytes[3]);
        }
        return file;
    } catch (const protozero::exception&) {
        return std::nullopt;
    }
}

/// A file's symbols by address.
struct Table {
    symbols::SymbolTable symbols{};
    uint64_t shift = 0;      ///< From an offset to a symbol's address.
    bool isBytecode = false; ///< A caller's address is that of its call, and not the one after.
};

Table tableOf(FileSymbols file)
{
    const auto start = [](const symbols::Symbol& symbol) { return symbol.range.start; };
    std::ranges::stable_sort(file.symbols, {}, start);
    file.symbols.erase(std::ranges::unique(file.symbols, {}, start).begin(), file.symbols.end());
    const bool isShifted = (file.type == elfType || file.type == kernelModuleType) && jitCacheAt(file.path).empty() &&
                           file.firstOffset.value_or(noAddress) != noAddress;
    return {symbols::SymbolTable(std::move(file.symbols)),
            isShifted ? file.firstAddress - file.firstOffset.value_or(0) : 0, file.type == dexType};
}

constexpr std::string_view kernelPath = "[kernel.kallsyms]";

class Tables {
public:
    /// Returns false if `in` is damaged.
    bool read(Cursor in, bool isProtobuf)
    {
        while (!in.empty()) {
            const Cursor entry = in.take(in.u32());
            std::optional<FileSymbols> file = isProtobuf ? readProtobuf(entry) : readPlain(entry);
            if (!file || !in.ok())
                return false;
            const std::string_view path = file->type == kernelType ? kernelPath : file->path;
            byPath_[path] = tableOf(std::move(*file));
        }
        return true;
    }

    [[nodiscard]] const symbols::Symbol* symbolAt(const Module& module, const Pc& pc) const
    {
        const bool isInModule = module.kind == ModuleKind::KernelModule;
        const symbols::Symbol* symbol =
            find(module.path.empty() ? module.name : module.path, pc, isInModule ? module.loadAddress : 0);
        // The kernel's list has its modules' functions too.
        return !symbol && (isInModule || module.kind == ModuleKind::Kernel) ? find(kernelPath, pc, 0) : symbol;
    }

private:
    [[nodiscard]] const symbols::Symbol* find(std::string_view path, const Pc& pc, uint64_t start) const
    {
        const auto found = byPath_.find(path);
        if (found == byPath_.end())
            return nullptr;
        const Table& table = found->second;
        return table.symbols.at(pc.address - start + table.shift - (pc.returnAddress && !table.isBytecode ? 1 : 0))
            .symbol;
    }

    std::map<std::string_view, Table> byPath_;
};

Section sectionOf(const InputFile& file, const FileHeader& header, size_t feature)
{
    const size_t before = (header.features << (header.features.size() - feature)).count();
    const std::string entry =
        file.read(header.data.offset + header.data.size + before * sizeof(Section), sizeof(Section));
    Cursor in(entry, header.order);
    return Section::read(in);
}

} // namespace

std::shared_ptr<const CodeMap> simpleperfNames(const InputFile& file, const Profile& profile)
{
    const FileHeader header = readFileHeader(file);
    const bool isProtobuf = header.features[protobufFiles];
    if (header.unfinished || !header.data.liesIn(file) || !(isProtobuf || header.features[plainFiles]))
        return nullptr;
    const Section section = sectionOf(file, header, isProtobuf ? protobufFiles : plainFiles);
    const std::string bytes = file.read(section.offset, section.size);
    CodeMapBuilder builder(profile);
    CodeMap& code = builder.code();
    Tables tables;
    // The survey has reported a section that lies outside the file.
    if (!tables.read({bytes, header.order}, isProtobuf) && section.liesIn(file))
        code.diagnostics.add(problem::damagedFeatures, {std::to_string(section.offset)});

    symbols::Demangler demangle;
    std::map<std::pair<const symbols::Symbol*, ModuleId>, FrameId> frames;
    for (Location& location : code.locations) {
        const Pc& pc = profile.pcs[location.pc];
        const Module& module = profile.modules[pc.module];
        const symbols::Symbol* symbol = tables.symbolAt(module, pc);
        if (!symbol || module.kind == ModuleKind::File)
            code.binaries[pc.module].pending = jitCacheAt(module.path).empty();
        if (!symbol || symbol->name.empty())
            continue;
        FrameId& frame = frames[{symbol, pc.module}];
        if (!frame)
            frame = builder.frame({builder.function({demangle(symbol->name), pc.module})});
        location.frame = frame;
    }
    return std::make_shared<CodeMap>(std::move(builder).finish());
}

std::string jitCacheAt(std::string_view path)
{
    if (path.find("_jit_app_cache:") != npos)
        return "[JIT app cache]";
    return path.find("_jit_zygote_cache:") != npos ? "[JIT zygote cache]" : "";
}

} // namespace pclens::perf
