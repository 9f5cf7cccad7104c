#pragma once

#include "core/model/instruction_class.h"
#include "core/support/file_descriptor.h"
#include "core/symbols/range_map.h"

#include <gelf.h>

#include <functional>
#include <memory>
#include <optional>
#include <string>

struct Dwarf;

namespace pclens::symbols {

using DwarfHandle = std::unique_ptr<Dwarf, int (*)(Dwarf*)>;
using ElfBuffer = std::unique_ptr<void, void (*)(void*)>;

struct Section {
    std::string_view name{};
    GElf_Shdr header{};
    Elf_Scn* handle = nullptr;

    [[nodiscard]] Range range() const { return {header.sh_addr, header.sh_addr + header.sh_size}; }
    [[nodiscard]] bool isCode() const { return (header.sh_flags & SHF_EXECINSTR) != 0; }
    /// Null if the file does not hold the contents.
    [[nodiscard]] Elf_Data* data() const;
    /// They live as long as the file.
    [[nodiscard]] std::string_view bytes() const;
};

/// By index. The first is empty.
[[nodiscard]] std::vector<Section> sectionsOf(Elf* elf);

/// An opened program, library or debug file, for one thread at a time. It is read rather than mapped, so a file that
/// is rebuilt meanwhile cannot raise SIGBUS.
class ElfFile {
public:
    /// Null unless `path` is a regular file that holds an ELF image.
    [[nodiscard]] static std::unique_ptr<ElfFile> open(const std::string& path);
    /// The same for an image in memory, which may be compressed.
    [[nodiscard]] static std::unique_ptr<ElfFile> fromImage(std::string_view image, const std::string& name);

    /// Takes over `elf`, which reads from `descriptor`.
    ElfFile(std::string path, FileDescriptor descriptor, Elf* elf);

    [[nodiscard]] Elf* handle() const { return elf_.get(); }
    [[nodiscard]] const std::string& path() const { return path_; }
    /// In seconds since 1970; 0 for an image in memory.
    [[nodiscard]] int64_t modified() const { return modified_; }
    [[nodiscard]] uint64_t size() const { return size_; }
    /// Whether it has been written to since it was opened, so that what was read may be of two builds.
    [[nodiscard]] bool hasChanged() const;
    /// In lower-case hexadecimal, or "".
    [[nodiscard]] const std::string& buildId() const { return buildId_; }
    [[nodiscard]] uint16_t machine() const { return header_.e_machine; }
    [[nodiscard]] Architecture architecture() const;
    [[nodiscard]] bool bigEndian() const { return header_.e_ident[EI_DATA] == ELFDATA2MSB; }

    /// By index.
    [[nodiscard]] const std::vector<Section>& sections() const { return sections_; }
    /// Null unless the file holds the section's contents.
    [[nodiscard]] const Section* section(std::string_view name) const;
    /// A .debug_ section, under its plain or its compressed name: "line" finds .debug_line or .zdebug_line.
    [[nodiscard]] const Section* debugSection(const std::string& suffix) const;
    /// Unpacks the .debug_ sections that are compressed. libdw is slower with zlib, and may not know zstd.
    /// That keeps one core busy, so another runs `meanwhile`, which may use the file's other sections.
    void unpackDebugSections(const std::function<void()>& meanwhile = {}) const;
    /// A new handle for libdw, or null. Whatever the file holds, each text that libdw returns has an end.
    [[nodiscard]] DwarfHandle openDwarf() const;

    /// False for a separate debug file.
    [[nodiscard]] bool hasCode() const { return hasCode_; }
    /// Whether an executable section covers `address`, with or without its bytes.
    [[nodiscard]] bool isCode(uint64_t address) const;
    /// Whether addressOf() can work. It may not for a debug file, which does not keep the binary's offsets.
    [[nodiscard]] bool hasLayout() const { return !segments_.empty(); }
    /// The address, as objdump shows it, of the byte at `offset` in the binary.
    [[nodiscard]] std::optional<uint64_t> addressOf(uint64_t offset) const;
    /// Where the first segment starts, which is 0 unless the file is loaded at a fixed address.
    [[nodiscard]] uint64_t firstAddress() const { return hasLayout() ? segments_.front().p_vaddr : 0; }
    /// As much of the start of `range` as the file holds. Several threads may ask.
    [[nodiscard]] std::string read(Range range) const;
    /// The whole file's, as in .gnu_debuglink.
    [[nodiscard]] uint32_t crc() const;

private:
    void readSections();
    void readSegments();

    std::string path_;
    FileDescriptor descriptor_;
    std::unique_ptr<Elf, int (*)(Elf*)> elf_;
    GElf_Ehdr header_{};
    std::vector<Section> sections_;
    std::vector<GElf_Phdr> segments_;
    mutable std::vector<ElfBuffer> unpacked_; ///< libelf points into them.
    std::string buildId_;
    uint64_t size_ = 0;
    int64_t modified_ = 0;
    timespec written_{};
    bool hasCode_ = false;
    mutable bool textsEnd_ = false;
};

/// `machine` is as in an ELF header.
[[nodiscard]] Architecture architectureOf(uint64_t machine);

} // namespace pclens::symbols
