// With perf record -k mono, the times in this file say which function held an address at each sample. Otherwise the
// last one wins. A forked child does not inherit its parent's file.

#include "core/symbols/jit/jit_dump.h"

#include "core/support/hash.h"
#include "core/support/input_file.h"
#include "core/support/text.h"
#include "core/symbols/byte_cursor.h"
#include "core/symbols/elf_file.h"
#include "core/symbols/runtime_names.h"

#include <algorithm>
#include <unordered_map>

namespace pclens::symbols {
namespace {

constexpr uint64_t headerSize = 40;
constexpr uint64_t prefixSize = 16;
constexpr uint64_t loadFieldsSize = 40;
constexpr uint64_t moveFieldsSize = 48;
constexpr uint64_t longestName = 16384;
constexpr uint64_t shift = 0x40; ///< See undoHeaderShift().
constexpr uint64_t codeLoad = 0;
constexpr uint64_t codeMove = 1;
constexpr uint64_t debugInfo = 2;

/// V8 and LLVM add the size of an ELF header to every line's address, to suit the files that perf inject once made.
/// Then no line starts before that offset, and some start just there or beyond the code.
void undoHeaderShift(std::vector<JitFunction>& functions)
{
    bool shifted = false;
    for (const JitFunction& function : functions) {
        if (function.lines.empty())
            continue;
        if (function.lines.front().offset < shift)
            return;
        shifted = shifted || function.lines.front().offset == shift || function.lines.back().offset > function.size;
    }
    for (JitFunction& function : functions) {
        for (JitLine& line : function.lines)
            line.offset -= shifted ? shift : 0;
    }
}

class Reader {
public:
    Reader(const InputFile& file, bool withLines) : file_(file), withLines_(withLines) {}

    std::optional<JitDump> run(const Progress& progress) &&
    {
        const std::string header = file_.read(0, headerSize);
        bigEndian_ = header.starts_with("JiTD");
        if (header.size() < headerSize || !(bigEndian_ || header.starts_with("DTiJ")))
            return std::nullopt;
        ByteCursor in(header, bigEndian_);
        in.take(8); // magic, version
        uint64_t offset = std::max(in.fixed(4), headerSize);
        dump_.architecture = architectureOf(in.fixed(4));
        in.take(16); // padding, pid, time
        dump_.cycleTimes = (in.fixed(8) & 1U) != 0;

        while (offset < file_.size() && !dump_.damage) {
            progress.throwIfCancelled();
            if (const uint64_t size = readRecord(offset))
                offset += size;
            else
                dump_.damage = offset;
        }
        undoHeaderShift(dump_.functions);
        return std::move(dump_);
    }

private:
    /// Returns the record's size, or 0 if it is damaged.
    uint64_t readRecord(uint64_t offset)
    {
        const std::string prefix = file_.read(offset, prefixSize);
        ByteCursor in(prefix, bigEndian_);
        const uint64_t type = in.fixed(4);
        const uint64_t size = in.fixed(4);
        const uint64_t time = in.fixed(8);
        if (size < prefixSize || size > file_.size() - offset)
            return 0;
        const uint64_t body = offset + prefixSize;
        const uint64_t bodySize = size - prefixSize;
        // A function's lines come before its code.
        if (type == debugInfo && withLines_)
            linesByAddress_[ByteCursor(file_.read(body, 8), bigEndian_).fixed(8)] = file_.read(body, bodySize);
        if ((type == codeLoad && !readLoad(body, bodySize, time)) ||
            (type == codeMove && !readMove(file_.read(body, std::min(bodySize, moveFieldsSize)), time)))
            return 0;
        return size;
    }

    bool readLoad(uint64_t offset, uint64_t size, uint64_t time)
    {
        const std::string bytes = file_.read(offset, std::min(size, loadFieldsSize + longestName));
        const size_t nameEnd = bytes.find('\0', loadFieldsSize);
        ByteCursor in(bytes, bigEndian_);
        in.take(16); // pid, tid, vma
        const uint64_t address = in.fixed(8);
        const uint64_t codeSize = in.fixed(8);
        const uint64_t index = in.fixed(8);
        if (codeSize > size || (nameEnd == std::string::npos ? bytes.size() == size : nameEnd >= size - codeSize))
            return false;
        // A name that is too long is cut, and then the code is found from the record's end.
        const uint64_t code = nameEnd == std::string::npos ? size - codeSize : nameEnd + 1;
        JitFunction function{bytes.substr(loadFieldsSize, nameEnd - loadFieldsSize), offset + code, codeSize};
        if (auto lines = linesByAddress_.extract(address))
            function.lines = readLines(lines.mapped(), function);
        dump_.placements.push_back({time, address, codeSize, function.offset});
        byIndex_[index] = dump_.functions.size();
        dump_.functions.push_back(std::move(function));
        return true;
    }

