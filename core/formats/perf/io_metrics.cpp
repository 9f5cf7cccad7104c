#include "core/formats/perf/io_metrics.h"

#include "core/formats/perf/problems.h"

#include <algorithm>
#include <array>

namespace pclens::perf {
namespace {

struct Call {
    std::string_view name;
    int64_t x64 = -1; ///< Its number.
    int64_t aarch64 = -1;
    bool returnsBytes = true;
};

constexpr std::array<Call, 18> knownCalls{{{"read", 0, 63},
                                           {"write", 1, 64},
                                           {"pread64", 17, 67},
                                           {"pwrite64", 18, 68},
                                           {"readv", 19, 65},
                                           {"writev", 20, 66},
                                           {"preadv", 295, 69},
                                           {"pwritev", 296, 70},
                                           {"preadv2", 327, 286},
                                           {"pwritev2", 328, 287},
                                           {"send"},
                                           {"recv"},
                                           {"sendto", 44, 206},
                                           {"recvfrom", 45, 207},
                                           {"sendmsg", 46, 211},
                                           {"recvmsg", 47, 212},
                                           {"sendmmsg", 307, 269, false},
                                           {"recvmmsg", 299, 243, false}}};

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
    for (size_t call = 0; call < knownCalls.size(); ++call) {
        const int64_t number = architecture == Architecture::X64 ? knownCalls[call].x64 : knownCalls[call].aarch64;
        if (!covered[call] && number >= 0)
            callsByNumber_[number] = call;
    }
}

bool IoMetrics::add(size_t attr, const Sample& sample, const SampleTail& tail)
{
    const Source& source = *sources_[attr];
    const std::optional<int64_t> result = source.result.read(tail.raw);
    const std::optional<int64_t> number = source.number ? source.number->read(tail.raw) : 0;
    if (!result || !number)
        return false;
    if (sample.weight != 1)
        calls_.sampled = bytes_.sampled = true;
    size_t call = source.call;
    if (source.number) {
        // A 32-bit process numbers its calls differently.
        const auto known = callsByNumber_.find(*number);
        if (known == callsByNumber_.end() || tail.abi == abi::narrow)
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
}

} // namespace pclens::perf
