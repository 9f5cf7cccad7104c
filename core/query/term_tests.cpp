#include "core/query/term_tests.h"

namespace pclens {
namespace {

constexpr uint32_t notYet = std::numeric_limits<uint32_t>::max();

char mark(bool passes)
{
    return passes ? '1' : '0';
}

bool testsWholeStack(const Term& term)
{
    return dimensionOf(term.kind).basis == Dimension::Basis::Stack;
}

/// One term about stacks.
class SiteTest {
public:
    SiteTest(const StackView& view, const Term& term)
        : view_(view), basis_(dimensionOf(term.kind).basis), test_(dimensionOf(term.kind).testOf(view.dataset(), term))
    {
    }

    /// Where a function is merged into its caller, `site` is the caller's, but the instruction is still the sampled
    /// one.
    [[nodiscard]] bool passesAsLeaf(Site site, LocationId sampled) const
    {
        if (basis_ == Dimension::Basis::Instruction)
            site = {sampled, view_.frameAt(sampled)};
        return basis_ != Dimension::Basis::Stack && test_({view_.dataset(), 0, site});
    }

    [[nodiscard]] bool passesAnywhere(LocationId location) const
    {
        if (basis_ != Dimension::Basis::Stack)
            return false;
        for (FrameId frame = view_.frameAt(location); frame; frame = view_.code().frames[frame].inlinedInto) {
            if (test_({view_.dataset(), 0, {location, frame}}))
                return true;
        }
        return false;
    }

private:
    const StackView& view_;
    Dimension::Basis basis_;
    Dimension::Test test_;
};

TermMask either(TermMask first, const TermMask& second)
{
    std::ranges::transform(first, second, first.begin(), [](char a, char b) { return std::max(a, b); });
    return first;
}

ContextKinds::ColumnKinds sortValues(const Dataset& dataset, const Dimension& dimension, const std::vector<Term>& terms)
{
    std::vector<Dimension::Test> tests;
    tests.reserve(terms.size());
    for (const Term& term : terms)
        tests.push_back(term.kind == dimension.key ? dimension.testOf(dataset, term) : nullptr);
    ContextKinds::ColumnKinds column{dimension.key};
    const size_t count = columnValues(*dataset.profile, dimension.key).size();
    for (uint32_t id = 0; id < count; ++id) {
        TermMask passes;
        for (const Dimension::Test& test : tests)
            passes += mark(test && test({dataset, id}));
        column.kindOf.push_back(column.table.intern(passes));
    }
    return column;
}

/// Finding an edited stack's leaf may take a walk over all of it. That is not to be done for each of its callers too.
IdVector<StackId, bool> movedLeavesToTest(const StackView& view, const std::vector<Term>& terms)
{
    IdVector<StackId, bool> wanted(view.profile().stacks.size());
    if (view.movesLeaves() && !std::ranges::all_of(terms, testsWholeStack)) {
        for (const Event& event : view.profile().events)
            event.samples.stack.forEachDistinct([&](StackId stack) { wanted[stack] = true; });
    }
    return wanted;
}

/// Puts one site to all the terms.
class SiteSorter {
public:
    SiteSorter(const StackView& view, const std::vector<Term>& terms, MaskTable& kinds)
        : view_(view), kinds_(kinds), passes_(terms.size() + 1, '0')
    {
        tests_.reserve(terms.size());
        for (const Term& term : terms)
            tests_.emplace_back(view, term);
    }

    uint32_t asLeaf(StackId stack) { return asLeaf(view_.leaf(stack), view_.sampled(stack)); }

    /// The same where the PC does not decide it, and so cannot be used to remember it.
    uint32_t asMovedLeaf(StackId stack)
    {
        const Site site = view_.leaf(stack);
        const auto [entry, isNew] = movedLeaves_.try_emplace({site.location, site.frame, view_.sampled(stack)});
        if (isNew)
            entry.value() = asLeaf(site, view_.sampled(stack));
        return entry->second;
    }

