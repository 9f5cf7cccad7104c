#include "core/query/term_tests.h"

#include "core/query/namesakes.h"

namespace pclens {
namespace {

constexpr uint32_t notYet = std::numeric_limits<uint32_t>::max();

char mark(bool passes)
{
    return passes ? '1' : '0';
}

/// One term about stacks. A glob is matched once for each name, not once for each PC.
class SiteTest {
public:
    SiteTest(const StackView& view, const Term& term) : view_(view), term_(term)
    {
        const Glob glob(term.glob);
        const auto matchAll = [&](const auto& table) {
            for (const auto& entry : table)
                matching_.push_back(matches(glob, entry));
        };
        if (term.kind == Term::Kind::Function || term.kind == Term::Kind::Under) {
            const FunctionGlob functions(term.glob);
            for (const Function& function : view.code().functions)
                matching_.push_back(functions.matches(function));
        } else if (term.kind == Term::Kind::Module) {
            matchAll(view.profile().modules);
        } else if (term.kind == Term::Kind::File) {
            matchAll(view.code().files);
            matching_.push_back(glob.matches(unknownName));
        }
    }

    /// Where a function is merged into its caller, `site` is the caller's, but the instruction is still the sampled
    /// one.
    [[nodiscard]] bool passesAsLeaf(Site site, const Location& sampled) const
    {
        const Location& location = view_.code().locations[site.location];
        const Frame& frame = view_.code().frames[site.frame];
        const Pc& pc = view_.profile().pcs[location.pc];
        switch (term_.kind) {
        case Term::Kind::Class: return sampled.classes.intersects(term_.classes);
        case Term::Kind::Kernel: return view_.profile().pcs[sampled.pc].kernel;
        case Term::Kind::User: return !view_.profile().pcs[sampled.pc].kernel;
        case Term::Kind::Function: return matching_[frame.function.index()];
        case Term::Kind::Module: return matching_[pc.module.index()];
        case Term::Kind::File: return frame.file ? matching_[frame.file.index()] : matching_.back();
        case Term::Kind::Address: return location.address != noAddress && term_.covers(location.address);
        case Term::Kind::Line: return term_.covers(frame.line);
        default: return false;
        }
    }

