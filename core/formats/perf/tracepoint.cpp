#include "core/formats/perf/tracepoint.h"

#include <event-parse.h>

#include <memory>
#include <mutex>

namespace pclens::perf {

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

    // The print format is C that the library may not understand, and says nothing about the fields.
    const std::string text = format->second.substr(0, format->second.find("print fmt:")) + "print fmt: \"\"\n";
    static std::mutex parser; // The library keeps its place in the text in global variables.
    const std::scoped_lock lock(parser);
    tep_set_loglevel(TEP_LOG_NONE);
    const std::unique_ptr<tep_handle, void (*)(tep_handle*)> handle(tep_alloc(), tep_free);
    tep_event* event = nullptr;
    if (!handle || tep_parse_format(handle.get(), &event, text.c_str(), text.size(), "recorded") != 0 || !event)
        return std::nullopt;
    const tep_format_field* found = tep_find_field(event, name);
    if (found == nullptr || found->offset < 0 || (found->size != 4 && found->size != 8))
        return std::nullopt;
    return TraceField{static_cast<uint32_t>(found->offset), static_cast<uint32_t>(found->size)};
}

} // namespace pclens::perf
