#include "tests/core/symbols/binutils.h"

#include <QDir>
#include <QRegularExpression>

namespace pclens::test {

std::vector<Disassembled> objdump(const Workshop& workshop, const std::string& binary, const QStringList& options,
                                  const QString& tool)
{
    static const QRegularExpression heading(R"(^([0-9a-f]+) <(.*)> \(File Offset: 0x([0-9a-f]+)\):$)");
    static const QRegularExpression padding("nop|int3|xchg +%ax,%ax");
    std::vector<Disassembled> instructions;
    QString label;
    uint64_t bias = 0;
    const QString listing = workshop.run(QStringList{tool, "-dFCw", binary.c_str()} + options);
    for (const QString& line : listing.split('\n')) {
        const QStringList fields = line.split('\t');
        if (const auto match = heading.match(line); match.hasMatch()) {
            label = match.captured(2);
            bias = match.captured(1).toULongLong(nullptr, 16) - match.captured(3).toULongLong(nullptr, 16);
        } else if (fields.size() >= 3 && !fields[2].contains(padding)) {
            const uint64_t address = fields[0].chopped(1).toULongLong(nullptr, 16);
            instructions.push_back(
                {address, address - bias, label, QByteArray::fromHex(fields[1].toLatin1()), fields.mid(2).join(' ')});
        }
    }
    return instructions;
}

QStringList addr2line(const Workshop& workshop, const std::string& binary,
                      const std::vector<Disassembled>& instructions)
{
    QStringList command{"addr2line", "-ai", "-e", binary.c_str()};
    for (const Disassembled& instruction : instructions)
        command << QString::number(instruction.address, 16);
    QStringList chains;
    for (const QString& line : QString(workshop.run(command)).split('\n', Qt::SkipEmptyParts)) {
        if (line.startsWith("0x")) {
            chains << "";
        } else {
            const QString place = QDir::cleanPath(line.section(" (discriminator", 0, 0));
            const bool unknown = place.endsWith(":?") || place.endsWith(":0");
            chains.last() = (chains.last() + ' ' + (unknown ? "?" : place)).trimmed();
        }
    }
    return chains;
}

std::string buildIdOf(const Workshop& workshop, const std::string& binary)
{
    const QString notes = workshop.run({"readelf", "-n", binary.c_str()});
    return notes.section("Build ID: ", 1).section('\n', 0, 0).toStdString();
}

} // namespace pclens::test
