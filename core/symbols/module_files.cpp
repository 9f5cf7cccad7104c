#include "core/symbols/module_files.h"

#include "core/support/parsing.h"
#include "core/support/text.h"
#include "core/symbols/elf_damage.h"
#include "core/symbols/go_table.h"
#include "core/symbols/kernel_module.h"
#include "core/symbols/this_machine.h"

#include <elfutils/libdwelf.h>

#include <algorithm>
#include <cstdlib>

namespace pclens::symbols {
namespace {

using Paths = std::vector<std::string>;

constexpr size_t paddedIdLength = 40;

void append(Paths& paths, const Paths& more)
{
    paths.insert(paths.end(), more.begin(), more.end());
}

std::string folderOf(const std::string& path)
{
    return path.substr(0, path.size() - baseName(path).size());
}

/// "/.build-id/ab/cdef", for each length that the id may have had before it was padded.
Paths buildIdStems(const std::string& id)
{
    Paths stems;
    for (size_t length = id.size(); length > 2; length -= 8) {
        stems.push_back("/.build-id/" + id.substr(0, 2) + "/" + id.substr(2, length - 2));
        if (id.size() != paddedIdLength || length == 8 || id.substr(length - 8, 8) != "00000000")
            break;
    }
    return stems;
}

Paths debugFolders(const SymbolOptions& options)
{
    Paths folders = options.debugPaths;
    if (!options.sysroot.empty())
        folders.push_back(options.sysroot + "/usr/lib/debug");
    folders.emplace_back("/usr/lib/debug");
    return folders;
}

Paths pathsByBuildId(const std::string& id, const SymbolOptions& options)
{
    Paths paths;
    for (const std::string& folder : debugFolders(options)) {
        for (const std::string& stem : buildIdStems(id))
            append(paths, {folder + stem, folder + stem + ".debug", folder + stem + "/elf", folder + stem + "/debug"});
        // The layout of debuginfod's cache.
        append(paths, {join({folder, id, "executable"}, "/"), join({folder, id, "debuginfo"}, "/")});
    }
    for (const char* item : {"elf", "vdso", "debug"})
        append(paths, cachePaths(id, item));
    return paths;
}

Paths pathsByName(const std::string& path, const Paths& folders)
{
    Paths paths;
    for (const std::string& folder : folders) {
        const std::string inside = folder + "/";
        for (const std::string& name : {path, std::string(baseName(path))})
            append(paths, {inside + name, inside + name + ".debug"});
    }
    return paths;
}

bool fitsArchitecture(const ElfFile& file, std::string_view name)
{
    const bool x86 = name == "x86_64" || (name.starts_with('i') && name.ends_with("86"));
    const bool arm = name == "aarch64" || name.starts_with("arm");
    switch (file.machine()) {
    case EM_X86_64: return name.empty() || name == "x86_64";
    case EM_386: return name.empty() || x86;
    case EM_AARCH64: return name.empty() || name == "aarch64" || name == "arm64";
    case EM_ARM: return name.empty() || arm;
    default: return !x86 && !arm;
    }
}

/// Collects the most useful of the files that it is offered.
class Search {
public:
    using Opener = std::unique_ptr<ElfFile> (*)(const std::string& path);

    Search(const std::string& buildId, const SymbolOptions& options, Opener open = ElfFile::open)
        : buildId_(buildId), options_(options), open_(open)
    {
        files_.verified = !buildId.empty();
    }

    /// With no recorded id, the first file that is accepted decides which others belong to it.
    void offerRecorded(std::unique_ptr<ElfFile> file, std::string_view architecture)
    {
        if (!file || files_.binary)
            return;
        if (buildId_.empty() ? !fitsArchitecture(*file, architecture) : !matchesBuildId(buildId_, file->buildId())) {
            (file->buildId().empty() && isDamaged(*file) ? sawDamage_ : files_.sawOtherBuild) = true;
            return;
        }
        buildId_ = file->buildId();
        keep(std::move(file));
    }

    void offerAll(const Paths& paths)
    {
        for (const std::string& path : paths) {
            if (complete() || buildId_.empty())
                return;
            if (auto file = open_(path); file && matchesBuildId(buildId_, file->buildId()))
                keep(std::move(file));
        }
    }

    void offerByBuildId() { offerAll(pathsByBuildId(buildId_, options_)); }

    void followDebugLink(const std::string& recordedPath)
    {
        GElf_Word crc = 0;
        const char* name = files_.binary ? dwelf_elf_gnu_debuglink(files_.binary->handle(), &crc) : nullptr;
        if (!name || complete())
            return;
        const std::string beside = folderOf(files_.binary->path());
        const std::string linked = folderOf(recordedPath) + name;
        Paths paths{beside + name, beside + ".debug/" + name, options_.sysroot + linked};
        append(paths, pathsByName(linked, debugFolders(options_)));
        for (const std::string& path : paths) {
            auto file = complete() ? nullptr : open_(path);
            if (file && (buildId_.empty() || file->buildId().empty() ? file->crc() == crc
                                                                     : matchesBuildId(buildId_, file->buildId())))
                keep(std::move(file));
        }
    }

    [[nodiscard]] ModuleFiles finish() &&
    {
        files_.damaged = sawDamage_ && !complete();
        return std::move(files_);
    }

private:
    static bool isWhole(const std::unique_ptr<ElfFile>& file) { return file && !isDamaged(*file); }

    static int worth(const ElfFile* file)
    {
        return file ? (file->debugSection("info") ? 2 : 0) + (file->section(".symtab") ? 1 : 0) : 0;
    }

