#include "core/formats/perf/features.h"

#include "core/support/parsing.h"
#include "core/support/shell.h"
#include "core/support/text.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace pclens::perf {
namespace {

using namespace std::string_view_literals;

/// Calls `read` as often as the next 32 bits say, or until the input runs out.
template <class Reader>
void repeat(Cursor& in, Reader read)
{
    for (uint32_t count = in.u32(); count > 0 && in.ok(); --count)
        read();
}

/// The rest of the line that starts with `key`.
std::string_view valueOf(std::string_view text, std::string_view key)
{
    for (const std::string_view line : split(text, '\n')) {
        if (line.starts_with(key))
            return trimmed(line.substr(key.size()));
    }
    return {};
}

void addTracepoint(std::string_view system, std::string_view format, Features& features)
{
    const std::string_view digits = valueOf(format, "ID:");
    uint64_t id = 0;
    if (std::from_chars(digits.data(), digits.data() + digits.size(), id).ec != std::errc())
        return;
    features.tracepoints[id] = std::string(system) + ":" + std::string(valueOf(format, "name:"));
    features.tracepointFormats[id] = format;
}

/// Tracing data holds a copy of each recorded tracepoint's format file, and has a byte order of its own.
bool readTracingData(Cursor in, Features& features)
{
    if (in.bytes(10) != "\027\010\104tracing"sv)
        return false;
    in.terminated(); // version
    const std::endian order = in.u8() != 0 ? std::endian::big : std::endian::little;
    in = Cursor(in.rest(), order);
    in.skip(1 + 4); // the sizes of a long and of a page
    for (int header = 0; header < 2; ++header) {
        in.terminated();
        in.skip(in.u64());
    }
    repeat(in, [&] { addTracepoint("ftrace", in.bytes(in.u64()), features); });
    repeat(in, [&] {
        const std::string_view system = in.terminated();
        repeat(in, [&] { addTracepoint(system, in.bytes(in.u64()), features); });
    });
    return in.ok();
}

bool readBuildIds(Cursor in, Features& features)
{
    while (!in.empty()) {
        in.skip(4);
        const uint16_t flags = in.u16();
        if (!readBuildId(flags, in.take(in.u16() - recordHeaderSize), features))
            return false;
    }
    return true;
}

void readDescriptions(Cursor& in, Features& features)
{
    features.descriptions.clear();
    uint32_t count = in.u32();
    const uint32_t attrSize = in.u32();
    for (; count > 0 && in.ok(); --count) {
        in.skip(attrSize);
        const uint32_t idCount = in.u32();
        EventName description{std::string(in.counted())};
        if (Cursor ids = in.take(idCount, sizeof(uint64_t)); !ids.empty())
            description.id = ids.u64();
        if (in.ok())
            features.descriptions.push_back(std::move(description));
    }
}

std::string readCommandLine(Cursor& in)
{
    // OpenHarmony's recorder writes one string, not a list.
    if (Cursor single = in; single.u32() == in.size() - sizeof(uint32_t))
        return std::string(in.counted());
    std::string line;
    repeat(in, [&] {
        // Quoted where it would otherwise not come apart into the same words.
        const std::string_view word = in.counted();
        const bool isPlain = word.find_first_of(" '\"\\|<>;&") == std::string_view::npos;
        line.append(line.empty() ? "" : " ").append(isPlain ? std::string(word) : shellWord(word));
    });
    return line;
}

constexpr uint64_t simpleperfInfo = 129;

/// Pairs of a key and a value. One lists the events, each like "sched:sched_switch,2,91".
bool readSimpleperfInfo(Cursor in, Features& features)
{
    while (!in.empty()) {
        const std::string_view key = in.terminated();
        const std::string_view value = in.terminated();
        if (key == "simpleperf_version")
            features.info.recorderVersion = "simpleperf " + std::string(value);
        for (const std::string_view event : split(key == "event_type_info" ? value : "", '\n')) {
            const std::vector<std::string_view> parts = split(event, ',');
            if (parts.size() == 3 && numberIn<uint32_t>(parts[1]) == pmu::tracepoint)
                features.tracepoints.try_emplace(numberIn<uint64_t>(parts[2]).value_or(0), parts[0]);
        }
    }
    return in.ok();
}

/// Containers can each have a file of their own at one path.
void addUserBuildId(const std::string& path, const std::string& id, Features& features)
{
    std::string& known = features.userBuildIds[path];
    if (!known.empty() && !id.empty() && known != id && path.starts_with('/'))
        features.disputedPaths.insert(path);
    if (!id.empty())
        known = features.disputedPaths.contains(path) ? "" : id;
}

} // namespace

