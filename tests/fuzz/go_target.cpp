#include "tests/fuzz/go_target.h"

#include "core/model/profile_builder.h"
#include "core/symbols/symbolize.h"
#include "tests/fuzz/invariants.h"
#include "tests/fuzz/scratch.h"
#include "tests/fuzz/unwind_target.h"

namespace pclens::fuzz {

using namespace std::string_literals;

std::string numbers(size_t width, std::initializer_list<uint64_t> values)
{
    std::string bytes;
    for (const uint64_t value : values) {
        for (size_t i = 0; i < width; ++i)
            bytes += static_cast<char>(value >> (8 * i));
    }
    return bytes;
}

std::string goTable()
{
    // At 1, 5 and 9: the values 0, 7 and 9, each for 128 bytes.
    const std::string values = "\0\x02\x80\x01\0\x10\x80\x01\0\x14\x80\x01\0"s;
    return "\xF1\xFF\xFF\xFF\0\0\1\x08"s + numbers(8, {2, 1, 0x100, 72, 86, 90, 95, 108}) + "main.f\0main.g\0"s +
           numbers(4, {0}) + "a.go\0"s + values + numbers(4, {0, 20, 0x80, 64, 0xC0}) +
           numbers(4, {0, 0, 0, 0, 0, 1, 5, 0, 0, 7, 0}) + numbers(4, {0x80, 7, 0, 0, 0, 1, 9, 0, 0, 9, 0});
}

std::string goProgram(std::string_view table)
{
    return scratchFile("program", binaryWith(0, ".gopclntab", std::string(table), "\xE8\x7B\xFF\xFF\xFF\xC3"));
}

Verdict runGoTable(std::string_view input)
{
    if (!input.starts_with("\xF1\xFF\xFF\xFF") && !input.starts_with("\xF0\xFF\xFF\xFF"))
        return Verdict::Foreign;
    ProfileBuilder builder;
    const ModuleId module = builder.module({"program", ModuleKind::File, goProgram(input)});
    for (uint64_t address = 0x100; address < 0x200; address += 0x20)
        builder.pc({address, module});
    const Profile profile = std::move(builder).finish();
    Progress progress;
    const CodeMap code = symbolize(profile, {}, {}, progress);
    require(findFault(code, profile).empty(), "the names are a valid model");
    return code.files.empty() ? Verdict::Refused : Verdict::Accepted;
}

} // namespace pclens::fuzz
