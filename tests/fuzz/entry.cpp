// What libFuzzer calls. PCLENS_FUZZ_TARGET chooses the target; without it the program lists them.

#include "core/session/session.h"
#include "tests/fuzz/binary_targets.h"
#include "tests/fuzz/session_mutator.h"
#include "tests/fuzz/targets.h"

#include <fmt/core.h>

#include <cstdlib>
#include <random>

using namespace pclens;

namespace {

const fuzz::Target* target = nullptr;

} // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's names
extern "C" {

size_t LLVMFuzzerMutate(uint8_t* data, size_t size, size_t maxSize);

int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/)
{
    const char* name = std::getenv("PCLENS_FUZZ_TARGET");
    target = name ? fuzz::targetNamed(name) : nullptr;
    if (target)
        return 0;
    for (const fuzz::Target& known : fuzz::targets())
        fmt::print("{}\n", known.name);
    std::exit(name ? 2 : 0);
}

int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size)
{
    constexpr int keepOutOfCorpus = -1;
    const fuzz::Verdict verdict = target->run({reinterpret_cast<const char*>(data), size});
    return verdict == fuzz::Verdict::Foreign || verdict == fuzz::Verdict::Large ? keepOutOfCorpus : 0;
}

size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t maxSize, unsigned seed)
{
    const bool onlyDebug = target->name == "dwarf";
    if (const auto parts = fuzz::partsOfImage({data, size}, onlyDebug);
        !parts.empty() && (onlyDebug || seed % 64 > 0)) {
        // Within a short stretch, so that bytes that are put in or taken out move little else.
        const std::span<uint8_t> part = parts[seed / 64 % parts.size()];
        const std::span<uint8_t> rest = part.subspan(std::minstd_rand(seed)() % part.size());
        const size_t length = seed % 4 == 0 ? rest.size() : std::min<size_t>(rest.size(), 16);
        LLVMFuzzerMutate(rest.data(), length, length);
        return size;
    }
    const std::string_view input(reinterpret_cast<const char*>(data), size);
    if (!isSession(input) || seed % 16 == 0)
        return LLVMFuzzerMutate(data, size, maxSize);
    const std::string image = fuzz::mutateSession(std::string(input), seed, [](std::string bytes) {
        const size_t used = std::max<size_t>(bytes.size(), 1);
        bytes.resize(used + 32);
        bytes.resize(LLVMFuzzerMutate(reinterpret_cast<uint8_t*>(bytes.data()), used, bytes.size()));
        return bytes;
    });
    if (image.empty() || image.size() > maxSize)
        return LLVMFuzzerMutate(data, size, maxSize);
    image.copy(reinterpret_cast<char*>(data), image.size());
    return image.size();
}
}
// NOLINTEND(readability-identifier-naming)
