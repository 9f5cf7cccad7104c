#include "tests/core/isa/text_rules.h"

#include <QHash>
#include <QRegularExpression>
#include <QStringList>

namespace pclens::test {
namespace {

using enum InstructionClass;

/// A regular expression for whole mnemonics, which remembers its answers.
class Names {
public:
    explicit Names(const char* pattern) : expression_(QRegularExpression::anchoredPattern(QString(pattern))) {}

    bool operator()(const QString& name)
    {
        const auto known = answers_.constFind(name);
        return known != answers_.cend() ? *known : *answers_.insert(name, expression_.match(name).hasMatch());
    }

private:
    QRegularExpression expression_;
    QHash<QString, bool> answers_;
};

void addIf(ClassSet& classes, InstructionClass member, bool condition)
{
    if (condition)
        classes.add(member);
}

ClassSet x86Accesses(const QString& name, const QString& operands)
{
    static Names noAccess("lea.?|nop.?|prefetch.*|clflush.*|j(?!mp).*|loop.*|xbegin");
    static Names pushes("push.*|call.?");
    static Names pops("pop[fwlq]?|popf.|ret.?|leave.?");
    static Names readsLast("(cmp|test|bt|push|i?div|i?mul|call|jmp)[bwlq]?|cmps[bwlq]|v?ldmxcsr|[fx]x?rstor.*|"
                           "f(?!i?st|nst|bstp|n?save|xsave).*");
    static Names overwrites("v?p?mov.*|set.*|stos.?|v?p?extr.*|v?stmxcsr|f.*|xsave.*|kmov.|pop.?|v?p?maskmov.*|"
                            "vp?(scatter|compress).*|vcvtps2ph");
    static const QRegularExpression memory(R"((^|,)\*?(%[c-gs]s:|-?0x|\())");
    static const QRegularExpression lastIsRegister(R"((^|,)\*?(%[a-z0-9]+|%st\(.\))(\{[^}]*\})*$)");

    ClassSet classes;
    addIf(classes, Store, pushes(name));
    addIf(classes, Load, pops(name));
    if (noAccess(name) || !operands.contains(memory))
        return classes;
    const bool exchange = name.startsWith("xchg");
    const bool written = exchange || !(operands.contains(lastIsRegister) || readsLast(name));
    const bool copiesString = operands.startsWith("%ds:") && name.startsWith("movs");
    addIf(classes, Store, written);
    addIf(classes, Load, !written || !overwrites(name) || copiesString);
    addIf(classes, Atomic, exchange);
    return classes;
}

ClassSet x86Classes(const QString& name, const QString& operands)
{
    static Names integer("(ad[cd]|sub|sbb|inc|dec|neg|not|i?mul|i?div|and|x?or|cmp|cmps|scas|test|lea|s[ah][lr]d?|"
                         "r[oc][lr]|bt[crs]?|bs[fr]|xadd|cmpxchg)[bwlq]?|cmpxchg(8|16)b|set.*|bswap|[lt]zcnt|popcnt|"
                         "(sar|shl|shr|ror|mul)x|andn|bzhi|bls.*|bextr|pext|pdep|k(n?or|not|and|x|test|add|shift).*|"
                         "v?p(add|sub|mul|madd|and|x?or|cmp|test|min|max|abs|avg|sad|sign|ack|ternlog|hadd|clmul).*|"
                         "v?ps(ll|rl|ra)v?[wdq]");
    static Names real("v?(add|sub|mul|div|sqrt|r(cp|sqrt)[0-9]*|min|max|andn?|x?or|cmp.*|u?comi|round|rndscale|hadd|"
                      "addsub|test|getexp|getmant|scalef|reduce|range|fixupimm|fpclass|fn?m(add|sub).*)[ps][sd][xyz]?|"
                      "v?cvt.*|fi?(add|sub|mul|div|u?com).*|fi(ld|st).*|"
                      "f(abs|chs|sqrt|prem1?|rndint|scale|xam|xtract|tst|2xm1|yl2x.*|p.?tan|sin.*|cos)");
    static Names divides("(v|i|f|fi)?(div|sqrt).*|fprem1?");
    static Names oneLane("v?(mov[dq]|mov[lh]p[sd]|mov(hl|lh)ps|pinsr.|pextr.|insertps|extractps|cvt.*s[sd]2.*|"
                         "cvtu?si2.*|(?!p|vp|v?broadcast).*s[sd])");
    static Names jumps("j.*|loop.*|xbegin");

    ClassSet classes = x86Accesses(name, operands);
    addIf(classes, Integer, integer(name));
    addIf(classes, Float, real(name));
    addIf(classes, Divide, divides(name));
    addIf(classes, Vector, operands.contains("mm") && !oneLane(name));
    addIf(classes, Branch, jumps(name));
    addIf(classes, Call, name.startsWith("call"));
    addIf(classes, Return, name.startsWith("ret"));
    return classes;
}

ClassSet armAccesses(const QString& name, const QString& operands)
{
    static Names updates("(ld|st)(add|clr|eor|set|[su]max|[su]min).*|cas.*");
    static Names exclusive("(lda?|stl?)x[rp][bh]?");
    static Names copies("cpyf?[pme].*");
    static Names fills("setg?[pme]t?n?");
    if (updates(name))
        return {Load, Store, Integer, Atomic};
    if (name.startsWith("swp"))
        return {Load, Store, Atomic};
    if (copies(name))
        return {Load, Store};
    if (fills(name) || (name == "dc" && operands.contains("zva")))
        return {Store};
    if (!name.startsWith("ld") && !name.startsWith("st"))
        return {};
    ClassSet classes{name.startsWith("ld") ? Load : Store};
    addIf(classes, Atomic, exclusive(name));
    const bool oneLane = operands.startsWith("{v") && operands.contains("}[");
    addIf(classes, Vector, QString("qz{").contains(operands.front()) && !oneLane);
    return classes;
}

ClassSet armClasses(const QString& name, const QString& operands)
{
    static Names jumps(R"(bc?(\..*)?|[ct]bn?z|br(a[ab]z?)?)");
    static Names calls("bl|blr.*");
    static Names returns("e?ret.*|drps");
    static Names inert("nop|hint|bti|yield|wf[ei]t?|sevl?|[dis]s?[ms]?b|p?ssbb|[cpt]sb|csdb|esb|clrex|[shm]v?m?c|svc|"
                       "brk|hlt|udf|dcps.|mrs|msr|sysl?|[di]c|at|tlbi|prf.*|x?pac.*|aut.*|t(start|commit|test|cancel)|"
                       "sms(tart|top)|ptrues?|pfalse|rdffrs?|(set|wr)ffr|psel");
    static Names moves("f?mov.*|mvni|f?c?sel|[su]xt[bhwl]2?|[su]mov|dup|ins|insr|ext|tb[lx]|(zip|uzp|trn)[12]|xtn2?|"
                       "[sup]unpk(hi|lo)|c?last[ab]|splice|compact|rev[bhwd]|dupm|zero");
    static Names real("f.*|[su]cvtf|bf(cvt.*|dot|m[lmo].*)");
    static Names divides("[suf]divr?|fsqrt");
    static const QRegularExpression lanes(R"(\bv\d+\.\d|\bz(\d|a))");

    if (jumps(name))
        return {Branch};
    if (calls(name))
        return {Call};
    if (returns(name))
        return {Return};
    if (const ClassSet accesses = armAccesses(name, operands); !accesses.empty() || inert(name))
        return accesses;
    ClassSet classes;
    const bool vector = operands.contains(lanes);
    const bool shuffle = name.startsWith("rev") && (vector || operands.startsWith('p'));
    if (!moves(name))
        addIf(classes, real(name) ? Float : Integer, !shuffle);
    addIf(classes, Divide, divides(name));
    addIf(classes, Vector, vector);
    return classes;
}

} // namespace

Reading readText(Architecture architecture, std::string_view text)
{
    static Names prefix(R"(lock|rep.*|data16|addr(16|32)|[c-gs]s|notrack|bnd|rex.*|x(acquire|release)|\{.*\})");
    const bool arm = architecture == Architecture::AArch64;
    text = text.substr(0, text.find(arm ? "//" : "#"));
    text = text.substr(0, text.find('<'));
    QStringList words = QString::fromLatin1(text.data(), static_cast<qsizetype>(text.size())).simplified().split(' ');
    const bool locked = words.contains("lock");
    while (!arm && words.size() > 1 && prefix(words.front()))
        words.removeFirst();
    const QString name = words.takeFirst();

    Reading reading{name.toStdString()};
    if (name == "(bad)" || name == ".inst" || name == ".byte") {
        reading.classes = {Unknown};
        return reading;
    }
    const QString operands = words.join(' ');
    reading.classes = arm ? armClasses(name, operands) : x86Classes(name, operands);
    addIf(reading.classes, Atomic, locked);
    addIf(reading.classes, Other, reading.classes.empty());
    if (reading.classes.intersects({Branch, Call}) && !words.empty()) {
        bool direct = false;
        const uint64_t target = words.back().toULongLong(&direct, 16);
        if (direct)
            reading.target = target;
    }
    return reading;
}

} // namespace pclens::test
