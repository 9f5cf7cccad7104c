#include "core/symbols/demangle.h"

#include "core/support/parsing.h"

// Without this, libiberty declares a basename() that clashes with the C library's.
#define HAVE_DECL_BASENAME 1
#include <libiberty/demangle.h>
#include <pthread.h>

#include <algorithm>
#include <optional>

namespace pclens::symbols {
namespace {

/// A mangled name can refer to its own parts, so that a few hundred bytes stand for terabytes.
constexpr size_t maxLength = size_t{1} << 20U;

/// libiberty refuses longer C++ names unless it is told that the stack has room for them.
constexpr size_t longestForAnyStack = DEMANGLE_RECURSION_LIMIT / 2;

struct TooLong : std::exception {};

class Attempt {
public:
    Attempt(std::string mangled, size_t& allowance) : mangled_(std::move(mangled)), allowance_(allowance) {}

    std::optional<std::string> run() &&
    {
        // Rust goes first because its legacy names are valid C++ names too.
        use(rust_demangle_callback, 0);
        if (!done_ && mangled_.size() <= longestForAnyStack)
            use(cplus_demangle_v3_callback, 0);
        else if (!done_ && mangled_.size() <= maxLength)
            useOwnStack();
        return done_ ? std::optional(std::move(name_)) : std::nullopt;
    }

private:
    /// A callback has no other way to stop the demanglers than to throw. They keep their state on the stack.
    static void append(const char* text, size_t size, void* attempt)
    {
        Attempt& self = *static_cast<Attempt*>(attempt);
        if (size > self.allowance_ || self.name_.size() + size > maxLength)
            throw TooLong();
        self.allowance_ -= size;
        self.name_.append(text, size);
    }

    void use(decltype(cplus_demangle_v3_callback) demangler, int options)
    {
        name_.clear();
        try {
            done_ = demangler(mangled_.c_str(), DMGL_PARAMS | DMGL_ANSI | options, append, this) != 0;
        } catch (const std::exception&) {
            done_ = false;
        }
    }

    /// The demangler may recurse for each letter, and keeps a copy of each template for each reference.
    void useOwnStack()
    {
        const auto countOf = [&](char letter) { return static_cast<size_t>(std::ranges::count(mangled_, letter)); };
        const size_t size =
            (size_t{4} << 20U) + 1024 * mangled_.size() + 64 * countOf('I') * (countOf('R') + countOf('O'));
        const auto work = [](void* attempt) -> void* {
            static_cast<Attempt*>(attempt)->use(cplus_demangle_v3_callback, DMGL_NO_RECURSE_LIMIT);
            return nullptr;
        };
        pthread_attr_t attributes{};
        pthread_attr_init(&attributes);
        if (pthread_t thread{};
            pthread_attr_setstacksize(&attributes, size) == 0 && pthread_create(&thread, &attributes, work, this) == 0)
            pthread_join(thread, nullptr);
        pthread_attr_destroy(&attributes);
    }

    std::string mangled_;
    size_t& allowance_;
    std::string name_;
    bool done_ = false;
};

bool looksMangled(std::string_view word)
{
    return word.starts_with("_Z") || word.starts_with("_R");
}

bool isInSymbol(char letter)
{
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || isDigit(letter) || letter == '_' ||
           letter == '$' || letter == '.' || static_cast<unsigned char>(letter) >= 0x80;
}

/// A demangler that knows only C++ leaves a Rust name as "a::_$LT$T$GT$::h0123456789abcdef". This gives its symbol
/// back, or "" for any other text.
std::string rustSymbolOf(std::string_view text)
{
    constexpr size_t hashLength = 16;
    const size_t hash = text.rfind("::h");
    if (hash == npos || text.size() != hash + 3 + hashLength ||
        text.find_first_not_of("0123456789abcdef", hash + 3) != npos)
        return "";
    std::string symbol = "_ZN";
    for (size_t start = 0; start < text.size();) {
        const size_t end = std::min(text.find("::", start), text.size());
        symbol.append(std::to_string(end - start)).append(text.substr(start, end - start));
        start = end + 2;
    }
    return symbol + 'E';
}

} // namespace

std::string demangle(std::string_view symbol)
{
    const std::string_view mangled = symbol.substr(0, symbol.find('@'));
    size_t allowance = 2 * maxLength;
    std::optional<std::string> name =
        looksMangled(symbol) ? Attempt(std::string(mangled), allowance).run() : std::nullopt;
    return name ? std::move(name->append(symbol.substr(mangled.size()))) : std::string(symbol);
}

std::string Demangler::operator()(std::string_view text)
{
    constexpr size_t mostGrowth = 128;
    allowance_ += mostGrowth * text.size();
    if (std::string symbol = rustSymbolOf(text); !symbol.empty())
        return Attempt(std::move(symbol), allowance_).run().value_or(std::string(text));

    std::string result;
    size_t copied = 0;
    for (size_t start = text.find('_'), end = 0; start != npos; start = text.find('_', end)) {
        end = static_cast<size_t>(std::find_if_not(text.begin() + start, text.end(), isInSymbol) - text.begin());
        std::string_view word = text.substr(start, end - start);
        // FlameGraph's tools add marks like "_[k]", and Mach-O puts one more underscore before each symbol.
        word.remove_suffix(word.ends_with('_') && text.substr(end).starts_with('[') ? 1 : 0);
        const std::string_view symbol = word.substr(word.starts_with("__") ? 1 : 0);
        if (!looksMangled(symbol) || (start > 0 && isInSymbol(text[start - 1])))
            continue;
        if (const std::optional<std::string> name = Attempt(std::string(symbol), allowance_).run()) {
            result.append(text.substr(copied, start - copied)).append(*name);
            copied = start + word.size();
        }
    }
    return result.append(text.substr(copied));
}

} // namespace pclens::symbols
