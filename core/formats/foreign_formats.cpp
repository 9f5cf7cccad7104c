#include "core/formats/foreign_formats.h"

#include "core/formats/json/json_stream.h"
#include "core/support/parsing.h"
#include "core/support/shell.h"
#include "core/support/text.h"

#include <protozero/pbf_reader.hpp>

#include <filesystem>

namespace pclens {
namespace {

using namespace std::string_view_literals;

struct Foreign {
    const char* title;   ///< A PCLENS_TEXT phrase.
    const char* command; ///< That converts FILE, or "".
};

constexpr Foreign jfr{PCLENS_TEXT("a Java Flight Recorder file"), "jfrconv -o collapsed FILE out.folded"};
constexpr Foreign chrome{PCLENS_TEXT("a Chrome trace"), ""};
constexpr Foreign perfetto{PCLENS_TEXT("a Perfetto trace"), "traceconv profile --perf FILE"};
constexpr Foreign etl{PCLENS_TEXT("a Windows event trace (ETL)"), "samply import --save-only -o out.json.gz FILE"};
constexpr Foreign instruments{
    PCLENS_TEXT("a trace of Apple's Instruments"),
    "xctrace export --input FILE --xpath '//table[@schema=\"time-profile\"]' | inferno-collapse-xctrace > out.folded"};
constexpr Foreign vtune{
    PCLENS_TEXT("a VTune result"),
    "vtune -report top-down -r FILE -call-stack-mode all -column='CPU Time:Self,Module' -format csv "
    "-csv-delimiter comma | inferno-collapse-vtune > out.folded"};
constexpr Foreign cProfile{PCLENS_TEXT("a profile of Python's cProfile"), "pyprof2calltree -i FILE -o out.callgrind"};
constexpr Foreign heaptrack{PCLENS_TEXT("a heaptrack recording"), "heaptrack_print FILE --print-flamegraph out.folded"};
constexpr Foreign v8Heap{PCLENS_TEXT("a heap profile or snapshot of V8"), ""};
constexpr Foreign v8Log{PCLENS_TEXT("a log of node --prof"), ""};
constexpr Foreign mojo{PCLENS_TEXT("Austin's binary format"), "mojo2austin FILE out.austin"};

[[noreturn]] void refuse(const std::string& path, const Foreign& format)
{
    std::string command = format.command;
    if (command.empty())
        throw Error(PCLENS_TEXT("%1: is %t2, which pclens does not read."), {path, format.title});
    command.replace(command.find("FILE"), 4, shellWord(path));
    throw Error(PCLENS_TEXT("%1: is %t2, which pclens does not read. Convert it with: %3"),
                {path, format.title, command});
}

/// An object with the events, or just their array.
bool isChromeTrace(std::string_view head)
{
    const size_t start = head.find_first_not_of(" \t\r\n");
    return hasJsonKeys(head, {"traceEvents"}) ||
           (start != npos && head[start] == '[' && hasJsonKeys(head.substr(start + 1), {"ph", "pid"}));
}

/// A row of packets, each of which is field 1. pprof starts so too, but what is in them has no field above 2.
bool isPerfettoTrace(std::string_view head)
{
    constexpr uint32_t sequenceId = 10;
    size_t numbered = 0;
    try {
        for (protozero::pbf_reader trace(head.data(), head.size()); numbered < 2 && trace.next();) {
            if (trace.tag() != 1 || trace.wire_type() != protozero::pbf_wire_type::length_delimited)
                return false;
            for (protozero::pbf_reader packet = trace.get_message(); packet.next(); packet.skip())
                numbered +=
                    packet.tag() == sequenceId && packet.wire_type() == protozero::pbf_wire_type::varint ? 1 : 0;
        }
    } catch (const protozero::exception&) {
        return false;
    }
    return numbered > 0;
}

/// The first event follows the header of a buffer, and has the marks of a system event of 32 or 64 bits.
bool isEventTrace(std::string_view head)
{
    constexpr size_t bufferHeader = 72;
    return head.size() > bufferHeader + 8 && head.front() == '\0' &&
           isOneOf(head.substr(bufferHeader, 4), {"\2\0\1\xC0"sv, "\2\0\2\xC0"sv});
}

/// A marshalled dictionary whose first key is a tuple of three. The top bit of a type marks what is referred to.
bool isPythonStats(std::string_view head)
{
    return head.size() > 3 && (head[0] == '{' || head[0] == '\xFB') &&
           (isOneOf(head.substr(1, 2), {")\3", "\xA9\3"}) || head.substr(1).starts_with("(\3\0\0\0"sv));
}

/// Like "v 10400 3" and then the command or the program.
bool isHeaptrackData(std::string_view head)
{
    const size_t end = head.starts_with("v ") ? head.find('\n') : npos;
    return end != npos && head.find_first_not_of("0123456789abcdef ", 2) == end &&
           isOneOf(head.substr(end + 1, 2), {"X ", "x ", "I "});
}

bool isVtuneFile(std::string_view name)
{
    return name.ends_with(".vtune") || name.ends_with(".amplxe");
}

} // namespace

void refuseForeignFile(const std::string& path, std::string_view head)
{
    if (head.starts_with("FLR\0"sv))
        refuse(path, jfr);
    if (head.starts_with("MOJ") && head.size() > 3 && head[3] < '\t')
        refuse(path, mojo);
    if (head.starts_with("v8-version,"))
        refuse(path, v8Log);
    if (isChromeTrace(head))
        refuse(path, chrome);
    if (hasJsonKeys(head, {"head", "selfSize"}) || hasJsonKeys(head, {"snapshot", "node_fields"}))
        refuse(path, v8Heap);
    if (isPerfettoTrace(head))
        refuse(path, perfetto);
    if (isEventTrace(head))
        refuse(path, etl);
    if (isPythonStats(head))
        refuse(path, cProfile);
    if (isHeaptrackData(head))
        refuse(path, heaptrack);
    if (isVtuneFile(path) && head.starts_with('<'))
        refuse(path, vtune);
}

void refuseForeignFolder(const std::string& path)
{
    std::error_code error;
    for (std::filesystem::directory_iterator entry(path, error), end; !error && entry != end; entry.increment(error)) {
        const std::string name = entry->path().filename();
        if (isVtuneFile(name))
            refuse(path, vtune);
        if (name == "form.template" || name == "corespace")
            refuse(path, instruments);
    }
}

} // namespace pclens
