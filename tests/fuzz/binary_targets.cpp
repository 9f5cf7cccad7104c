#include "tests/fuzz/binary_targets.h"

#include "core/model/profile_builder.h"
#include "core/support/parsing.h"
#include "core/support/text.h"
#include "core/symbols/jit/jit_dump.h"
#include "core/symbols/kernel_module.h"
#include "core/symbols/symbolize.h"
#include "tests/fuzz/invariants.h"
#include "tests/fuzz/scratch.h"

#include <charconv>
#include <cstring>

namespace pclens::fuzz {
namespace {

using namespace symbols;

/// Each address is a leaf, and also the caller of the next.
Dataset lookedUp(const Module& module, const std::vector<uint64_t>& addresses, SymbolDetail detail,
                 const std::string& sysroot = "")
{
    ProfileBuilder builder;
    Profile& made = builder.profile();
    const ModuleId id = builder.module(module);
    const ThreadId thread = made.threads.add({1, "main", made.processes.add({1, "main"})});
    Samples& samples = made.events[made.events.add({"cycles"})].samples;
    StackId caller;
    for (const uint64_t address : addresses) {
        samples.add({.stack = builder.stack(caller, builder.pc({address, id})), .thread = thread});
        caller = builder.stack({}, builder.pc({address, id, false, true}));
    }
    const auto profile = std::make_shared<const Profile>(std::move(builder).finish());
    Progress progress;
    const auto code = std::make_shared<const CodeMap>(symbolize(*profile, {.sysroot = sysroot}, detail, progress));
    const std::string fault = findFault(*code, *profile);
    require(fault.empty(), fault);
    return {profile, code};
}

Verdict verdictOn(const Dataset& dataset)
{
    const auto hasName = [](const Function& function) { return function.name != unknownName; };
    return dataset && std::ranges::any_of(dataset.code->functions, hasName) ? Verdict::Accepted : Verdict::Refused;
}

template <class Plain>
Plain plainAt(std::span<const uint8_t> bytes, uint64_t offset)
{
    Plain value{};
    if (offset <= bytes.size() && bytes.size() - offset >= sizeof value)
        std::memcpy(&value, bytes.data() + offset, sizeof value);
    return value;
}

bool isRelocatable(std::string_view image)
{
    return image.starts_with(ELFMAG) && image.size() > EI_NIDENT && image[EI_NIDENT] == ET_REL;
}

} // namespace

Dataset sampledImage(std::string_view image, bool withCode)
{
    constexpr uint64_t samplesInSection = 12;
    constexpr size_t mostSamples = 48;
    constexpr uint64_t loadAddress = 0xffffffffc0000000;
    const bool isModule = isRelocatable(image);
    Module module{"binary", ModuleKind::File, scratchFile("binary", image)};
    const std::unique_ptr<ElfFile> file = isModule ? openKernelModule(module.path) : ElfFile::open(module.path);
    if (!file)
        return {};
    module.buildId = file->buildId();
    module.kind = isModule ? ModuleKind::KernelModule : ModuleKind::File;
    module.loadAddress = isModule ? loadAddress : 0;

    std::vector<uint64_t> addresses;
    for (const Section& section : file->sections()) {
        const uint64_t start = isModule ? loadAddress + section.header.sh_addr : section.header.sh_offset;
        for (uint64_t part = 0; section.isCode() && part < samplesInSection && addresses.size() < mostSamples; ++part)
            addresses.push_back(start + section.header.sh_size / samplesInSection * part);
    }
    return addresses.empty() ? Dataset() : lookedUp(module, addresses, {.code = withCode});
}

Verdict runElf(std::string_view input)
{
    return input.starts_with(ELFMAG) && !isRelocatable(input) ? verdictOn(sampledImage(input, true)) : Verdict::Foreign;
}

Verdict runDwarf(std::string_view input)
{
    if (!input.starts_with(ELFMAG) || input.find(".debug_info") == npos)
        return Verdict::Foreign;
    const Dataset dataset = sampledImage(input, false);
    return dataset && !dataset.code->files.empty() ? Verdict::Accepted : Verdict::Refused;
}

Verdict runKernelModule(std::string_view input)
{
    return isRelocatable(input) ? verdictOn(sampledImage(input, true)) : Verdict::Foreign;
}

Verdict runPerfMap(std::string_view input)
{
    std::vector<uint64_t> addresses;
    for (const std::string_view line : split(input, '\n')) {
        uint64_t address = 0;
        if (const auto [end, error] = std::from_chars(line.begin(), line.end(), address, 16);
            error == std::errc() && end != line.end() && *end == ' ')
            addresses.push_back(address);
    }
    if (addresses.empty())
        return Verdict::Foreign;
    const std::string path = scratchFile("tmp/perf-1.map", input);
    return verdictOn(lookedUp({.name = "[JIT]", .kind = ModuleKind::Anonymous, .pid = 1}, addresses, {},
                              path.substr(0, path.rfind("/tmp/"))));
}

Verdict runJitDump(std::string_view input)
{
    if (!input.starts_with("DTiJ") && !input.starts_with("JiTD"))
        return Verdict::Foreign;
    const std::string path = scratchFile("jit-1.dump", input);
    const Progress progress;
    std::vector<uint64_t> addresses;
    for (const JitFunction& function : readJitDump(path, {}, {}, false, progress).value_or(JitDump()).functions) {
        require(function.offset + function.size <= input.size(), "a function's code is in the file");
        addresses.insert(addresses.end(), {function.offset, function.offset + function.size / 2});
    }
    return addresses.empty() ? Verdict::Refused
                             : verdictOn(lookedUp({"[JIT]", ModuleKind::Anonymous, path}, addresses, {}));
}

std::vector<std::span<uint8_t>> partsOfImage(std::span<uint8_t> image, bool onlyDebug)
{
    std::vector<std::span<uint8_t>> parts;
    const auto add = [&](uint64_t offset, uint64_t size) {
        if (offset < image.size() && size > 0)
            parts.push_back(image.subspan(offset, std::min(size, image.size() - offset)));
    };
    const auto header = plainAt<Elf64_Ehdr>(image, 0);
    const auto sectionAt = [&](size_t index) {
        return plainAt<Elf64_Shdr>(image, header.e_shoff + index * sizeof(Elf64_Shdr));
    };
    const std::string_view text(reinterpret_cast<const char*>(image.data()), image.size());
    for (size_t index = 1; text.starts_with(ELFMAG) && index < header.e_shnum; ++index) {
        const Elf64_Shdr section = sectionAt(index);
        const uint64_t name = sectionAt(header.e_shstrndx).sh_offset + section.sh_name;
        if (onlyDebug == text.substr(std::min(name, text.size())).starts_with(".debug_"))
            add(section.sh_offset, section.sh_size);
        if (!onlyDebug && section.sh_type != SHT_NULL)
            add(header.e_shoff + index * sizeof section, sizeof section);
    }
    if (!onlyDebug && !parts.empty()) {
        add(0, sizeof header);
        add(header.e_phoff, header.e_phnum * sizeof(Elf64_Phdr));
    }
    return parts;
}

} // namespace pclens::fuzz
