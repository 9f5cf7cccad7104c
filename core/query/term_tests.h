#pragma once

// Filters are not evaluated per sample. Stacks, and likewise contexts (a sample's thread, CPU, time and
// further columns), are sorted into a few kinds by which terms they pass, and a filter is evaluated once for each pair
// of kinds that has samples.

#include "core/model/name_match.h"
#include "core/query/stack_view.h"
#include "core/support/hash.h"

#include <unordered_map>

namespace pclens {

/// For each of a list of terms, '1' if it is passed and '0' if not.
using TermMask = std::string;

/// Numbers the distinct masks from 0. Each number is a kind.
class MaskTable {
public:
    uint32_t intern(const TermMask& passes);
    /// The kind that passes what either does.
    uint32_t unite(uint32_t first, uint32_t second);

    [[nodiscard]] const TermMask& operator[](size_t kind) const { return passes_[kind]; }
    [[nodiscard]] size_t size() const { return passes_.size(); }

private:
    std::vector<TermMask> passes_;
    std::unordered_map<TermMask, uint32_t> kinds_;
    FlatMap<std::tuple<uint32_t, uint32_t>, uint32_t> unions_;
};

/// The kind of each stack.
struct StackKinds {
    MaskTable table;
    IdVector<StackId, uint32_t> kindOf;
};

/// `terms` are those that test a stack. One more mark follows theirs: whether the view's edits leave the stack out.
[[nodiscard]] StackKinds sortStacks(const StackView& view, const std::vector<Term>& terms);

/// Whether all stacks that end in one PC are of one kind.
[[nodiscard]] bool pcDecidesKind(const StackView& view, const std::vector<Term>& terms);

/// The kind of each context: a number with a digit for each further column, the thread, the CPU and the time.
class ContextKinds {
public:
    /// The stretches between the ends of some ranges. Kind 0 lies before them all, and takes samples without
    /// the value too.
    struct Stretches {
        std::vector<uint64_t> starts{};

        [[nodiscard]] size_t size() const { return starts.size() + 1; }
        [[nodiscard]] size_t kindOf(uint64_t value) const
        {
            return static_cast<size_t>(std::ranges::upper_bound(starts, value) - starts.begin());
        }
    };

    /// The values of a further column that some terms test. Its first value is of kind 0.
    struct ColumnKinds {
        Key key{};
        MaskTable table{};
        std::vector<uint32_t> kindOf{};
        size_t stride = 1; ///< What one step of its kind adds to that of the context.
    };

    /// `terms` are those that test a context.
    ContextKinds(const Dataset& dataset, const std::vector<Term>& terms);
    /// For a profile without further columns.
    ContextKinds(const Profile& profile, const std::vector<Term>& terms);

    [[nodiscard]] size_t size() const { return size_; }
    [[nodiscard]] TermMask passes(size_t kind) const;
    /// How many kinds there are without further columns. They come first, and repeat for each kind of those.
    [[nodiscard]] size_t plainSize() const { return threads_.size() * cpus_.size() * times_.size(); }
    /// Whether samples of a kind without further columns pass `filter` with some stack or value in those columns.
    [[nodiscard]] bool mayPass(const PcFilter& filter, size_t kind) const;

    [[nodiscard]] size_t kindOf(const Samples& samples, size_t index) const;
    /// Of a sample that has no value in any further column.
    [[nodiscard]] size_t kindOf(ThreadId thread, int32_t cpu, uint64_t time) const
    {
        const size_t cpuKind = cpu < 0 ? 0 : cpus_.kindOf(static_cast<uint64_t>(cpu));
        const size_t timeKind = time == noTime ? 0 : times_.kindOf(time - firstTime_);
        return (threadKinds_[thread] * cpus_.size() + cpuKind) * times_.size() + timeKind;
    }

    [[nodiscard]] const std::vector<ColumnKinds>& columns() const { return columns_; }
    [[nodiscard]] size_t threadKindCount() const { return threads_.size(); }
    [[nodiscard]] const Stretches& cpus() const { return cpus_; }
    [[nodiscard]] const Stretches& times() const { return times_; }

private:
    std::vector<Term> terms_;
    uint64_t firstTime_;
    MaskTable threads_;
    IdVector<ThreadId, uint32_t> threadKinds_;
    Stretches cpus_;
    Stretches times_;
    std::vector<ColumnKinds> columns_;
    size_t size_ = 1;
};

/// A query's terms, as sortStacks() and ContextKinds take them.
struct SplitTerms {
    explicit SplitTerms(const Query& query)
    {
        for (const Term& term : query.terms())
            (term.testsContext() ? ofContexts : ofStacks).push_back(term);
        if (std::ranges::count(ofStacks, Key::Class, &Term::kind) > 0)
            unknownCode.collectTerms(ofStacks);
    }

    /// Whether samples of one kind of stack and of context pass `filter`, which is one of the query's own. Stacks that
    /// its edits leave out pass none. `guess` stands in for the classes of their instruction.
    [[nodiscard]] bool passes(const PcFilter& filter, const TermMask& stack, const TermMask& context,
                              std::optional<ClassSet> guess = std::nullopt) const
    {
        return stack.back() != '1' && filter.passes([&](const Term& term) {
            if (guess && term.kind == Key::Class)
                return guess->intersects(term.classes);
            const std::vector<Term>& terms = term.testsContext() ? ofContexts : ofStacks;
            const auto index = static_cast<size_t>(std::ranges::find(terms, term) - terms.begin());
            return (term.testsContext() ? context : stack)[index] == '1';
        });
    }

    /// It counts as one of the query's own filters if any of those tests a class.
    PcFilter unknownCode{PcFilter::Op::Term, {Key::Class, {InstructionClass::Unknown}}};
    std::vector<Term> ofStacks;
    std::vector<Term> ofContexts;
};

} // namespace pclens
