#include "core/symbols/demangle.h"

// Without this, libiberty declares a basename() that clashes with the C library's.
#define HAVE_DECL_BASENAME 1
#include <libiberty/demangle.h>

namespace pclens::symbols {
namespace {

/// A mangled name can refer to its own parts, so that a few hundred bytes stand for terabytes.
constexpr size_t maxDemangledLength = size_t{1} << 20U;

struct TooLong : std::exception {};

/// A callback has no other way to stop the demanglers. They keep their state on the stack.
void appendTo(const char* text, size_t size, void* name)
{
    if (static_cast<std::string*>(name)->append(text, size).size() > maxDemangledLength)
        throw TooLong();
}

} // namespace

std::string demangle(std::string_view symbol)
{
    if (symbol.starts_with("_Z") || symbol.starts_with("_R")) {
        const std::string mangled(symbol.substr(0, symbol.find('@')));
        // Rust goes first because its legacy names are valid C++ names too.
        for (const auto demangler : {rust_demangle_callback, cplus_demangle_v3_callback}) {
            std::string name;
            try {
                if (demangler(mangled.c_str(), DMGL_PARAMS | DMGL_ANSI, appendTo, &name) != 0)
                    return name.append(symbol.substr(mangled.size()));
            } catch (const TooLong&) {
                break;
            }
        }
    }
    return std::string(symbol);
}

} // namespace pclens::symbols