    [[nodiscard]] bool passesAnywhere(LocationId location) const
    {
        if (term_.kind != Term::Kind::Under)
            return false;
        for (FrameId frame = view_.frameAt(location); frame; frame = view_.code().frames[frame].inlinedInto) {
            if (matching_[view_.code().frames[frame].function.index()])
                return true;
        }
        return false;
    }

private:
    const StackView& view_;
    const Term& term_;
    std::vector<bool> matching_;
};

/// Finding an edited stack's leaf may take a walk over all of it. That is not to be done for each of its callers too.
IdVector<StackId, bool> leavesToTest(const StackView& view, const std::vector<Term>& terms)
{
    const bool testsLeaves =
        std::ranges::any_of(terms, [](const Term& term) { return term.kind != Term::Kind::Under; });
    IdVector<StackId, bool> wanted(view.profile().stacks.size(), testsLeaves && !view.isEdited());
    if (testsLeaves && view.isEdited()) {
        for (const Event& event : view.profile().events)
            event.samples.stack.forEachDistinct([&](StackId stack) { wanted[stack] = true; });
    }
    return wanted;
}

} // namespace

uint32_t PassTable::intern(const Passes& passes)
{
    const auto [entry, isNew] = kinds_.try_emplace(passes, static_cast<uint32_t>(passes_.size()));
    if (isNew)
        passes_.push_back(passes);
    return entry->second;
}

uint32_t PassTable::unite(uint32_t first, uint32_t second)
{
    if (first == second)
        return first;
    if (const auto known = unions_.find({first, second}); known != unions_.end())
        return known->second;
    Passes either = passes_[first];
    std::ranges::transform(either, passes_[second], either.begin(), [](char a, char b) { return std::max(a, b); });
    return unions_[{first, second}] = intern(either);
}

StackKinds sortStacks(const StackView& view, const std::vector<Term>& terms)
{
    const auto& stacks = view.profile().stacks;
    StackKinds kinds{{}, IdVector<StackId, uint32_t>(stacks.size())};
    Passes passes(terms.size() + 1, '0');
    const uint32_t nothing = kinds.table.intern(passes);
    if (terms.empty() && !view.isEdited())
        return kinds;
    const uint32_t leftOut = kinds.table.intern(Passes(terms.size(), '0') + '1');

    std::vector<SiteTest> tests;
    tests.reserve(terms.size());
    for (const Term& term : terms)
        tests.emplace_back(view, term);
    // Nearly always a word's bits can stand for the marks, and are much quicker to look up.
    constexpr size_t bitsInWord = 64;
    FlatMap<uint64_t, uint32_t> kindsByBits;
    const auto kindBy = [&](const auto& passesTest) {
        uint64_t bits = 0;
        for (size_t i = 0; i < tests.size(); ++i) {
            const bool passed = passesTest(tests[i]);
            passes[i] = mark(passed);
            bits = bits << 1U | (passed ? 1U : 0U);
        }
        if (tests.size() > bitsInWord)
            return kinds.table.intern(passes);
        const auto [entry, isNew] = kindsByBits.try_emplace(bits);
        if (isNew)
            entry.value() = kinds.table.intern(passes);
        return entry->second;
    };
    const auto leafKind = [&](Site site, LocationId sampled) {
        return kindBy([&](const SiteTest& test) { return test.passesAsLeaf(site, view.code().locations[sampled]); });
    };

    // Without edits or "under", the sampled location decides alone.
    if (!view.isEdited() && std::ranges::count(terms, Term::Kind::Under, &Term::kind) == 0) {
        IdVector<PcId, uint32_t> ofPc(view.profile().pcs.size(), notYet);
        for (const StackId id : stacks.ids()) {
            uint32_t& kind = ofPc[stacks[id].pc];
            if (kind == notYet)
                kind = leafKind(view.leaf(id), view.sampled(id));
            kinds.kindOf[id] = kind;
        }
        return kinds;
    }

    IdVector<LocationId, uint32_t> anywhereKinds(view.code().locations.size(), notYet);
    const auto anywhere = [&](LocationId location) {
        if (anywhereKinds[location] == notYet)
            anywhereKinds[location] = kindBy([&](const SiteTest& test) { return test.passesAnywhere(location); });
        return anywhereKinds[location];
    };
    FlatMap<std::tuple<LocationId, FrameId, LocationId>, uint32_t> leafKinds;
    const IdVector<StackId, bool> needsLeaf = leavesToTest(view, terms);
    const auto asLeaf = [&](StackId stack, LocationId sampled) {
        const Site site = view.leaf(stack);
        const auto [entry, isNew] = leafKinds.try_emplace({site.location, site.frame, sampled});
        if (isNew)
            entry.value() = leafKind(site, sampled);
        return entry->second;
    };

    IdVector<StackId, uint32_t> asCaller(stacks.size());
    for (const StackId id : stacks.ids()) {
        const uint32_t callers = stacks[id].parent ? asCaller[stacks[id].parent] : nothing;
        asCaller[id] = kinds.table.unite(callers, anywhere(locationOf(stacks[id].pc)));
        const LocationId sampled = view.sampled(id);
        const uint32_t own = needsLeaf[id] ? asLeaf(id, sampled) : nothing;
        kinds.kindOf[id] =
            view.leavesOut(id) ? leftOut : kinds.table.unite(kinds.table.unite(callers, anywhere(sampled)), own);
    }
    return kinds;
}

ContextKinds::ContextKinds(const Profile& profile, const std::vector<Term>& terms)
    : terms_(terms), firstTime_(profile.firstTime)
{
    std::vector<Glob> globs;
    for (const Term& term : terms) {
        globs.emplace_back(term.glob);
        if (term.kind == Term::Kind::Cpu || term.kind == Term::Kind::Time) {
            std::vector<uint64_t>& starts = (term.kind == Term::Kind::Cpu ? cpus_ : times_).starts;
            starts.insert(starts.end(), {term.low, term.high + 1});
            std::ranges::sort(starts);
        }
    }
    for (const Thread& thread : profile.threads) {
        Passes passes;
        for (size_t i = 0; i < terms.size(); ++i)
            passes += mark(matches(globs[i], terms[i].kind, profile, thread));
        threadKinds_.add(threads_.intern(passes));
    }
}

Passes ContextKinds::passes(size_t kind) const
{
    const size_t time = kind % times_.size();
    const size_t cpu = kind / times_.size() % cpus_.size();
    Passes passes = threads_[kind / times_.size() / cpus_.size()];
    for (size_t i = 0; i < terms_.size(); ++i) {
        if (terms_[i].kind == Term::Kind::Cpu)
            passes[i] = mark(cpu > 0 && terms_[i].covers(cpus_.starts[cpu - 1]));
        else if (terms_[i].kind == Term::Kind::Time)
            passes[i] = mark(time > 0 && terms_[i].covers(times_.starts[time - 1]));
    }
    return passes;
}

} // namespace pclens
