#include "core/formats/perf/io_metrics.h"

#include "core/formats/perf/problems.h"

#include <algorithm>
#include <array>

namespace pclens::perf {
namespace {

struct Call {
    std::string_view name;
    std::array<int64_t, 4> numbers{-1, -1, -1, -1}; ///< On x86-64, i386, AArch64 and 32-bit Arm.
    bool returnsBytes = true;
};

constexpr std::array<Call, 19> knownCalls{{{"read", {0, 3, 63, 3}},
                                           {"write", {1, 4, 64, 4}},
                                           {"pread64", {17, 180, 67, 180}},
                                           {"pwrite64", {18, 181, 68, 181}},
                                           {"readv", {19, 145, 65, 145}},
                                           {"writev", {20, 146, 66, 146}},
                                           {"preadv", {295, 333, 69, 361}},
                                           {"pwritev", {296, 334, 70, 362}},
                                           {"preadv2", {327, 378, 286, 392}},
                                           {"pwritev2", {328, 379, 287, 393}},
                                           {"send", {-1, -1, -1, 289}},
                                           {"recv", {-1, -1, -1, 291}},
                                           {"sendto", {44, 369, 206, 290}},
                                           {"recvfrom", {45, 371, 207, 292}},
                                           {"sendmsg", {46, 370, 211, 296}},
                                           {"recvmsg", {47, 372, 212, 297}},
                                           {"sendmmsg", {307, 345, 269, 374}, false},
                                           {"recvmmsg", {299, 337, 243, 365}, false},
                                           {"recvmmsg_time64", {-1, 417, -1, 417}, false}}};

/// On i386 it stands for all calls on sockets.
constexpr int64_t socketCall = 102;

} // namespace

IoMetrics::IoMetrics(const Survey& survey) : sources_(survey.attrs.size())
{
    constexpr std::string_view prefix = "syscalls:sys_exit_";
    const Features& features = survey.features;
    const Architecture architecture = architectureNamed(features.info.architecture);
    const bool knowsNumbers = architecture == Architecture::X64 || architecture == Architecture::AArch64;

    // A call that was recorded twice counts once.
    std::array<bool, knownCalls.size()> covered{};
    bool coversAll = false;
    for (size_t index = 0; index < sources_.size(); ++index) {
        const Attr& attr = survey.attrs[index];
        const std::string_view name = tracepointName(attr, features);
        const auto call = static_cast<size_t>(
            std::ranges::find(knownCalls, name.starts_with(prefix) ? name.substr(prefix.size()) : "", &Call::name) -
            knownCalls.begin());
        if (call < covered.size() && !covered[call]) {
            const auto result = findField(attr, features, "ret");
            covered[call] = result.has_value();
            if (result)
                sources_[index] = Source{*result, {}, call};
        } else if (name == "raw_syscalls:sys_exit" && knowsNumbers && !coversAll) {
            const auto result = findField(attr, features, "ret");
            const auto number = findField(attr, features, "id");
            coversAll = result && number;
            if (coversAll)
                sources_[index] = Source{*result, number};
        }
    }
    hasSocketCall_ = architecture == Architecture::X64;
    const size_t wide = architecture == Architecture::X64 ? 0 : 2;
    for (size_t call = 0; call < knownCalls.size(); ++call) {
        if (const int64_t number = knownCalls[call].numbers[wide]; number >= 0 && !covered[call])
            callsByNumber_[{number, false}] = call;
        // The tracepoints of single calls pass over 32-bit programs.
        if (const int64_t number = knownCalls[call].numbers[wide + 1]; number >= 0)
            callsByNumber_[{number, true}] = call;
    }
}

bool IoMetrics::add(size_t attr, const Sample& sample, Cursor raw, bool narrow)
{
    const Source& source = *sources_[attr];
    const std::optional<int64_t> result = source.result.read(raw);
    const std::optional<int64_t> number = source.number ? source.number->read(raw) : 0;
    if (!result || !number)
        return false;
    if (sample.weight != 1)
        calls_.sampled = bytes_.sampled = true;
    size_t call = source.call;
    if (source.number) {
        socketCalls_ += narrow && hasSocketCall_ && *number == socketCall ? 1 : 0;
        const auto known = callsByNumber_.find({*number, narrow});
        if (known == callsByNumber_.end())
            return true;
        call = known->second;
    }

    calls_.samples.add(sample);
    if (*result > 0 && !knownCalls[call].returnsBytes) {
        ++unmeasured_;
    } else if (*result > 0) {
        Sample moved = sample;
        moved.weight *= static_cast<double>(*result);
        bytes_.samples.add(moved);
    }
    return true;
}

void IoMetrics::finish(Profile& profile) &&
{
    if (std::ranges::none_of(sources_, &std::optional<Source>::has_value))
        return;
    profile.events.add(std::move(calls_));
    profile.events.add(std::move(bytes_));
    if (unmeasured_ > 0)
        profile.diagnostics.add(problem::unmeasuredIo, {}, unmeasured_);
    if (socketCalls_ > 0)
        profile.diagnostics.add(problem::socketCalls, {}, socketCalls_);
}

} // namespace pclens::perf
