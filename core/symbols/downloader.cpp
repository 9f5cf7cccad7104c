#include "core/symbols/downloader.h"

#include "core/support/text.h"
#include "core/symbols/module_files.h"

#include <algorithm>
#include <cerrno>

namespace pclens::symbols {
namespace {

using Item = Debuginfod::Item;

constexpr DiagnosticKind notOnServer{
    "not-on-debuginfod", Severity::Note,
    PCLENS_TEXT("Binaries or debug files that no debuginfod server delivered: %1."),
    PCLENS_TEXT("Add the server of the recording machine's distribution to DEBUGINFOD_URLS.")};

constexpr DiagnosticKind failed{"debuginfod-failed", Severity::Warning,
                                PCLENS_TEXT("Downloads from debuginfod that failed: %1. The cause: %2."),
                                PCLENS_TEXT("Check DEBUGINFOD_URLS and the network.")};

constexpr DiagnosticKind noLibrary{"no-debuginfod-library", Severity::Warning,
                                   PCLENS_TEXT("libdebuginfod could not be loaded. Files not downloaded: %1."),
                                   PCLENS_TEXT("Install libdebuginfod.")};

bool lacksDebugFile(const ModuleFiles& files, Need need)
{
    const auto has = [&](std::string_view section) {
        return (files.binary && files.binary->section(section)) || (files.debug && files.debug->section(section));
    };
    if (need == Need::Rules)
        return !has(".eh_frame") && !has(".debug_frame");
    return !files.dwarf() && (need == Need::Lines || !has(".symtab"));
}

} // namespace

bool downloadsCouldHelp(const Dataset& dataset)
{
    if (!Debuginfod::configured())
        return false;
    const Profile& profile = *dataset.profile;
    IdVector<ModuleId, bool> lacksLines(profile.modules.size());
    for (const Pc& pc : profile.pcs) {
        const Module& module = profile.modules[pc.module];
        lacksLines[pc.module] = module.kind == ModuleKind::File &&
                                !(module.buildId.empty() && dataset.code->binaries[pc.module].path.empty());
    }
    for (const Location& location : dataset.code->locations) {
        if (dataset.code->frames[location.frame].file)
            lacksLines[profile.pcs[location.pc].module] = false;
    }
    return std::ranges::count(lacksLines, true) > 0;
}

void Downloader::fetch(const Module& module, const RunInfo& info, Need need)
{
    // The kernel's debug file is very large, and kallsyms has its names.
    const bool wanted = module.kind == ModuleKind::File || (module.kind == ModuleKind::Kernel && need == Need::Lines);
    if (!wanted || !options_.debuginfod || !Debuginfod::configured())
        return;
    ModuleFiles files = findFiles(module, info, options_);
    const std::string buildId = files.binary ? files.binary->buildId() : module.buildId;
    if (!files.binary && module.kind == ModuleKind::File) {
        fetch(Item::Binary, buildId);
        files = findFiles(module, info, options_);
    }
    if (lacksDebugFile(files, need)) {
        fetch(Item::DebugFile, buildId);
        files = findFiles(module, info, options_);
    }

    const Section* link = need == Need::Lines && files.dwarf() ? files.dwarf()->section(".gnu_debugaltlink") : nullptr;
    const std::string_view bytes = link ? link->bytes() : "";
    if (const size_t end = bytes.find('\0'); end != std::string_view::npos) {
        const std::string alternate = hexadecimal(bytes.substr(end + 1));
        if (!findAlternate(*files.dwarf(), std::string(bytes.substr(0, end)), alternate, options_))
            fetch(Item::DebugFile, alternate);
    }
}

void Downloader::fetch(Item item, const std::string& buildId)
{
    // The id becomes part of a URL and of a path.
    if (buildId.empty() || buildId.find_first_not_of("0123456789abcdef") != std::string::npos ||
        !asked_.emplace(item, buildId).second)
        return;
    const char* stage = progress_.stage();
    progress_.begin(PCLENS_TEXT("Downloading from debuginfod"));
    // Servers that have timed out once are not waited for again.
    const Debuginfod::Answer answer =
        timedOut_ ? Debuginfod::Answer{.error = ETIME} : client_.fetch(item, buildId, progress_);
    timedOut_ = answer.error == ETIME;
    progress_.begin(stage);

    if (answer.error == ENOENT) {
        diagnostics_.add(notOnServer);
    } else if (answer.error == ELIBACC) {
        diagnostics_.add(noLibrary);
    } else if (answer.error != 0) {
        diagnostics_.add(failed, {systemErrorText(answer.error)});
    } else {
        const std::string cache = answer.path.substr(0, answer.path.rfind("/" + buildId + "/"));
        if (std::ranges::find(options_.debugPaths, cache) == options_.debugPaths.end())
            options_.debugPaths.push_back(cache);
    }
}

} // namespace pclens::symbols
