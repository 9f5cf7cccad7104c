#pragma once

// Everything that samples can be grouped or filtered by is one entry in one table, in dimensions.cpp. Queries, filters,
// reports and the window read that table, and list no keys of their own.

#include "core/model/code_map.h"

#include <functional>

/// Marks a text for translation that has a form for each number, like "%Ln file(s)".
#define PCLENS_PLURAL(text) text

namespace pclens {

class Glob;
struct PcFilter;
struct Term;

/// Names a Dimension. The order means nothing. The first three only filter, and make no rows.
enum class Key : uint8_t {
    Kernel,
    User,
    Under,
    Module,
    Function,
    File,
    Line,
    Loop,
    Pc,
    Class,
    Thread,
    Process,
    Source, ///< One of several merged files.
    Label,  ///< One set of labels.
    Cpu,
    Slice,
    Wait,
    Waker,
    Branch,
    Level,
    Data,
    CacheLine,
};

/// One function's place on a stack. Frames that were inlined into each other share a location.
struct Site {
    LocationId location{};
    FrameId frame{};
};

/// Slices of time, in nanoseconds from the first sample.
struct TimeGrid {
    uint64_t start = 0;
    uint64_t width = 1;
    uint32_t count = 0;
    /// The slices stand in for a counter file's intervals, and the query replaces them by those.
    bool followsIntervals = false;
    /// Where each slice starts and the last ends, if they are not equal; `width` is then their mean. Only readings can
    /// be sorted into such slices.
    std::vector<uint64_t> edges{};

    [[nodiscard]] uint64_t startOf(size_t slice) const { return edges.empty() ? start + slice * width : edges[slice]; }
    [[nodiscard]] std::optional<size_t> sliceAt(uint64_t time) const;
    /// The filter that passes the slices from `first` to `last`.
    [[nodiscard]] PcFilter filter(size_t first, size_t last) const;
    bool operator==(const TimeGrid&) const = default;
};

/// One value of a key, such as a row stands for, with what it refers to at hand.
struct KeyValue {
    const Dataset& dataset;
    uint32_t index = 0; ///< Only the key's own entry knows what it counts.
    Site site{};        ///< For a key that follows from the stack.
    const TimeGrid* grid = nullptr;

    [[nodiscard]] const Profile& profile() const { return *dataset.profile; }
    [[nodiscard]] const CodeMap& code() const { return *dataset.code; }
    [[nodiscard]] const Location& location() const { return code().locations[site.location]; }
    [[nodiscard]] const Pc& pc() const { return profile().pcs[location().pc]; }
    [[nodiscard]] const std::string& module() const { return profile().modules[pc().module].name; }
    [[nodiscard]] const Frame& frame() const { return code().frames[site.frame]; }
    [[nodiscard]] const Function& function() const { return code().functions[frame().function]; }
};

/// What is said of a key's value. The fields that the key has no use for are "".
struct KeyLabel {
    std::string name{};
    std::string module{};
    std::string function{};    ///< That it lies in, with its place.
    std::string instruction{}; ///< Its assembly text, where its bytes are known.
    std::string id{};          ///< Of a thread or a process.
    std::string source{};      ///< Likewise, where files were merged.
    std::string file{};        ///< Of a function, where the input tells.
    std::string place{};       ///< What tells a function from its namesakes, if it has any. See namesakes.h.
    std::map<std::string, std::string, std::less<>> others{}; ///< Any further fields, by their words.

    /// One of the above, by the word of a Dimension::Field.
    [[nodiscard]] std::string field(std::string_view word) const;
};

/// Whether an input tells a key's values apart.
struct Presence {
    bool has = true;
    const DiagnosticKind* lack = nullptr; ///< What to say if it does not.
};

/// What a key is. Functions that a basis does not name stay null.
struct Dimension {
    /// What a sample's value follows from.
    enum class Basis : uint8_t {
        Site,        ///< A place on its stack: the leaf for self cost, and each of them for inclusive cost.
        Stack,       ///< All those places at once.
        Instruction, ///< The sampled one, even if an edit gives its cost to a caller. It may have several values.
        Thread,
        Column, ///< The column under the key's word in Samples::columns. KeyValue::index is an id in it.
        Cpu,    ///< KeyValue::index is the CPU + 1, or 0 for none.
        Time,   ///< KeyValue::index is the slice + 1, or 0 outside the slices.
    };

    /// What follows the word of a filter term.
    enum class Operand : uint8_t { None, Glob, Range };

    /// A column of reports beside the name.
    struct Field {
        const char* word;  ///< See KeyLabel::field().
        const char* title; ///< PCLENS_TEXT.
        bool isNumber = false;
        bool isInName = false; ///< The name says it too, so only programs get it.
    };

    /// Sites of equal ids share a row.
    struct SiteId {
        uint64_t value = 0;
        bool perModule = false; ///< They also have to lie in modules of one name.
    };

