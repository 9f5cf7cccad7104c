#pragma once

#include <atomic>
#include <exception>

namespace pclens {

/// Thrown out of long work after Progress::cancel().
struct Cancelled : std::exception {
    [[nodiscard]] const char* what() const noexcept override { return "cancelled"; }
};

/// Shared by long work and whoever waits for it. Every member may be called from any thread.
class Progress {
public:
    Progress() = default;
    /// It ends when `outer->cancel()` is called, but does not show there.
    explicit Progress(const Progress* outer) : outer_(outer) {}

    /// Starts a stage. `name` is a PCLENS_TEXT literal.
    void begin(const char* name)
    {
        stage_ = name;
        advance(0);
    }

    /// Reports how much of the stage is done, from 0 to 1, and throws Cancelled if the work should end.
    void advance(double fraction)
    {
        fraction_ = fraction;
        throwIfCancelled();
    }

    void throwIfCancelled() const
    {
        if (cancelled())
            throw Cancelled();
    }

    void cancel() { cancelled_ = true; }
    [[nodiscard]] bool cancelled() const { return cancelled_ || (outer_ != nullptr && outer_->cancelled_); }
    [[nodiscard]] const char* stage() const { return stage_; }
    [[nodiscard]] double fraction() const { return fraction_; }

private:
    const Progress* outer_ = nullptr;
    std::atomic<const char*> stage_ = "";
    std::atomic<double> fraction_ = 0;
    std::atomic<bool> cancelled_ = false;
};

} // namespace pclens
