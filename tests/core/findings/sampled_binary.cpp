#include "tests/core/findings/sampled_binary.h"

#include "core/model/profile_builder.h"
#include "core/symbols/symbolize.h"

#include <QFile>
#include <QRegularExpression>
#include <QSysInfo>

namespace pclens::test {
namespace {

QString objdumpFor(const QString& build)
{
    return build.contains("aarch64") ? "aarch64-linux-gnu-objdump" : "objdump";
}

} // namespace

SampledBinary::SampledBinary(const QString& build)
{
    QStringList flags = build.split(' ');
    const QString compiler = flags.takeFirst();
    flags << "-nostdlib" << "-shared" << "-fPIC" << "-fvisibility=hidden" << "-fno-stack-protector";
    if (build.contains("aarch64"))
        flags << "-fuse-ld=lld" << "-march=armv8.1-a";
    shop_.compile("loops.c", "loops", flags, compiler);
    listing_ = shop_.run({objdumpFor(build), "-d", "--no-show-raw-insn", "loops"});
}

bool SampledBinary::canBuild(const QString& build)
{
    const bool hasLinker =
        build.contains("aarch64") ? hasProgram("ld.lld") : QSysInfo::currentCpuArchitecture() == "x86_64";
    return hasLinker && hasProgram(build.section(' ', 0, 0)) && hasProgram(objdumpFor(build));
}

std::vector<uint32_t> SampledBinary::linesMarked(const QString& mark)
{
    QFile source(PCLENS_SOURCE_DIR "/tests/programs/loops.c");
    std::vector<uint32_t> lines;
    for (uint32_t number = 1; (source.isOpen() || source.open(QIODevice::ReadOnly)) && !source.atEnd(); ++number) {
        if (QString(source.readLine()).trimmed().endsWith("// " + mark))
            lines.push_back(number);
    }
    return lines;
}

std::vector<SampledBinary::Instruction> SampledBinary::instructionsOf(const QString& function) const
{
    static const QRegularExpression line(R"(\n *([0-9a-f]+):\t([^\n]*))");
    std::vector<Instruction> instructions;
    for (const QString& part : listing_.split("\n\n")) {
        if (!part.contains('<' + function + ">:") && !part.contains('<' + function + ".cold>:"))
            continue;
        for (const QRegularExpressionMatch& match : line.globalMatch(part))
            instructions.push_back({match.captured(1).toULongLong(nullptr, 16), match.captured(2).simplified()});
    }
    return instructions;
}

Dataset SampledBinary::sampled(const std::map<uint64_t, uint64_t>& counts) const
{
    ProfileBuilder builder;
    Profile& made = builder.profile();
    const ModuleId module = builder.module(
        {.name = "loops", .kind = ModuleKind::File, .path = shop_.path("loops"), .addressing = Addressing::Linked});
    const ThreadId thread = made.threads.add({1, "loops", made.processes.add({1, "loops"})});
    Event clock{.name = "cpu-clock", .unit = "ns", .hasSkid = true};
    for (const auto& [address, count] : counts)
        clock.samples.add({.weight = 1e6 * static_cast<double>(count),
                           .stack = builder.stack({}, builder.pc({address, module})),
                           .thread = thread,
                           .count = count});
    made.events.add(std::move(clock));
    const auto profile = std::make_shared<const Profile>(std::move(builder).finish());
    Progress progress;
    return {profile, std::make_shared<const CodeMap>(symbolize(*profile, {}, {}, progress))};
}

} // namespace pclens::test
