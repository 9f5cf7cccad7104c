#pragma once

#include <optional>
#include <vector>

namespace pclens {

/// The states before and after the present one, as in a browser.
template <class State>
class History {
public:
    /// Call this with the present state just before it changes.
    void leave(State present)
    {
        past_.push_back(std::move(present));
        future_.clear();
    }

    [[nodiscard]] bool canGo(bool back) const { return !(back ? past_ : future_).empty(); }

    /// Swaps `present` for the state before or after it.
    void go(bool back, State& present)
    {
        if (!canGo(back))
            return;
        std::vector<State>& from = back ? past_ : future_;
        (back ? future_ : past_).push_back(std::exchange(present, std::move(from.back())));
        from.pop_back();
    }

    template <class Change>
    void forEach(Change change)
    {
        for (std::vector<State>* states : {&past_, &future_}) {
            for (State& state : *states)
                change(state);
        }
    }

private:
    std::vector<State> past_;
    std::vector<State> future_;
};

} // namespace pclens