    [[nodiscard]] int bestWorth() const { return std::max(worth(files_.binary.get()), worth(files_.debug.get())); }
    [[nodiscard]] bool complete() const
    {
        return isWhole(files_.binary) && bestWorth() == 3 && (!files_.debug || isWhole(files_.debug));
    }

    /// A damaged file gives what it has, until a whole one turns up.
    void keep(std::unique_ptr<ElfFile> file)
    {
        const bool whole = isWhole(file);
        sawDamage_ = sawDamage_ || !whole;
        if (misplacesCode(*file))
            return;
        const auto mends = [&](const std::unique_ptr<ElfFile>& old) { return whole && old && !isWhole(old); };
        if (file->hasCode() && (!files_.binary || mends(files_.binary)))
            files_.binary = std::move(file);
        else if (worth(file.get()) > bestWorth() || (mends(files_.debug) && worth(file.get()) == bestWorth()))
            files_.debug = std::move(file);
    }

    std::string buildId_;
    const SymbolOptions& options_;
    Opener open_;
    ModuleFiles files_;
    bool sawDamage_ = false;
};

ModuleFiles findProgram(const Module& module, const RunInfo& info, const SymbolOptions& options)
{
    if (module.replaced && module.buildId.empty())
        return {};
    const Search::Opener open = module.kind == ModuleKind::KernelModule ? openKernelModule : ElfFile::open;
    Search search(module.buildId, options, open);
    search.offerRecorded(open(options.sysroot.empty() ? module.path : options.sysroot + "/" + module.path),
                         info.architecture);
    if (module.buildId.empty()) {
        for (const std::string& path : pathsByName(module.path, options.debugPaths))
            search.offerRecorded(open(path), info.architecture);
    }
    search.offerByBuildId();
    search.offerAll(pathsByName(module.path, debugFolders(options)));
    // The debug file of a compressed module is named as the module was before.
    if (const size_t ending = module.path.rfind(".ko."); module.kind == ModuleKind::KernelModule && ending != npos)
        search.offerAll(pathsByName(module.path.substr(0, ending) + ".ko", debugFolders(options)));
    if (!options.sysroot.empty() && !module.buildId.empty())
        search.offerAll({module.path});
    search.followDebugLink(module.path);
    return std::move(search).finish();
}

ModuleFiles findVdso(const Module& module, const RunInfo& info, const SymbolOptions& options)
{
    Search search(module.buildId, options);
    if (!module.buildId.empty() || (module.name == "[vdso]" && recordedHere(info)))
        search.offerRecorded(ElfFile::fromImage(ownVdso(), module.name), info.architecture);
    search.offerByBuildId();
    ModuleFiles files = std::move(search).finish();
    files.sawOtherBuild = false;
    return files;
}

ModuleFiles findVmlinux(const Module& module, const RunInfo& info, const SymbolOptions& options)
{
    Search search(module.buildId.empty() && recordedHere(info) ? runningKernelBuildId() : module.buildId, options);
    search.offerByBuildId();
    const std::string& release = info.kernelRelease;
    for (const std::string& path : {module.path, "/boot/vmlinux-" + release, "/lib/modules/" + release + "/vmlinux",
                                    "/lib/modules/" + release + "/build/vmlinux"}) {
        search.offerAll({options.sysroot + path, path});
        search.offerAll(pathsByName(path, debugFolders(options)));
    }
    ModuleFiles files = std::move(search).finish();
    files.verified = !module.buildId.empty();
    return files;
}

} // namespace

const ElfFile* ModuleFiles::layout() const
{
    if (binary)
        return binary.get();
    return debug && debug->hasLayout() ? debug.get() : nullptr;
}

const ElfFile* ModuleFiles::dwarf() const
{
    for (const ElfFile* file : {debug.get(), binary.get()}) {
        if (file && file->debugSection("info"))
            return file;
    }
    return binary && hasGoTable(*binary) ? binary.get() : nullptr;
}

ModuleFiles findFiles(const Module& module, const RunInfo& info, const SymbolOptions& options)
{
    switch (module.kind) {
    case ModuleKind::File:
    case ModuleKind::KernelModule: return findProgram(module, info, options);
    case ModuleKind::Vdso: return findVdso(module, info, options);
    case ModuleKind::Kernel: return findVmlinux(module, info, options);
    default: return {};
    }
}

std::unique_ptr<ElfFile> findAlternate(const ElfFile& file, const std::string& name, const std::string& buildId,
                                       const SymbolOptions& options)
{
    Paths paths{options.sysroot + name, name, folderOf(file.path()) + name};
    append(paths, pathsByBuildId(buildId, options));
    // Packages link to /usr/lib/debug/.dwz, wherever they were unpacked.
    const size_t dwz = name.find("/.dwz/");
    append(paths, pathsByName(dwz == std::string::npos ? name : name.substr(dwz), debugFolders(options)));
    for (const std::string& path : paths) {
        if (auto alternate = ElfFile::open(path); alternate && alternate->buildId() == buildId)
            return alternate;
    }
    return nullptr;
}

std::vector<std::string> cachePaths(const std::string& buildId, const std::string& item)
{
    const char* chosen = std::getenv("PERF_BUILDID_DIR");
    const char* home = std::getenv("HOME");
    if (!chosen && !home)
        return {};
    const std::string cache = chosen ? chosen : std::string(home) + "/.debug";
    Paths paths;
    for (const std::string& stem : buildIdStems(buildId))
        append(paths, {join({cache + stem, item}, "/"), cache + stem});
    return paths;
}

bool matchesBuildId(std::string_view recorded, std::string_view actual)
{
    if (actual.empty() || recorded.size() != paddedIdLength)
        return !actual.empty() && recorded == actual;
    std::string padded(actual);
    padded.resize(paddedIdLength, '0');
    return recorded == padded;
}

} // namespace pclens::symbols
