#include "tests/fuzz/limits.h"

#include "core/session/packing.h"
#include "tests/core/formats/perf_writer.h"
#include "tests/fuzz/examples.h"
#include "tests/fuzz/opening.h"

#include <fmt/core.h>

namespace pclens::fuzz {
namespace {

using namespace std::string_literals;
using session::compress;

constexpr size_t mebibyte = size_t{1} << 20U;

/// `pattern` for each number below `count`.
std::string numbered(fmt::format_string<size_t&> pattern, size_t count)
{
    std::string text;
    for (size_t number = 0; number < count; ++number)
        text += fmt::format(pattern, number);
    return text;
}

/// The first example of `target`, with a number near 2^60 in the eight bytes at `offset`.
std::string claiming(std::string_view target, size_t offset)
{
    std::string bytes = std::ranges::find(examples(), target, &Example::target)->bytes;
    return bytes.replace(offset, 8, "\0\0\0\0\0\0\0\x0F"s);
}

std::string manyCompressedRecords()
{
    const test::PerfWriter writer({.pipe = true});
    const std::string rounds = compress(repeated(writer.number(68, 4) + writer.number(8U << 16U, 4), mebibyte / 8));
    const std::string record = writer.number(81, 4) + writer.number((8 + rounds.size()) << 16U, 4) + rounds;
    return writer.bytes() + repeated(record, 10'000);
}

/// Each sample has a label of its own, whose key is a mebibyte long.
std::string labelledSamples()
{
    const std::string strings =
        "\x0A\x02\x08\x00\x0A\x02\x08\x00\x32\x00\x32\x80\x80\x40"s + std::string(mebibyte, 'k');
    // The label's number is the eight bytes of a varint, seven of which are digits with their top bit set.
    std::string samples = numbered("\x12\x11\x10\x01\x10\x01\x1A\x0B\x08\x01\x18{:07}\x01", 10'000);
    for (char& byte : samples)
        byte = byte >= '0' ? static_cast<char>(byte | '\x80') : byte;
    return strings + samples;
}

/// A session in which a column has 2,000 more pieces of a million equal values.
std::string swollen(std::string_view list, std::string_view name)
{
    return sessionAfter(fmt::format("WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < 2000) "
                                    "REPLACE INTO packed_column SELECT '{}', '{}', i, ? FROM n",
                                    list, name),
                        compress("c\x80\x80\x80\x01\x00"s));
}

} // namespace

std::string repeated(std::string_view text, size_t count)
{
    std::string all(text);
    while (all.size() < text.size() * count)
        all += all;
    return all.substr(0, text.size() * count);
}

std::vector<Excess> excesses()
{
    return {
        {"a long line", [] { return compress("a;b 1\na;c 2\n") + repeated(compress(std::string(mebibyte, 'a')), 65); },
         "longer than"},
        {"a zstd bomb", [] { return repeated(compress(std::string(16 * mebibyte, '\0')), 1000); }, "unpacks to more"},
        {"deep JSON", [] { return R"({"benchmarks": {"real_time": )" + repeated("[", 100'000); }, "nests more than 64"},
        {"a deep profile", [] { return R"({"shared": {"frames": []}, "x": )" + repeated("[", 100'000); },
         "nests more than 64"},
        {"a long JSON string",
         [] {
             return compress(R"({"shared": {"frames": []}, "x": ")") +
                    repeated(compress(std::string(mebibyte, 'a')), 66);
         },
         "longer than"},
        {"bpftrace's maps", [] { return numbered("@m{}[\n f\n]: 1\n", 4097); }, "more than 4096 maps"},
        {"perf script's events", [] { return numbered("a 1 1.0: 1 e{}: 10 f (/a)\n", 4097); }, "more than 4096 events"},
        {"perf stat's events", [] { return numbered("1,,e{},1,100.00,,\n", 4097); }, "more than 4096 events"},
        {"perf stat's cells", [] { return numbered("1.{0:04},CPU{0},1,,cycles,1,100.00,,\n", 3200); }, "pairs of"},
        {"a table's columns", [] { return numbered("c{},", 4097) + "\n" + repeated("1,", 4097); }, "more than 4096"},
        {"Callgrind's events", [] { return "events:" + numbered(" e{}", 33) + "\nfn=f\n"; }, "more than 32 events"},
        {"Callgrind's costs", [] { return "events: e\nfn=f\n" + repeated("1 4000000000000000000\n", 2); }, "62 bits"},
        {"pprof's events", [] { return repeated("\x0A\x02\x08\x01", 1025); }, "more than 1024 events"},
        {"copies of a Callgrind name",
         [] { return "events: e\nfn=(1) " + std::string(mebibyte, 'f') + numbered("\nob={}\n1 1", 10'000); },
         "names add up"},
        {"copies of a pprof label", labelledSamples, "names add up"},
        {"the size of a pprof string",
         [] { return std::ranges::find(examples(), "pprof", &Example::target)->bytes + "\x32\xFF\xFF\xFF\xFF\x07"; },
         "cut-profile"},
        {"the depth of a gperftools stack", [] { return claiming("gperftools", 48); }, "cut-profile"},
        {"the size of perf's events", [] { return claiming("perf_data", 32); }, "events"},
        {"the size of perf's data", [] { return claiming("perf_data", 48); }, "cut-recording"},
        {"perf's compressed records", manyCompressedRecords, "cut-recording"},
        {"a session's stacks", [] { return swollen("stack", "parent"); }, "unpacks to more"},
        {"a session's second column", [] { return swollen("stack", "pc"); }, "incomplete"},
        {"a session's samples", [] { return sessionAfter("UPDATE event SET samples = 1 << 40"); }, "unpacks to more"},
        {"a session's computed column",
         [] {
             return sessionAfter("DROP TABLE metric; CREATE TABLE metric (position, name); "
                                 "INSERT INTO metric VALUES (0, 'm'); "
                                 "ALTER TABLE metric ADD expression AS (hex(zeroblob(400000000 + position)))");
         },
         "too big"},
    };
}

} // namespace pclens::fuzz
