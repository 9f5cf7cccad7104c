#pragma once

#include <string>
#include <string_view>

namespace pclens::symbols {

/// A C++ name with its parameters, or a Rust name without its hash. A suffix like "@plt" stays, as does any other name.
[[nodiscard]] std::string demangle(std::string_view symbol);

/// Demangles the names of one input. A few hundred bytes can stand for a megabyte, so where the names grow far more
/// than those of any program, the rest of them stay as they are.
class Demangler {
public:
    /// Each mangled word of `text` is replaced, whatever a tool has put around it, as in "libm.so`_Z1fv_[i]".
    [[nodiscard]] std::string operator()(std::string_view text);

private:
    size_t allowance_ = size_t{32} << 20U;
};

} // namespace pclens::symbols
