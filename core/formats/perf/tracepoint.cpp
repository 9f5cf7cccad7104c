#include "core/formats/perf/tracepoint.h"

#include "core/support/parsing.h"
#include "core/support/text.h"

namespace pclens::perf {
namespace {

std::optional<uint32_t> numberAfter(std::string_view key, std::string_view part)
{
    part = trimmed(part);
    return part.starts_with(key) ? numberIn<uint32_t>(part.substr(key.size())) : std::nullopt;
}

} // namespace

std::string_view tracepointName(const Attr& attr, const Features& features)
{
    const auto found = features.tracepoints.find(attr.config);
    return attr.type != pmu::tracepoint || found == features.tracepoints.end() ? std::string_view() : found->second;
}

std::optional<TraceField> findField(const Attr& attr, const Features& features, const char* name)
{
    const auto format = features.tracepointFormats.find(attr.config);
    if (attr.type != pmu::tracepoint || !attr.has(field::raw) || format == features.tracepointFormats.end())
        return std::nullopt;

    // Each field has a line like "field:long ret; offset:16; size:8; signed:1;". libtraceevent reads these too, but is
    // written for the kernel's own text, and leaks on a damaged copy.
    for (const std::string_view line : split(format->second, '\n')) {
        const std::vector<std::string_view> parts = split(trimmed(line), ';');
        if (parts.size() < 3 || !parts[0].starts_with("field:") || parts[0].substr(parts[0].rfind(' ') + 1) != name)
            continue;
        const std::optional<uint32_t> offset = numberAfter("offset:", parts[1]);
        const uint32_t size = numberAfter("size:", parts[2]).value_or(0);
        return offset && (size == 4 || size == 8) ? std::optional(TraceField{*offset, size}) : std::nullopt;
    }
    return std::nullopt;
}

} // namespace pclens::perf
