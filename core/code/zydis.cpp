#include "core/code/zydis.h"

namespace pclens::isa {
namespace {

ZydisDecoder makeDecoder(ZydisMachineMode mode, ZydisStackWidth width)
{
    ZydisDecoder decoder;
    ZydisDecoderInit(&decoder, mode, width);
    return decoder;
}

/// Knights Corner gave some bytes a meaning that they have on no other processor.
bool isKnightsCorner(ZydisISAExt extension)
{
    return extension == ZYDIS_ISA_EXT_KNC || extension == ZYDIS_ISA_EXT_KNCE || extension == ZYDIS_ISA_EXT_KNCV;
}

} // namespace

bool ZydisResult::read(Architecture architecture, std::span<const uint8_t> bytes)
{
    static const ZydisDecoder wide = makeDecoder(ZYDIS_MACHINE_MODE_LONG_64, ZYDIS_STACK_WIDTH_64);
    static const ZydisDecoder narrow = makeDecoder(ZYDIS_MACHINE_MODE_LEGACY_32, ZYDIS_STACK_WIDTH_32);
    const ZydisDecoder& decoder = architecture == Architecture::X64 ? wide : narrow;
    return ZYAN_SUCCESS(ZydisDecoderDecodeFull(&decoder, bytes.data(), bytes.size(), &instruction, slots.data())) &&
           !isKnightsCorner(instruction.meta.isa_ext);
}

} // namespace pclens::isa