bool isWanted(uint64_t feature)
{
    if (feature == simpleperfInfo)
        return true;
    using enum Feature;
    constexpr std::array wanted{TracingData,    BuildIds,  Hostname,    KernelRelease,     Version,     Architecture,
                                CpuDescription, CpuId,     CommandLine, EventDescriptions, PmuMappings, Groups,
                                Stat,           Directory, CpuCounts,   SampleTimes};
    return std::ranges::any_of(wanted, [&](Feature known) { return static_cast<uint64_t>(known) == feature; });
}

bool readFeature(Feature feature, Cursor in, Features& features)
{
    features.stat = features.stat || feature == Feature::Stat;
    features.directory = features.directory || feature == Feature::Directory;
    if (in.empty())
        return true; // perf leaves a feature empty when it cannot find out what belongs there.

    if (static_cast<uint64_t>(feature) == simpleperfInfo)
        return readSimpleperfInfo(in, features);
    RunInfo& info = features.info;
    switch (feature) {
    case Feature::TracingData: return readTracingData(in, features);
    case Feature::BuildIds: return readBuildIds(in, features);
    case Feature::Hostname: info.hostname = in.counted(); break;
    case Feature::KernelRelease: info.kernelRelease = in.counted(); break;
    case Feature::Version: info.recorderVersion = in.counted(); break;
    case Feature::Architecture: info.architecture = in.counted(); break;
    case Feature::CpuCounts:
        in.skip(4);
        features.onlineCpus = in.u32();
        break;
    case Feature::CpuDescription: info.cpuDescription = in.counted(); break;
    case Feature::CpuId: info.cpuId = in.counted(); break;
    case Feature::CommandLine: info.command = readCommandLine(in); break;
    case Feature::EventDescriptions: readDescriptions(in, features); break;
    case Feature::PmuMappings:
        repeat(in, [&] {
            const uint32_t type = in.u32();
            features.pmus[type] = in.counted();
        });
        break;
    case Feature::Groups:
        repeat(in, [&] {
            in.counted();
            features.groups.push_back({in.u32(), in.u32()});
        });
        break;
    case Feature::SampleTimes:
        in.skip(8);
        features.lastSampleTime = in.u64();
        break;
    case Feature::Stat:
    case Feature::Directory: break;
    }
    return in.ok();
}

bool readBuildId(uint16_t flags, Cursor body, Features& features)
{
    body.skip(4); // the machine's pid
    std::string_view id = body.bytes(20);
    const uint8_t size = body.u8();
    body.skip(3);
    if ((flags & misc::buildIdSize) != 0)
        id = id.substr(0, size);
    const std::string path(body.padded(body.size()));
    if (!body.ok())
        return false;

    const CpuMode mode = cpuModeOf(flags);
    if (mode == CpuMode::Kernel)
        features.kernelBuildIds[path] = buildIdText(id);
    else if (mode != CpuMode::GuestKernel && mode != CpuMode::GuestUser)
        addUserBuildId(path, buildIdText(id), features);
    return true;
}

bool readEventType(Cursor in, Features& features)
{
    const uint64_t config = in.u64();
    if (in.ok())
        features.namesByConfig[config] = in.padded(in.size());
    return in.ok();
}

bool readEventUpdate(Cursor body, Features& features)
{
    constexpr uint64_t nameUpdate = 2;
    const uint64_t kind = body.u64();
    const uint64_t id = body.u64();
    if (kind == nameUpdate && body.ok())
        features.namesById[id] = body.padded(body.size());
    return body.ok();
}

Architecture architectureNamed(std::string_view name)
{
    if (name == "x86_64")
        return Architecture::X64;
    return name == "aarch64" || name == "arm64" ? Architecture::AArch64 : Architecture::Other;
}

std::string buildIdText(std::string_view bytes)
{
    return bytes.find_first_not_of('\0') == std::string_view::npos ? "" : hexadecimal(bytes);
}

} // namespace pclens::perf
