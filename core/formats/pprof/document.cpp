#include "core/formats/pprof/document.h"

#include "core/formats/pprof/schema.h"
#include "core/formats/readers.h"

#include <protozero/pbf_reader.hpp>

#include <algorithm>

namespace pclens::pprof {
namespace {

using protozero::pbf_reader;
using protozero::pbf_wire_type;

bool isNumber(const pbf_reader& in)
{
    return in.wire_type() == pbf_wire_type::varint;
}

bool isBytes(const pbf_reader& in)
{
    return in.wire_type() == pbf_wire_type::length_delimited;
}

std::string_view takeBytes(pbf_reader& in)
{
    const protozero::data_view view = in.get_view();
    return {view.data(), view.size()};
}

/// Calls `take` at each field of a message. It returns false for one that it leaves unread.
template <class Taker>
bool forEachField(std::string_view bytes, Taker take)
{
    try {
        for (pbf_reader in(bytes.data(), bytes.size()); in.next();) {
            if (!take(in))
                in.skip();
        }
        return true;
    } catch (const protozero::exception&) {
        return false;
    }
}

bool takeNumber(pbf_reader& in, Numbers& numbers)
{
    if (!isNumber(in) || in.tag() >= numbers.size())
        return false;
    const uint32_t tag = in.tag();
    numbers[tag] = in.get_uint64();
    return true;
}

std::optional<Numbers> numbersIn(std::string_view bytes)
{
    Numbers numbers{};
    const bool good = forEachField(bytes, [&](pbf_reader& in) { return takeNumber(in, numbers); });
    return good ? std::optional(numbers) : std::nullopt;
}

/// Writers are free to pack a repeated field or not.
bool takeRepeated(pbf_reader& in, std::vector<uint64_t>& values)
{
    if (isNumber(in)) {
        values.push_back(in.get_uint64());
        return true;
    }
    if (!isBytes(in))
        return false;
    for (const uint64_t value : in.get_packed_uint64())
        values.push_back(value);
    return true;
}

bool takeMessage(pbf_reader& in, std::vector<Numbers>& messages)
{
    if (!isBytes(in))
        return false;
    const std::optional<Numbers> numbers = numbersIn(takeBytes(in));
    if (!numbers)
        throw protozero::exception();
    messages.push_back(*numbers);
    return true;
}

bool isMessageField(uint32_t tag)
{
    return tag <= field::profile::function || tag == field::profile::periodType;
}

void addPart(uint32_t tag, std::string_view bytes, Document& document)
{
    namespace part = field::profile;
    if (tag == part::sample || tag == part::string) {
        (tag == part::sample ? document.samples : document.strings).push_back(bytes);
        return;
    }
    if (!isMessageField(tag))
        return;
    const std::optional<Numbers> numbers = numbersIn(bytes);
    if (!numbers)
        ++document.damagedParts;
    else if (tag == part::sampleType)
        document.sampleTypes.push_back(*numbers);
    else if (tag == part::mapping)
        document.mappings[(*numbers)[field::mapping::id]] = *numbers;
    else if (tag == part::location)
        document.locations[(*numbers)[field::location::id]] = bytes;
    else if (tag == part::function)
        document.functions[(*numbers)[field::function::id]] = *numbers;
    else
        document.periodType = *numbers;
}

void addNumber(uint32_t tag, uint64_t number, Document& document)
{
    switch (tag) {
    case field::profile::period: document.period = number; break;
    case field::profile::dropFrames: document.dropFrames = number; break;
    case field::profile::keepFrames: document.keepFrames = number; break;
    case field::profile::defaultSampleType: document.defaultSampleType = number; break;
    default: break;
    }
}

} // namespace

Document decodeDocument(std::string_view bytes)
{
    Document document;
    size_t decoded = 0;
    const bool whole = forEachField(bytes, [&](pbf_reader& in) {
        const uint32_t tag = in.tag();
        if (isBytes(in))
            addPart(tag, takeBytes(in), document);
        else if (isNumber(in))
            addNumber(tag, in.get_uint64(), document);
        else
            in.skip();
        decoded = bytes.size() - in.length();
        return true;
    });
    if (!whole)
        document.cutAt = decoded;
    return document;
}

bool decode(std::string_view bytes, RawSample& sample)
{
    sample.locations.clear();
    sample.values.clear();
    sample.labels.clear();
    return forEachField(bytes, [&](pbf_reader& in) {
        switch (in.tag()) {
        case field::sample::location: return takeRepeated(in, sample.locations);
        case field::sample::value: return takeRepeated(in, sample.values);
        case field::sample::label: return takeMessage(in, sample.labels);
        default: return false;
        }
    });
}

bool decode(std::string_view bytes, RawLocation& location)
{
    location.numbers = {};
    location.lines.clear();
    return forEachField(bytes, [&](pbf_reader& in) {
        return in.tag() == field::location::line ? takeMessage(in, location.lines) : takeNumber(in, location.numbers);
    });
}

// The format has no signature, so its first fields have to be those of a profile.
bool recognises(std::string_view head)
{
    constexpr uint32_t lastField = 16;
    size_t fields = 0;
    size_t messages = 0;
    size_t strings = 0;
    bool fits = true;
    const auto isControl = [](char letter) { return static_cast<unsigned char>(letter) < '\t'; };
    forEachField(head, [&](pbf_reader& in) {
        const uint32_t tag = in.tag();
        if (++fields > 8 || !fits)
            return false;
        if (isBytes(in)) {
            const std::string_view bytes = takeBytes(in);
            const bool isMessage = isMessageField(tag);
            fits = tag <= lastField && (!isMessage || numbersIn(bytes));
            messages += fits && isMessage && std::ranges::any_of(bytes, isControl) ? 1 : 0;
            // The table of strings starts with an empty one.
            if (tag == field::profile::string && strings++ == 0)
                fits = bytes.empty();
            return true;
        }
        fits = isNumber(in) && tag <= lastField && !isMessageField(tag) && tag != field::profile::string;
        return false;
    });
    return (fits && (messages > 0 || strings > 3)) || messages > 1;
}

} // namespace pclens::pprof
