#include "core/query/short_name.h"

#include "core/model/namesakes.h"
#include "core/support/parsing.h"
#include "core/support/text.h"

namespace pclens {
namespace {

bool isWordByte(char byte)
{
    return (lowerCase(byte) >= 'a' && lowerCase(byte) <= 'z') || (byte >= '0' && byte <= '9') || byte == '_';
}

/// The length of the first of `starts` that `text` starts with, or 0.
size_t matched(std::string_view text, std::initializer_list<std::string_view> starts)
{
    const auto* found = std::ranges::find_if(starts, [&](std::string_view start) { return text.starts_with(start); });
    return found == starts.end() ? 0 : found->size();
}

/// The length of what `text` starts with, if that only matters to the linker: an ABI tag or a Rust hash.
size_t tagLength(std::string_view text)
{
    const size_t lead = matched(text, {"[abi:", "::h", "["});
    if (lead == 0)
        return 0;
    const auto end = static_cast<size_t>(std::find_if_not(text.begin() + lead, text.end(), isWordByte) - text.begin());
    const bool isHash = text.substr(0, end).find_first_not_of("0123456789abcdef", lead) == npos;
    const std::string_view after = text.substr(end);
    if (text[0] == ':')
        return isHash && end - lead == 16 ? end + (after.starts_with(".llvm.") ? after.size() : 0) : 0;
    return (lead > 1 && after.starts_with(']')) || (isHash && end > 8 && after.starts_with("]::")) ? end + 1 : 0;
}

bool isDefaultArgument(std::string_view owner, std::string_view argument)
{
    const bool isContainer = owner.ends_with("map") || owner.ends_with("set") || owner.ends_with("_tree");
    if (matched(argument, {"std::less<", "std::hash<", "std::equal_to<"}) > 0)
        return isContainer && argument.ends_with('>') && !argument.ends_with("<void>");
    return argument == "alloc::alloc::Global" ||
           (matched(argument, {"std::allocator<", "std::char_traits<", "std::default_delete<"}) > 0 &&
            argument.ends_with('>'));
}

/// A C++ or Rust name without what says nothing to a reader, made in one pass that only ever takes back its last bytes.
class PlainName {
public:
    /// `terse` also drops anonymous namespaces, and the paths in Rust's "<T as Trait>".
    PlainName(std::string_view name, bool terse) : terse_(terse)
    {
        for (std::string_view rest = name; !rest.empty() && !isForeign_;)
            rest.remove_prefix(read(rest));
        if (isForeign_ || !open_.empty()) {
            text_ = name;
            brackets_.clear();
            start_ = 0;
        }
    }

    [[nodiscard]] size_t size() const { return text_.size() - start_; }
    [[nodiscard]] std::string foldedTo(size_t room) const;

private:
    struct Brackets {
        size_t open = 0;
        size_t close = 0; ///< 0 while it is open, and for a "<" that turned out to be a comparison.
        /// Template arguments have their depth, from 1, and parameters 0. The highest are folded first.
        std::optional<size_t> rank{};
        size_t depth = 0; ///< How many lists of template arguments hold what is inside.
        std::vector<size_t> commas{};
    };

    // These two return how many bytes they took.
    size_t read(std::string_view rest);
    size_t readWord(std::string_view rest);
    void open(std::string_view rest);
    void close(char bracket);
    void closeTemplate(Brackets& brackets);

    void cutTo(size_t size)
    {
        text_.resize(size);
        while (!brackets_.empty() && brackets_.back().open >= size)
            brackets_.pop_back();
    }

