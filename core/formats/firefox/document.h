#pragma once

// The Firefox Profiler's processed format, as far as pclens uses it. Its tables are columns of numbers, in which NaN
// stands for null here. From version 56 on, more and more of them are shared by the threads.

#include "core/support/input_file.h"

#include <string>
#include <vector>

namespace pclens::firefox {

using Numbers = std::vector<double>;

/// What stacks are made of. Each member is a column, after its table.
struct Tables {
    Numbers stackFrame{};
    Numbers stackPrefix{};
    Numbers stackPrefixOffset{}; ///< From version 66, in place of the prefix.
    Numbers frameFunction{};
    Numbers frameAddress{}; ///< From the library's first segment. A caller's lies within its call.
    Numbers frameInlineDepth{};
    Numbers frameLine{};
    Numbers frameLibrary{}; ///< From version 70, in place of the resource's.
    Numbers functionName{};
    Numbers functionIsScript{};
    Numbers functionResource{};
    Numbers functionFile{};
    Numbers functionSource{}; ///< From version 58, in place of the file.
    Numbers functionLine{};
    Numbers functionColumn{};
    Numbers resourceLibrary{};
    Numbers sourceFile{};
    std::vector<std::string> strings{};
};

struct RawThread {
    size_t index = 0; ///< In the file.
    std::string name{};
    std::string processName{};
    std::string pid{};
    std::string tid{};
    Tables tables{};
    std::string weightType{};
    Numbers stacks{};
    Numbers times{}; ///< In milliseconds.
    Numbers timeDeltas{};
    Numbers weights{};
    Numbers cpuDeltas{}; ///< The CPU time since the sample before.
};

struct Library {
    std::string name{};
    std::string path{};
    std::string codeId{};
};

struct Document {
    double version = 0;
    std::string product{};
    std::string cpuUnit{};
    std::vector<Library> libraries{};
    Tables shared{};
    std::vector<RawThread> threads{}; ///< Those that have samples.
};

[[nodiscard]] Document readDocument(const InputFile& file, Progress& progress);

} // namespace pclens::firefox
