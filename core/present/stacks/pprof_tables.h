#pragma once

#include "core/query/stack_view.h"
#include "core/support/hash.h"

#include <map>
#include <unordered_map>

namespace pclens::pprof {

/// Numbers the locations, functions, mappings and strings that a profile's samples refer to.
class Tables {
public:
    explicit Tables(const Dataset& dataset);

    uint64_t string(const std::string& text);
    /// Replaces `ids` by those of the locations of `sites`, from the leaf outwards.
    void locations(std::span<const Site> sites, std::vector<uint64_t>& ids);

    /// The tables as fields of the message Profile.
    [[nodiscard]] std::string encode() &&;

private:
    /// The addresses of one module that lie at one distance from their offsets in its file.
    struct Mapping {
        ModuleId module{};
        std::optional<uint64_t> bias{}; ///< None if the offsets are not known.
        uint64_t lowest = noAddress;
        uint64_t highest = 0;
        bool allNamed = true;
        bool hasLines = false;
    };

    uint64_t location(std::span<const Site> sites);
    uint64_t function(const Frame& frame);
    uint64_t mapping(const Site& site, uint64_t address);
    void encodeMapping(size_t index);

    const Profile& profile_;
    const CodeMap& code_;
    std::string encoded_;
    std::string encodedStrings_;
    std::unordered_map<std::string, uint64_t> strings_;
    /// A tree of sites, each under the one that is inlined into it. A node's number is also its location's id.
    FlatMap<std::tuple<uint64_t, LocationId, FrameId>, uint64_t> nodes_;
    std::vector<bool> isEncoded_;
    FlatMap<std::tuple<FunctionId, FileId>, uint64_t> functions_;
    std::map<std::pair<ModuleId, std::optional<uint64_t>>, size_t> mappingIndices_;
    std::vector<Mapping> mappings_;
};

} // namespace pclens::pprof
