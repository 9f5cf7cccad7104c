#pragma once

#include "core/model/code_map.h"

#include <string>

namespace pclens::test {

/// A dataset drawn as text, a line for each kind of sample:
///
///     main;f;libm.so!sin 3 event=cycles period=100 class=load,float line=sin.c:7 thread=worker:12 cpu=1 time=0.5
///
/// The frames go from the outermost to the leaf, and "g+h" is h inlined into g. The number is how many such samples
/// there are. The rest is optional and describes the leaf; "kernel" marks it as in kernel mode. The defaults are the
/// module a.out, the event "samples", a period of 1, the class other and the thread main:1.
struct TextProfile {
    explicit TextProfile(const std::string& text);
    [[nodiscard]] Dataset dataset() const;

    Profile profile;
    CodeMap code;
};

[[nodiscard]] Dataset datasetFrom(const std::string& text);

} // namespace pclens::test
