#pragma once

#include "core/support/progress.h"

#include <QString>

#include <functional>
#include <memory>

namespace pclens {

/// Runs one piece of work at a time off the UI thread. Starting another, or destroying the job, cancels the one before,
/// whose result is then never delivered.
class BackgroundJob {
public:
    using Failed = std::function<void(const QString& cause)>;

    BackgroundJob() = default;
    BackgroundJob(const BackgroundJob&) = delete;
    BackgroundJob& operator=(const BackgroundJob&) = delete;
    ~BackgroundJob() { cancel(); }

    /// `work` takes a Progress and must own all that it uses. On the UI thread `done` then gets its result as a shared
    /// pointer, or `failed` the cause.
    template <class Work, class Done>
    void start(Work work, Done done, Failed failed)
    {
        launch(
            [work = std::move(work), done = std::move(done)](Progress& progress) -> Delivery {
                using Result = const std::invoke_result_t<Work, Progress&>;
                const std::shared_ptr<Result> result(new Result(work(progress)),
                                                     [](Result* old) { discard(std::shared_ptr<Result>(old)); });
                return [done, result] { done(result); };
            },
            std::move(failed));
    }

    void cancel();
    /// Null unless it is running.
    [[nodiscard]] const Progress* progress() const { return progress_.get(); }

    /// Lets go of `thing` off the UI thread, since freeing a large table takes long enough to be felt.
    static void discard(std::shared_ptr<const void> thing);

    /// Whether every job in the application has delivered its result.
    [[nodiscard]] static bool allIdle();

private:
    using Delivery = std::function<void()>;

    void launch(std::function<Delivery(Progress&)> work, Failed failed);

    std::shared_ptr<Progress> progress_;
};

} // namespace pclens
