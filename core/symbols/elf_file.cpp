#include "core/symbols/elf_file.h"

#include "core/support/input_file.h"
#include "core/support/parallel.h"
#include "core/support/text.h"
#include "core/symbols/elf_packing.h"

#include <elfutils/libdwelf.h>
#include <libdeflate.h>
#include <sys/mman.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <cstring>
#include <utility>

namespace pclens::symbols {
namespace {

bool libelfIsReady()
{
    static const bool ready = elf_version(EV_CURRENT) != EV_NONE;
    return ready;
}

std::unique_ptr<ElfFile> adopt(const std::string& path, FileDescriptor descriptor, Elf* elf)
{
    GElf_Ehdr header{};
    if (elf_kind(elf) != ELF_K_ELF || !gelf_getehdr(elf, &header) || header.e_type == ET_CORE) {
        elf_end(elf);
        return nullptr;
    }
    return std::make_unique<ElfFile>(path, std::move(descriptor), elf);
}

/// A debug file keeps the segments' addresses but not their offsets. An offset is congruent to its address and lies
/// after the previous segment, so this returns the leading segments for which that leaves one answer.
std::vector<GElf_Phdr> originalLayout(const std::vector<GElf_Phdr>& segments)
{
    std::vector<GElf_Phdr> known;
    for (GElf_Phdr segment : segments) {
        const uint64_t page = segment.p_align;
        if ((segment.p_flags & PF_W) != 0 || page == 0)
            break;
        if (known.empty()) {
            if (segment.p_offset != 0 || segment.p_vaddr % page != 0)
                break;
        } else {
            const GElf_Phdr& previous = known.back();
            const uint64_t gap = segment.p_vaddr - (previous.p_vaddr + previous.p_memsz);
            // lld and mold skip one page of addresses so as to need no padding in the file.
            const bool packed = gap / page == 1 && gap % page < 256 && segment.p_vaddr % page != 0;
            if (gap >= page && !packed)
                break;
            segment.p_offset = previous.p_offset + previous.p_memsz + gap % page;
        }
        segment.p_filesz = segment.p_memsz;
        known.push_back(segment);
    }
    std::erase_if(known, [](const GElf_Phdr& segment) { return (segment.p_flags & PF_X) == 0; });
    return known;
}

} // namespace

Elf_Data* Section::data() const
{
    Elf_Data* contents = elf_getdata(handle, nullptr);
    return contents && contents->d_buf ? contents : nullptr;
}

std::string_view Section::bytes() const
{
    const Elf_Data* contents = data();
    return contents ? std::string_view(static_cast<const char*>(contents->d_buf), contents->d_size) : "";
}

std::unique_ptr<ElfFile> ElfFile::open(const std::string& path)
{
    FileDescriptor descriptor = openRegularFile(path);
    if (!descriptor || !libelfIsReady())
        return nullptr;
    Elf* elf = elf_begin(descriptor.get(), ELF_C_READ, nullptr);
    return adopt(path, std::move(descriptor), elf);
}

std::unique_ptr<ElfFile> ElfFile::fromImage(std::string_view image, const std::string& name)
{
    // elfutils would unpack it too, but without a limit. Room that is never filled costs nothing.
    ElfBuffer unpacked(nullptr, std::free);
    if (!image.starts_with(ELFMAG)) {
        const size_t room = std::min<uint64_t>((uint64_t{1} << 20U) + 100 * image.size(), uint64_t{1} << 30U);
        unpacked.reset(std::malloc(room));
        image = {static_cast<const char*>(unpacked.get()), unpacked ? unpackImage(image, unpacked.get(), room) : 0};
    }
    FileDescriptor descriptor(memfd_create("image", MFD_CLOEXEC));
    if (!descriptor || !libelfIsReady() ||
        ::pwrite(descriptor.get(), image.data(), image.size(), 0) != std::ssize(image))
        return nullptr;
    Elf* elf = elf_begin(descriptor.get(), ELF_C_READ, nullptr);
    return adopt(name, std::move(descriptor), elf);
}

ElfFile::ElfFile(std::string path, FileDescriptor descriptor, Elf* elf)
    : path_(std::move(path)), descriptor_(std::move(descriptor)), elf_(elf, elf_end)
{
    struct stat status{};
    if (::fstat(descriptor_.get(), &status) == 0) {
        size_ = static_cast<uint64_t>(status.st_size);
        modified_ = status.st_nlink > 0 ? status.st_mtime : 0;
        written_ = status.st_mtim;
    }
    gelf_getehdr(elf, &header_);
    readSections();
    readSegments();
    const void* id = nullptr;
    if (const ssize_t length = dwelf_elf_gnu_build_id(elf, &id); length > 0)
        buildId_ = hexadecimal({static_cast<const char*>(id), static_cast<size_t>(length)});
}

std::vector<Section> sectionsOf(Elf* elf)
{
    size_t names = 0;
    elf_getshdrstrndx(elf, &names);
    std::vector<Section> sections(1);
    for (Elf_Scn* next = elf_nextscn(elf, nullptr); next; next = elf_nextscn(elf, next)) {
        Section& added = sections.emplace_back();
        added.handle = next;
        gelf_getshdr(next, &added.header);
        if (const char* name = elf_strptr(elf, names, added.header.sh_name))
            added.name = name;
    }
    return sections;
}

void ElfFile::readSections()
{
    sections_ = sectionsOf(handle());
    hasCode_ = sections_.size() == 1 || std::ranges::any_of(sections_, [](const Section& s) {
                   return s.isCode() && s.header.sh_type != SHT_NOBITS;
               });
}

void ElfFile::readSegments()
{
    GElf_Phdr segment{};
    for (int index = 0; gelf_getphdr(handle(), index, &segment); ++index) {
        if (segment.p_type == PT_LOAD)
            segments_.push_back(segment);
    }
    if (!hasCode_)
        segments_ = originalLayout(segments_);
    hasCode_ = hasCode_ && hasLayout();
}

bool ElfFile::hasChanged() const
{
    struct stat status{};
    return ::fstat(descriptor_.get(), &status) == 0 &&
           (std::cmp_not_equal(status.st_size, size_) || status.st_mtim.tv_sec != written_.tv_sec ||
            status.st_mtim.tv_nsec != written_.tv_nsec);
}

Architecture ElfFile::architecture() const
{
    return architectureOf(machine());
}

const Section* ElfFile::section(std::string_view name) const
{
    const auto found = std::ranges::find(sections_, name, &Section::name);
    return found == sections_.end() || found->header.sh_type == SHT_NOBITS ? nullptr : &*found;
}

const Section* ElfFile::debugSection(const std::string& suffix) const
{
    const Section* plain = section(".debug_" + suffix);
    return plain ? plain : section(".zdebug_" + suffix);
}

void ElfFile::unpackDebugSections(const std::function<void()>& meanwhile) const
{
    std::vector<PackedSection> all;
    uint64_t unread = size_; // In a damaged file, sections may overlap.
    for (const Section& each : sections_) {
        GElf_Shdr header{};
        if (!each.name.starts_with(".debug_") || !gelf_getshdr(each.handle, &header) ||
            (header.sh_flags & SHF_COMPRESSED) == 0 || header.sh_type == SHT_NOBITS)
            continue;
        // libdw would unpack the rest, unless the file seems not to hold it.
        if (each.name.starts_with(".debug_loc") || each.name.starts_with(".debug_mac") ||
            each.name.starts_with(".debug_pub")) {
            header.sh_type = SHT_NOBITS;
            gelf_update_shdr(each.handle, &header);
        } else if (header.sh_offset <= size_ && header.sh_size <= std::min(size_ - header.sh_offset, unread)) {
            unread -= header.sh_size;
            all.emplace_back(*this, descriptor_, each);
        }
    }
    std::ranges::sort(all, std::greater(), &PackedSection::size);
    // One section is most of the work. Another core gets its memory ready ahead of it, and then does all the rest.
    std::vector<std::function<void()>> tasks;
    for (PackedSection& one : all) {
        tasks.emplace_back([&one] { one.unpack(); });
        if (&one == &all.front())
            tasks.emplace_back([&one] { one.prepareMemory(); });
    }
    if (meanwhile)
        tasks.insert(tasks.begin() + std::min<ptrdiff_t>(std::ssize(tasks), 2), meanwhile);
    parallelFor(tasks.size(), [&](size_t task) { tasks[task](); });
    for (PackedSection& one : all)
        unpacked_.push_back(std::move(one).install());
}

DwarfHandle ElfFile::openDwarf() const
{
    DwarfHandle dwarf(dwarf_begin_elf(handle(), DWARF_C_READ, nullptr), dwarf_end);
    if (!dwarf || std::exchange(textsEnd_, true))
        return dwarf;
    for (const Section& each : sections_) {
        const auto isNamed = [&](std::string_view part) { return each.name.find(part) != std::string_view::npos; };
        if (std::ranges::none_of(std::array{"debug_str", "debug_line_str", "debug_info", "debug_types"}, isNamed))
            continue;
        if (const std::string_view bytes = each.bytes(); !bytes.empty() && bytes.back() != '\0') {
            void* copy = unpacked_.emplace_back(std::calloc(bytes.size() + 1, 1), std::free).get();
            if (!copy)
                throw std::bad_alloc();
            each.data()->d_buf = std::memcpy(copy, bytes.data(), bytes.size());
        } else if (!bytes.empty() && each.name.ends_with("debug_str")) {
            --each.data()->d_size; // libdw 0.188 accepts an indexed text that starts at the very end.
        }
    }
    return dwarf;
}

bool ElfFile::isCode(uint64_t address) const
{
    return std::ranges::any_of(sections_, [&](const Section& s) { return s.isCode() && s.range().contains(address); });
}

std::optional<uint64_t> ElfFile::addressOf(uint64_t offset) const
{
    for (const GElf_Phdr& segment : segments_) {
        if (offset - segment.p_offset < segment.p_filesz)
            return offset - segment.p_offset + segment.p_vaddr;
    }
    return std::nullopt;
}

std::string ElfFile::read(Range range) const
{
    const auto segment =
        std::ranges::find_if(segments_, [&](const GElf_Phdr& s) { return range.start - s.p_vaddr < s.p_filesz; });
    if (!hasCode_ || segment == segments_.end())
        return "";
    const uint64_t skipped = range.start - segment->p_vaddr;
    std::string bytes(std::min({range.size(), segment->p_filesz - skipped, size_}), '\0');
    const ssize_t count =
        ::pread(descriptor_.get(), bytes.data(), bytes.size(), static_cast<off_t>(segment->p_offset + skipped));
    bytes.resize(count < 0 ? 0 : static_cast<size_t>(count));
    return bytes;
}

uint32_t ElfFile::crc() const
{
    std::vector<char> buffer(size_t{1} << 16U);
    uint32_t sum = 0;
    for (off_t offset = 0;;) {
        const ssize_t count = ::pread(descriptor_.get(), buffer.data(), buffer.size(), offset);
        if (count <= 0)
            return sum;
        sum = libdeflate_crc32(sum, buffer.data(), static_cast<size_t>(count));
        offset += count;
    }
}

Architecture architectureOf(uint64_t machine)
{
    switch (machine) {
    case EM_386: return Architecture::X86;
    case EM_X86_64: return Architecture::X64;
    case EM_AARCH64: return Architecture::AArch64;
    default: return Architecture::Other;
    }
}

} // namespace pclens::symbols