    uint32_t anywhere(LocationId location)
    {
        return kindBy([&](const SiteTest& test) { return test.passesAnywhere(location); });
    }

private:
    uint32_t asLeaf(Site site, LocationId sampled)
    {
        return kindBy([&](const SiteTest& test) { return test.passesAsLeaf(site, sampled); });
    }

    template <class Predicate>
    uint32_t kindBy(const Predicate& passesTest)
    {
        // Nearly always a word's bits can stand for the marks, and are much quicker to look up.
        constexpr size_t bitsInWord = 64;
        uint64_t bits = 0;
        for (size_t i = 0; i < tests_.size(); ++i) {
            const bool passed = passesTest(tests_[i]);
            passes_[i] = mark(passed);
            bits = bits << 1U | (passed ? 1U : 0U);
        }
        if (tests_.size() > bitsInWord)
            return kinds_.intern(passes_);
        const auto [entry, isNew] = kindsByBits_.try_emplace(bits);
        if (isNew)
            entry.value() = kinds_.intern(passes_);
        return entry->second;
    }

    const StackView& view_;
    MaskTable& kinds_;
    std::vector<SiteTest> tests_;
    TermMask passes_;
    FlatMap<uint64_t, uint32_t> kindsByBits_;
    FlatMap<std::tuple<LocationId, FrameId, LocationId>, uint32_t> movedLeaves_;
};

/// Whether `filter` can come out as `outcome`, where `known` gives the answers of some terms.
bool canGive(const PcFilter& filter, bool outcome, const std::function<std::optional<bool>(const Term&)>& known)
{
    if (filter.op == PcFilter::Op::Term)
        return known(filter.term).value_or(outcome) == outcome;
    if (filter.op == PcFilter::Op::Not)
        return canGive(filter.operands.front(), !outcome, known);
    const auto can = [&](const PcFilter& operand) { return canGive(operand, outcome, known); };
    return (filter.op == PcFilter::Op::And) == outcome ? std::ranges::all_of(filter.operands, can)
                                                       : std::ranges::any_of(filter.operands, can);
}

} // namespace

uint32_t MaskTable::intern(const TermMask& passes)
{
    const auto [entry, isNew] = kinds_.try_emplace(passes, static_cast<uint32_t>(passes_.size()));
    if (isNew)
        passes_.push_back(passes);
    return entry->second;
}

uint32_t MaskTable::unite(uint32_t first, uint32_t second)
{
    if (first == second)
        return first;
    if (const auto known = unions_.find({first, second}); known != unions_.end())
        return known->second;
    return unions_[{first, second}] = intern(either(passes_[first], passes_[second]));
}

bool pcDecidesKind(const StackView& view, const std::vector<Term>& terms)
{
    return !view.isEdited() && std::ranges::none_of(terms, testsWholeStack);
}

StackKinds sortStacks(const StackView& view, const std::vector<Term>& terms)
{
    const auto& stacks = view.profile().stacks;
    StackKinds kinds{{}, IdVector<StackId, uint32_t>(stacks.size())};
    const uint32_t nothing = kinds.table.intern(TermMask(terms.size() + 1, '0'));
    if (terms.empty() && !view.isEdited())
        return kinds;
    const uint32_t leftOut = kinds.table.intern(TermMask(terms.size(), '0') + '1');

    SiteSorter sorter(view, terms, kinds.table);
    if (pcDecidesKind(view, terms)) {
        IdVector<PcId, uint32_t> ofPc(view.profile().pcs.size(), notYet);
        for (const StackId id : stacks.ids()) {
            uint32_t& kind = ofPc[stacks[id].pc];
            if (kind == notYet)
                kind = sorter.asLeaf(id);
            kinds.kindOf[id] = kind;
        }
        return kinds;
    }

    const auto unite = [&](uint32_t first, uint32_t second) {
        return first == nothing || second == nothing ? first + second - nothing : kinds.table.unite(first, second);
    };
    struct KindsOfPc {
        uint32_t asCaller = notYet;
        uint32_t asSampled = 0;
    };
    IdVector<PcId, KindsOfPc> ofPcs(view.profile().pcs.size());
    const IdVector<StackId, bool> isMoved = movedLeavesToTest(view, terms);
    const IdVector<StackId, bool> isLeftOut = view.leftOutStacks();
    IdVector<StackId, uint32_t> asCaller(stacks.size());
    for (const StackId id : stacks.ids()) {
        KindsOfPc& own = ofPcs[stacks[id].pc];
        if (own.asCaller == notYet)
            own = {sorter.anywhere(locationOf(stacks[id].pc)),
                   unite(sorter.anywhere(view.sampled(id)), view.movesLeaves() ? nothing : sorter.asLeaf(id))};
        const uint32_t callers = stacks[id].parent ? asCaller[stacks[id].parent] : nothing;
        asCaller[id] = unite(callers, own.asCaller);
        const uint32_t kind = unite(unite(callers, own.asSampled), isMoved[id] ? sorter.asMovedLeaf(id) : nothing);
        kinds.kindOf[id] = isLeftOut[id] ? leftOut : kind;
    }
    return kinds;
}

ContextKinds::ContextKinds(const Profile& profile, const std::vector<Term>& terms)
    : ContextKinds(Dataset{{std::shared_ptr<void>(), &profile}, nullptr}, terms)
{
}

ContextKinds::ContextKinds(const Dataset& dataset, const std::vector<Term>& terms)
    : terms_(terms), firstTime_(dataset.profile->firstTime)
{
    const Profile& profile = *dataset.profile;
    std::vector<Glob> globs;
    for (const Term& term : terms) {
        globs.emplace_back(term.glob);
        if (term.kind == Key::Cpu || term.kind == Key::Slice) {
            std::vector<uint64_t>& starts = (term.kind == Key::Cpu ? cpus_ : times_).starts;
            starts.insert(starts.end(), {term.low, term.high + 1});
            std::ranges::sort(starts);
        }
    }
    for (const Thread& thread : profile.threads) {
        TermMask passes;
        for (size_t i = 0; i < terms.size(); ++i)
            passes += mark(matches(globs[i], terms[i].kind, profile, thread));
        threadKinds_.add(threads_.intern(passes));
    }
    size_ = plainSize();
    for (const Dimension& dimension : termDimensions()) {
        if (dimension.basis != Dimension::Basis::Column || std::ranges::count(terms, dimension.key, &Term::kind) == 0)
            continue;
        ColumnKinds& column = columns_.emplace_back(sortValues(dataset, dimension, terms));
        column.stride = size_;
        size_ *= column.table.size();
    }
}

size_t ContextKinds::kindOf(const Samples& samples, size_t index) const
{
    size_t kind = kindOf(samples.thread[index], samples.cpu[index], samples.time[index]);
    for (const ColumnKinds& column : columns_) {
        if (const auto ids = samples.columns.find(wordOf(column.key)); ids != samples.columns.end())
            kind += column.kindOf[ids->second[index]] * column.stride;
    }
    return kind;
}

bool ContextKinds::mayPass(const PcFilter& filter, size_t kind) const
{
    return canGive(filter, true, [&, marks = passes(kind)](const Term& term) -> std::optional<bool> {
        const auto index = static_cast<size_t>(std::ranges::find(terms_, term) - terms_.begin());
        if (index == terms_.size() || dimensionOf(term.kind).basis == Dimension::Basis::Column)
            return std::nullopt;
        return marks[index] == '1';
    });
}

TermMask ContextKinds::passes(size_t kind) const
{
    const size_t time = kind % times_.size();
    const size_t cpu = kind / times_.size() % cpus_.size();
    TermMask passes = threads_[kind / times_.size() / cpus_.size() % threads_.size()];
    for (const ColumnKinds& column : columns_)
        passes = either(passes, column.table[kind / column.stride % column.table.size()]);
    for (size_t i = 0; i < terms_.size(); ++i) {
        if (terms_[i].kind == Key::Cpu)
            passes[i] = mark(cpu > 0 && terms_[i].covers(cpus_.starts[cpu - 1]));
        else if (terms_[i].kind == Key::Slice)
            passes[i] = mark(time > 0 && terms_[i].covers(times_.starts[time - 1]));
    }
    return passes;
}

} // namespace pclens
