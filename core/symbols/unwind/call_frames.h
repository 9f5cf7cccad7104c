#pragma once

#include "core/symbols/elf_file.h"
#include "core/symbols/unwind/frame_rule.h"

struct Dwarf;
struct Dwarf_CFI_s;

namespace pclens::symbols {

/// The call frame information in one file's .eh_frame and .debug_frame.
class CallFrames {
public:
    explicit CallFrames(const ElfFile& file);

    /// Nothing if no entry covers `address`, or if it is damaged.
    [[nodiscard]] std::optional<FrameRule> at(uint64_t address);

private:
    const ElfFile& file_;
    std::unique_ptr<Dwarf_CFI_s, int (*)(Dwarf_CFI_s*)> ehFrame_;
    /// Opened only when .eh_frame has no answer, because that reads and unpacks every debug section.
    DwarfHandle dwarf_;
    bool triedDwarf_ = false;
};

} // namespace pclens::symbols
