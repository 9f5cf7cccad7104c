#include "core/present/stacks/pprof_tables.h"

#include "core/formats/pprof/schema.h"
#include "core/support/text.h"

#include <protozero/pbf_writer.hpp>

#include <algorithm>
#include <numeric>

namespace pclens::pprof {
namespace {

using protozero::pbf_writer;

constexpr uint64_t pageSize = 4096;

bool isProgram(const Module& module)
{
    return module.kind == ModuleKind::File && module.name.find(".so") == std::string::npos;
}

} // namespace

Tables::Tables(const Dataset& dataset) : profile_(*dataset.profile), code_(*dataset.code)
{
    string("");
}

uint64_t Tables::string(const std::string& text)
{
    const auto [entry, isNew] = strings_.try_emplace(text, strings_.size());
    if (isNew) {
        // Strict decoders refuse a whole file for a string that is not UTF-8.
        const bool ascii = std::ranges::all_of(text, [](char byte) { return static_cast<unsigned char>(byte) < 0x80; });
        pbf_writer(encodedStrings_).add_string(field::profile::string, ascii ? text : printable(text));
    }
    return entry->second;
}

void Tables::locations(std::span<const Site> sites, std::vector<uint64_t>& ids)
{
    ids.clear();
    while (!sites.empty()) {
        // A call site has a smaller id than what is inlined there, so a recursive call starts another location.
        size_t count = 1;
        while (count < sites.size() && sites[count].location == sites[0].location &&
               sites[count].frame < sites[count - 1].frame)
            ++count;
        ids.push_back(location(sites.first(count)));
        sites = sites.subspan(count);
    }
}

uint64_t Tables::location(std::span<const Site> sites)
{
    uint64_t id = 0;
    for (const Site& site : sites)
        id = nodes_.try_emplace({id, site.location, site.frame}, nodes_.size() + 1).first->second;
    isEncoded_.resize(nodes_.size() + 1);
    if (isEncoded_[id])
        return id;
    isEncoded_[id] = true;

    const Location& location = code_.locations[sites.front().location];
    uint64_t address = location.address;
    // pprof takes a caller's address to lie in its call.
    if (address != noAddress && address > 0 && profile_.pcs[location.pc].returnAddress &&
        profile_.info.format != formatName)
        --address;

    std::string message;
    pbf_writer out(message);
    out.add_uint64(field::location::id, id);
    out.add_uint64(field::location::mapping, mapping(sites.front(), address));
    out.add_uint64(field::location::address, address == noAddress ? 0 : address);
    for (const Site& site : sites) {
        const Frame& frame = code_.frames[site.frame];
        // Without a line, others know that the name is still to be found.
        if (sites.size() == 1 && !frame.file && code_.functions[frame.function].name == unknownName)
            continue;
        pbf_writer line(out, field::location::line);
        line.add_uint64(field::line::function, function(frame));
        line.add_uint64(field::line::number, frame.line);
    }
    pbf_writer(encoded_).add_message(field::profile::location, message);
    return id;
}

uint64_t Tables::function(const Frame& frame)
{
    const auto [entry, isNew] = functions_.try_emplace({frame.function, frame.file}, functions_.size() + 1);
    if (isNew) {
        pbf_writer profile(encoded_);
        pbf_writer out(profile, field::profile::function);
        out.add_uint64(field::function::id, entry->second);
        // With a system name equal to the name, pprof would strip a C++ name of its arguments.
        const Function& function = code_.functions[frame.function];
        const std::string& file = frame.file ? code_.files[frame.file] : function.file;
        out.add_uint64(field::function::name, string(function.name));
        if (file != function.file && function.name != unknownName)
            out.add_uint64(field::function::systemName, string(function.name + std::string(definedIn) + function.file));
        out.add_uint64(field::function::file, string(file));
        out.add_uint64(field::function::startLine, function.line);
    }
    return entry->second;
}

uint64_t Tables::mapping(const Site& site, uint64_t address)
{
    const PcId pcId = code_.locations[site.location].pc;
    const Pc& pc = profile_.pcs[pcId];
    const Module& module = profile_.modules[pc.module];
    if (module.name == unknownName)
        return 0;
    const uint64_t shown = code_.locations[locationOf(pcId)].address;
    std::optional<uint64_t> bias;
    if (module.kind == ModuleKind::File && module.addressing == Addressing::FileOffset && pc.address != noAddress &&
        shown != noAddress && shown >= pc.address && address >= shown - pc.address && address < noAddress - pageSize)
        bias = shown - pc.address;

    const auto [entry, isNew] = mappingIndices_.try_emplace({pc.module, bias}, mappings_.size());
    Mapping& mapping = isNew ? mappings_.emplace_back(Mapping{pc.module, bias}) : mappings_[entry->second];
    const Frame& frame = code_.frames[site.frame];
    mapping.lowest = std::min(mapping.lowest, address);
    mapping.highest = std::max(mapping.highest, address);
    mapping.allNamed = mapping.allNamed && code_.functions[frame.function].name != unknownName;
    mapping.hasLines = mapping.hasLines || frame.file;
    return entry->second + 1;
}

void Tables::encodeMapping(size_t index)
{
    const Mapping& mapping = mappings_[index];
    const Module& module = profile_.modules[mapping.module];
    pbf_writer profile(encoded_);
    pbf_writer out(profile, field::profile::mapping);
    out.add_uint64(field::mapping::id, index + 1);
    if (mapping.bias) {
        const uint64_t offset = (mapping.lowest - *mapping.bias) / pageSize * pageSize;
        out.add_uint64(field::mapping::start, offset + *mapping.bias);
        out.add_uint64(field::mapping::limit, (mapping.highest / pageSize + 1) * pageSize);
        out.add_uint64(field::mapping::offset, offset);
    }
    out.add_uint64(field::mapping::file, string(baseName(module.path) == module.name ? module.path : module.name));
    out.add_uint64(field::mapping::buildId, string(module.buildId));
    // Without offsets, nobody should try to look the addresses up.
    out.add_bool(field::mapping::hasFunctions, mapping.allNamed || !mapping.bias);
    for (const uint32_t has : {field::mapping::hasFiles, field::mapping::hasLines, field::mapping::hasInlines})
        out.add_bool(has, mapping.hasLines);
}

std::string Tables::encode() &&
{
    // The first mapping counts as the main program's.
    std::vector<size_t> order(mappings_.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_partition(order, [&](size_t i) { return isProgram(profile_.modules[mappings_[i].module]); });
    for (const size_t index : order)
        encodeMapping(index);
    return std::move(encoded_) + encodedStrings_;
}

} // namespace pclens::pprof