    /// How much of the CodeMap has to be worked out.
    struct Needs {
        bool functions = false;
        bool lines = false;
        bool addresses = false; ///< It tells places within a function apart, so skid shows.
        bool instructions = false;
        bool loops = false;
    };

    using Test = std::function<bool(const KeyValue&)>;

    Key key{};
    std::string_view word{}; ///< On the command line, in JSON and in sessions.
    const char* title = "";  ///< PCLENS_TEXT, for a heading.
    const char* noun = "";   ///< PCLENS_TEXT, within a sentence, as after "per".
    const char* plural = ""; ///< PCLENS_PLURAL.
    Basis basis = Basis::Site;

    // The column of ids.
    SiteId (*idOfSite)(const KeyValue& site) = nullptr;
    /// Optional, for values that lie inside each other: how many hold this site. KeyValue::index counts them from the
    /// innermost, and inclusive cost goes to all.
    uint32_t (*depthOfSite)(const KeyValue& site) = nullptr;
    /// For Basis::Instruction: a bit for each index.
    uint32_t (*indicesOfInstruction)(const Location& sampled) = nullptr;
    /// For Basis::Thread. Threads that no filter can tell apart must have one index.
    IdVector<ThreadId, uint32_t> (*indicesOfThreads)(const Profile& profile) = nullptr;

    // The label.
    /// For a column the default is ColumnValue::name, and values of equal names share a row.
    std::string (*name)(const KeyValue& value) = nullptr;
    /// Optional. Fills in what follows the name and the module.
    void (*describe)(const KeyValue& value, KeyLabel& label) = nullptr;
    std::vector<Field> fields{};

    // The filter term. All are optional: a term is then WORD="GLOB", and matches the name.
    std::string_view termWord{};
    Operand operand = Operand::Glob;
    /// Which values pass a term. The result may refer to the arguments.
    Test (*test)(const Dataset& dataset, const Term& term) = nullptr;
    /// Basis::Thread needs this instead.
    bool (*matchesThread)(const Glob& glob, const Profile& profile, const Thread& thread) = nullptr;
    /// Whether the input has such a name. The default tries the sites, threads or values that there are.
    bool (*canMatch)(const Dataset& dataset, const Term& term) = nullptr;
    /// The filter that passes one value and no other.
    PcFilter (*filter)(const KeyValue& value) = nullptr;
    /// The names that an editor offers for the operand. For a column the default is those of its values.
    std::vector<std::string> (*completions)(const Profile& profile, const CodeMap& code) = nullptr;

    /// Optional. It may look at each distinct PC, but at no sample.
    Presence (*presence)(const Dataset& dataset) = nullptr;
    bool warnsIfLacking = true; ///< False if its one row then still says something.
    Needs needs{true, true, true, true};
    Needs labelNeeds{};     ///< What rows need beyond that.
    bool ordered = false;   ///< Rows come by their index rather than by cost.
    bool comparable = true; ///< Its values mean the same in another run.
    bool isRare = false;    ///< Few inputs have it, so the window offers it only for those.
    bool plottable = true;  ///< Its rows make sense as the bars of a chart.

    [[nodiscard]] std::string nameOf(const KeyValue& value) const;
    [[nodiscard]] Test testOf(const Dataset& dataset, const Term& term) const;
    [[nodiscard]] PcFilter filterOf(const KeyValue& value) const;
};

/// The keys that make rows.
[[nodiscard]] std::span<const Dimension> dimensions();
/// Those, and the ones that only filter.
[[nodiscard]] std::span<const Dimension> termDimensions();
[[nodiscard]] const Dimension& dimensionOf(Key key);

/// Adds an entry to the table, and gives it its key. Nothing else may be using the table meanwhile.
Key addDimension(Dimension dimension);

[[nodiscard]] std::string_view wordOf(Key key);
/// Of the keys that make rows.
[[nodiscard]] std::optional<Key> keyNamed(std::string_view word);

/// Whether a row is a place in the code, which has a Site, a module and inclusive cost.
[[nodiscard]] bool isSiteKey(Key key);
/// Whether a sample's row follows from its thread, CPU, time or another column rather than from its stack.
[[nodiscard]] bool isContextKey(Key key);
/// Whether it follows from the thread alone.
[[nodiscard]] bool isTaskKey(Key key);
/// Whether a sample's self cost may count in several rows.
[[nodiscard]] bool rowsOverlap(Key key);

/// For each thread, the index of its row under a key that follows from the thread.
[[nodiscard]] IdVector<ThreadId, uint32_t> rowIndices(const Profile& profile, Key key);
/// The values of a key of Basis::Column. There is always the first, which samples have that the column leaves out.
[[nodiscard]] std::span<const ColumnValue> columnValues(const Profile& profile, Key key);

/// The loop of a value of Key::Loop, or null for what lies in none.
[[nodiscard]] const Loop* loopOf(const KeyValue& value);

/// The entries that are built in, in the order of Key. Read them through dimensions().
[[nodiscard]] std::vector<Dimension> builtInDimensions();

} // namespace pclens