    bool readMove(const std::string& bytes, uint64_t time)
    {
        ByteCursor in(bytes, bigEndian_);
        in.take(16); // pid, tid, vma
        const uint64_t from = in.fixed(8);
        const uint64_t to = in.fixed(8);
        const uint64_t size = in.fixed(8);
        const auto known = byIndex_.find(in.fixed(8));
        if (bytes.size() < moveFieldsSize)
            return false;
        dump_.placements.push_back({time, from, size});
        if (known == byIndex_.end()) {
            dump_.placements.push_back({time, to, size});
        } else {
            const JitFunction& function = dump_.functions[known->second];
            dump_.placements.push_back({time, to, std::min(size, function.size), function.offset});
        }
        return true;
    }

    std::vector<JitLine> readLines(std::string_view bytes, const JitFunction& function)
    {
        constexpr size_t fieldsSize = 16;
        ByteCursor head(bytes, bigEndian_);
        const uint64_t start = head.fixed(8);
        const std::optional<ScriptFunction> script = scriptFunctionCalled(function.name);
        std::vector<JitLine> lines;
        for (uint64_t count = head.fixed(8), at = fieldsSize; count > 0 && at < bytes.size(); --count) {
            ByteCursor in(bytes.substr(at), bigEndian_);
            const uint64_t address = in.fixed(8);
            auto line = static_cast<uint32_t>(in.fixed(4));
            in.take(4); // discriminator
            std::string_view name = in.terminated();
            const size_t nameStart = std::min(at + fieldsSize, bytes.size());
            at = nameStart + name.size() + 1;
            // Node 20 writes the bytes of a name that it has already freed. Only their number is left to go by.
            if (script && name != "\xff") {
                const size_t end =
                    count > 1 ? nextLine(bytes, nameStart, {start, start + function.size + shift + 1}) : bytes.size();
                // The last name is padded to a whole word.
                const size_t padding = count > 1 ? 0 : 7;
                if (end > at + padding || name.empty() || printable(name) != name) {
                    line = end - nameStart - 1 - script->url.size() <= padding ? line : script->line;
                    name = script->file;
                    at = end;
                }
            }
            const uint32_t file = name == "\xff" && !lines.empty() ? lines.back().file : fileNamed(pathOfUrl(name));
            if (address >= start)
                lines.push_back({address - start, file, line});
        }
        if (!std::ranges::is_sorted(lines, {}, &JitLine::offset))
            std::ranges::sort(lines, {}, &JitLine::offset);
        return lines;
    }

    /// The first place after `from` where a name ends and an address in `code` follows.
    [[nodiscard]] size_t nextLine(std::string_view bytes, size_t from, Range code) const
    {
        for (size_t end = bytes.find('\0', from); end != std::string_view::npos; end = bytes.find('\0', end + 1)) {
            if (code.contains(ByteCursor(bytes.substr(end + 1), bigEndian_).fixed(8)))
                return end + 1;
        }
        return bytes.size();
    }

    uint32_t fileNamed(std::string_view name)
    {
        const auto [entry, isNew] = files_.try_emplace(std::string(name), static_cast<uint32_t>(dump_.files.size()));
        if (isNew)
            dump_.files.emplace_back(name);
        return entry->second;
    }

    const InputFile& file_;
    bool withLines_;
    bool bigEndian_ = false;
    JitDump dump_;
    FlatMap<uint64_t, size_t> byIndex_;
    std::unordered_map<uint64_t, std::string> linesByAddress_;
    std::unordered_map<std::string, uint32_t> files_;
};

} // namespace

bool isJitDumpPath(std::string_view path)
{
    const std::string_view name = baseName(path);
    return name.starts_with("jit-") && name.ends_with(".dump") && name.size() > 9 && name[4] >= '0' && name[4] <= '9';
}

std::optional<JitDump> readJitDump(const std::string& recordedPath, const RunInfo& info, const SymbolOptions& options,
                                   bool withLines, const Progress& progress)
{
    const std::string name = "/" + std::string(baseName(recordedPath));
    std::vector<std::string> paths{options.sysroot + recordedPath};
    for (const std::string& folder : options.debugPaths)
        paths.push_back(folder + name);
    paths.push_back(info.source.substr(0, info.source.size() - baseName(info.source).size()) + "." + name);

    for (const std::string& path : paths) {
        if (!openRegularFile(path))
            continue;
        Progress unwatched;
        const InputFile file(path, unwatched);
        if (std::optional<JitDump> dump = Reader(file, withLines).run(progress)) {
            dump->path = path;
            return dump;
        }
    }
    return std::nullopt;
}

} // namespace pclens::symbols
