#include "core/symbols/debuginfod.h"

#include "core/support/file_descriptor.h"
#include "core/support/text.h"

#include <dlfcn.h>
#include <elfutils/debuginfod.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdlib>

namespace pclens::symbols {
namespace {

struct Library {
    void* handle = dlopen("libdebuginfod.so.1", RTLD_NOW | RTLD_LOCAL);
    bool complete = handle != nullptr;

    template <class Function>
    Function* find(const char* name)
    {
        void* address = complete ? dlsym(handle, name) : nullptr;
        complete = address != nullptr;
        return reinterpret_cast<Function*>(address);
    }

    decltype(debuginfod_begin)* begin = find<decltype(debuginfod_begin)>("debuginfod_begin");
    decltype(debuginfod_end)* end = find<decltype(debuginfod_end)>("debuginfod_end");
    using Finder = decltype(debuginfod_find_executable);
    Finder* findBinary = find<Finder>("debuginfod_find_executable");
    Finder* findDebugFile = find<Finder>("debuginfod_find_debuginfo");
    using SetCallback = decltype(debuginfod_set_progressfn);
    SetCallback* setCallback = find<SetCallback>("debuginfod_set_progressfn");
    using SetData = decltype(debuginfod_set_user_data);
    SetData* setData = find<SetData>("debuginfod_set_user_data");
    using GetData = decltype(debuginfod_get_user_data);
    GetData* getData = find<GetData>("debuginfod_get_user_data");
};

const Library& library()
{
    static const Library loaded;
    return loaded;
}

/// No exception may pass through the library, which stops when this returns 1.
int report(debuginfod_client* client, long done, long total)
{
    try {
        const double fraction = total > 0 ? static_cast<double>(done) / static_cast<double>(total) : 0;
        static_cast<Progress*>(library().getData(client))->advance(std::clamp(fraction, 0.0, 1.0));
        return 0;
    } catch (const Cancelled&) {
        return 1;
    }
}

/// Before version 0.189 the library takes a cancelled download for a missing file, notes that as an empty file in its
/// cache, and would not ask again for ten minutes.
void forgetMiss(const std::string& entry)
{
    constexpr std::array<std::pair<const char*, const char*>, 4> caches{{{"DEBUGINFOD_CACHE_PATH", "/"},
                                                                         {"HOME", "/.debuginfod_client_cache/"},
                                                                         {"XDG_CACHE_HOME", "/debuginfod_client/"},
                                                                         {"HOME", "/.cache/debuginfod_client/"}}};
    for (const auto& [variable, folder] : caches) {
        const char* value = std::getenv(variable);
        const std::string path = value ? std::string(value).append(folder).append(entry) : "";
        if (struct stat status{}; ::lstat(path.c_str(), &status) == 0) {
            if (S_ISREG(status.st_mode) && status.st_size == 0)
                ::unlink(path.c_str());
            return;
        }
    }
}

} // namespace

bool Debuginfod::configured()
{
    const char* servers = std::getenv("DEBUGINFOD_URLS");
    return servers && !trimmed(servers).empty();
}

Debuginfod::Answer Debuginfod::fetch(Item item, const std::string& buildId, Progress& progress)
{
    const Library& api = library();
    if (!client_ && api.complete)
        client_ = {api.begin(), api.end};
    if (!client_)
        return {.error = ELIBACC};
    api.setData(client_.get(), &progress);
    api.setCallback(client_.get(), report);

    char* path = nullptr;
    const int result = (item == Item::Binary ? api.findBinary : api.findDebugFile)(
        client_.get(), reinterpret_cast<const unsigned char*>(buildId.c_str()), 0, &path);
    const std::unique_ptr<char, void (*)(void*)> owner(path, std::free);
    const FileDescriptor file(std::max(result, -1));
    if (progress.cancelled() && result == -ENOENT)
        forgetMiss(buildId + (item == Item::Binary ? "/executable" : "/debuginfo"));
    progress.throwIfCancelled();
    return file && path ? Answer{path} : Answer{.error = -result};
}

} // namespace pclens::symbols
