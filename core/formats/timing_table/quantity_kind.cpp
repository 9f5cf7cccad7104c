#include "core/formats/timing_table/quantity_kind.h"

#include "core/support/parsing.h"
#include "core/support/text.h"
#include "core/support/time_units.h"

#include <algorithm>

namespace pclens {
namespace {

/// In lower case, with "per" for a slash: "bytes", "per" and "sec" for "bytesPerSec" or "Bytes/sec".
std::vector<std::string> wordsIn(std::string_view name)
{
    std::vector<std::string> words(1);
    for (size_t i = 0; i < name.size(); ++i) {
        const char letter = lowerCase(name[i]);
        const auto isSmall = [&](size_t at) { return at < name.size() && name[at] >= 'a' && name[at] <= 'z'; };
        const bool isLetter = (letter >= 'a' && letter <= 'z') || isDigit(letter);
        if (!isLetter || (letter != name[i] && i > 1 && isSmall(i - 1) && isSmall(i - 2)))
            words.emplace_back(letter == '/' ? "per" : "");
        if (letter == '/')
            words.emplace_back();
        else if (isLetter)
            words.back() += letter;
    }
    std::erase(words, "");
    return words;
}

} // namespace

QuantityKind quantityKindOf(std::string_view name, std::string_view unit)
{
    if (nanosecondsIn(unit) > 0)
        return QuantityKind::Amount;
    const std::vector<std::string> words = wordsIn(name);
    const auto has = [&](std::initializer_list<std::string_view> wanted) {
        return std::ranges::any_of(words, [&](const std::string& word) { return isOneOf(word, wanted); });
    };
    const auto per = std::ranges::find(words, "per");
    const std::string_view divisor = words.end() - per > 1 ? std::string_view(per[1]) : "";
    const bool isPerTime = isOneOf(
        divisor, {"s", "sec", "secs", "second", "ms", "us", "ns", "min", "minute", "h", "hour", "cycle", "clock"});
    const bool isOutput =
        has({"throughput", "bandwidth", "speedup", "speed", "ipc", "fps", "qps", "rps", "tps", "iops", "kbps", "mbps",
             "gbps", "mips", "mflops", "gflops", "tflops", "efficiency"}) ||
        (has({"rate", "ratio"}) && has({"hit", "frame", "byte", "bytes", "item", "items", "data", "transfer"})) ||
        (words.size() == 1 && has({"rate"}));
    const bool isTrouble = has({"error", "errors", "fault", "faults", "miss", "misses", "failures", "drops", "retries",
                                "switches", "migrations", "stalls", "allocs", "allocations"});
    if ((isPerTime || isOutput) && !isTrouble)
        return QuantityKind::Throughput;
    // In "size/kB" the divisor is a unit.
    const bool isRatio = !divisor.empty() && !isOneOf(divisor, {"b", "kb", "mb", "gb", "kib", "mib", "gib", "j"});
    const bool isLevel = has({"rate", "ratio", "percent", "pct", "peak", "rss", "maxrss", "cpi", "mpki", "ghz", "mhz",
                              "temperature", "watts", "utilization", "utilisation"}) ||
                         (has({"max"}) && has({"bytes", "mem", "memory"}));
    return unit == "percent" || isRatio || isLevel ? QuantityKind::Level : QuantityKind::Amount;
}

} // namespace pclens
