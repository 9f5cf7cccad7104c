#pragma once

#include "core/formats/perf/file_versions.h"
#include "core/formats/perf/jit_spaces.h"
#include "core/formats/perf/modules.h"
#include "core/formats/perf/moved_code.h"
#include "core/formats/perf/survey.h"
#include "core/formats/perf/tasks.h"

namespace pclens::perf {

/// What a sample's ids and addresses meant at any moment. It never changes, so all threads may ask it at once.
class History {
public:
    History(Survey& survey, const SymbolOptions& options, const Progress& progress);
    History(const History&) = delete;
    History& operator=(const History&) = delete;

    [[nodiscard]] const Tasks& tasks() const { return tasks_; }
    [[nodiscard]] const ModuleCatalog& modules() const { return modules_; }
    [[nodiscard]] SpaceId kernel() const { return kernel_; }
    /// An empty space, for guests and the hypervisor.
    [[nodiscard]] SpaceId nowhere() const { return nowhere_; }

    [[nodiscard]] AddressSpaces::Found mappingAt(SpaceId space, uint64_t address, Moment moment) const;
    [[nodiscard]] std::vector<const Mapping*> mappingsOf(SpaceId space) const { return spaces_.mappingsOf(space); }

private:
    void replay(const std::vector<SideRecord>& sideBand);
    void add(const Mmap& mmap, const SideRecord& record);
    void add(const Fork& fork, Moment moment);

    FileVersions versions_;
    MovedCode moved_;
    ModuleCatalog modules_;
    AddressSpaces spaces_;
    JitSpaces jit_;
    SpaceId kernel_ = spaces_.create();
    SpaceId nowhere_ = spaces_.create();
    Tasks tasks_{spaces_};
};

} // namespace pclens::perf
