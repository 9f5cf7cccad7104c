#pragma once

#include "core/formats/perf/modules.h"
#include "core/formats/perf/survey.h"
#include "core/symbols/symbol_options.h"

namespace pclens::perf {

/// The code that jitdump files place in processes. It has address spaces of its own, which lie over the processes':
/// among their mappings it would be hidden whenever the JIT compiler changed the protection of its memory.
class JitSpaces {
public:
    /// Notes a mapping, in case it announces a jitdump file.
    void notice(const Mmap& mmap, SpaceId space, Moment moment);

    /// Reads the files, before `spaces` is sealed.
    void load(AddressSpaces& spaces, ModuleCatalog& modules, Survey& survey, const SymbolOptions& options,
              const Progress& progress);

    /// The space that lies over `space`, or none.
    [[nodiscard]] SpaceId over(SpaceId space) const;

private:
    struct Announcement {
        int32_t pid = -1;
        Moment moment = 0;
    };

    std::map<std::pair<SpaceId, std::string>, Announcement> announcements_;
    std::map<SpaceId, SpaceId> overlays_;
    bool injected_ = false; ///< perf inject has already turned the code into files.
};

} // namespace pclens::perf