    bool terse_;
    std::string text_;
    std::vector<Brackets> brackets_; ///< In the order in which they open.
    std::vector<size_t> open_;       ///< Indices of those that are still open.
    size_t start_ = 0;               ///< What comes before is the return type.
    size_t afterSpace_ = 0;          ///< Where the name starts, if parameters follow.
    bool pastName_ = false;          ///< Further spaces do not end a return type.
    bool isQualified_ = false;       ///< It has a scope or brackets.
    bool isForeign_ = false;         ///< It is of a language that has dots or slashes between its scopes.
};

size_t PlainName::read(std::string_view rest)
{
    const char byte = rest[0];
    if (const size_t length = tagLength(rest); length > 0 && !text_.empty())
        return length;
    if (const size_t length = matched(rest, {"(anonymous namespace)::"}); length > 0 && terse_)
        return length;
    if (isWordByte(byte))
        return readWord(rest);
    if (rest.starts_with(" >") && !brackets_.empty() && text_.ends_with('>') && !text_.ends_with("operator>"))
        return 1;
    if (const size_t length = matched(rest, {"->", "::", "<=", ">="}); length > 0) {
        isQualified_ = true;
        text_ += rest.substr(0, length);
        return length;
    }
    const bool compares =
        byte == '<' && (text_.ends_with(")<") || text_.ends_with(')')) && !text_.ends_with("operator()");
    if (std::string_view("<([{").find(byte) != npos && !compares)
        open(rest);
    else if (std::string_view(">)]}").find(byte) != npos)
        close(byte);
    else
        text_ += byte;

    if (byte == ',' && !open_.empty())
        brackets_[open_.back()].commas.push_back(text_.size() - 1);
    // "non-virtual thunk to" and "TLS init function for" are no return types.
    if (byte == ' ' && open_.empty() && !pastName_) {
        pastName_ = text_.ends_with(" to ") || text_.ends_with(" for ");
        afterSpace_ = pastName_ ? 0 : text_.size();
    }
    isForeign_ = (byte == '.' || byte == '/') && open_.empty() && !isQualified_;
    return 1;
}

size_t PlainName::readWord(std::string_view rest)
{
    const std::string_view word(rest.begin(), std::ranges::find_if_not(rest, isWordByte));
    const std::string_view after = rest.substr(word.size());
    const bool isInlineNamespace = word == "__cxx11" || word == "__1" || word == "__ndk1" || word == "_V2";
    const bool isInSelfType = !open_.empty() && text_[brackets_[open_[0]].open] == '<' && !brackets_[open_[0]].rank;
    if (after.starts_with("::") && (isInlineNamespace || (terse_ && isInSelfType)))
        return word.size() + 2;
    size_t length = word.size();
    if (word == "operator") {
        length += matched(after, {"<=>", "<<", ">>", "->", "()", "[]", "<", ">", "/", ","});
        pastName_ = pastName_ || open_.empty();
    }
    text_ += rest.substr(0, length);
    return length;
}

void PlainName::open(std::string_view rest)
{
    Brackets added{.open = text_.size(), .depth = open_.empty() ? 0 : brackets_[open_.back()].depth};
    const bool followsName = !text_.empty() && !text_.ends_with(' ') && !text_.ends_with("::");
    // Rust's "<T as Trait>::f" and "<impl Trait for T>::f" have their meaning inside the brackets.
    if (rest[0] == '<' && !text_.empty() && !rest.starts_with("<impl "))
        added.rank = ++added.depth;
    const bool isInLambda = open_.size() == 1 && text_[brackets_[open_[0]].open] == '{';
    if (rest[0] == '(' && followsName && !text_.ends_with("decltype") && (open_.empty() || isInLambda)) {
        added.rank = 0;
        if (open_.empty() && isQualified_ && (text_[afterSpace_] != '(' || text_.compare(afterSpace_, 5, "(anon") == 0))
            start_ = afterSpace_;
        pastName_ = pastName_ || open_.empty();
    }
    isQualified_ = isQualified_ || rest[0] == '<';
    open_.push_back(brackets_.size());
    brackets_.push_back(std::move(added));
    text_ += rest[0];
}

void PlainName::close(char bracket)
{
    const auto innermost = [&] { return open_.empty() ? ' ' : text_[brackets_[open_.back()].open]; };
    while (bracket != '>' && innermost() == '<' && open_.size() > 1)
        open_.pop_back();
    if (innermost() != "<([{"[std::string_view(">)]}").find(bracket)]) {
        text_ += bracket;
        return;
    }
    Brackets& brackets = brackets_[open_.back()];
    open_.pop_back();
    if (bracket == '>') {
        closeTemplate(brackets);
    } else if (const size_t at = brackets.open; text_.compare(at, npos, "{{closure}") == 0) {
        cutTo(at);
        text_ += "{closure}";
    } else {
        brackets.close = text_.size();
        text_ += bracket;
    }
}

void PlainName::closeTemplate(Brackets& brackets)
{
    size_t start = brackets.open;
    while (start > 0 && (isWordByte(text_[start - 1]) || text_[start - 1] == ':'))
        --start;
    const std::string owner = text_.substr(start, brackets.open - start);
    for (const size_t comma : brackets.commas | std::views::reverse) {
        if (!isDefaultArgument(owner, trimmed(std::string_view(text_).substr(comma + 1))))
            break;
        cutTo(comma);
    }
    const size_t basic = matched(owner, {"std::basic_"});
    const bool isWide = text_.compare(brackets.open, npos, "<wchar_t") == 0;
    if (basic > 0 && (isWide || text_.compare(brackets.open, npos, "<char") == 0)) {
        cutTo(start);
        text_.append(isWide ? "std::w" : "std::").append(owner, basic);
    } else {
        brackets.close = text_.size();
        text_ += '>';
    }
}

std::string PlainName::foldedTo(size_t room) const
{
    std::vector<std::vector<const Brackets*>> ofRank;
    for (const Brackets& one : brackets_) {
        if (one.rank && one.open >= start_ && one.close > one.open + 4) {
            ofRank.resize(std::max(ofRank.size(), *one.rank + 1));
            ofRank[*one.rank].push_back(&one);
        }
    }
    // Inner brackets fold before outer ones, so each byte is stepped over at most twice.
    std::vector<size_t> foldsTo(text_.size());
    size_t length = size();
    for (const std::vector<const Brackets*>& peers : ofRank | std::views::reverse) {
        for (auto one = peers.rbegin(); one != peers.rend() && length > room; ++one) {
            for (size_t at = (*one)->open + 1; at < (*one)->close; at = std::max(at + 1, foldsTo[at]))
                length -= foldsTo[at] > 0 ? 2U : 1U;
            foldsTo[(*one)->open] = (*one)->close;
            ++length;
        }
    }
    std::string result;
    for (size_t at = start_; at < text_.size(); at = std::max(at + 1, foldsTo[at]))
        result.append(1, text_[at]).append(foldsTo[at] > 0 ? "…" : "");
    return result;
}

} // namespace

std::string shortName(Key key, std::string_view name, size_t room)
{
    if (key == Key::File || key == Key::Line)
        return std::string(baseName(name));
    // The loop's place, and its depth, come before its function.
    if (const size_t place = name.find(' ', name.starts_with("[no ") ? 4 : 0); key == Key::Loop && place != npos) {
        const size_t end = name.substr(place).starts_with(" [") && name.size() > place + 2 && name[place + 2] <= '9'
                               ? name.find(' ', place + 1) + 1
                               : place + 1;
        return std::string(name.substr(0, end)) +
               shortName(Key::Function, name.substr(end), room - std::min(room, end));
    }
    if (key != Key::Function || name.find_first_of("<(:[") == npos)
        return std::string(name);
    const PlainName plain(name, false);
    return plain.size() <= room ? plain.foldedTo(room) : PlainName(name, true).foldedTo(room);
}

std::string briefName(std::string_view name)
{
    // Of the names that glibc has for free(), perf takes the longest.
    return name == "cfree" ? "free" : std::string(withoutParameters(shortName(Key::Function, name, 30)));
}

} // namespace pclens
