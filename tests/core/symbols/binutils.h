#pragma once

// What binutils say about a binary, as the tests' independent source.

#include "tests/support/workshop.h"

#include <cstdint>
#include <vector>

namespace pclens::test {

struct Disassembled {
    uint64_t address = 0;
    uint64_t offset = 0; ///< In the file.
    QString label{};     ///< The symbol that objdump prints above it.
    QByteArray bytes{};  ///< For x86 only.
    QString text{};
};

/// Every instruction that objdump finds, less the padding between functions.
[[nodiscard]] std::vector<Disassembled> objdump(const Workshop& workshop, const std::string& binary,
                                                const QStringList& options = {}, const QString& tool = "objdump");

/// For each instruction its "file:line" and those of the calls that it is inlined into, joined by spaces.
[[nodiscard]] QStringList addr2line(const Workshop& workshop, const std::string& binary,
                                    const std::vector<Disassembled>& instructions);

[[nodiscard]] std::string buildIdOf(const Workshop& workshop, const std::string& binary);

} // namespace pclens::test
