#pragma once

#include "core/model/code_map.h"
#include "tests/support/workshop.h"

namespace pclens::test {

/// tests/programs/loops.c as one compiler builds it, with samples wherever a test puts them.
class SampledBinary {
public:
    /// One line of objdump's.
    struct Instruction {
        uint64_t address = 0;
        QString text;
    };

    /// `build` is a compiler and its flags, like "gcc -O2". Throws if that fails.
    explicit SampledBinary(const QString& build);

    /// Whether the tools for `build` are installed.
    [[nodiscard]] static bool canBuild(const QString& build);
    /// The lines of the source that end in a comment with this text.
    [[nodiscard]] static std::vector<uint32_t> linesMarked(const QString& mark);

    /// With those of its cold part.
    [[nodiscard]] std::vector<Instruction> instructionsOf(const QString& function) const;
    /// A timer's samples: so many at each address.
    [[nodiscard]] Dataset sampled(const std::map<uint64_t, uint64_t>& counts) const;

private:
    Workshop shop_;
    QString listing_;
};

} // namespace pclens::test
