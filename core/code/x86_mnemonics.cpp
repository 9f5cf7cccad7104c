#include "core/code/x86_mnemonics.h"

#include <algorithm>

namespace pclens::isa {
namespace {

// Each list holds names, separated by spaces, that may have a "*" at one end. A name also stands for its AVX form,
// which has a "v" in front.

constexpr std::string_view moves =
    "mov* pmovmskb pmovsx* pmovzx* pmovm2* pmovb2m pmovw2m pmovd2m pmovq2m pmovdb pmovdw pmovqb pmovqd pmovqw pmovwb "
    "maskmov* pmaskmov* broadcast* pbroadcast* blend* pblend* pcmov shuf* pshufb pshufd pshufhw pshuflw pshufw pswapd "
    "perm* pperm unpck* punpck* palignr align* pslldq psrldq insert* pinsr* extract* pextrb pextrd pextrq pextrw "
    "compress* pcompress* expand* pexpand* gather* pgather* scatter* pscatter*";

constexpr std::string_view floatingPointWords =
    "*ps *pd *ph *ss *sd *sh cvt* pf* pi2f* f2xm1 fabs fadd* fbld fbstp fchs fcom* fcos fdiv* fiadd ficom* fidiv* fild "
    "fimul fist* fisub* fmul* fpatan fprem* fptan frndint fscale fsin* fsqrt fsub* ftst fucom* fxam fxtract fyl2x*";

constexpr std::string_view integer =
    "aaa aad aam aas daa das adc adcx add adox sub sbb inc dec neg mul mulx imul div idiv lea xadd cmp cmpxchg* test "
    "and andn or xor not rcl rcr rol ror rorx sar sarx shl shld shlx shr shrd shrx bt btc btr bts bsf bsr bswap bextr "
    "blc* bls* bzhi t1mskc tzmsk lzcnt tzcnt popcnt pdep pext crc32 bound extrq insertq "
    "setb setbe setl setle setn* seto setp sets setz cmpsb cmpsw cmpsq scas* "
    "kadd* kand* knot* kor* kshift* ktest* kxnor* kxor* aes* sha* gf2p8* mpsadbw dbpsadbw tdpbs* tdpbu* "
    "pabs* pack* padd* pand* pavg* pclmul* pcmp* pcom* pconflict* pdp* ph* plzcnt* pmac* pmad* pmax* pmin* pmovs* "
    "pmovus* pmul* popcnt* por* prol* pror* prot* psad* psha* pshl* pshr* pshufbitqmb psign* psll* psra* "
    "psrl* psub* pternlog* ptest* pxor* p2intersect* p4dp*";

/// Names that only happen to end as floating-point ones do.
constexpr std::string_view notFloatingPoint = "push psmash clflush insd outsd lodsd stosd lss seamops wrssd wrussd "
                                              "incsspd rdsspd";

constexpr std::string_view division = "div* idiv sqrt* fdiv* fidiv* fsqrt fprem*";

constexpr std::string_view scalarMoves = "movd movq movw movss movsd movsh movntss movntsd movntq movq2dq movdq2q "
                                         "movlp* movhp* movhlps movlhps pinsr* pextr* insertps extractps insertq extrq";
constexpr std::string_view scalarFloatingPoint = "*ss *sd *sh *2si *2usi";

constexpr std::string_view hints = "nop prefetch* gatherpf* scatterpf* clflush* clwb cldemote invlpg* monitor* "
                                   "umonitor ud0 ud1";

bool matches(std::string_view pattern, std::string_view name)
{
    if (pattern.starts_with('*'))
        return name.ends_with(pattern.substr(1));
    if (pattern.ends_with('*'))
        return name.starts_with(pattern.substr(0, pattern.size() - 1));
    return name == pattern;
}

bool isIn(std::string_view list, std::string_view name)
{
    while (!list.empty()) {
        const std::string_view pattern = list.substr(0, list.find(' '));
        if (matches(pattern, name))
            return true;
        list.remove_prefix(std::min(pattern.size() + 1, list.size()));
    }
    return false;
}

ClassSet classesByName(std::string_view name)
{
    if (isIn(moves, name) && name != "insertq")
        return {};
    if (isIn(integer, name))
        return {InstructionClass::Integer};
    if (isIn(floatingPointWords, name) && !isIn(notFloatingPoint, name))
        return {InstructionClass::Float};
    return {};
}

} // namespace

MnemonicTraits traitsOfMnemonic(std::string_view name)
{
    if (name.starts_with('v'))
        name.remove_prefix(1);
    MnemonicTraits traits{classesByName(name)};
    if (isIn(division, name))
        traits.operation.add(InstructionClass::Divide);
    traits.oneLane =
        isIn(scalarMoves, name) || (traits.operation.has(InstructionClass::Float) && isIn(scalarFloatingPoint, name));
    traits.onlyAddress = isIn(hints, name);
    return traits;
}

} // namespace pclens::isa
